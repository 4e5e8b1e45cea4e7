/* What spares the player chores, and what is shown for a decision. */
#include "game/rules/world/arrival.h"
#include "scene.h"

#define ROOM(row) "-------------\n|...........|\n|" row "|\n|...........|\n-------------\n"

static struct scene *wizard(uint64_t seed, const char *keys)
{
    struct scene *scene = scene_start("classic", (struct game_setup){.seed = seed, .wizard = true});
    scene_press(scene, keys);
    return scene;
}

static struct character *anger(struct scene *scene, char letter)
{
    struct character *monster = scene_monster(scene, letter);
    monster->ai.aggressive = true;
    scene_toughen(scene, monster);
    scene_toughen(scene, scene->body);
    return monster;
}

static const char *labels(const struct scene *scene)
{
    const struct fact_rows *list = &scene->screen.facts.lists[FACT_CHOICES];
    const char *text = "";
    for (int i = 0; i < list->count; i++)
        text = test_format("%s%s/%d ", text, list->choices[i].label, list->choices[i].line);
    return text;
}

TEST(exploring_searches_and_marks_where_it_has)
{
    struct scene *scene = scene_build("-----          \n"
                                      "|.@.&###~##%   \n"
                                      "-----          \n");
    scene_press_until(scene, "x", "You see the stairs");
    scene = scene_build(ROOM("@.........."));
    scene_press(scene, "4s");
    assert_int_equal(scene_style(scene, 0, 2), COLOUR_DARK_GREY);
    assert_int_equal(scene_style(scene, 12, 2), COLOUR_BROWN);
}

TEST(exploring_goes_round_a_flytrap_and_crosses_its_reach_only_when_asked_twice)
{
    struct scene *scene = scene_build("-------\n|.....|\n|@.F.:|\n|.....|\n|.....|\n-------\n");
    scene_press(scene, "\t");
    assert_said(scene, "cannot come to you");
    scene_press_until(scene, "x", "rations (a)");
    assert_false(scene_monster(scene, 'F')->ai.felt);

    scene = scene_build("-------\n|@..F.|\n|.....+##\n-------\n");
    scene_press_until(scene, "x", "within reach of its jaws");
    int turns = scene->game->turns;
    scene_press(scene, "x");
    assert_int_equal(scene->game->turns, turns + 1);
}

TEST(a_flytrap_met_in_the_dark_can_be_left_and_its_grip_can_be_broken)
{
    struct scene *scene = scene_build("-------\n|@_F__|\n-------\n");
    anger(scene, 'F');
    scene_press(scene, "lh");
    assert_said(scene, "gapes");
    assert_lacks(scene_status(scene), "Held");
    assert_string_equal(scene->screen.facts.lists[FACT_PLACES].places[0].name, "a flytrap");
    scene_press(scene, "l");
    scene_press_until(scene, ".", "has you fast");
    scene_press_until(scene, "h", "You tear free");
    assert_at(scene->body, 1, 1);
}

TEST(tab_and_aiming_choose_the_monster_that_is_attacking)
{
    struct scene *scene = scene_build(ROOM("..I@H......"));
    anger(scene, 'H');
    scene_dummy(scene, 'I');
    scene_press(scene, "\t");
    assert_said(scene, "the hobgoblin.");
    scene_press(scene, "te");
    assert_contains(scene_prompt(scene), "the hobgoblin");
}

TEST(tab_waits_for_a_monster_that_it_cannot_reach)
{
    struct scene *scene = scene_build("---- \n|..|H\n|..@ \n---- \n");
    *space_at(scene->game, scene->body->at) = (struct space){TERRAIN_DOOR};
    anger(scene, 'H');
    scene_press(scene, "x\t");
    assert_string_equal(scene_said(scene),
                        "Not while the hobgoblin is after you. (Tab fights.)\nYou let the hobgoblin come to you.\n");
    assert_int_equal(scene->game->turns, 1);
}

TEST(a_calm_monster_is_edged_past_and_is_a_threat_once_it_strikes)
{
    struct scene *scene = scene_build("@#C##%\n");
    struct character *centaur = scene_monster(scene, 'C');
    scene_toughen(scene, scene->body);
    centaur->ai.inertia = 100;
    scene_press_until(scene, "x", "You edge past the centaur.");
    assert_at(centaur, 1, 0);
    centaur->ai.inertia = 0;
    scene_press_until(scene, ".", "kicks you");
    scene_press(scene, "Z");
    assert_said(scene, "Not while the centaur is after you.");
}

TEST(a_badly_hurt_player_is_held_back_but_a_program_is_not)
{
    struct scene *scene = scene_build(ROOM("...@S......"));
    anger(scene, 'S');
    scene->body->hit_points = scene->body->max_hit_points / 4;
    scene_refresh(scene);
    assert_true(game_calls_for_caution(scene->game, 0));
    scene_press_chord(scene, (struct chord){CHORD_TAB, .is_cautious = true});
    assert_said(scene, "to fight on");
    assert_int_equal(scene->game->turns, 0);
    scene_press(scene, "\toc<escape>");
    assert_int_equal(scene->game->turns, 1);
    assert_false(game_calls_for_caution(scene->game, 0));
}

