/* What each step of a plan of suites does. */
#include "tests/dungeon/inspection.h"

#include "common/memory.h"
#include "dungeon/building/builder.h"

static const char *one_room(const char *room)
{
    return test_format("plan p\nsize 21x11\nsuite a\nroom %s centred\nstairs\nfinish\n", room);
}

/* Without its stairway and doors, which fall at random. */
static const char *outline(struct level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        struct space *space = &level->spaces[i];
        if (space->terrain == TERRAIN_DOOR || space->terrain == TERRAIN_STAIRS)
            space->terrain = space->terrain == TERRAIN_DOOR ? space->disguise : TERRAIN_FLOOR;
    }
    return level_picture(level);
}

TEST(a_diamond_has_even_sides)
{
    assert_contains(outline(level_of(one_room("diamond 15x9"), 1, 1)), "         ---         \n"
                                                                       "       ---.---       \n"
                                                                       "     ---.....---     \n"
                                                                       "   ---.........---   \n"
                                                                       "   |.............|   \n"
                                                                       "   ---.........---   \n"
                                                                       "     ---.....---     \n"
                                                                       "       ---.---       \n"
                                                                       "         ---         \n");
}

TEST(a_round_room_is_round)
{
    assert_contains(outline(level_of(one_room("round 15x7"), 1, 1)), "      ---------      \n"
                                                                     "    ---.......---    \n"
                                                                     "   --...........--   \n"
                                                                     "   |.............|   \n"
                                                                     "   --...........--   \n"
                                                                     "    ---.......---    \n"
                                                                     "      ---------      \n");
}

TEST(a_diamond_in_a_round_room_is_two_rooms)
{
    struct level *level = level_of(one_room("diamond-in-round 21x9"), 1, 1);
    assert_int_equal(level->room_count, 2);
    assert_int_not_equal(level_space(level, (struct point){10, 5})->room,
                         level_space(level, (struct point){1, 5})->room);
}

static void inspect_shape(const char *name, int width, int height)
{
    const char *text = test_format("plan p\nsize %dx%d\nsuite a\nroom %s %dx%d\nstairs\nfinish\n", int_max(20, width),
                                   int_max(10, height), name, width, height);
    struct problem problem;
    struct dungeon *dungeon = dungeon_parse("test", "test.plan", bytes_of(text), NULL, &problem);
    REQUIRE(dungeon);
    inspect_stepping(dungeon, width * 100 + height, 1, true);
    dungeon_free(dungeon);
}

TEST(every_shape_is_sound_at_every_size)
{
    for (enum shape_kind shape = 0; shape < SHAPE_COUNT; shape++) {
        /* It has no floor for a stairway. */
        if (shape == SHAPE_MAZE)
            continue;
        const char *name = shape_designs[shape].words[0];
        struct size least = shape_designs[shape].least;
        for (int width = least.width; width < least.width + 24; width++)
            for (int height = least.height; height < least.height + 12; height++)
                inspect_shape(name, width, height);
        inspect_shape(name, least.width, LEVEL_MAX_HEIGHT);
        inspect_shape(name, LEVEL_MAX_WIDTH, least.height);
        inspect_shape(name, LEVEL_MAX_WIDTH, LEVEL_MAX_HEIGHT);
    }
}

TEST(a_crowd_of_every_shape_keeps_every_promise)
{
    const struct dungeon *dungeon = dungeon_of("plan p\n size 90x36\n"
                                               "suite a\n region west\n"
                                               "  room diamond-in-round\n rooms 2 cave adjoining\n"
                                               "  rooms 2 diamond adjoining\n rooms 2 round adjoining\n finish\n"
                                               "suite b\n region northeast\n room maze\n rooms 5 rectangle\n finish\n"
                                               "suite c\n region southeast\n rooms 2 maze\n finish\n"
                                               "link a to b, c\n link c to b hidden\n link b to a hidden\n"
                                               "stairs in b\n start in a\n");
    for (int seed = 0; seed < 300; seed++)
        inspect_stepping(dungeon, seed, 1, true);
}

TEST(rooms_are_lit_or_dark_as_asked_and_otherwise_by_depth)
{
    const char *text = "plan p\nsuite a\nroom round lit\nroom round dark\nroom round\nstairs\nfinish\n";
    for (int depth = 1; depth <= 11; depth += 10) {
        const struct level *level = level_of(text, 1, depth);
        assert_false(level->rooms[1].dark);
        assert_true(level->rooms[2].dark);
        assert_int_equal(level->rooms[3].dark, depth == 11);
    }
}

TEST(sizes_cover_their_range)
{
    const struct dungeon *dungeon = dungeon_of(one_room("rectangle 6x4 to 8x5"));
    unsigned widths = 0, heights = 0;
    for (int seed = 0; seed < 50; seed++) {
        struct level *level = dungeon_build(dungeon, seed, 1, 0);
        widths |= 1U << level->rooms[1].bounds.width;
        heights |= 1U << level->rooms[1].bounds.height;
        level_free(level);
    }
    assert_int_equal(widths, 1 << 6 | 1 << 7 | 1 << 8);
    assert_int_equal(heights, 1 << 4 | 1 << 5);
}

