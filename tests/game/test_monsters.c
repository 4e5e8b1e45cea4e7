/* How monsters decide, and what each of their powers does. */
#include "common/memory.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"
#include "game/rules/characters/monster_ai.h"
#include "game/rules/turn.h"
#include "scene.h"

#define ARENA(row)                                                                                                     \
    "-------------\n"                                                                                                  \
    "|...........|\n"                                                                                                  \
    "|" row "|\n"                                                                                                      \
    "|...........|\n"                                                                                                  \
    "-------------\n"

static struct scene *start_duel(struct scene *scene)
{
    monster_provoke(scene->game, scene->hero, scene->game->monsters[0]);
    scene_toughen(scene, scene->body);
    scene_toughen(scene, scene->game->monsters[0]);
    scene_set_armour(scene, -20);
    return scene;
}

static struct scene *duel(const char *picture)
{
    return start_duel(scene_build(picture));
}

/* By kind, for one that shares its letter. */
static struct scene *duel_with(enum monster_id kind)
{
    struct scene *scene = scene_build("@.\n");
    monster_add(scene->game, &scene->game->rng, kind, (struct point){1, 0});
    return start_duel(scene);
}

TEST(an_aggressive_monster_comes_by_the_shortest_way_and_attacks)
{
    struct scene *scene = duel(ARENA("@.....H...."));
    scene_press(scene, ".....");
    assert_int_equal(scene_monster(scene, 'H')->at.x, 2);
    assert_silent(scene);
    scene_press(scene, ".");
    assert_said(scene, "The hobgoblin clubs you.");
}

TEST(a_chaser_goes_round_walls)
{
    struct scene *scene = duel("#####\n"
                               "#   #\n"
                               "H   @\n");
    scene_press(scene, ".......");
    assert_at(scene_monster(scene, 'H'), 4, 1);
}