TEST(one_key_swaps_weapons_and_one_fires)
{
    struct scene *scene = scene_build(ROOM("@.......Y.."));
    anger(scene, 'Y');
    scene_press(scene, "F");
    assert_said(scene, "X swaps");
    scene_press(scene, "XF");
    assert_said(scene, "The arrow");
    scene_press(scene, "X");
    assert_said(scene, "You take up a +1,+1 mace.");
    scene_give(scene, "dart");
    scene_give(scene, "shuriken");
    scene_press(scene, "F");
    assert_said(scene, "The shuriken");
}

TEST(a_letter_in_the_pack_opens_a_card_with_that_items_actions)
{
    struct scene *scene = scene_build(ROOM("@.........."));
    scene_give(scene, "long sword")->plus = 3;
    scene_press(scene, "if");
    assert_contains(scene_panel(scene), "Mean damage   7.0 -> 8.5  better\nBonus to hit  1 -> 0  worse\n");
    assert_string_equal(labels(scene), "wield/8 throw/9 drop/10 Cancel/0 ");
    scene_press(scene, "w");
    assert_said(scene, "You take up a long sword.");
    scene_press(scene, "ibT");
    assert_said(scene, "You wriggle out");
    scene_press(scene, "iaq");
    assert_silent(scene);
}

TEST(resting_waits_out_conditions_and_exploring_gropes_on_while_blind)
{
    struct scene *scene = scene_build("@####%\n");
    scene_use(scene, 'q', "potion of blindness", "");
    scene_press_until(scene, "x", "the stairs");
    assert_contains(scene_status(scene), "Blind");
    scene_use(scene, 'q', "potion of levitation", "Z");
    assert_said(scene, "Your heels meet the floor.\nYour sight seeps back.\nYou are as well as you can be.");
}

TEST(a_walker_only_bumps_into_the_invisible_and_tab_answers_a_blow_from_it)
{
    struct scene *scene = scene_build("@#P##\n");
    struct character *phantom = scene_monster(scene, 'P');
    phantom->ai.inertia = 100;
    scene_press_until(scene, "x", "You bump into something.");
    assert_false(phantom->ai.aggressive);
    assert_int_equal(scene_glyph(scene, 2, 0), '&');
    anger(scene, 'P');
    phantom->ai.cancelled = true;
    phantom->conditions[CONDITION_INVISIBLE] = FOREVER;
    scene_press(scene, ".x\t");
    assert_said(scene, "Not while something is after you.");
    assert_int_equal(scene->hero->this_key.has_acted, true);
}

TEST(refusals_neither_flood_the_history_nor_erase_what_a_repeats)
{
    struct scene *scene = scene_build(ROOM("@.........."));
    scene_press(scene, "sh");
    for (int i = 0; i < MESSAGE_LOG_SIZE; i++)
        scene_press(scene, "\t<lt>");
    scene_press(scene, "av");
    assert_int_equal(scene->game->turns, 2);
    assert_string_equal(
        scene_panel(scene),
        "Messages\nWelcome, Ada. Move with the arrows or hjklyubn; x explores; ? is help.\n"
        "You see nothing that you can get at. (x explores.)\nThe way up opens only to the Amulet of Yendor.\n");
}

TEST(a_monsters_card_gives_both_sides_odds_by_what_the_hero_knows)
{
    struct scene *scene = scene_build(ROOM("@...H......"));
    struct character *hobgoblin = scene_monster(scene, 'H');
    hobgoblin->hit_points = hobgoblin->max_hit_points = 11;
    hobgoblin->ai.aggressive = true;
    scene_refresh(scene);
    scene_press(scene, "<inspect-5,2>");
    assert_contains(scene_panel(scene), "Health          12       11\nChance to hit   35%      35%\nDamage          "
                                        "4-10     1-8\nCan kill in     2 hits   2 hits\n");
    pack_find(scene->hero, 'c')->identified = false;
    scene_refresh(scene);
    assert_contains(scene_panel(scene), "Chance to hit   30%      35%\nDamage          3-9 ");
    scene_press(scene, "<escape>@");
    assert_contains(scene_panel(scene), "Level       1, with 0 experience (next at 10)");
}

