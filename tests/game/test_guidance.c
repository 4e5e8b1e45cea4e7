/* What the game tells a player who could otherwise be left guessing, and what it will not do blindly. */
#include "game/rules/characters/character.h"
#include "game/rules/world/discovery.h"
#include "scene.h"

#define HALL(row)                                                                                                      \
    "---------\n"                                                                                                      \
    "|" row "|\n"                                                                                                      \
    "|.......|\n"                                                                                                      \
    "---------\n"

TEST(a_blow_from_the_unseen_tells_where_it_came_from)
{
    struct scene *scene = scene_build("-----\n"
                                      "|..P|\n"
                                      "|.@.|\n"
                                      "-----\n");
    scene_toughen(scene, scene->body);
    struct character *phantom = scene_monster(scene, 'P');
    phantom->ai.aggressive = true;
    phantom->conditions[CONDITION_STUCK] = FOREVER;
    scene_press_until(scene, ".", "Something to the north-east hits you.");
    scene_press_until(scene, ".", "Something to the north-east misses.");
}

TEST(a_monster_in_sight_is_said_to_turn_hostile)
{
    struct scene *scene = scene_build(HALL("@.....S"));
    scene_monster(scene, 'S')->ai.aggression = 100;
    scene_refresh(scene);
    scene_press(scene, ".");
    assert_said(scene, "The snake turns on you.");
    scene_press(scene, ".");
    assert_lacks(scene_said(scene), "turns on you");
}

TEST(a_hostile_monster_seen_from_afar_does_not_forbid_resting)
{
    struct scene *scene = scene_build("---- ---\n"
                                      "|@.| |H|\n"
                                      "---- ---\n");
    space_at(scene->game, (struct point){6, 1})->flags |= SPACE_DISCOVERED | SPACE_LIGHTED | SPACE_REMOTE_SIGHT;
    scene_monster(scene, 'H')->ai.aggressive = true;
    scene->body->hit_points--;
    scene_refresh(scene);
    assert_int_equal(scene_glyph(scene, 6, 1), 'H');
    scene_press(scene, ".Z");
    assert_said(scene, "You are as well as you can be.");
}

TEST(exploring_comes_back_for_what_a_full_pack_had_no_room_for)
{
    struct scene *scene = scene_build(HALL("@,....."));
    while (scene->body->pack.count < PACK_SIZE)
        scene_give(scene, "mace");
    scene_press(scene, "ll");
    assert_said(scene, "no room for the Amulet");
    scene_press(scene, "x");
    assert_said(scene, "Your pack is too full for what is still lying about.");
    scene_press(scene, "dzx");
    assert_true(pack_has_amulet(scene->hero));
}

TEST(nobody_explores_or_rests_into_starvation_with_food_in_the_pack)
{
    struct scene *scene = scene_build(HALL("@.....*"));
    scene->hero->stomach = 100;
    scene->body->hit_points--;
    scene_refresh(scene);
    for (const char *key = "xZ"; *key; key++) {
        scene_press(scene, test_format("%c", *key));
        assert_said(scene, "(e eats.)");
        assert_int_equal(scene->game->turns, 0);
    }
    scene_press(scene, "dax");
    assert_said(scene, "You pocket");
}

TEST(a_bow_and_its_arrows_say_when_they_are_misused)
{
    struct scene *scene = scene_build(HALL("@Z....."));
    scene_toughen(scene, scene->body);
    scene_dummy(scene, 'Z');
    scene_press(scene, "tel");
    assert_said(scene, "no bow wielded");
    scene_press(scene, "wdtel");
    assert_lacks(scene_said(scene), "no bow wielded");
    scene_press(scene, "l");
    assert_said(scene, "with your bow, which is no club.");
}

TEST(even_a_zap_of_light_makes_its_target_hostile)
{
    struct scene *scene = scene_build(HALL("@.....C"));
    scene_use(scene, 'z', "wand of light", "l");
    assert_true(scene_monster(scene, 'C')->ai.aggressive);
}

TEST(a_paralysed_flytrap_holds_on_but_does_not_squeeze)
{
    struct scene *scene = scene_build(HALL("@F....."));
    struct character *flytrap = scene_monster(scene, 'F');
    flytrap->ai.grip = 3;
    flytrap->conditions[CONDITION_PARALYSED] = FOREVER;
    scene_refresh(scene);
    scene_press(scene, "..");
    assert_contains(scene_status(scene), "Held");
    assert_int_equal(scene->body->hit_points, scene->body->max_hit_points);
}

TEST(the_last_screen_names_a_dungeon_that_is_not_the_default)
{
    struct scene *scene = scene_start("suites", (struct game_setup){.seed = 5});
    scene_press(scene, "Qy");
    assert_contains(scene_panel(scene), "again: --dungeon suites --seed 5");
}

TEST(tab_attacks_a_monster_that_stands_on_a_known_trap)
{
    struct scene *scene = scene_build(HALL("@^....Z"));
    struct point trap = {2, 1};
    discovery_reveal(scene->game, trap);
    character_place(scene->game, scene_dummy(scene, 'Z'), trap);
    scene_refresh(scene);
    scene_press(scene, "<tab>");
    assert_said(scene, "the zombie");
    assert_at(scene->body, 1, 1);
}

TEST(tab_says_when_a_trap_is_what_keeps_it_from_a_monster)
{
    struct scene *scene = scene_build("------\n"
                                      "|@^.Z|\n"
                                      "------\n");
    discovery_reveal(scene->game, (struct point){2, 1});
    scene_dummy(scene, 'Z');
    scene_refresh(scene);
    scene_press(scene, "<tab>");
    assert_said(scene, "over that trap");
    assert_at(scene->body, 1, 1);
}

TEST(the_first_level_has_no_treasure_room_and_so_no_hobgoblins)
{
    enum { SEEDS = 200 };
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        assert_null(scene_find(scene_start("classic", (struct game_setup){.seed = seed}), 'H'));
}