TEST(pursuit_reaches_twelve_steps_and_a_hunter_any_number)
{
    static const struct {
        const char *picture;
        bool hunting;
        int step;
    } cases[] = {
        {"@###########H##\n", false, -1},
        {"@############H#\n", false, 1},
        {"@############H#\n", true, -1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scene *scene = duel(cases[i].picture);
        struct character *monster = scene_monster(scene, 'H');
        int x = monster->at.x;
        monster->ai.heading = EAST;
        monster->ai.hunting = cases[i].hunting;
        scene_press(scene, ".");
        assert_int_equal(monster->at.x, x + cases[i].step);
    }
}

TEST(a_hunter_loses_no_step_on_a_long_way_and_waits_out_a_hidden_door)
{
    struct scene *scene = duel("@#############################\n"
                               "                             #\n"
                               "###H##########################\n");
    scene_monster(scene, 'H')->ai.hunting = true;
    scene_press(scene, "99.");
    assert_int_equal(scene->game->turns, 56);
    assert_at(scene_monster(scene, 'H'), 1, 0);

    scene = duel("@#&####H#\n");
    scene_monster(scene, 'H')->ai.hunting = true;
    scene_press(scene, "99.");
    assert_int_equal(scene->game->turns, 99);
    scene_press(scene, "l");
    scene_press_until(scene, "s", "clubs you");
}

TEST(on_a_vast_level_an_erratic_hunter_keeps_to_a_legal_route_and_arrives)
{
    enum { WIDTH = 190, HEIGHT = 40 };
    char picture[HEIGHT * (WIDTH + 1) + 1] = "";
    for (int i = 0; i < HEIGHT * (WIDTH + 1); i++) {
        int x = i % (WIDTH + 1), y = i / (WIDTH + 1);
        picture[i] = (char)(x == WIDTH ? '\n' : y == 0 || (x > WIDTH / 2 && y < 4) ? '#' : ' ');
    }
    picture[0] = '@';
    picture[WIDTH - 1] = 'B';
    struct scene *scene = duel(picture);
    struct character *bat = scene->game->monsters[0];
    bat->ai.hunting = true;
    int turns_without_route = 0;
    for (int turn = 0; bat->at.x > 30; turn++) {
        REQUIRE(turn < 3 * WIDTH);
        scene_press(scene, ".");
        turns_without_route += bat->ai.route_length == 0;
        struct point at = bat->at;
        for (int i = bat->ai.route_length - 1; i >= 0; at = point_step(at, bat->ai.route[i--]))
            assert_true(ways_have(map_ways(scene->game->level, at, 0), bat->ai.route[i]));
    }
    assert_in_range(turns_without_route, 1, 20);
}

TEST(a_paralysed_monster_does_nothing_however_aggressive)
{
    struct scene *scene = duel(ARENA("@H........."));
    scene_monster(scene, 'H')->conditions[CONDITION_PARALYSED] = 3;
    scene_press(scene, "...");
    assert_silent(scene);
    scene_press(scene, ".");
    assert_said(scene, "clubs you");
}

TEST(no_blow_or_step_goes_diagonally_through_a_door)
{
    struct scene *scene = duel("-----\n"
                               "|..H|\n"
                               "|...@#\n"
                               "-----\n");
    *space_at(scene->game, scene->body->at) = (struct space){TERRAIN_DOOR};
    scene_refresh(scene);
    scene_press(scene, "y");
    assert_int_equal(scene->game->turns, 0);
    scene_press(scene, ".");
    assert_silent(scene);
    assert_at(scene_monster(scene, 'H'), 3, 2);
}

/* Gives the first monster a thousand turns, each from the same start, and counts where it steps. */
struct tally {
    int ways[DIRECTION_COUNT], stays, angered;
};

static struct tally tally_steps(struct scene *scene)
{
    struct character *monster = scene->game->monsters[0], start = *monster;
    struct tally tally = {0};
    for (int try = 0; try < 1000; try++) {
        monster_ai_take_turns(scene->game, scene->hero);
        enum direction way;
        if (map_line(start.at, monster->at, &way))
            tally.ways[way]++;
        else
            tally.stays++;
        tally.angered += monster->ai.aggressive;
        character_place(scene->game, monster, start.at);
        *monster = start;
    }
    return tally;
}

TEST(a_calm_monster_idles_at_its_inertia_and_otherwise_keeps_its_heading)
{
    struct scene *scene = scene_build(ARENA("@.....Y...."));
    scene_monster(scene, 'Y')->ai.heading = NORTHEAST;
    struct tally tally = tally_steps(scene);
    assert_between(tally.stays, 300, 400);
    assert_int_equal(tally.ways[NORTHEAST], 1000 - tally.stays);
    assert_int_equal(tally.angered, 0);
}

TEST(a_monster_turns_aggressive_only_near_a_hero_who_is_neither_stealthy_nor_levitating)
{
    assert_between(tally_steps(scene_build(ARENA("@.....Z...."))).angered, 620, 720);
    assert_int_equal(tally_steps(scene_build("@###Z##\n")).angered, 0);

    struct scene *scene = scene_build(ARENA("@.....Z...."));
    scene->body->conditions[CONDITION_LEVITATING] = 5;
    assert_int_equal(tally_steps(scene).angered, 0);
    scene = scene_build(ARENA("@.....Z...."));
    scene->hero->equipment[SLOT_LEFT_HAND] = scene_give(scene, "ring of stealth")->letter;
    assert_int_equal(tally_steps(scene).angered, 0);
}

TEST(a_confused_or_blind_monster_takes_any_neighbour_half_the_time)
{
    static const enum condition conditions[] = {CONDITION_CONFUSED, CONDITION_BLIND};
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        struct scene *scene = duel(ARENA("@.....H...."));
        scene_monster(scene, 'H')->conditions[conditions[i]] = 9;
        struct tally tally = tally_steps(scene);
        for (enum direction way = NORTH; way <= SOUTH; way++)
            assert_between(tally.ways[way], 35, 95);
        /* The three ways that are nearer share the other half evenly. */
        for (enum direction way = SOUTHWEST; way <= NORTHWEST; way++)
            assert_between(tally.ways[way], 180, 280);
    }
}

