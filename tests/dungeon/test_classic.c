#include "tests/dungeon/inspection.h"

#include "common/memory.h"
#include "dungeon/building/builder.h"

enum { REGION_WIDTH = 26, REGION_HEIGHT = 8, LEVELS = 10400 };

/* Sums over the levels of one depth. */
struct tally {
    int levels, rooms, dark_rooms, doors, hidden_doors, hallways, hidden_hallways, empty_regions, mazes, blind_ends;
};

static struct point region_of(struct rect bounds)
{
    return (struct point){bounds.x / REGION_WIDTH, bounds.y / REGION_HEIGHT};
}

static int count_doors(const struct level *level, struct point from, enum direction along, int length)
{
    int doors = 0;
    for (int i = 0; i < length; i++, from = point_step(from, along))
        doors += terrain_at(level, from) == TERRAIN_DOOR;
    return doors;
}

static void inspect_room(const struct level *level, struct rect bounds)
{
    struct point region = region_of(bounds), corner = {bounds.x, bounds.y};
    struct point far_corner = {bounds.x + bounds.width - 1, bounds.y + bounds.height - 1};
    CHECK(level,
          bounds.width >= 4 && bounds.width < REGION_WIDTH && bounds.height >= 4 && bounds.height < REGION_HEIGHT);
    CHECK(level,
          region.x < 3 && region.y < 3 && point_equal(region, region_of((struct rect){far_corner.x, far_corner.y})));
    CHECK(level, terrain_at(level, corner) == TERRAIN_WALL_NORTHWEST);
    CHECK(level, terrain_at(level, far_corner) == TERRAIN_WALL_SOUTHEAST);

    int north = count_doors(level, corner, EAST, bounds.width), west = count_doors(level, corner, SOUTH, bounds.height);
    int south = count_doors(level, far_corner, WEST, bounds.width);
    int east = count_doors(level, far_corner, NORTH, bounds.height);
    CHECK(level, north + south + west + east >= 1);
    CHECK(level,
          north <= (region.y > 0) && south <= (region.y < 2) && west <= (region.x > 0) && east <= (region.x < 2));
}

/* A maze has hallway on every other space of every other row. */
static bool has_maze(const struct level *level, int region)
{
    for (int y = 1; y < REGION_HEIGHT; y += 2)
        for (int x = 1; x < REGION_WIDTH; x += 2)
            if (terrain_at(level, (struct point){region % 3 * REGION_WIDTH + x, region / 3 * REGION_HEIGHT + y}) !=
                TERRAIN_HALLWAY)
                return false;
    return true;
}

static void inspect_regions(const struct level *level, struct tally *tally)
{
    bool has_room[9] = {0};
    CHECK(level, level->room_count >= 6 && level->room_count <= 9);
    for (int room = 1; room <= level->room_count; room++) {
        inspect_room(level, level->rooms[room].bounds);
        struct point region = region_of(level->rooms[room].bounds);
        CHECK(level, !has_room[region.y * 3 + region.x]);
        has_room[region.y * 3 + region.x] = true;
        tally->rooms++;
        tally->dark_rooms += level->rooms[room].dark;
    }
    for (int region = 0; region < 9; region++) {
        tally->empty_regions += !has_room[region];
        tally->mazes += !has_room[region] && has_maze(level, region);
    }
}

static void inspect_hallway(const struct level *level, struct point at, struct tally *tally)
{
    enum terrain around[DIRECTION_COUNT];
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
        around[way] = terrain_at(level, point_step(at, way));
    int ways_on = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        ways_on += terrain_is_walkable(around[way]);
        /* Hallways that touch by a corner are joined on just one side of it: no false ways, and no wide places. */
        if (around[way + 1] == TERRAIN_HALLWAY)
            CHECK(level, (around[way] == TERRAIN_HALLWAY) != (around[direction_turn(way, 2)] == TERRAIN_HALLWAY));
    }
    tally->blind_ends += ways_on == 1;
    /* A hidden branch must show as a dead end, so its mouth is never what is hidden. */
    for (enum direction way = NORTH; way < DIRECTION_COUNT && ways_on > 2; way += 2)
        CHECK(level,
              around[way] != TERRAIN_HALLWAY || !(level_space(level, point_step(at, way))->flags & SPACE_HIDDEN));
}

static void inspect_ways(const struct level *level, struct tally *tally)
{
    const struct space *space = level->spaces;
    for (int i = 0; i < 80 * 25; i++, space++) {
        bool hidden = space->flags == SPACE_HIDDEN;
        if (space->terrain == TERRAIN_HALLWAY) {
            inspect_hallway(level, (struct point){i % 80, i / 80}, tally);
            CHECK(level, space->disguise == TERRAIN_ROCK);
            tally->hallways++;
            tally->hidden_hallways += hidden;
        } else if (space->terrain == TERRAIN_DOOR) {
            CHECK(level, terrain_is_wall(space->disguise));
            tally->doors++;
            tally->hidden_doors += hidden;
        } else {
            CHECK(level, space->flags == 0);
        }
    }
}

