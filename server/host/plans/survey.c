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

void survey_draw_map(struct display_map *map, const struct stepper *stepper)
{
    const struct level *level = stepper_level(stepper);
    struct rect region = region_to_mark(stepper);
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            const struct space *space = level_space(level, at);
            struct glyph glyph = level_glyph(level, at, space->terrain);
            bool is_on_border = rect_contains(region, at) && !rect_contains(rect_grow(region, -1), at);
            if (space->flags & SPACE_HIDDEN)
                glyph = glyph_make(glyph_code_point(glyph), SECRET_STYLE);
            else if (space->terrain == TERRAIN_ROCK && is_on_border)
                glyph = glyph_make(REGION_MARK, REGION_STYLE);
            display_map_put(map, at, glyph);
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