TEST(a_roamer_takes_a_door_half_the_time_but_not_the_one_it_came_by)
{
    struct scene *scene = scene_build("--+--  @\n"
                                      "|.Y.|\n"
                                      "|...|\n"
                                      "-----\n");
    struct monster_ai *ai = &scene_monster(scene, 'Y')->ai;
    ai->inertia = 0;
    ai->heading = SOUTH;
    assert_between(tally_steps(scene).ways[NORTH], 450, 550);
    ai->left_door = true;
    assert_int_equal(tally_steps(scene).ways[SOUTH], 1000);
}

TEST(roaming_monsters_drift_in_no_direction)
{
    enum { TURNS = 60000 };
    struct scene *scene = scene_build("----------- @\n"
                                      "|.........|\n"
                                      "|.........|\n"
                                      "|...Y.Y...|\n"
                                      "|....B....|\n"
                                      "|...Y.Y...|\n"
                                      "|.........|\n"
                                      "|.........|\n"
                                      "-----------\n");
    int east = 0, south = 0, headings[DIRECTION_COUNT] = {0};
    for (int turn = 0; turn < TURNS; turn++) {
        monster_ai_take_turns(scene->game, scene->hero);
        const struct character *monster = scene->game->monsters[turn % 5];
        east += monster->at.x - 5;
        south += monster->at.y - 4;
        headings[monster->ai.heading]++;
    }
    assert_true(abs(east) < TURNS / 10 && abs(south) < TURNS / 10);
    for (enum direction way = NORTH; way < SOUTH; way++)
        assert_between(100 * headings[way] / headings[direction_turn(way, 4)], 90, 110);
}

TEST(hasted_and_slowed_monsters_cover_twice_and_half_the_ground)
{
    struct scene *scene = duel(ARENA("@.........H"));
    struct character *monster = scene_monster(scene, 'H');
    condition_add(scene->game, monster, CONDITION_SLOWED, FOREVER);
    scene_press(scene, "....");
    assert_int_equal(monster->at.x, 9);
    condition_add(scene->game, monster, CONDITION_HASTED, FOREVER);
    scene_press(scene, ".");
    assert_int_equal(monster->at.x, 8);
    condition_add(scene->game, monster, CONDITION_HASTED, FOREVER);
    scene_press(scene, "..");
    assert_int_equal(monster->at.x, 4);
}

TEST(a_wanderer_arrives_out_of_sight_and_hunts)
{
    struct scene *scene = scene_build("-----  -----\n"
                                      "|.@.|  |...|\n"
                                      "-----  -----\n");
    turn_wind_wanderer_clock(scene->game);
    scene_press(scene, "70.");
    assert_int_equal(scene->game->monster_count, 0);
    scene_press(scene, "48.");
    assert_int_equal(scene->game->monster_count, 1);
    assert_true(scene->game->monsters[0]->ai.hunting);
    assert_between(scene->game->monsters[0]->at.x, 8, 10);
    for (int try = 0; try < 500; try++)
        assert_false(monster_kinds[monster_random_kind(&scene->game->rng, 1 + try % 26, true)].never_wanders);
}

TEST(the_aquator_rusts_all_but_leather_and_protected_armour)
{
    struct scene *scene = duel(ARENA("@A........."));
    scene_set_armour(scene, 1);
    scene_press_until(scene, ".", "Rust blooms");
    assert_contains(scene_status(scene), "Hp: 5000/5000  Str: 16  Arm: 3");
    scene_press(scene, "....................");
    assert_contains(scene_status(scene), "Arm: 1");

    scene_use(scene, 'W', "leather armour", "..........");
    assert_contains(scene_status(scene), "Arm: 2");
    struct item *plate = scene_give(scene, "plate mail");
    plate->rustproof = true;
    scene_refresh(scene);
    scene_press(scene, test_format("W%c", plate->letter));
    scene_press_until(scene, ".", "rolls off");
    assert_contains(scene_status(scene), "Arm: 7");
}

TEST(a_flier_takes_two_steps_but_never_a_step_and_a_blow)
{
    struct scene *scene = duel(ARENA("@.....K...."));
    scene_press(scene, ".");
    assert_int_equal(scene_monster(scene, 'K')->at.x, 5);
    scene_press(scene, "..");
    assert_int_equal(scene_monster(scene, 'K')->at.x, 2);
    assert_silent(scene);
}

