/* Terrain, locks, rewards, bosses and the rest of what a plan can ask of play. */
#include "game/perception/sight.h"
#include "game/rules/characters/character.h"
#include "game/rules/world/arrival.h"
#include "scene.h"

/* A drawn room in the top left corner of the first level, and the stairs behind a door to the east of it. */
static struct scene *drawn(const char *settings, const char *lighting, const char *rows, const char *more)
{
    int width = (int)strcspn(rows, "\n"), height = 0;
    for (const char *row = rows; *row == '#'; row = strchr(row, '\n') + 1)
        height++;
    return scene_planned(
        test_format(
            "wanderers off\n%splan p\ndepth 1\nsize 40x12\nsuite a\nregion %dx%d at 0,0\nroom drawn %s "
            "fixed\n%send\nmonsters 0\n%s"
            "finish\nsuite b\nregion 5x5 at 30,0\nroom rectangle 5x5 lit\nmonsters 0\nstairs\nfinish\nlink a to b%s\n",
            settings, width, height, lighting, rows, more,
            strstr(rows, "key") || strstr(more, "key") ? " locked jade" : ""),
        (struct game_setup){.seed = 1, .wizard = true});
}

static struct scene *lit(const char *rows)
{
    return drawn("", "lit", rows, "");
}

static struct character *hostile(struct scene *scene, char letter)
{
    struct character *monster = scene_monster(scene, letter);
    monster->ai.aggressive = true;
    scene_toughen(scene, scene->body);
    return monster;
}

#define WALL "#############\n"
#define OPEN "#...........+\n"

TEST(a_pillar_hides_what_is_behind_it_and_stops_missiles)
{
    struct scene *scene = lit(WALL "#@.0..y.....#\n" OPEN WALL "where y is monster yeti\n");
    scene_dummy(scene, 'Y');
    assert_int_equal(scene_glyph(scene, 3, 1), '0');
    assert_int_equal(scene_glyph(scene, 6, 1), ' ');
    scene_press(scene, "tel");
    assert_int_equal(scene_glyph(scene, 2, 1), ')');
    scene_press(scene, "nl<inspect-3,1>");
    assert_int_equal(scene_glyph(scene, 6, 1), 'Y');
    assert_contains(scene_panel(scene), "It stops sight");
}

TEST(sight_is_symmetric)
{
    struct scene *scene = drawn("", "lit",
                                "###############\n#@............#\n#.............#\n#.............#\n#.............+\n#"
                                ".............#\n#.............#\n#.............#\n###############\n",
                                "terrain 5 pillars\nterrain 12 grass\n");
    int hidden = 0;
    for (int a = 0; a < 15 * 9; a++)
        for (int b = 0; b < a; b++) {
            struct point one = {a % 15, a / 15}, other = {b % 15, b / 15};
            bool is_clear = map_has_sightline(scene->game->level, one, other);
            assert_int_equal(is_clear, map_has_sightline(scene->game->level, other, one));
            hidden += !is_clear;
        }
    assert_between(hidden, 1000, 8000);
}

TEST(water_slows_heroes_and_monsters_and_puts_out_fire)
{
    struct scene *scene = lit(WALL "#@~..~~~z...+\n" WALL "where z is monster zombie\n");
    struct character *zombie = hostile(scene, 'Z');
    scene->body->conditions[CONDITION_BURNING] = 4;
    scene_refresh(scene);
    scene_press(scene, "l");
    assert_said(scene, "The flames on you go out.");
    assert_int_equal(scene->game->turns, 2);
    assert_at(zombie, 7, 1);
    scene_press(scene, "..");
    assert_at(zombie, 6, 1);
}

TEST(travel_goes_round_water_and_never_over_a_chasm)
{
    struct scene *scene = lit(WALL "#@~~~.___...#\n" OPEN WALL);
    scene_press(scene, "<click-10,1>");
    assert_at(scene->body, 10, 1);
    assert_int_equal(scene->game->turns, 9);
    scene_press(scene, "<click-7,1>");
    assert_int_equal(scene->game->level->depth, 1);
}

