/* What shows, what stays drawn, and searching. */
#include "game/rules/characters/monster.h"
#include "game/rules/world/discovery.h"
#include "scene.h"

#define TWO_ROOMS                                                                                                      \
    "-------    -----\n"                                                                                               \
    "|.!.Z.|    |...|\n"                                                                                               \
    "|...@.+####+.*.|\n"                                                                                               \
    "-------    -----\n"

TEST(a_lit_room_shows_whole_and_nothing_beyond_it)
{
    assert_map(scene_build(TWO_ROOMS), "-------\n"
                                       "|.!.Z.|\n"
                                       "|...@.+\n"
                                       "-------\n");
}

TEST(a_door_is_inside_its_room_and_a_hallway_is_not)
{
    struct scene *scene = scene_build(TWO_ROOMS);
    scene_dummy(scene, 'Z');
    scene_press(scene, "ll");
    assert_map(scene, "-------\n"
                      "|.!.Z.|\n"
                      "|.....@#\n"
                      "-------\n");
    scene_press(scene, "l");
    assert_map(scene, "-------\n"
                      "|.....|\n"
                      "|.....+@#\n"
                      "-------\n");
    scene_press(scene, "llll");
    assert_map(scene, "-------    -----\n"
                      "|.....|    |...|\n"
                      "|.....+####@.*.|\n"
                      "-------    -----\n");
}

TEST(a_dark_room_keeps_its_walls_and_stairs_but_not_its_floor)
{
    struct scene *scene = scene_build("---------\n"
                                      "|_%_____|\n"
                                      "|@______|\n"
                                      "|_!_____|\n"
                                      "---------\n");
    assert_map(scene, "\n"
                      "|.%\n"
                      "|@.\n"
                      "|.!\n"
                      "\n");
    scene_press(scene, "llll");
    assert_map(scene, "\n"
                      "| % ...\n"
                      "|   .@.\n"
                      "|   ...\n"
                      "\n");
}

TEST(a_monster_in_a_hallway_never_shows_through_a_wall)
{
    struct scene *scene = scene_build("-----\n"
                                      "|.@.+#\n"
                                      "-----#\n"
                                      " #Z###\n");
    scene_dummy(scene, 'Z');
    scene_use(scene, 'r', "scroll of magic mapping", "");
    assert_map(scene, "-----\n"
                      "|.@.+#\n"
                      "-----#\n"
                      " #####\n");
}

TEST(coming_back_changes_nothing_about_a_rooms_light)
{
    struct scene *scene = scene_build("------\n"
                                      "|___@+##\n"
                                      "------\n");
    scene_press(scene, "lllhhh");
    assert_int_equal(scene_glyph(scene, 1, 1), ' ');
    scene_use(scene, 'r', "scroll of light", "lllhhh");
    assert_map(scene, "------\n"
                      "|...@+##\n"
                      "------\n");
}

TEST(a_monster_covers_an_item_and_an_item_a_hidden_trap)
{
    struct scene *scene = scene_build("-------\n"
                                      "|@.Z.^|\n"
                                      "|.....|\n"
                                      "-------\n");
    scene_lay(scene, "mace", 3, 1);
    assert_contains(scene_map(scene), "|@.Z..|");
    scene_lay(scene, "mace", 5, 1);
    assert_contains(scene_map(scene), "|@.Z.)|");
}

TEST(remote_sight_shows_what_is_on_a_space_until_the_item_is_taken)
{
    struct scene *scene = scene_build("-----  -----\n"
                                      "|.@.+##+_*_|\n"
                                      "-----  -----\n");
    scene_use(scene, 'r', "scroll of gold detection", "");
    assert_contains(scene_map(scene), "|.@.+    *\n");
    struct point gold = {9, 1};
    monster_add(scene->game, &scene->game->rng, MONSTER_YETI, gold);
    scene_dummy(scene, 'Y');
    scene_press(scene, ".");
    assert_int_equal(scene_glyph(scene, 9, 1), 'Y');

    monster_remove(scene->game, scene_monster(scene, 'Y'));
    scene_refresh(scene);
    scene_press(scene, "lllllllhhhh");
    monster_add(scene->game, &scene->game->rng, MONSTER_YETI, gold);
    scene_dummy(scene, 'Y');
    scene_press(scene, ".");
    assert_int_equal(scene_glyph(scene, 9, 1), '.');
}

TEST(a_blind_hero_feels_the_nearest_terrain_and_nothing_on_it)
{
    struct scene *scene = scene_build(TWO_ROOMS);
    scene_dummy(scene, 'Z');
    scene_use(scene, 'q', "potion of blindness", "llllllll");
    assert_map(scene, "-------\n"
                      "|.....|    |..\n"
                      "|.....+####+@.\n"
                      "-------    ---\n");
    scene_use(scene, 'q', "potion of healing", "");
    assert_contains(scene_map(scene), "|.....+####+@*.|");
}