TEST(the_bat_is_always_confused_and_the_phantom_sometimes)
{
    struct scene *scene = duel(ARENA("@.....B...."));
    scene_monster(scene, 'B')->ai.cancelled = true;
    assert_between(tally_steps(scene).ways[EAST], 40, 90);
    assert_between(tally_steps(duel(ARENA("@.....P...."))).ways[EAST], 12, 40);
}

TEST(the_phantom_is_unseen)
{
    struct scene *scene = duel(ARENA("@P........."));
    assert_lacks(scene_map(scene), "P");
    scene_press_until(scene, ".", " hits you.");
}

TEST(the_dragon_breathes_along_a_clear_line_within_six)
{
    struct scene *scene = duel(ARENA("@.....D...."));
    scene_monster(scene, 'D')->conditions[CONDITION_STUCK] = FOREVER;
    scene_press_until(scene, ".", "The fire catches you");
    assert_between(5000 - scene->body->hit_points, 6, 36);
    assert_int_equal(scene->screen.trail_length, 6);
    scene_use(scene, 'z', "wand of fire", "l");
    assert_said(scene, "basks");

    static const char *const safe[] = {ARENA("@......D..."), ARENA("@.Y.D......")};
    for (size_t i = 0; i < COUNT_OF(safe); i++) {
        scene = duel(safe[i]);
        for (int j = 0; j < scene->game->monster_count; j++)
            scene->game->monsters[j]->conditions[CONDITION_STUCK] = FOREVER;
        scene_monster(scene, 'D')->ai.aggressive = true;
        scene_press(scene, "99.");
        assert_silent(scene);
    }
}

TEST(the_ice_monster_freezes_from_afar_but_the_hero_always_gets_a_turn)
{
    struct scene *scene = duel(ARENA("@...I......"));
    scene_monster(scene, 'I')->conditions[CONDITION_STUCK] = FOREVER;
    scene_press_until(scene, ".", "Frost locks");
    assert_said(scene, "spits a shard");

    scene = duel(ARENA("@I........."));
    for (int key = 0; key < 20; key++) {
        scene_press(scene, ".");
        assert_between(scene->hero->this_key.turns, 3, 4);
    }
    scene = duel(ARENA("@...I......"));
    scene_monster(scene, 'I')->conditions[CONDITION_STUCK] = FOREVER;
    scene_monster(scene, 'I')->conditions[CONDITION_BLIND] = FOREVER;
    scene_press(scene, "99.");
    assert_silent(scene);
}

TEST(the_flytrap_grips_and_squeezes_ever_harder)
{
    struct scene *scene = duel(ARENA(".@F......F."));
    scene_press(scene, ".");
    assert_said(scene, "The flytrap gapes, ready to snap. Step away!");
    scene_press(scene, "....");
    assert_int_equal(scene->body->hit_points, 5000 - 1 - 2 - 3);
    assert_contains(scene_status(scene), "Held");
    assert_int_equal(scene->game->monsters[1]->ai.grip, 0);
    assert_at(scene->game->monsters[1], 10, 2);

    scene_use(scene, 'z', "wand of cancellation", "lh");
    assert_at(scene->body, 1, 2);
}

TEST(regenerators_heal_a_point_in_three_turns)
{
    for (const char *letter = "GTV"; *letter; letter++) {
        struct scene *scene = scene_build(test_format("@ %c\n", *letter));
        scene_monster(scene, *letter)->hit_points = 1;
        scene_press(scene, "9.");
        assert_int_equal(scene_monster(scene, *letter)->hit_points, 4);
    }
}

TEST(the_leprechaun_steals_gold_or_dies_rich)
{
    struct scene *scene = duel(ARENA("@L........."));
    scene->body->gold = 1000;
    scene_press_until(scene, ".", "of your gold");
    assert_between(scene->body->gold, 1000 - 5 * 61, 998);
    assert_null(scene_find(scene, 'L'));

    scene = scene_build(ARENA("@L........."));
    scene_use(scene, 'q', "potion of hulk", "");
    scene_press_until(scene, "\t", "You kill the leprechaun");
    assert_contains(scene_map(scene), "*");
}