TEST(a_chasm_warns_once_and_then_drops_a_level)
{
    struct scene *scene = lit(WALL "#@_.........#\n" OPEN WALL);
    scene_press(scene, "l");
    assert_said(scene, "Do it again to jump");
    assert_int_equal(scene->game->turns, 0);
    scene_press(scene, "l");
    assert_int_equal(scene->game->level->depth, 2);
    assert_between(scene->body->hit_points, 12 - 8, 12 - 2);

    scene = lit(WALL "#@_.........#\n" OPEN WALL);
    scene_use(scene, 'q', "potion of levitation", "l");
    assert_at(scene->body, 2, 1);
    scene_press(scene, "Z");
    assert_said(scene, "You will not float here for ever.");
    scene_press(scene, "Z");
    assert_int_equal(scene->game->level->depth, 2);
}

TEST(a_monster_goes_round_a_chasm_unless_confused_and_leaves_its_key_behind)
{
    struct scene *scene =
        drawn("", "lit", WALL "#@____z_____#\n" OPEN WALL "where z is boss Lurch, zombie\n", "loot jade key\n");
    hostile(scene, 'Z');
    scene_press_until(scene, ".", "Lurch thumps you");
    condition_add(scene->game, scene_monster(scene, 'Z'), CONDITION_CONFUSED, 5000);
    scene_press_until(scene, ".", "Lurch falls into the chasm.");
    scene_press_until(scene, "x", "You take the jade key.");
}

TEST(grass_hides_and_burns_and_a_kicked_brazier_lights_it)
{
    struct scene *scene =
        drawn("", "dark", WALL "#@$\"\"\"\"y\"...#\n#..\"\"\"\"\"\"...+\n" WALL "where y is monster yeti\n", "");
    struct character *yeti = scene_dummy(scene, 'Y');
    assert_int_equal(scene_glyph(scene, 7, 1), ' ');
    scene_toughen(scene, scene->body);
    scene_press(scene, "l");
    assert_said(scene, "Do it again to kick");
    scene_press(scene, "l");
    for (int turn = 0; turn < 60; turn++)
        scene_press(scene, ".");
    assert_false(scene->game->has_fire);
    assert_int_equal(map_terrain(scene->game->level, (struct point){2, 1}), TERRAIN_FLOOR);
    assert_int_equal(map_terrain(scene->game->level, (struct point){5, 2}), TERRAIN_FLOOR);
    assert_int_equal(yeti->hit_points, yeti->max_hit_points);
}

TEST(fire_sets_alight_all_but_the_fireproof)
{
    struct scene *scene = lit(WALL "#.......c...#\n#@$y........+\n#..g........#\n" WALL
                                   "where y is monster yeti\nwhere g is monster golem\nwhere c is monster rat\n");
    struct character *yeti = scene_dummy(scene, 'Y'), *golem = scene_dummy(scene, 'g');
    scene_toughen(scene, scene->body);
    scene_press(scene, "ll");
    assert_said(scene, "The yeti catches fire.");
    assert_true(yeti->hit_points < yeti->max_hit_points);
    assert_false(character_is(golem, CONDITION_BURNING));
}

TEST(braziers_and_a_wider_light_show_a_dark_room)
{
    const char *rows = "####################\n#@..z.........y.$..#\n#..................+\n####################\nwhere "
                       "z is monster zombie\nwhere y is monster yeti\n";
    struct scene *scene = drawn("", "dark", rows, "");
    assert_int_equal(scene_glyph(scene, 4, 1), ' ');
    assert_int_equal(scene_glyph(scene, 9, 2), ' ');
    assert_int_equal(scene_glyph(scene, 13, 2), '.');
    scene = drawn("light 3\n", "dark", rows, "");
    assert_int_equal(scene_glyph(scene, 4, 1), 'Z');
    assert_int_equal(scene_glyph(scene, 5, 2), ' ');
}

