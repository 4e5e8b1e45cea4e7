/* What a level is filled with, by the classic rules and by plans. */
#include "common/memory.h"
#include "game/check.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/items/pack.h"
#include "scene.h"

static const char zoo_plan[] = "plan Zoo\n"
                               "    grid 2x1\n"
                               "    suite foyer\n"
                               "        region a1\n"
                               "        room round 15x9 lit\n"
                               "        items 2 potion of healing, long sword\n"
                               "        items 1 scroll\n"
                               "        start\n"
                               "    finish\n"
                               "    suite cages\n"
                               "        region b1\n"
                               "        room cave 20x11 dark\n"
                               "        monsters 3 black unicorn\n"
                               "        gold 2\n"
                               "        traps 2\n"
                               "        stairs\n"
                               "    finish\n"
                               "    link foyer to cages\n";

static void free_dungeon(void *dungeon)
{
    dungeon_free(dungeon);
}

static int count_items(const struct game *game, enum category category)
{
    int count = 0;
    for (int i = 0; i < game->floor.count; i++)
        count += game->floor.items[i].category == category;
    return count;
}

static int suite_at(const struct game *game, struct point at)
{
    return game->level->rooms[space_at(game, at)->room].suite;
}

/* Where everything is and what it is, as text. */
static const char *census(const struct game *game)
{
    const char *text = test_format("@%d,%d", game->heroes->body.at.x, game->heroes->body.at.y);
    for (const struct item *item = game->floor.items; item != game->floor.items + game->floor.count; item++)
        text = test_format("%s %s %d,%d", text, naming_revealed(game, item).text, item->at.x, item->at.y);
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        text = test_format("%s %d/%d/%d %d,%d", text, monster->kind, monster->hit_points, monster->pack.count,
                           monster->at.x, monster->at.y);
    }
    return text;
}

static void expect_classic_population(const struct game *game)
{
    int depth = game->level->depth;
    struct problem problem;
    if (!game_check(game, &problem))
        FAIL("%s", problem.text);
    assert_true(game->monster_count >= 4);
    assert_int_equal(count_items(game, CATEGORY_AMULET), depth == DUNGEON_DEPTH);
    assert_true(depth % 3 != 0 || count_items(game, CATEGORY_FOOD) > 0);
    assert_true(space_at(game, game->heroes->body.at)->terrain == TERRAIN_FLOOR &&
                !floor_item_at(game, game->heroes->body.at));
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        struct range depths = monster_kinds[monster->kind].depths;
        assert_between(depth, int_max(depths.least - 1, 1), depths.most);
        assert_true(space_at(game, monster->at)->terrain == TERRAIN_FLOOR && !floor_item_at(game, monster->at));
        assert_false(monster->ai.aggressive);
        if (monster->ai.inertia != monster_kinds[monster->kind].inertia)
            assert_false(map_same_room(game->level, monster->at, game->heroes->body.at));
    }
}

TEST(classic_levels_are_filled_by_the_rules)
{
    enum { LEVELS = 100 * DUNGEON_DEPTH };
    struct dungeon *classic = dungeon_builtin("classic");
    test_defer(free_dungeon, classic);
    int traps = 0, treasure_rooms = 0, rooms = 0, found[CATEGORY_COUNT] = {0};
    for (int seed = 0; seed < LEVELS; seed++) {
        struct game *game =
            game_new(&(struct game_setup){classic, "Ada", (uint64_t)seed, .depth = 1 + seed % DUNGEON_DEPTH});
        expect_classic_population(game);
        assert_between(game->trap_count, 0, 1);
        traps += game->trap_count;
        rooms += game->level->room_count;
        const struct monster_ai *last = &game->monsters[game->monster_count - 1]->ai;
        treasure_rooms += last->inertia == 100 && last->aggression == 67 &&
                          game->monsters[game->monster_count - 1]->kind != MONSTER_FLYTRAP;
        for (enum category category = 0; category < CATEGORY_COUNT; category++)
            found[category] += count_items(game, category);
        game_free(game);
    }
    assert_between(100 * traps / LEVELS, 22, 27);
    assert_between(1000 * treasure_rooms / LEVELS, 35, 62);
    assert_between(100 * found[CATEGORY_GOLD] / rooms, 48, 51);
    assert_between(100 * found[CATEGORY_SCROLL] / LEVELS, 115, 135);
    assert_between(100 * found[CATEGORY_RING] / LEVELS, 11, 17);
}

TEST(a_level_does_not_depend_on_how_the_game_was_played)
{
    struct scene *idle = scene_start("classic", (struct game_setup){.seed = 3, .wizard = true, .depth = 9});
    struct scene *busy = scene_start("classic", (struct game_setup){.seed = 3, .wizard = true});
    scene_press(busy, "<ctrl-h>xx\t\txx20s<ctrl-g>9<enter>");
    assert_string_equal(census(busy->game), census(idle->game));
}

