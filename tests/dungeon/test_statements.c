/* What settings, things, drawings, patterns and locks build. */
#include "tests/dungeon/inspection.h"
#include "tests/dungeon/mistakes.h"

#include "common/memory.h"

#define HALL "plan p\ndepth 1\nsize 50x20\nsuite a\nroom rectangle 22x12\n"
#define END "stairs\nfinish\n"

enum { SEEDS = 60 };

static int count_terrain(const struct level *level, enum terrain terrain)
{
    int count = 0;
    for (int i = 0; i < level->width * level->height; i++)
        count += level->spaces[i].terrain == terrain;
    return count;
}

static int count_marks(const struct level *level, enum population_type type)
{
    int count = 0;
    for (int i = 0; i < level->mark_count; i++)
        count += level->marks[i].group->type == type;
    return count;
}

static const struct mark *mark_of(const struct level *level, enum population_type type, int index)
{
    for (int i = 0; i < level->mark_count; i++)
        if (level->marks[i].group->type == type && index-- == 0)
            return &level->marks[i];
    FAIL("too few marks of type %d", type);
}

/* A bit for each number that `measure` gives of some level of the plan. */
static unsigned outcomes(const char *plan, int (*measure)(const struct level *level))
{
    const struct dungeon *dungeon = dungeon_of(plan);
    unsigned seen = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct level *level = dungeon_build(dungeon, seed, 1, 0);
        inspect_walk(level);
        seen |= 1U << measure(level);
        level_free(level);
    }
    return seen;
}

static int count_rooms(const struct level *level)
{
    return level->room_count;
}

static int count_gold(const struct level *level)
{
    return count_marks(level, POPULATION_GOLD);
}

TEST(length_difficulty_and_climb_shape_the_dungeon)
{
    static const char plan[] =
        "length 5\ndifficulty 2-18\nclimb 1, 3\n" ONE_SUITE "plan q\ndepth 4\ndifficulty 7\nclassic";
    const struct dungeon *dungeon = dungeon_of(plan);
    assert_int_equal(dungeon_length(dungeon), 5);
    static const int difficulties[] = {2, 6, 10, 7, 18}, above[] = {0, 1, 1, 3, 3};
    for (int depth = 1; depth <= 5; depth++) {
        assert_int_equal(level_difficulty(level_of(plan, 1, depth)), difficulties[depth - 1]);
        assert_int_equal(dungeon_depth_above(dungeon, depth), above[depth - 1]);
    }
}

TEST(a_plan_takes_the_files_settings_unless_it_has_its_own)
{
    static const char plan[] = "light 3\nwanderers every 20-30 turns: wary swift orc, bat\nplan p\nclassic\n"
                               "plan q\ndepth 2\nlight 1\nwanderers off\narrival It's Dark.\nclassic\n";
    const struct level_rules *rules = dungeon_rules(dungeon_of(plan), level_of(plan, 1, 1));
    assert_true(rules->light == 3 && !rules->no_wanderers && rules->wanderers.most == 30);
    assert_int_equal(rules->wanderers.kinds[0].habits, HABIT_WARY | HABIT_SWIFT);
    assert_string_equal(rules->wanderers.kinds[1].name, "bat");
    rules = dungeon_rules(dungeon_of(plan), level_of(plan, 1, 2));
    assert_true(rules->light == 1 && rules->no_wanderers);
    assert_string_equal(rules->arrival, "It's Dark.");
}

TEST(kit_lines_add_up_with_their_counts_pluses_and_curses)
{
    const struct thing *kit;
    assert_int_equal(dungeon_kit(dungeon_of("kit cursed -2 mace, +0 ring mail\nkit 20 arrows\n" ONE_SUITE), &kit), 3);
    assert_true(kit[0].cursed && kit[0].plus == -2 && kit[1].has_plus && !kit[2].has_plus && kit[2].count == 20);
}