TEST(a_lock_needs_its_key_and_no_teleport_passes_it)
{
    struct scene *scene = lit(WALL "#k@.........+\n" WALL "where k is item jade key\n");
    for (int i = 0; i < 100; i++) {
        scene_press(scene, "<ctrl-t>");
        assert_true(scene->body->at.x < 13);
    }
    scene_press_until(scene, "x", "You take the jade key.");
    assert_contains(scene_status(scene), "Jade key");
    assert_int_equal(scene->body->pack.count, 5);
    scene_press_until(scene, "x", "The jade key turns, and the door swings open.");
    scene_press_until(scene, "x", "Nothing left to explore. >");

    arrival_at_depth(scene->game, 1);
    scene_press_until(scene, "x", "Nothing left to explore. >");
    assert_lacks(scene_status(scene), "key");
}

TEST(rewards_show_what_they_are_wait_to_be_chosen_and_only_one_can_be_had)
{
    struct scene *scene = lit(WALL "#@.r.r......+\n" WALL "where r is reward wand of fire, +2 long sword\n");
    scene_press_until(scene, "x", "A reward waits");
    scene_press(scene, "G");
    assert_contains(scene_panel(scene), " of fire [");
    assert_contains(scene_panel(scene), "a +2,+2 long sword");
    assert_false(scene_knows(scene, "wand of fire"));
    scene_press(scene, test_format("%c", strstr(scene_panel(scene), "c) a +2") ? 'b' : 'c'));
    assert_said(scene, "(, takes it");
    scene_press(scene, ",");
    assert_true(scene_knows(scene, "wand of fire"));
    assert_int_equal(scene->game->floor.count, 0);
}

TEST(a_boss_has_its_name_and_strengths_keeps_its_post_and_drops_its_loot)
{
    struct scene *scene = drawn("", "lit", WALL "#b.........@+\n" WALL "where b is boss Old Tusk, ogre\n",
                                "strengths health 50, armour 1, damage 2\nloot +1 plate mail\n");
    struct character *boss = hostile(scene, 'o');
    scene_press(scene, ";");
    assert_contains(scene_panel(scene), "Old Tusk\n");
    assert_contains(scene_panel(scene), "4-14\n");
    scene_press(scene, "<escape>...lll");
    boss->hit_points = 40;
    scene_press(scene, "30.");
    assert_at(boss, 1, 1);
    assert_int_equal(boss->hit_points, 50);
    scene_press(scene, "hhh<ctrl-h>");
    scene_press_until(scene, "\t", "You kill Old Tusk.");
    scene_press_until(scene, "x", "You have +1 plate mail");
}

TEST(a_boss_is_not_lost_in_the_grass_without_a_word)
{
    struct scene *scene = lit(WALL "#@\"b........+\n" WALL "where b is boss Old Tusk, ogre\n");
    scene_dummy(scene, 'o');
    scene_press(scene, "l");
    scene_press(scene, "h");
    assert_said(scene, "You lose sight of Old Tusk, close by.");
}

TEST(a_pack_is_roused_together)
{
    struct scene *scene = lit(WALL "#@y.....yy..+\n" WALL "where y is pack yeti\n");
    scene_toughen(scene, scene->body);
    scene_press(scene, "l");
    for (int i = 0; i < 3; i++)
        assert_true(scene->game->monsters[i]->ai.aggressive);
}

TEST(an_archer_keeps_its_distance_and_shoots_but_can_be_cornered)
{
    struct scene *scene = lit(WALL "#@...a......#\n" OPEN WALL "where a is monster archer\n");
    struct character *archer = hostile(scene, 'a');
    scene_press_until(scene, ".", "puts an arrow in you");
    assert_at(archer, 5, 1);
    scene_press_until(scene, "\t", "You kill the archer.");
}

TEST(the_timid_flee_and_summoners_run_out)
{
    struct scene *scene = lit(WALL "#@k.........#\n" OPEN WALL "where k is monster kobold\n");
    struct character *kobold = hostile(scene, 'k');
    kobold->max_hit_points = 100;
    int farthest = 0;
    for (int turn = 0; turn < 30; turn++) {
        scene_refresh(scene);
        scene_press(scene, ".");
        farthest = int_max(farthest, kobold->at.x);
    }
    assert_true(farthest > 4);

    scene = lit(WALL "#@...s......#\n" OPEN WALL "where s is monster shaman\n");
    hostile(scene, 's');
    for (int turn = 0; turn < 100; turn++)
        scene_press(scene, ".");
    assert_int_equal(scene->game->monster_count, 1 + 3);
}

