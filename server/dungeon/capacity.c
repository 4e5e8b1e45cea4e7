#include "dungeon/capacity.h"

#include "common/memory.h"
#include "dungeon/building/builder.h"

/* Of a room at its least size. A cave's floor is up to the dice, so several are drawn. */
static int least_floor(const struct room_order *order)
{
    int area = order->least.width * order->least.height, least = order->shape == SHAPE_MAZE ? 0 : area;
    struct shape shape = {.cells = memory_alloc((size_t)area)};
    for (int i = 0; i < RESERVE_DICE_COUNT && least > 0; i++) {
        struct rng dice = builder_reserve_dice(i);
        shape_draw(&shape, order->shape, order->least, &dice);
        int floor = 0;
        for (int cell = 0; cell < area; cell++)
            floor += shape.cells[cell] == CELL_FLOOR || shape.cells[cell] == CELL_INNER_FLOOR;
        least = int_min(least, floor);
    }
    free(shape.cells);
    return least;
}

/* The stairway takes a space, and so does a hero who can arrive there. */
static int least_free_floor(const struct plan *plan, int suite)
{
    int floor = 0, hero = 1;
    for (const struct step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (step->kind == STEP_ROOM && step->suite == suite)
            floor += least_floor(&step->room);
        floor -= step->kind == STEP_STAIRS && step->suite == suite;
        hero -= step->kind == STEP_START && step->suite != suite;
    }
    return floor - hero;
}

static bool passes(int *total, int more, int limit)
{
    *total += more;
    return *total > limit && *total - more <= limit;
}

void capacity_warn(const struct plan *plan, const char *file, struct buffer *warnings)
{
    int monsters = 0, things = 0, floor = 0, groups = 0;
    for (const struct step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (step->kind == STEP_SUITE)
            things = groups = 0;
        if (step->kind != STEP_POPULATION)
            continue;
        const struct suite_plan *suite = &plan->suites[step->suite - 1];
        if (groups == 0)
            floor = least_free_floor(plan, step->suite);
        const struct population_group *group = suite->population.groups[groups++];
        if (passes(&things, group->most, floor))
            buffer_printf(warnings,
                          "%s:%d: this makes up to %d things in suite \"%s\", which may have floor for only %d, and "
                          "the rest are left out; expected fewer, or larger rooms\n",
                          file, step->line, things, suite->name, floor);
        if (group->type == POPULATION_MONSTERS && passes(&monsters, group->most, POPULATION_MAX_MONSTERS))
            buffer_printf(warnings,
                          "%s:%d: this makes up to %d monsters on a level that holds %d, and the rest are left out; "
                          "expected fewer\n",
                          file, step->line, monsters, POPULATION_MAX_MONSTERS);
    }
}