TEST(a_suite_has_its_own_flooring_and_population)
{
    const struct level *level = level_of("plan p\n"
                                         "suite plain\n room round\n finish\n"
                                         "suite pool\n room round\n flooring bright blue ripples\n"
                                         "  monsters 2-3 Ice  Monster , bat\n gold 1\n stairs\n start\n finish\n"
                                         "link plain to pool\n",
                                         1, 1);
    assert_null(level->suites[1].population);
    assert_int_equal(level->start_suite, 2);
    struct glyph floor = level_glyph(level, level->stairs, TERRAIN_FLOOR);
    assert_true(glyph_equal(floor, glyph_make(0x223c, COLOUR_BRIGHT_BLUE)));

    const struct population *population = level->suites[2].population;
    assert_int_equal(population->group_count, 2);
    const struct population_group *monsters = population->groups[0], *gold = population->groups[1];
    assert_true(monsters->type == POPULATION_MONSTERS && monsters->least == 2 && monsters->most == 3);
    assert_int_equal(monsters->kind_count, 2);
    assert_string_equal(monsters->kinds[0].name, "ice monster");
    assert_string_equal(monsters->kinds[1].name, "bat");
    assert_true(gold->type == POPULATION_GOLD && gold->least == 1 && gold->most == 1 && gold->kind_count == 0);
}

TEST(every_flooring_is_a_dot_in_ascii_and_like_no_other_terrain)
{
    for (int i = 0; i < FLOORING_GLYPH_COUNT; i++) {
        assert_int_equal(glyph_ascii(flooring_glyphs[i].code_point), '.');
        for (enum terrain terrain = TERRAIN_HALLWAY; terrain < TERRAIN_COUNT; terrain++)
            assert_int_not_equal(flooring_glyphs[i].code_point, glyph_code_point(terrain_glyph(terrain)));
    }
}

TEST(a_link_takes_a_shortest_way_and_hides_the_first_suites_door)
{
    const struct level *level = level_of("plan p\nsize 30x10\n"
                                         "suite a\n region 7x5 at 0,0\n room diamond 7x5\n stairs\n finish\n"
                                         "suite b\n region 7x5 at 20,0\n room diamond 7x5\n finish\n"
                                         "link b to a hidden\n",
                                         1, 1);
    assert_contains(level_picture(level), "+#############+");
    assert_int_equal(level_space(level, (struct point){6, 2})->flags, 0);
    assert_int_equal(space_shown_terrain(level_space(level, (struct point){20, 2})), TERRAIN_WALL_VERTICAL);
}

TEST(a_region_confines_the_stairway)
{
    const struct dungeon *dungeon =
        dungeon_of("plan p\nsuite a\nroom rectangle 80x25\nfinish\nregion c1\nstairs in a\n");
    for (int seed = 0; seed < 20; seed++) {
        struct level *level = dungeon_build(dungeon, seed, 1, 0);
        assert_true(rect_contains((struct rect){53, 0, 27, 8}, level->stairs));
        level_free(level);
    }
}

TEST(a_stepper_goes_back_to_just_what_it_showed)
{
    struct stepper *stepper = stepper_new(builtin_dungeon("suites"), 5, 1, 0);
    stepper_seek(stepper, 10);
    const char *tenth = level_picture(stepper_level(stepper));
    stepper_seek(stepper, 1000);
    assert_int_equal(stepper_steps_done(stepper), stepper_plan(stepper)->step_count);
    assert_null(stepper_advance(stepper));
    assert_string_not_equal(level_picture(stepper_level(stepper)), tenth);
    stepper_seek(stepper, 10);
    assert_string_equal(level_picture(stepper_level(stepper)), tenth);
    stepper_free(stepper);
}

/* The second room fits only if the first has fallen near an end. */
TEST(a_seed_whose_own_dice_fail_still_gets_a_level)
{
    const struct dungeon *dungeon = dungeon_of("plan p\nsize 200x10\n"
                                               "suite a\n room rectangle 50x10\n stairs\n finish\n"
                                               "suite b\n room rectangle 100x10\n finish\n link a to b\n");
    int failures = 0;
    for (int seed = 0; seed < 100; seed++) {
        struct recipe recipe;
        struct level *level =
            builder_try(dungeon_plan(dungeon, 0, 1, 0), 1, rng_stream(seed, "terrain", 1), (struct luck){0}, &recipe);
        if (!level) {
            failures++;
            inspect_stepping(dungeon, seed, 1, true);
        }
        level_free(level);
    }
    assert_true(failures > 0);
}

TEST(the_built_in_dungeons_pass_verification)
{
    for (int i = 0; dungeon_builtin_name(i); i++) {
        const struct dungeon *dungeon = builtin_dungeon(dungeon_builtin_name(i));
        struct problem problem;
        if (!dungeon_verify(dungeon, &problem))
            FAIL("%s", problem.text);
        assert_string_not_equal(dungeon_description(dungeon), "");
    }
    assert_null(dungeon_builtin("nowhere"));
}

/* So no step but a link changes a finished suite in any built-in plan. */
TEST(suites_has_26_plans_that_place_their_stairway_before_finishing)
{
    const struct dungeon *dungeon = builtin_dungeon("suites");
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++) {
        const struct plan *plan = dungeon_plan(dungeon, 0, depth, 0);
        assert_true(depth == 1 || plan->line > dungeon_plan(dungeon, 0, depth - 1, 0)->line);
        int open_suite = 0;
        for (const struct step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
            if (step->kind == STEP_SUITE || step->kind == STEP_FINISH)
                open_suite = step->kind == STEP_SUITE ? step->suite : 0;
            assert_true(step->kind != STEP_STAIRS || step->suite == open_suite);
        }
    }
}