TEST(depths_that_share_plans_have_each_once_and_climbing_has_its_own)
{
    const struct dungeon *dungeon = dungeon_of("plan a\ndepths 1-3\nclassic\nplan b\ndepths 1-3\nclassic\n"
                                               "plan c\ndepths 1-3\nclassic\nplan up\ndepth 2\nclimbing\nclassic\n");
    unsigned firsts = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        unsigned numbers = 0;
        for (int depth = 1; depth <= 3; depth++)
            numbers |= 1U << dungeon_plan(dungeon, seed, depth, 0)->number;
        assert_int_equal(numbers, 0xe);
        firsts |= 1U << dungeon_plan(dungeon, seed, 1, VARIANT_CLIMBING)->number;
        assert_string_equal(dungeon_plan(dungeon, seed, 2, VARIANT_CLIMBING)->name, "up");
    }
    assert_int_equal(firsts, 0xe);
}

TEST(terrain_comes_by_number_or_by_share)
{
    const struct level *level = level_of(
        HALL "terrain 25% grass\nterrain 9 water\nterrain 3 pillars\nterrain 2 braziers\nterrain 7 chasm\n" END, 1, 1);
    static const int wanted[][2] = {
        {TERRAIN_GRASS, 50}, {TERRAIN_WATER, 9}, {TERRAIN_PILLAR, 3}, {TERRAIN_BRAZIER, 2}, {TERRAIN_CHASM, 7}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_int_equal(count_terrain(level, (enum terrain)wanted[i][0]), wanted[i][1]);
    assert_null(level->suites[1].population);
}

TEST(the_dice_choose_among_numbers_of_rooms_optional_suites_and_patterns)
{
    assert_int_equal(outcomes(OPEN "rooms 2-4 round\n" END, count_rooms), 1 << 2 | 1 << 3 | 1 << 4);
    assert_int_equal(outcomes(ONE_SUITE "suite b chance 50%\nrooms 2-3 round\nfinish\nlink a to b", count_rooms),
                     1 << 1 | 1 << 3 | 1 << 4);
    assert_int_equal(outcomes("pattern x\nwith gold 1\nfinish\npattern y\nwith gold 4\nfinish\n" OPEN
                              "rooms 2 round 11x7\nuse x or y\nwith gold 1\n" END,
                              count_gold),
                     1 << 4 | 1 << 10);
}

TEST(with_stocks_each_room_that_is_built)
{
    assert_int_equal(outcomes(OPEN "room cave\nrooms 1-3 round\nwith gold 2\n" END, count_gold),
                     1 << 2 | 1 << 4 | 1 << 6);
}

TEST(packs_and_rewards_keep_together_and_no_reward_comes_twice)
{
    const struct dungeon *dungeon = dungeon_of(OPEN "rooms 3 rectangle 5x4\nreward 3 a, b, c\npack 4 bat\n" END);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct level *level = dungeon_build(dungeon, seed, 1, 0);
        for (int i = 0; i < level->mark_count; i++)
            for (const struct mark *one = &level->marks[i], *other = level->marks; other < one; other++) {
                CHECK(level, (one->batch == other->batch) == (one->group == other->group));
                CHECK(level, one->group != other->group ||
                                 level_space(level, one->at)->room == level_space(level, other->at)->room);
                CHECK(level, one->group->type != POPULATION_REWARD || one->kind != other->kind);
            }
        level_free(level);
    }
}

TEST(signs_gold_traps_and_the_amulet_have_their_places)
{
    const struct level *level =
        level_of("length 1\n" HALL "sign Mind the Step\ngold 2 of 5-9\ntraps 1 rust\namulet\n" END, 1, 1);
    inspect_walk(level);
    assert_string_equal(mark_of(level, POPULATION_SIGN, 0)->group->words, "Mind the Step");
    assert_int_equal(mark_of(level, POPULATION_GOLD, 1)->group->gold.most, 9);
    assert_string_equal(mark_of(level, POPULATION_TRAPS, 0)->kind->name, "rust");
    assert_int_equal(count_marks(level, POPULATION_AMULET), 1);
}

