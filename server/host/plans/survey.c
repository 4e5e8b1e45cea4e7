#include "host/plans/survey.h"

enum { SECRET_STYLE = COLOUR_BRIGHT_MAGENTA + STYLE_REVERSE, REGION_STYLE = COLOUR_BLUE, REGION_MARK = '\'' };

/* Has no width when nothing is confined: before the first step, after the last, or with the region cleared. */
static struct rect region_to_mark(const struct stepper *stepper)
{
    const struct plan *plan = stepper_plan(stepper);
    int done = stepper_steps_done(stepper);
    if (done == 0 || done == plan->step_count)
        return (struct rect){0};
    struct rect region = plan->steps[done - 1].region;
    return region.width == plan->size.width && region.height == plan->size.height ? (struct rect){0} : region;
}

uint64_t survey_find_seed(const struct dungeon *dungeon, const struct plan *plan, int depth, uint64_t seed, int by)
{
    while (dungeon_plan(dungeon, seed, depth, plan->is_for_climbing ? VARIANT_CLIMBING : 0) != plan)
        seed += (uint64_t)by;
    return seed;
}

void survey_draw_level(struct display_map *map, const struct level *level, const struct legend *legend)
{
    for (struct point at = {0, 0}; at.y < level->height; at.y++)
        for (at.x = 0; at.x < level->width; at.x++) {
            enum terrain terrain = level_space(level, at)->terrain;
            display_map_put(map, at,
                            terrain_is_wall(terrain) ? level_joined_wall(level, at, terrain, 0)
                                                     : level_glyph(level, at, terrain));
        }
    for (int i = 0; i < legend->count; i++)
        display_map_put(map, legend->entries[i].at, legend->entries[i].glyph);
}

void survey_draw_map(struct display_map *map, const struct stepper *stepper, const struct legend *legend)
{
    const struct level *level = stepper_level(stepper);
    struct rect region = region_to_mark(stepper);
    survey_draw_level(map, level, legend);
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            const struct space *space = level_space(level, at);
            bool is_on_border = rect_contains(region, at) && !rect_contains(rect_grow(region, -1), at);
            if (space->flags & SPACE_HIDDEN)
                display_map_put(map, at, glyph_make(glyph_code_point(display_map_get(map, at)), SECRET_STYLE));
            else if (space->terrain == TERRAIN_ROCK && is_on_border)
                display_map_put(map, at, glyph_make(REGION_MARK, REGION_STYLE));
        }
    }
}

void survey_describe(struct status *status, const struct stepper *stepper, struct point at)
{
    const struct level *level = stepper_level(stepper);
    int number = level_space(level, at)->room;
    if (number == NO_ROOM)
        return;
    const struct room *room = &level->rooms[number];
    const struct plan *plan = stepper_plan(stepper);
    status_add(status, "", STYLE_TEXT, "%s %s%s", room->dark ? "dark" : "lit",
               plan->suite_count > 0 ? plan->suites[room->suite - 1].name : "room",
               room->suite == level->start_suite ? ", start" : "");
}