TEST(a_level_visited_again_has_its_terrain_new_monsters_and_no_loot)
{
    struct scene *scene =
        scene_start("classic", (struct game_setup){.seed = 5, .wizard = true, .depth = DUNGEON_DEPTH});
    struct game *game = scene->game;
    struct space before[80 * 25];
    memcpy(before, game->level->spaces, sizeof before);
    scene_press(scene, "<ctrl-g>26<enter>");
    for (size_t i = 0; i < COUNT_OF(before); i++)
        assert_int_equal(game->level->spaces[i].terrain, before[i].terrain);
    assert_true(game->floor.count == 1 && count_items(game, CATEGORY_AMULET) == 1 && game->monster_count >= 4);
    for (int i = 0; i < game->monster_count; i++)
        assert_int_equal(game->monsters[i]->pack.count, 0);

    scene_press(scene, "CAmulet of Yendor<enter><ctrl-g>26<enter>>");
    assert_int_equal(game->floor.count, 0);
    assert_said(scene, "nothing below");
}

TEST(each_item_of_a_littered_floor_is_found_where_it_lies)
{
    struct problem problem;
    struct dungeon *littered = dungeon_parse(
        "litter", "litter.plan",
        bytes_of("plan L\nsuite a\nroom rectangle 12x10 lit\ngold 40\ngold 30\nstairs\nfinish\n"), NULL, &problem);
    test_defer(free_dungeon, littered);
    struct scene *scene = scene_start(NULL, (struct game_setup){littered, .seed = 1});
    assert_int_equal(scene->game->floor.count, 70);
    scene_press(scene, "hjkllkjh");
    assert_between(scene->game->floor.count, 62, 69);
    for (int i = 0; i < scene->game->floor.count; i++)
        assert_ptr_equal(floor_item_at(scene->game, scene->game->floor.items[i].at), &scene->game->floor.items[i]);
    scene_press_until(scene, "x", "Nothing left");
    assert_int_equal(scene->game->floor.count, 0);
}

TEST(a_plan_fills_its_suites_and_still_gets_its_food_and_amulet)
{
    struct problem problem;
    struct dungeon *zoo = dungeon_parse("zoo", "zoo.plan", bytes_of(zoo_plan), &game_vocabulary, &problem);
    if (!zoo)
        FAIL("%s", problem.text);
    test_defer(free_dungeon, zoo);
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++) {
        const struct game *game = scene_start(NULL, (struct game_setup){zoo, .seed = 1, .depth = depth})->game;
        assert_int_equal(suite_at(game, game->heroes->body.at), 1);
        assert_true(game->monster_count == 3 && game->trap_count == 2);
        for (int i = 0; i < 3; i++)
            assert_true(game->monsters[i]->kind == MONSTER_BLACK_UNICORN && suite_at(game, game->monsters[i]->at) == 2);
        assert_true(!game->traps->has_kind && suite_at(game, game->traps->at) == 2);
        assert_int_equal(count_items(game, CATEGORY_POTION) + count_items(game, CATEGORY_WEAPON), 2);
        assert_int_equal(count_items(game, CATEGORY_SCROLL), 1);
        assert_int_equal(count_items(game, CATEGORY_GOLD), 2);
        assert_int_equal(count_items(game, CATEGORY_FOOD), depth % 3 == 0);
        assert_int_equal(count_items(game, CATEGORY_AMULET), depth == DUNGEON_DEPTH);
    }
}

TEST(the_vocabulary_knows_the_built_in_plans_and_suggests_the_nearest_word)
{
    for (int i = 0; dungeon_builtin_name(i); i++) {
        struct dungeon *builtin = dungeon_builtin(dungeon_builtin_name(i));
        test_defer(free_dungeon, builtin);
        struct problem problem;
        struct dungeon *checked =
            dungeon_parse("copy", "copy.plan", dungeon_source(builtin), &game_vocabulary, &problem);
        if (!checked)
            FAIL("%s", problem.text);
        dungeon_free(checked);
    }
    char nearest[POPULATION_NAME_SIZE];
    assert_false(game_vocabulary.knows(POPULATION_MONSTERS, "hobgobblin", nearest));
    assert_string_equal(nearest, "hobgoblin");
    assert_false(game_vocabulary.knows(POPULATION_ITEMS, "armor", nearest));
    assert_string_equal(nearest, "armour");
    assert_false(game_vocabulary.knows(POPULATION_ITEMS, "amulet of yendor", nearest));
}
