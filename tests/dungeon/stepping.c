/* Watches a level being built, and notes which suite or link made each space. */
#include "common/memory.h"
#include "tests/dungeon/inspection.h"

/* An owner is a suite's number, or LINK_OWNERS plus the number of a link's step. */
enum { NOBODY = 0, LINK_OWNERS = 100 };

struct watch {
    const struct plan *plan;
    const struct level *level;
    struct space *before;
    uint16_t *owners;
    bool finished[PLAN_MAX_SUITES + 1];
    struct suite as_finished[PLAN_MAX_SUITES + 1];
    int doors_opened; /* By the step being watched, in spaces that were finished. */
    int hidden;
};

static bool link_joins(const struct step *link, int suite)
{
    return suite == link->suite || suite == link->link_to.suite;
}

static void note_change(struct watch *watch, const struct step *step, struct point at)
{
    const struct level *level = watch->level;
    int index = at.y * level->width + at.x, owner = watch->owners[index];
    struct space was = watch->before[index], is = level->spaces[index];
    watch->before[index] = is;
    watch->hidden += is.flags == SPACE_HIDDEN;
    CHECK(level, rect_contains(step->region, at));
    if (owner == NOBODY) {
        watch->owners[index] =
            (uint16_t)(step->kind == STEP_LINK ? LINK_OWNERS + step - watch->plan->steps : step->suite);
    } else if (step->kind == STEP_LINK) {
        CHECK(level, link_joins(step, owner) && terrain_is_wall(was.terrain) && is.terrain == TERRAIN_DOOR);
        watch->doors_opened++;
    } else {
        CHECK(level, owner == step->suite);
        CHECK(level, !watch->finished[owner] || (step->kind == STEP_STAIRS && is.terrain == TERRAIN_STAIRS));
    }
}

static void watch_step(struct watch *watch, const struct step *step)
{
    const struct level *level = watch->level;
    const int width = level->width;
    watch->doors_opened = watch->hidden = 0;
    bool any = memcmp(watch->before, level->spaces, (size_t)width * level->height * sizeof(struct space)) != 0;
    for (int y = 0; any && y < level->height; y++) {
        const struct space *was = watch->before + y * width, *is = level->spaces + y * width;
        if (memcmp(was, is, width * sizeof *is) == 0)
            continue;
        for (int x = 0; x < width; x++)
            if (was[x].terrain != is[x].terrain || memcmp(&was[x], &is[x], sizeof *is) != 0)
                note_change(watch, step, (struct point){x, y});
    }
    CHECK(level, watch->doors_opened <= 2);
    CHECK(level, watch->hidden == (step->kind == STEP_LINK && step->link_to.hidden));
    if (step->kind == STEP_FINISH) {
        watch->finished[step->suite] = true;
        watch->as_finished[step->suite] = level->suites[step->suite];
    }
}

/* Keeps owners of walkable spaces only. */
static void forget_walls(struct watch *watch)
{
    const struct space *spaces = watch->level->spaces;
    uint16_t *owners = watch->owners;
    for (int i = 0, area = watch->level->width * watch->level->height; i < area; i++)
        if (owners[i] != NOBODY && terrain_is_wall(spaces[i].terrain))
            owners[i] = NOBODY;
}

/* A tally for each link of how often it meets the suite that it is from, and the one that it is to. */
struct meetings {
    uint8_t from[PLAN_MAX_STEPS], to[PLAN_MAX_STEPS];
};

static void note_meeting(const struct watch *watch, int one, int other, struct meetings *meetings)
{
    int link = int_max(one, other) - LINK_OWNERS, suite = int_min(one, other);
    CHECK(watch->level, link >= 0 && link_joins(&watch->plan->steps[link], suite));
    (suite == watch->plan->steps[link].suite ? meetings->from : meetings->to)[link]++;
}

