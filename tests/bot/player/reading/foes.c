#include "tests/bot/player/reading/foes.h"

static bool is_clear_shot(const struct known_map *map, enum direction direction, struct point target)
{
    struct point at = point_step(map->hero, direction);
    while (known_map_is_walkable(map, at) && known_map_ground(map, at) != GROUND_DOOR &&
           !known_map_has_monster(map, at))
        at = point_step(at, direction);
    return point_equal(at, target);
}

static struct foe foe_at(const struct known_map *map, const struct screen *screen, struct point at)
{
    const struct square *square = known_map_square(map, at);
    struct foe foe = {
        .species = handbook_species((char)glyph_code_point(display_map_get(&screen->map, at))),
        .at = at,
        .distance = square->distance,
        .way = square->first_step,
    };
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT && !foe.in_line; direction++) {
        foe.aim = direction;
        foe.in_line = is_clear_shot(map, direction, at);
    }
    return foe;
}

void foes_spot(struct foes *foes, struct known_map *map, const struct screen *screen)
{
    foes->count = 0;
    int farthest = 0;
    for (int i = 0; i < map->monster_count; i++)
        if (point_range(map->hero, map->monsters[i]) <= FOE_RANGE)
            farthest = int_max(farthest, point_range(map->hero, map->monsters[i]));
    if (farthest == 0)
        return;
    enum { DETOUR = 2 };
    known_map_survey(map, farthest + DETOUR);
    for (int i = 0; i < map->reached_count && foes->count < MOST_FOES; i++)
        if (known_map_has_monster(map, map->reached[i]))
            foes->list[foes->count++] = foe_at(map, screen, map->reached[i]);
}

static void read_description(struct foe *foe, const char *text)
{
    foe->studied = true;
    foe->hostile = strstr(text, ": hostile");
    foe->helpless = strstr(text, ", paralysed");
    foe->hampered = strstr(text, ", confused") || strstr(text, ", blind") || strstr(text, ", slowed");
    foe->health_percent = strstr(text, "nearly dead") ? 20 : strstr(text, "wounded") ? 50 : 100;
}

const struct foe *foes_study(struct foes *foes, const struct screen *screen)
{
    const struct foe *next = NULL;
    for (int i = foes->count - 1; i >= 0; i--) {
        struct foe *foe = &foes->list[i];
        if (point_equal(foe->at, screen->focus))
            read_description(foe, screen->prompt);
        if (!foe->studied)
            next = foe;
    }
    return next;
}