TEST(the_facts_list_monsters_nearest_first_and_the_things_seen)
{
    struct scene *scene = scene_build(ROOM("Z..@.S.!..%"));
    const struct facts *facts = &scene->screen.facts;
    assert_int_equal(facts->vitals.hp, 12);
    assert_int_equal(facts->vitals.food, 65);
    assert_int_equal(facts->lists[FACT_MONSTERS].count, 2);
    assert_string_equal(facts->lists[FACT_MONSTERS].monsters[0].name, "snake");
    assert_string_equal(facts->lists[FACT_MONSTERS].monsters[1].mood, "calm");
    assert_string_equal(facts->lists[FACT_PLACES].places[0].category, "stairs");
    assert_string_equal(facts->lists[FACT_PLACES].places[1].category, "potion");
    assert_string_equal(facts->lists[FACT_PACK].items[2].use, "weapon");
    assert_string_equal(labels(scene), "Fight/0 Swap/0 Explore/0 Descend/0 Pack/0 More/0 ");
}

TEST(a_fight_that_would_be_refused_is_not_offered)
{
    struct scene *scene = scene_build(ROOM("...@S......"));
    scene->body->hit_points = 3;
    scene_refresh(scene);
    assert_lacks(labels(scene), "Fight/");
    assert_contains(labels(scene), "Fight on/");
    scene->hero->options |= OPTION_NO_CAUTION;
    scene_refresh(scene);
    assert_contains(labels(scene), "Fight/");
}

TEST(an_item_is_remembered_drawn_dimly_on_request_and_can_be_gone_to)
{
    struct scene *scene = scene_build("-----\n|:.@+###\n-----\n");
    scene_press(scene, "lll");
    assert_int_equal(scene_glyph(scene, 1, 1), '.');
    scene_press(scene, "od<escape>");
    assert_int_equal(scene_glyph(scene, 1, 1), ':');
    assert_int_equal(scene_style(scene, 1, 1), COLOUR_DARK_GREY);
    scene_press(scene, "Ga");
    assert_said(scene, "2 rations");
}

TEST(a_click_travels_attacks_and_aims)
{
    struct scene *scene = scene_build("-------\n|@____|\n|_____|\n|____Y|\n-------\n");
    scene_dummy(scene, 'Y');
    scene_press(scene, "<click-5,1>");
    assert_at(scene->body, 5, 1);
    scene_press(scene, "te<click-5,3>");
    assert_said(scene, "It flies feebly");
    scene_press(scene, "<click-900,900>i<click-1,1>");
    assert_null(scene->screen.panel);
    assert_at(scene->body, 5, 1);
}

TEST(a_first_game_gives_each_hint_once)
{
    struct scene *scene = scene_start("classic", (struct game_setup){.seed = 6, .wizard = true, .gives_hints = true});
    scene_press(scene, "Cpotion<enter>   ");
    assert_said(scene, "Tip: potions and scrolls");
    scene_press(scene, "Cscroll<enter>");
    assert_lacks(scene_said(scene), "Tip: potions");
    assert_lacks(scene_said(wizard(6, "Cpotion<enter>")), "Tip");
}

TEST(the_stairs_that_a_scroll_has_mapped_can_be_travelled_to)
{
    struct scene *scene = wizard(7, "Cscroll of magic mapping<enter>rf>");
    assert_lacks(scene_said(scene), "no way");
    assert_true(scene->game->turns > 1);
}

TEST(a_thrown_weapon_is_never_lost)
{
    struct scene *scene = wizard(1, "jhhhhhhhhhhhtejtcj");
    int maces = 0;
    for (int i = 0; i < scene->game->floor.count; i++)
        maces += scene->game->floor.items[i].letter == 'c';
    assert_int_equal(maces, 1);
}

TEST(a_full_pack_treats_cursed_and_plain_arrows_alike_and_tries_each_once)
{
    for (int cursed = 0; cursed <= 1; cursed++) {
        struct scene *scene = scene_build(ROOM("@.........%"));
        while (scene->body->pack.count < PACK_SIZE)
            scene_give(scene, "mace");
        scene_lay(scene, "arrow", 5, 2)->cursed = cursed;
        scene_press(scene, "x");
        assert_at(scene->body, 5, 2);
        scene_press(scene, "hx");
        assert_at(scene->body, 4, 2);
    }
}

TEST(trips_over_the_stairs_earn_no_gold_and_cost_food)
{
    struct scene *scene = wizard(1, "<ctrl-h><ctrl-g>15<enter>CAmulet of Yendor<enter>");
    for (int trip = 0; trip < 20; trip++) {
        arrival_at_depth(scene->game, 14 + trip % 2);
        scene_toughen(scene, scene->body);
        scene_press(scene, "ML<enter>\t9.");
        assert_true(trip == 0 || scene->game->floor.count == 0);
    }
    assert_true(scene->hero->stomach < STOMACH_AT_START - 20);
}

TEST(the_ending_tells_the_kills_and_the_story)
{
    struct scene *scene = wizard(1, "<ctrl-h>MT<enter>\tMT<enter>\tMS<enter>\t<ctrl-g>5<enter>Qy");
    assert_contains(scene_panel(scene), "3 kills:\n  2 trolls, 1 snake\n");
    assert_contains(scene_panel(scene), "     0     1  first killed a troll\n");
    assert_contains(scene_panel(scene), "     3     5  reached level 5\n     3     5  quit\n");
}