TEST(a_plan_sets_the_kit_the_words_the_traps_and_the_gold)
{
    struct scene *scene =
        drawn("kit +2 spear, leather armour, 3 potions of healing\n", "lit",
              WALL "#@.g.i..s..t#\n" OPEN WALL "where g is gold 77\nwhere i is item cursed -3 mace\nwhere s is sign "
                   "Mind the step\nwhere t is trap bear trap\n",
              "arrival Welcome down.\n");
    scene_press(scene, "v");
    assert_contains(scene_panel(scene), "Welcome down.\nA sign reads: Mind the step\n");
    scene_press(scene, "<escape>llllllllll<ctrl-w>i");
    assert_said(scene, "Iron jaws");
    assert_contains(scene_status(scene), "Gold: 77");
    assert_contains(scene_panel(scene), "a) a +2,+2 spear (wielded)\nb) +0 leather armour [2] (worn)\nc) 3 potions of "
                                        "healing\nd) a cursed -3,-3 mace\n");
}

TEST(a_short_dungeon_plays_deep_and_its_climb_skips_levels)
{
    const char *plan = "length 4\nclimb 2\ndifficulty 1-22\nplan down\nclassic\n"
                       "plan up\ndepth 2\nclimbing\narrival Run.\nwanderers every 5 wolf\nsuite a\nrooms 2 round "
                       "apart\nmonsters 0\nstairs\nfinish\n";
    struct scene *scene = scene_planned(plan, (struct game_setup){.seed = 1, .wizard = true, .depth = 4});
    for (int i = 0; i < scene->game->monster_count; i++)
        assert_true(monster_kinds[scene->game->monsters[i]->kind].depths.most >= 22);
    assert_int_equal(scene->game->floor.items[0].category, CATEGORY_AMULET);

    scene = scene_planned(plan, (struct game_setup){.seed = 1, .wizard = true, .depth = 4, .has_amulet = true});
    scene_toughen(scene, scene->body);
    scene->body->at = scene->game->level->stairs;
    scene_refresh(scene);
    scene_press(scene, "<lt>");
    assert_said(scene, "You climb to level 2.\nRun.");
    scene_press(scene, ".....");
    assert_non_null(scene_find(scene, 'w'));
    scene->body->at = scene->game->level->stairs;
    scene_refresh(scene);
    scene_press(scene, "<lt>");
    assert_int_equal(scene->screen.ending.outcome, OUTCOME_WON);
}

TEST(walls_that_meet_are_drawn_joined)
{
    struct scene *scene = lit(WALL "#.....#.....#\n#.....#.....#\n#.....@.....+\n" WALL);
    assert_int_equal(glyph_code_point(display_map_get(&scene->screen.map, (struct point){6, 0})), GLYPH_WALL_T_SOUTH);
}

TEST(what_a_plan_lays_by_the_stairs_is_not_known_on_arrival)
{
    struct scene *scene = scene_planned("plan p\ndepth 1\nsuite a\nroom drawn dark fixed\n" WALL "#@........i%#\n" WALL
                                        "where i is item mace\nend\nmonsters 0\nfinish\n",
                                        (struct game_setup){.seed = 1});
    struct item item;
    assert_false(sight_item_at(scene->game, (struct point){scene->body->at.x + 9, scene->body->at.y}, &item));
    assert_true(space_at(scene->game, (struct point){scene->body->at.x + 9, scene->body->at.y})->flags & SPACE_ITEM);
}

TEST(grass_that_burns_unseen_is_remembered_until_it_is_seen)
{
    struct scene *scene = lit(WALL "#@...\"......#\n" OPEN WALL);
    scene->body->conditions[CONDITION_BLIND] = 50;
    scene_use(scene, 'z', "wand of fire", "l30.");
    assert_int_equal(space_at(scene->game, (struct point){5, 1})->terrain, TERRAIN_FLOOR);
    assert_int_equal(scene_glyph(scene, 5, 1), '"');
    scene_press(scene, "Z");
    assert_int_equal(scene_glyph(scene, 5, 1), '.');
}

