#include "tests/bot/player/ground.h"

#include <ctype.h>

#include "common/memory.h"

static struct square *square(const struct ground *ground, struct point at)
{
    return &ground->squares[at.y * ground->bounds.width + at.x];
}

const struct square *ground_at(const struct ground *ground, struct point at)
{
    static const struct square outside = {.steps = GROUND_FAR};
    return rect_contains(ground->bounds, at) ? square(ground, at) : &outside;
}

void ground_free(struct ground *ground)
{
    free(ground->squares);
    free(ground->reached);
}

char ground_character(const struct screen *screen, struct point at)
{
    return glyph_ascii(glyph_code_point(display_map_get(&screen->map, at)));
}

/* The floor of a dark room is gone from the map by the time that a walk ends, so it is told from the trail. */
static void read_footprint(struct ground *ground, const struct screen *screen, struct point at)
{
    if (!strchr(" .", ground_character(screen, at)))
        return;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(at, direction);
        if (rect_contains(ground->bounds, next) && !square(ground, next)->is_seen)
            square(ground, next)->is_open = true;
    }
}

void ground_read(struct ground *ground, const struct screen *screen, bool is_new_level)
{
    if (is_new_level) {
        size_t size = (size_t)screen->map.width * screen->map.height;
        ground_free(ground);
        *ground = (struct ground){display_map_bounds(&screen->map), memory_alloc(size * sizeof *ground->squares),
                                  memory_alloc(size * sizeof *ground->reached)};
    }
    for (struct run run = {0};
         (is_new_level ? display_map_next_visible : display_map_next_changed)(&screen->map, &run);)
        for (struct point at = run.at; at.x < run.at.x + run.length; at.x++) {
            char character = ground_character(screen, at);
            bool is_covered = strchr("@&!?=/)](:,*", character) || isalpha(character);
            if (character != ' ')
                *square(ground, at) =
                    (struct square){.is_open = is_covered || strchr(".#+%~\"}", character),
                                    .is_wet = is_covered ? square(ground, at)->is_wet : character == '~',
                                    .is_gap = strchr("_{", character),
                                    .is_seen = true};
        }
    for (size_t i = 0; i < screen->trail_length; i++)
        if (glyph_code_point(screen->trail[i].glyph) == '@')
            read_footprint(ground, screen, screen->trail[i].at);
}

/* A doorway has a wall on each side, so the rule for corners covers it too. */
bool ground_allows(const struct ground *ground, struct point from, enum direction direction)
{
    struct point to = point_step(from, direction);
    return ground_at(ground, to)->is_open &&
           (!direction_is_diagonal(direction) || (ground_at(ground, (struct point){from.x, to.y})->is_open &&
                                                  ground_at(ground, (struct point){to.x, from.y})->is_open));
}

int ground_exposure(const struct ground *ground, struct point at)
{
    int count = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        count += ground_allows(ground, at, direction);
    return count;
}

static void flood(struct ground *ground, const struct point *starts, int count, bool is_hero)
{
    for (int i = 0; i < count; i++) {
        ground->reached[i] = starts[i];
        *(is_hero ? &square(ground, starts[i])->steps : &square(ground, starts[i])->foe_steps) = 0;
    }
    for (int i = 0; i < count; i++)
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            if (!ground_allows(ground, ground->reached[i], direction))
                continue;
            struct point at = point_step(ground->reached[i], direction);
            struct square *from = square(ground, ground->reached[i]), *to = square(ground, at);
            if (!is_hero && to->foe_steps == GROUND_FAR) {
                to->foe_steps = from->foe_steps + 1;
                ground->reached[count++] = at;
            } else if (is_hero && to->steps == GROUND_FAR && to->foe_steps > from->steps + 1 + to->is_wet) {
                to->steps = from->steps + 1 + to->is_wet;
                to->first = i == 0 ? direction : from->first;
                ground->reached[count++] = at;
            }
        }
    ground->reached_count = count;
}

void ground_survey(struct ground *ground, struct point hero, const struct point *foes, int foe_count)
{
    for (int i = 0; i < ground->bounds.width * ground->bounds.height; i++)
        ground->squares[i].steps = ground->squares[i].foe_steps = GROUND_FAR;
    flood(ground, foes, foe_count, false);
    flood(ground, &hero, 1, true);
}

/* Far ground that borders on the foes' lies on a loop, round which one can run for ever. Other ground is a dead end. */
struct point ground_refuge(const struct ground *ground)
{
    enum { LEAST_LOOP = 12, LEAST_RUN = 3 };
    for (int i = ground->reached_count - 1; square(ground, ground->reached[i])->steps >= LEAST_LOOP; i--)
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
            const struct square *next = ground_at(ground, point_step(ground->reached[i], direction));
            if (next->is_open && next->steps == GROUND_FAR)
                return ground->reached[i];
        }
    struct point farthest = ground->reached[ground->reached_count - 1];
    return square(ground, farthest)->steps >= LEAST_RUN ? farthest : ground->reached[0];
}
