#include "game/scratch.h"

#include "common/memory.h"
#include "game/state.h"
#include "game/view/gauges.h"
#include "game/world/map.h"

void scratch_reset(struct game *game)
{
    free(game->scratch.trail);
    game->scratch = (struct scratch){.gauges = gauges_read(game)};
    game->scratch.hero_conditions = game->scratch.gauges.conditions;
}

static struct rect enclose(struct rect a, struct rect b)
{
    int x = int_min(a.x, b.x), y = int_min(a.y, b.y);
    return (struct rect){x, y, int_max(a.x + a.width, b.x + b.width) - x, int_max(a.y + a.height, b.y + b.height) - y};
}

void scratch_touch(struct game *game, struct rect area)
{
    struct scratch *scratch = &game->scratch;
    for (int i = 0; i < scratch->stale_count; i++) {
        struct rect shared = rect_intersect(scratch->stale[i], area);
        if (shared.width * shared.height > 0 || i == MOST_STALE_AREAS - 1) {
            scratch->stale[i] = enclose(scratch->stale[i], area);
            return;
        }
    }
    scratch->stale[scratch->stale_count++] = area;
}

void scratch_touch_space(struct game *game, struct point at)
{
    scratch_touch(game, map_around(at, 0));
}

void scratch_add_trail(struct game *game, struct point at, struct glyph glyph)
{
    struct scratch *scratch = &game->scratch;
    scratch->trail = memory_grow(scratch->trail, (size_t)scratch->trail_length, sizeof *scratch->trail);
    scratch->trail[scratch->trail_length++] = (struct trail_mark){at, glyph};
}

void scratch_note_attack(struct game *game)
{
    if (!game->scratch.foe_is_acting)
        game->scratch.disturbed = true;
}

void scratch_note_sighting(struct game *game, struct point at)
{
    if (!game->scratch.sighted)
        game->scratch.sighting = at;
    game->scratch.sighted = true;
}