TEST(the_nymph_steals_only_magic_that_is_not_in_use)
{
    struct scene *scene = duel(ARENA("@N........."));
    scene_give(scene, "Amulet of Yendor");
    scene_press(scene, ".");
    assert_said(scene, "and with her a +1,+0 short bow");
    assert_null(scene_find(scene, 'N'));

    scene = duel(ARENA("@N........."));
    pack_find(scene->hero, 'd')->plus = 0;
    scene_give(scene, "Amulet of Yendor");
    scene_press(scene, ".....");
    assert_int_equal(scene->body->pack.count, 6);
}

TEST(the_medusa_gazes_once)
{
    int confused = 0;
    for (int seed = 0; seed < 100; seed++) {
        struct scene *scene = scene_build_seeded(ARENA("@.........M"), seed);
        scene_monster(scene, 'M')->ai.aggressive = true;
        scene_press(scene, ".");
        confused += scene->body->conditions[CONDITION_CONFUSED] == 20;
        scene_press(scene, "...");
        assert_silent(scene);
    }
    assert_between(confused, 68, 92);
}

TEST(the_orc_runs_to_the_nearest_gold_and_guards_it)
{
    struct scene *scene = scene_build(ARENA("@*....O..*."));
    scene_press(scene, "...");
    assert_at(scene_monster(scene, 'O'), 10, 2);
    scene_press(scene, "llllll.....");
    assert_at(scene_monster(scene, 'O'), 10, 2);
    assert_false(scene_monster(scene, 'O')->ai.aggressive);
    scene_press(scene, "ll");
    assert_true(scene_monster(scene, 'O')->ai.aggressive);

    scene = scene_build(ARENA("@*........O"));
    scene_press(scene, "l");
    assert_true(scene_monster(scene, 'O')->ai.aggressive);
}

TEST(the_rattlesnake_saps_strength)
{
    struct scene *scene = duel(ARENA("@R........."));
    scene_press_until(scene, ".", "saps your strength");
    assert_contains(scene_status(scene), "Str: 15/16");
}

TEST(the_vampire_takes_maximum_hit_points)
{
    struct scene *scene = duel(ARENA("@V........."));
    scene_press_until(scene, ".", "less of you");
    assert_between(scene->body->max_hit_points, 4997, 4999);
}

TEST(the_wraith_drains_levels_and_then_life)
{
    struct scene *scene = duel(ARENA("@W........."));
    hero_gain_experience(scene->game, scene->hero, 30);
    int hit_points = scene->body->max_hit_points;
    scene_press_until(scene, ".", "lessons slip");
    assert_contains(scene_status(scene), "Exp: 2/10");
    assert_between(hit_points - scene->body->max_hit_points, 1, 10);
    scene_press_until(scene, ".", "lessons slip");
    assert_contains(scene_status(scene), "Exp: 1/0");
}

TEST(the_xeroc_passes_for_an_item_until_a_blow_unmasks_it)
{
    struct scene *scene = scene_build(ARENA("@...X......"));
    scene_toughen(scene, scene->body);
    assert_non_null(strchr(":!?=/)]", scene_glyph(scene, 5, 2)));
    scene_press(scene, ";\t");
    assert_lacks(scene_prompt(scene), "xeroc");
    scene_press(scene, "<escape>x");
    assert_said(scene, "grows teeth: it is a xeroc!");
    assert_int_equal(scene_glyph(scene, 5, 2), 'X');
    assert_int_equal(scene_monster(scene, 'X')->hit_points, scene_monster(scene, 'X')->max_hit_points);
}

TEST(every_kind_of_monster_looks_like_no_other_and_can_kill)
{
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const struct monster_kind *row = &monster_kinds[kind];
        for (const struct monster_kind *other = monster_kinds; other < row; other++)
            assert_false(other->letter == row->letter && other->colour == row->colour);
        struct scene *scene = duel_with(kind);
        scene->body->max_hit_points = 1;
        if (row->attacks[0].count == 0 && kind != MONSTER_FLYTRAP)
            continue;
        scene_press_until(scene, ".", "You die.");
        assert_contains(scene->screen.ending.cause, row->name);
    }
}