TEST(each_boss_of_a_legend_or_a_line_of_rooms_has_its_strengths)
{
    const struct level *level =
        level_of(OPEN "room drawn fixed\n#####\n#A.B#\n#####\n"
                      "where A is boss Old Tusk, ogre\nstrengths health 40, summons rat\nloot food\n"
                      "where B is boss Bo, bat\nend\nstrengths damage +2, swift\n"
                      "rooms 2 round\nwith boss Twin, orc\nstrengths level 5\n" END,
                 1, 1);
    const struct boss *tusk = &mark_of(level, POPULATION_BOSS, 0)->group->boss;
    assert_string_equal(tusk->name, "Old Tusk");
    assert_true(tusk->health == 40 && tusk->loot_count == 1 && *tusk->summons && !tusk->damage);
    assert_int_equal(mark_of(level, POPULATION_BOSS, 1)->group->boss.damage, 2);
    assert_int_equal(mark_of(level, POPULATION_BOSS, 1)->kind->habits, HABIT_SWIFT);
    assert_int_equal(mark_of(level, POPULATION_BOSS, 3)->group->boss.level, 5);
}

#define DRAWING "\n######\n#@%..#\n#....#\n#....#\n######\nend\nfinish\n"

/* Tells the eight poses of that drawing apart. */
static int pose_of(const struct level *level)
{
    struct point start = mark_of(level, POPULATION_START, 0)->at;
    struct rect bounds = level->rooms[1].bounds;
    return (start.x > bounds.x + 1) + 2 * (start.y > bounds.y + 1) + 4 * (start.x == level->stairs.x);
}

TEST(the_dice_turn_and_mirror_a_drawing_as_far_as_it_allows)
{
    assert_int_equal(outcomes(OPEN "room drawn" DRAWING, pose_of), 0xff);
    assert_int_equal(outcomes(OPEN "room drawn upright" DRAWING, pose_of), 0x0f);
    assert_int_equal(outcomes(OPEN "region 30x5 at 0,0\nroom drawn" DRAWING, pose_of), 0x0f);
    assert_int_equal(outcomes(OPEN "room drawn fixed" DRAWING, pose_of), 0x01);
}

TEST(a_drawing_is_built_as_drawn_from_ascii_or_the_maps_glyphs)
{
#define PLACED "plan p\ndepth 1\nsize 20x10\nsuite a\nregion 7x5 at 0,0\nroom drawn fixed\n"
    const struct level *level =
        level_of(PLACED "  #######\n  #@~\"$_#\n  #.#.0.#\n  #%....#\n  #######\nend\nfinish", 1, 1);
    assert_contains(level_picture(level), "|.~\"$_|             \n|.0.0.|             \n|%....|");
    assert_int_equal(level->start_suite, 1);
    CHECK(level,
          levels_equal(
              level,
              level_of(PLACED
                       "\r\n\t╔═════╗\t\r\n    ║@≈”☼░║ \r\n\t║·●·●·║\r\n\t║≡····║\r\n\t╚═════╝\r\n\r\nEND\r\nfinish",
                       1, 1)));
}

static int has_lock_in_the_west_wall(const struct level *level)
{
    struct rect bounds = level->rooms[2].bounds;
    return terrain_at(level, (struct point){bounds.x, bounds.y + 1}) == TERRAIN_RUBY_LOCK;
}

TEST(a_lock_is_the_far_door_and_where_the_drawing_has_one)
{
    assert_int_equal(outcomes(OPEN "room round\nitems 1 ruby key\nstart\n" END "suite b\nroom drawn fixed\n"
                                   "####\n+..#\n#..#\n####\nend\nfinish\nlink a to b locked with ruby key hidden",
                              has_lock_in_the_west_wall),
                     1 << true);
}