TEST(hallucination_changes_every_turn_and_leaves_the_dice_alone)
{
    struct scene *sober = scene_build(TWO_ROOMS), *dazed = scene_build(TWO_ROOMS);
    scene_dummy(sober, 'Z');
    scene_dummy(dazed, 'Z');
    dazed->body->conditions[CONDITION_HALLUCINATING] = 100;
    scene_refresh(dazed);
    int changes = 0;
    for (int turn = 0; turn < 20; turn++) {
        char before = scene_glyph(dazed, 4, 1);
        scene_press(sober, ".");
        scene_press(dazed, ".");
        assert_between(scene_glyph(dazed, 4, 1), 'A', 'Z');
        assert_non_null(strchr("*:!?=/)],", scene_glyph(dazed, 2, 1)));
        changes += scene_glyph(dazed, 4, 1) != before;
    }
    assert_true(changes >= 15);
    assert_int_equal(dazed->game->rng.counter, sober->game->rng.counter);
}

#define SECRETS                                                                                                        \
    "----\n"                                                                                                           \
    "|.^|~\n"                                                                                                          \
    "|.@&#\n"                                                                                                          \
    "----\n"

TEST(hidden_things_stay_hidden_and_bar_the_way_until_found)
{
    struct scene *scene = scene_build(SECRETS);
    scene_press(scene, "20.l");
    assert_map(scene, "----\n"
                      "|..|\n"
                      "|.@|\n"
                      "----\n");
    scene_press_until(scene, "s", "hidden door");
    scene_press(scene, "99s99sllk");
    assert_at(scene->body, 4, 2);
    scene_press_until(scene, "s", "The way goes on");
    scene_press(scene, "k");
    assert_map(scene, "----\n"
                      "|.^|@\n"
                      "|..+#\n"
                      "----\n");
    assert_int_equal(scene_style(scene, 2, 1), COLOUR_BROWN);
}

static int finds_in_a_thousand(struct point hero, struct point secret, enum condition condition)
{
    struct scene *scene = scene_build(SECRETS);
    struct space *space = space_at(scene->game, secret);
    scene->body->at = hero;
    scene->body->conditions[condition] = 1;
    int finds = 0;
    for (int try = 0; try < 1000; try++) {
        space->flags |= SPACE_HIDDEN;
        space->searches = 0;
        discovery_search(scene->game, scene->hero);
        finds += !(space->flags & SPACE_HIDDEN);
    }
    return finds;
}

TEST(a_search_finds_each_secret_at_its_own_odds)
{
    struct point in_room = {2, 2}, in_hallway = {4, 2}, door = {3, 2}, trap = {2, 1}, hallway = {4, 1};
    assert_between(finds_in_a_thousand(in_room, door, CONDITION_HULK), 290, 380);
    assert_between(finds_in_a_thousand(in_hallway, hallway, CONDITION_HULK), 450, 550);
    assert_between(finds_in_a_thousand(in_room, trap, CONDITION_HULK), 450, 550);
    assert_between(finds_in_a_thousand(in_room, trap, CONDITION_BLIND), 210, 290);
    assert_between(finds_in_a_thousand(in_room, trap, CONDITION_HALLUCINATING), 160, 240);
}

#define NESTED                                                                                                         \
    "   -------\n"                                                                                                     \
    " ---.....---\n"                                                                                                   \
    "--...---...--\n"                                                                                                  \
    "|...--.--...|\n"                                                                                                  \
    "|@..+..!|.Z.|\n"                                                                                                  \
    "|...--.--...|\n"                                                                                                  \
    "--...---...--\n"                                                                                                  \
    " ---.....---\n"                                                                                                   \
    "   -------\n"

TEST(a_room_inside_another_is_seen_only_from_within_or_from_their_door)
{
    struct scene *scene = scene_build(NESTED);
    scene_dummy(scene, 'Z');
    assert_contains(scene_map(scene), "|@..+   |.Z.|");
    scene_press(scene, "lll");
    assert_contains(scene_map(scene), "|...@..!|.Z.|");
    scene_press(scene, "l");
    assert_contains(scene_map(scene), "|...+@.!|...|");
}

TEST(monsters_and_explorers_find_their_way_round_a_room_of_any_shape)
{
    struct scene *scene = scene_build(NESTED);
    struct character *zombie = scene_monster(scene, 'Z');
    zombie->ai.aggressive = true;
    scene_press(scene, "99.");
    assert_int_equal(point_range(zombie->at, scene->body->at), 1);
    assert_between(scene->game->turns, 10, 13);

    scene = scene_build(NESTED);
    monster_remove(scene->game, scene_monster(scene, 'Z'));
    scene_press_until(scene, "x", "Nothing left to explore");
    assert_int_equal(scene->game->floor.count, 0);
}