TEST(tab_does_not_wait_unasked_under_fire)
{
    struct scene *scene = lit(WALL "#@.a........+\n" WALL "where a is monster hunting archer\n");
    space_at(scene->game, (struct point){2, 1})->terrain = TERRAIN_CHASM;
    scene_toughen(scene, scene->body);
    int turns = scene->game->turns;
    scene_press(scene, "<tab>");
    assert_said(scene, "It can shoot, and you see no way to it.");
    assert_int_equal(scene->game->turns, turns);
}

TEST(the_card_of_a_swift_monster_counts_both_of_its_blows)
{
    struct scene *scene = lit(WALL "#@.....o....#\n" OPEN WALL "where o is monster swift ogre\n");
    scene->body->hit_points = scene->body->max_hit_points = 100;
    scene_press(scene, "<inspect-7,1>");
    assert_contains(scene_panel(scene), "At worst, 24% of");
}

TEST(a_boss_that_falls_leaves_its_loot)
{
    struct scene *scene = drawn("kit wand of teleport to\n", "lit",
                                WALL "#@_..B......#\n" OPEN WALL "where B is boss Bob, ogre\n", "loot plate mail\n");
    scene_press(scene, "zal");
    assert_said(scene, "Bob falls into the chasm.");
    assert_contains(scene_map(scene), "]");
}

TEST(no_monster_is_fetched_onto_one_that_poses)
{
    struct scene *scene =
        drawn("kit wand of teleport to\n", "lit",
              WALL "#@x.f.......#\n" OPEN WALL "where x is monster xeroc\nwhere f is monster flytrap\n", "");
    scene->body->conditions[CONDITION_BLIND] = 50;
    scene_refresh(scene);
    scene_press(scene, "zal");
    assert_non_null(monster_at(scene->game, (struct point){4, 1}));
}

TEST(coals_show_a_trap_and_the_blind_read_no_signs)
{
    struct scene *scene =
        lit(WALL "#s..........#\n#@$t........+\n#...........#\n" WALL "where t is trap\nwhere s is sign Hello.\n");
    scene_press(scene, "ll");
    assert_said(scene, "The coals rattle on a trap.");
    scene->body->conditions[CONDITION_BLIND] = 50;
    scene_press(scene, "k");
    assert_null(strstr(scene_said(scene), "Hello"));
}

TEST(an_archer_seen_from_outside_its_room_is_a_threat)
{
    struct scene *scene =
        drawn("light 5\n", "lit", WALL "#........a.@+\n" WALL "where a is monster hunting archer\n", "");
    scene->body->at = (struct point){13, 1};
    scene->body->hit_points--;
    scene_refresh(scene);
    scene_press(scene, "Z");
    assert_said(scene, "Not while the archer is after you.");
}

TEST(tab_and_a_click_on_a_monster_ask_before_they_reel_beside_a_chasm)
{
    for (int clicks = 0; clicks <= 1; clicks++) {
        struct scene *scene = lit(WALL "#@y.........#\n#_..........+\n" WALL "where y is monster yeti\n");
        struct point at = scene_monster(scene, 'Y')->at;
        scene->body->conditions[CONDITION_CONFUSED] = 9;
        scene_press(scene, clicks ? test_format("<click-%d,%d>", at.x, at.y) : "<tab>");
        assert_said(scene, "You might reel into the chasm.");
        assert_int_equal(scene->game->turns, 0);
    }
}

TEST(a_boss_is_announced_before_its_company)
{
    struct scene *scene = drawn("light 4\n", "dark",
                                WALL "#@.......b..#\n#........w..+\n" WALL
                                     "where b is boss Bob, ogre\nwhere w is monster guarding wolves\n",
                                "");
    scene_press(scene, "9l");
    assert_said(scene, "You see Bob.");
}