/* Rubs out one owner's piece of the level, noting the other owners that it meets. */
static void rub_out_piece(struct watch *watch, int index, int owner, struct meetings *meetings)
{
    const int width = watch->level->width, area = width * watch->level->height, row = index - index % width;
    uint16_t *owners = watch->owners;
    int west = index, east = index;
    while (west > row && owners[west - 1] == owner)
        west--;
    while (east < row + width - 1 && owners[east + 1] == owner)
        east++;
    memset(owners + west, NOBODY, (east - west + 1) * sizeof *owners);
    if (west > row && owners[west - 1] != NOBODY)
        note_meeting(watch, owner, owners[west - 1], meetings);
    if (east < row + width - 1 && owners[east + 1] != NOBODY)
        note_meeting(watch, owner, owners[east + 1], meetings);
    for (int down = -width; down <= width; down += 2 * width) {
        for (int next = int_max(0, west + down); next <= east + down && next < area; next++) {
            if (owners[next] == owner)
                rub_out_piece(watch, next, owner, meetings);
            else if (owners[next] != NOBODY)
                note_meeting(watch, owner, owners[next], meetings);
        }
    }
}

static void inspect_connections(struct watch *watch)
{
    const struct level *level = watch->level;
    struct meetings meetings = {0};
    bool seen[LINK_OWNERS + PLAN_MAX_STEPS] = {0};
    forget_walls(watch);
    const uint16_t *owners = watch->owners;
    for (int i = 0, area = level->width * level->height; i < area; i++) {
        if (owners[i] == NOBODY)
            continue;
        bool is_second_piece = seen[owners[i]];
        CHECK(level, !is_second_piece);
        seen[owners[i]] = true;
        rub_out_piece(watch, i, owners[i], &meetings);
    }
    for (int i = 0; i < watch->plan->step_count; i++)
        if (watch->plan->steps[i].kind == STEP_LINK)
            CHECK(level, meetings.from[i] == 1 && meetings.to[i] == 1);
}

static void inspect_shared_walls(const struct level *level)
{
    enum { MOST = 2 * PLAN_MAX_ROOMS + 1 };
    struct pair {
        bool share_a_wall;
        int doors;
    } *pairs = memory_alloc((size_t)MOST * (level->room_count + 1) * sizeof *pairs);
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            int rooms[MOST_ROOMS_AT_A_SPACE], count = level_rooms_at(level, at, rooms);
            for (int i = 0; i < count * count; i++) {
                struct pair *pair = &pairs[rooms[i / count] * MOST + rooms[i % count]];
                pair->share_a_wall = true;
                pair->doors += terrain_at(level, at) == TERRAIN_DOOR;
            }
        }
    }
    bool one_door_each = true;
    for (int room = 1; room <= level->room_count; room++)
        for (int other = 1; other < room; other++)
            one_door_each &= pairs[room * MOST + other].doors == pairs[room * MOST + other].share_a_wall;
    free(pairs);
    CHECK(level, one_door_each);
}

static void inspect_closely(const struct dungeon *dungeon, uint64_t seed, const struct level *level)
{
    struct level *built = dungeon_build(dungeon, seed, level->depth, 0);
    CHECK(level, levels_equal(level, built));
    level_free(built);
    inspect_walls(level);
    inspect_shared_walls(level);
}

void inspect_stepping(const struct dungeon *dungeon, uint64_t seed, int depth, bool closely)
{
    struct stepper *stepper = stepper_new(dungeon, seed, depth, 0);
    REQUIRE(stepper);
    if (stepper_plan(stepper)->is_exact) {
        stepper_seek(stepper, PLAN_MAX_STEPS);
        CHECK(stepper_level(stepper), levels_equal(stepper_level(stepper), stepper_whole_level(stepper)));
        inspect_walk(stepper_level(stepper));
        stepper_free(stepper);
        return;
    }
    const struct level *level = stepper_level(stepper);
    size_t area = (size_t)level->width * level->height;
    struct watch watch = {stepper_plan(stepper), level};
    watch.before = memory_alloc(area * sizeof *watch.before);
    watch.owners = memory_alloc(area * sizeof *watch.owners);
    for (const struct step *step; (step = stepper_advance(stepper));)
        watch_step(&watch, step);

    CHECK(level, levels_equal(level, stepper_whole_level(stepper)));
    for (int suite = 1; suite <= level->suite_count; suite++) {
        CHECK(level, glyph_equal(level->suites[suite].flooring, watch.as_finished[suite].flooring));
        CHECK(level, level->suites[suite].population == watch.as_finished[suite].population);
    }
    inspect_connections(&watch);
    inspect_reach(level);
    if (closely)
        inspect_closely(dungeon, seed, level);
    free(watch.before);
    free(watch.owners);
    stepper_free(stepper);
}