static void assert_rate(const char *what, int count, int of, double wanted)
{
    double rate = (double)count / of;
    if (rate < wanted * 0.85 || rate > wanted * 1.15)
        FAIL("%s: %d of %d is %.4f, not about %.4f", what, count, of, rate, wanted);
}

static void assert_gloom(const struct tally *tally, double gloom)
{
    assert_rate("dark rooms", tally->dark_rooms, tally->rooms, gloom);
    assert_rate("hidden doors", tally->hidden_doors, tally->doors, gloom / 5);
    assert_rate("hidden hallways", tally->hidden_hallways, tally->hallways, gloom / 40);
    assert_rate("rooms", tally->rooms, 9 * tally->levels, 0.85);
}

TEST(every_rule_holds_over_10000_levels)
{
    enum { FULL_GLOOM_DEPTH = 11 };
    const struct dungeon *dungeon = builtin_dungeon("classic");
    struct tally tallies[FULL_GLOOM_DEPTH + 1] = {0};
    for (int seed = 0; seed < LEVELS; seed++) {
        int depth = 1 + seed % DUNGEON_DEPTH;
        struct level *level = dungeon_build(dungeon, seed, depth, 0);
        struct tally *tally = &tallies[int_min(depth, FULL_GLOOM_DEPTH)];
        tally->levels++;
        CHECK(level, level->width == 80 && level->height == 25 && level->depth == depth && level->suite_count == 1);
        inspect_regions(level, tally);
        inspect_ways(level, tally);
        inspect_walls(level);
        inspect_reach(level);
        level_free(level);
    }
    const struct tally *top = &tallies[1], *deep = &tallies[FULL_GLOOM_DEPTH];
    assert_gloom(top, 0);
    assert_gloom(&tallies[6], 0.5);
    assert_gloom(deep, 1);
    assert_int_equal(deep->dark_rooms, deep->rooms);
    assert_int_equal(top->mazes, 0);
    assert_rate("mazes", deep->mazes, deep->empty_regions, 0.3);
    assert_true(top->blind_ends > top->levels / 4);
}

TEST(stepping_equals_running_at_once_over_2000_seeds)
{
    const struct dungeon *dungeon = builtin_dungeon("classic");
    for (int seed = 0; seed < 2000; seed++) {
        struct stepper *stepper = stepper_new(dungeon, seed, 1 + seed % DUNGEON_DEPTH, 0);
        stepper_seek(stepper, CLASSIC_STEP_COUNT);
        CHECK(stepper_level(stepper), levels_equal(stepper_level(stepper), stepper_whole_level(stepper)));
        stepper_free(stepper);
    }
}

static bool builds_the_same(const struct level *level, uint64_t seed, int depth, int variant)
{
    struct level *other = dungeon_build(builtin_dungeon("classic"), seed, depth, variant);
    bool same = levels_equal(level, other);
    level_free(other);
    return same;
}

TEST(a_level_depends_on_seed_depth_and_variant_alone)
{
    const struct level *level = level_of("plan p\nclassic\n", 7, 3);
    assert_true(builds_the_same(level, 7, 3, 0));
    assert_false(builds_the_same(level, 8, 3, 0));
    assert_false(builds_the_same(level, 7 + (1ULL << 63), 3, 0));
    assert_false(builds_the_same(level, 7, 4, 0));
    assert_false(builds_the_same(level, 7, 3, 1));
}

/* Saves and recordings name a seed, so a change to what seeds build must be made on purpose, under gcc and clang. */
TEST(seeds_build_the_levels_that_they_always_have)
{
    uint32_t hash = 0;
    for (int i = 0; i < 2 * DUNGEON_DEPTH; i++) {
        struct level *level = dungeon_build(builtin_dungeon(i % 2 ? "suites" : "classic"), i, 1 + i / 2, 0);
        for (const char *c = level_picture(level); *c; c++)
            hash = 31 * hash + (uint32_t)*c;
        level_free(level);
    }
    assert_int_equal(hash, 0x45e412c2);
}

/* Verification tries one depth, which is not enough for the classic plan, whose mazes vary with depth. */
TEST(the_reserve_dice_work_at_every_depth)
{
    const struct plan *plan = dungeon_plan(builtin_dungeon("classic"), 0, 1, 0);
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++) {
        struct recipe recipe;
        struct level *level = builder_try(plan, depth, builder_reserve_dice(0), (struct luck){0}, &recipe);
        assert_non_null(level);
        level_free(level);
    }
}

TEST(a_wall_or_door_is_inside_the_rooms_that_it_touches)
{
    const struct level *level = level_of("plan p\nclassic\n", 1, 1);
    struct rect bounds = level->rooms[2].bounds;
    for (struct point at = {0, 0}; at.y < level->height; at.y++)
        for (at.x = 0; at.x < level->width; at.x++)
            assert_int_equal(level_is_inside(level, at, 2), rect_contains(bounds, at));
}
