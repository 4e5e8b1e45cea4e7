/* Prompts, panels, the comforts, wizard keys and endings. */
#include "common/memory.h"
#include "game/commands/input.h"
#include "game/perception/item_knowledge.h"
#include "game/rules/items/kinds.h"
#include "game/rules/world/discovery.h"
#include "scene.h"

#define ROOM(row)                                                                                                      \
    "-----------\n"                                                                                                    \
    "|.........|\n"                                                                                                    \
    "|" row "|\n"                                                                                                      \
    "|.........|\n"                                                                                                    \
    "-----------\n"

#define WARREN                                                                                                         \
    "-------       ------\n"                                                                                           \
    "|.@...+###    |____|\n"                                                                                           \
    "|.....|  #####+__%_|\n"                                                                                           \
    "-------    #  |_*__|\n"                                                                                           \
    "           #  ------\n"

static struct scene *wizard(int depth)
{
    return scene_start("classic", (struct game_setup){.seed = 7, .wizard = true, .depth = depth});
}

TEST(walls_and_corners_stop_a_step_without_a_word_or_a_turn)
{
    struct scene *scene = scene_build("@#\n"
                                      " #\n");
    scene_press(scene, "hjkn");
    assert_silent(scene);
    assert_int_equal(scene->game->turns, 0);
    assert_int_equal(scene->screen.step, 4);
}

TEST(letters_named_keys_and_optionally_digits_move_alike)
{
    static const char *const keys[] = {"k",      "u",     "l",      "n",        "j",       "b",
                                       "h",      "y",     "<up>",   "<pageup>", "<right>", "<pagedown>",
                                       "<down>", "<end>", "<left>", "<home>",   "oa 8",    "oa 9",
                                       "oa 6",   "oa 3",  "oa 2",   "oa 1",     "oa 4",    "oa 7"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct scene *scene = scene_build(ROOM("....@...."));
        struct point wanted = point_step(scene->body->at, i % DIRECTION_COUNT);
        scene_press(scene, keys[i]);
        assert_at(scene->body, wanted.x, wanted.y);
    }
}

TEST(a_count_repeats_up_to_255_times)
{
    struct scene *scene = scene_build(ROOM("@........"));
    scene_press(scene, "3l");
    assert_at(scene->body, 4, 2);
    scene_press(scene, "9999s");
    assert_int_equal(scene->game->turns, 3 + 255);
    scene_press(scene, "12<escape>l45<backspace>h");
    assert_at(scene->body, 1, 2);
    scene_press(scene, "oa #2la5");
    assert_at(scene->body, 5, 2);
    assert_int_equal(scene->game->turns, 3 + 255 + 5 + 5);
}

TEST(a_run_follows_bends_and_stops_at_doors_and_junctions)
{
    static const char *const runs[] = {"L", "<shift-right>", "gl"};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        struct scene *scene = scene_build(WARREN);
        scene_press(scene, runs[i]);
        assert_at(scene->body, 6, 1);
        scene_press(scene, runs[i]);
        assert_at(scene->body, 11, 2);
        assert_int_equal(scene->screen.trail_length, 6);
        scene_press(scene, runs[i]);
        scene_press(scene, runs[i]);
        assert_at(scene->body, 17, 2);
    }
}

TEST(a_run_stops_on_items_beside_doors_and_before_known_traps)
{
    struct scene *scene = scene_build("------+------\n"
                                      "|@.*.......^|\n"
                                      "-------------\n");
    discovery_reveal(scene->game, scene->game->traps->at);
    scene_refresh(scene);
    static const int stops[] = {3, 6, 10};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        scene_press(scene, "L");
        assert_at(scene->body, stops[i], 1);
    }
}

TEST(anything_repeated_stops_for_a_monster)
{
    static const char *const keys[] = {"L", "20l", "x", "_L<enter>"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct scene *scene = scene_build("@####Y#####\n");
        scene_dummy(scene, 'Y');
        for (int x = 0; i == 3 && x < 11; x++)
            discovery_reveal(scene->game, (struct point){x, 0});
        scene_refresh(scene);
        scene_press(scene, keys[i]);
        assert_at(scene->body, 4, 0);
        assert_said(scene, "You see a yeti.");
        assert_false(scene_monster(scene, 'Y')->ai.aggressive);
    }
}

TEST(exploring_sees_everything_collects_it_and_says_when_it_is_done)
{
    struct scene *scene = scene_build(WARREN);
    scene_press_until(scene, "x", "You see the stairs.");
    scene_press_until(scene, "x", "Nothing left to explore. > takes you to the stairs.");
    assert_contains(scene_status(scene), "Gold: 10");
    assert_int_equal(scene_glyph(scene, 11, 4), '#');
    scene_press(scene, ">");
    assert_at(scene->body, 17, 2);
    scene_press(scene, ">");
    assert_contains(scene_status(scene), "Level: 2");

    scene = scene_build("@##~##\n");
    scene_press_until(scene, "x", "The way goes on");
    scene_press(scene, "x");
    assert_at(scene->body, 5, 0);
}

TEST(exploring_leaves_alone_what_was_dropped_and_goes_round_known_traps)
{
    struct scene *scene = scene_build(ROOM("@...^...*"));
    discovery_reveal(scene->game, scene->game->traps->at);
    scene_refresh(scene);
    scene_press(scene, "ddxx");
    assert_contains(scene_map(scene), "|)...^...@|");
    assert_false(scene->game->traps->has_kind);

    scene = scene_build("-------\n"
                        "|@...^+#\n"
                        "-------\n");
    discovery_reveal(scene->game, scene->game->traps->at);
    scene_refresh(scene);
    scene_press(scene, "x");
    assert_said(scene, "over that trap");
    assert_at(scene->body, 4, 1);
}

TEST(exploring_and_resting_are_refused_with_a_monster_coming)
{
    struct scene *scene = scene_build(ROOM("@*......H"));
    scene_monster(scene, 'H')->ai.aggressive = true;
    scene->body->hit_points = 5;
    scene_refresh(scene);
    scene_press(scene, "xZ");
    assert_said(scene, "Not while the hobgoblin is after you.");
    assert_int_equal(scene->game->turns, 0);
}

TEST(travel_uses_only_the_ways_that_the_hero_knows)
{
    struct scene *scene = scene_build("@#####\n"
                                      "#    #\n"
                                      "#    #\n"
                                      "######\n");
    scene_press(scene, "_ljj<enter>");
    assert_at(scene->body, 0, 2);
    scene_press(scene, "_l<enter>");
    assert_said(scene, "no way there");
    scene_press(scene, "_K<enter>>");
    assert_said(scene, "not found the stairs");
    scene_press(scene, "jjjlllllkk");
    int turns = scene->game->turns;
    scene_press(scene, "_Hk<enter>");
    assert_at(scene->body, 0, 0);
    assert_int_equal(scene->game->turns - turns, 10);
}

TEST(a_blind_hero_can_travel_back_from_a_space_never_seen)
{
    struct scene *scene = scene_build("@###\n");
    scene_use(scene, 'q', "potion of blindness", "ll_H<enter>");
    assert_at(scene->body, 0, 0);
}

TEST(resting_goes_on_until_healed)
{
    struct scene *scene = scene_build("@\n");
    scene->body->hit_points = 9;
    scene_refresh(scene);
    scene_press(scene, "ZZ");
    assert_contains(scene_status(scene), "Hp: 12/12");
    assert_int_equal(scene->game->turns, 3 * 10);
}

TEST(a_fight_goes_on_until_the_foe_dies_or_the_hero_is_in_peril)
{
    struct scene *scene = scene_build(ROOM("@Z......."));
    scene_toughen(scene, scene->body);
    scene_monster(scene, 'Z')->hit_points = scene_monster(scene, 'Z')->max_hit_points = 200;
    scene_press(scene, "f<enter>");
    assert_said(scene, "You kill the zombie.");
    assert_said(scene, "You hit the zombie. (x");
    assert_true(scene->screen.new_messages <= 6);

    scene = scene_build(ROOM("@E......."));
    scene_toughen(scene, scene_monster(scene, 'E'));
    scene_press(scene, "ff");
    assert_between(scene->body->hit_points, 2, 3);
    assert_int_equal(scene->screen.status.fields[2].style, COLOUR_BRIGHT_RED);
}

TEST(tab_closes_in_and_attacks)
{
    struct scene *scene = scene_build(ROOM("@...Y...."));
    scene_dummy(scene, 'Y');
    scene_toughen(scene, scene->body);
    scene_press(scene, "\t\t\t\t");
    assert_said(scene, " the yeti.");
    assert_true(scene_monster(scene, 'Y')->ai.aggressive);
}

TEST(the_look_cursor_describes_what_is_known_and_no_more)
{
    struct scene *scene = scene_build("--------\n"
                                      "|@^Z.:%&#\n"
                                      "--------\n");
    static const char *const steps[][2] = {
        {";", "A zombie: calm, unhurt."},
        {"h", "Bare floor."},
        {"h", "You, and bare floor."},
        {"\t\t", "A ration."},
        {"\t", "The stairs."},
        {"l", "A wall."},
        {"L", "Somewhere you have not seen."},
        {"\t", "A zombie"},
        {"<shift-tab>", "The stairs."},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        scene_press(scene, steps[i][0]);
        assert_contains(scene_prompt(scene), steps[i][1]);
    }
    assert_int_equal(scene->screen.focus.x, 6);
    scene_press(scene, "<escape>");
    assert_int_equal(scene->screen.focus.x, 1);
}

TEST(tab_goes_through_the_targets_that_are_in_line)
{
    struct scene *scene = scene_build("-----------\n"
                                      "|........C|\n"
                                      "|Z...@.Y.W|\n"
                                      "-----------\n");
    scene_toughen(scene, scene->body);
    scene_press(scene, "te");
    assert_contains(scene_prompt(scene), "the yeti");
    scene_press(scene, "\t");
    assert_contains(scene_prompt(scene), "the zombie");
    scene_press(scene, "\t");
    assert_contains(scene_prompt(scene), "the yeti");
    scene_press(scene, "\t<enter>");
    assert_said(scene, "the zombie");
    assert_int_equal(scene->screen.trail_length, 4);
}

TEST(an_item_prompt_lists_what_fits_and_its_answer_is_never_a_command)
{
    struct scene *scene = scene_build(ROOM("@........"));
    scene_give(scene, "potion of poison");
    while (!pack_find(scene->hero, 'q'))
        scene_give(scene, "spear");
    scene_press(scene, "e");
    assert_string_equal(scene_panel(scene), "Choose\na) a ration\n");
    scene_press(scene, "l<escape>");
    assert_at(scene->body, 1, 2);
    assert_int_equal(scene->game->turns, 0);
    scene_press(scene, "dq");
    assert_null(pack_find(scene->hero, 'q'));
    assert_string_equal(scene_prompt(scene), "");
    scene_press(scene, "z");
    assert_said(scene, "You have no wand");
}

TEST(escape_cancels_anything_at_no_cost)
{
    static const char *const openings[] = {"12", "#", "g", "m",        "f", "_",  ";l", "i", "d",     "e",
                                           "q",  "r", "t", "te",       "z", "zh", "w",  "c", "cfabc", "?",
                                           "/",  "D", "v", "<ctrl-p>", "o", "Q",  "&",  "C", "M",     "<ctrl-g>1"};
    struct scene *scene = wizard(1);
    scene_give(scene, "potion of water");
    scene_give(scene, "scroll of sleep");
    scene_give(scene, "wand of light");
    uint64_t rolls = scene->game->rng.counter;
    int items = scene->game->item_tally;
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        scene_press(scene, openings[i]);
        assert_true(scene_prompt(scene)[0]);
        assert_int_equal(game_host_command(scene->game, 0, (struct chord){'"', 0}), HOST_COMMAND_NONE);
        scene_press(scene, "<escape>");
        assert_true(!scene->screen.prompt && !scene->screen.panel);
    }
    assert_true(scene->game->turns == 0 && scene->game->rng.counter == rolls && scene->game->item_tally == items);
    assert_int_equal(game_host_command(scene->game, 0, (struct chord){'"', 0}), HOST_COMMAND_CHAT);
    assert_int_equal(game_host_command(scene->game, 0, (struct chord){'|', 0}), HOST_COMMAND_AUDIENCE);
}

TEST(again_never_uses_another_item_that_took_over_the_letter)
{
    struct scene *scene = scene_build(ROOM("@........"));
    scene_use(scene, 'q', "potion of water", "");
    assert_int_equal(scene_give(scene, "potion of poison")->letter, 'f');
    scene_press(scene, "a");
    assert_contains(scene_prompt(scene), "Quaff what?");
}

TEST(picking_up_can_be_skipped_or_turned_off)
{
    struct scene *scene = scene_build(ROOM("@**.*...."));
    scene_press(scene, "mlob<escape>l");
    assert_said(scene, "You stand over 10 gold.");
    scene_press(scene, ",x");
    assert_at(scene->body, 5, 2);
    struct game_summary summary;
    game_summarize(scene->game, 0, &summary);
    assert_int_equal(summary.gold, 10);
    assert_int_equal(summary.options, OPTION_NO_AUTO_PICKUP);
}

TEST(every_command_is_in_the_help_and_has_a_plain_key_of_its_own)
{
    struct scene *scene = wizard(1);
    game_join(scene->game, &(struct game_setup){.name = "Bea"});
    scene->hero = scene->game->heroes;
    scene_refresh(scene);
    scene_press(scene, "&");
    const char *menu = scene_panel(scene);
    scene_press(scene, "<escape>?");
    for (enum command_id id = COMMAND_NONE + 1; id < COMMAND_COUNT; id++) {
        const struct game_command *command = &game_commands[id];
        enum direction direction;
        if (id != COMMAND_READ_STONE)
            assert_contains(scene_panel(scene), command->help);
        if (command->chords[0].mods)
            assert_contains(menu, test_format("%c) %s", command->chords[0].key, command->help));
        for (int i = 0; i < COMMAND_MOST_CHORDS && command->chords[i].key; i++) {
            assert_int_equal(command_for_chord(scene->game, command->chords[i]), id);
            assert_int_equal(input_direction(scene->hero, command->chords[i], &direction), STRIDE_NONE);
        }
        for (enum command_id other = 0; other < id; other++)
            assert_string_not_equal(command->name, game_commands[other].name);
    }
    for (const char *line = scene_panel(scene); *line; line = strchr(line, '\n') + 1)
        assert_true(strcspn(line, "\n") <= 76);
}

TEST(glyphs_items_and_old_messages_can_be_looked_up)
{
    struct scene *scene = scene_build("@\n");
    scene_press(scene, "/T/%/≡");
    assert_string_equal(scene_said(scene), "T is for troll. Its wounds close as you watch.\n"
                                           "% is for stairs.\n"
                                           "% is for stairs.\n");
    scene_press(scene, "v");
    assert_contains(scene_panel(scene),
                    "? is help.\nT is for troll. Its wounds close as you watch.\n% is for stairs.\n");
}

TEST(a_key_pressed_before_an_alarm_was_seen_is_void)
{
    struct scene *scene = scene_build("@##Y\n");
    scene_dummy(scene, 'Y');
    scene_press(scene, "l");
    assert_false(game_voids(scene->game, 0, 0));
    scene_press(scene, "l");
    assert_true(game_voids(scene->game, 0, 1));
    assert_false(game_voids(scene->game, 0, 2));
    game_press(scene->game, 0, (struct chord){'h', 0}, true);
    assert_int_equal(scene->game->step, 3);
    assert_at(scene->body, 2, 0);

    scene = scene_build("@E\n");
    while (!hero_is_in_peril(scene->hero)) {
        assert_false(game_voids(scene->game, 0, 0));
        scene_press(scene, ".");
    }
    assert_true(game_voids(scene->game, 0, scene->game->step - 1));
}

TEST(wizard_keys_do_nothing_in_other_games)
{
    struct scene *scene = scene_start("classic", (struct game_setup){.seed = 7});
    const char *map = scene_map(scene), *status = scene_status(scene);
    scene_press(scene, "<ctrl-d><ctrl-h><ctrl-n><ctrl-g>CM<ctrl-w><ctrl-t><ctrl-e>&?");
    assert_string_equal(scene_map(scene), map);
    assert_string_equal(scene_status(scene), status);
    assert_lacks(scene_panel(scene), "hulk");
    assert_contains(scene_status(wizard(1)), "Wizard");
}

TEST(developer_mode_shows_everything_and_discovers_nothing)
{
    struct scene *scene = scene_build("-----  -----\n"
                                      "|.@.&#~+_!X|\n"
                                      "|^..|  -----\n"
                                      "-----\n");
    scene->game->wizard = true;
    scene_refresh(scene);
    const char *before = scene_map(scene);
    scene_press(scene, "<ctrl-d>.");
    assert_map(scene, "-----  -----\n"
                      "|.@.+##+.!X|\n"
                      "|^..|  -----\n"
                      "-----\n");
    assert_int_equal(scene_style(scene, 9, 1), potion_kinds[0].colour);
    scene_press(scene, "&d");
    assert_string_equal(scene_map(scene), before);
}

TEST(hulk_mode_kills_with_every_blow)
{
    struct scene *scene = scene_build("X@D\n");
    scene->game->wizard = true;
    scene_toughen(scene, scene->body);
    scene_press(scene, "<backspace><ctrl-h>lh");
    assert_said(scene, "Hulk mode is on.");
    assert_int_equal(scene->game->monster_count, 0);
    scene_press(scene, "<ctrl-h>");
    assert_lacks(scene_status(scene), "Hulk");
}

TEST(a_wizard_changes_levels_and_creates_things)
{
    struct scene *scene = wizard(1);
    const char *map = scene_map(scene);
    scene_press(scene, "<ctrl-n>");
    assert_string_not_equal(scene_map(scene), map);
    scene_press(scene, "<ctrl-g>27<enter><ctrl-g>13<ctrl-h>2<enter><ctrl-e>");
    assert_said(scene, "from 1 to 26");
    assert_contains(scene_status(scene), "Level: 12");
    assert_contains(scene_status(scene), "Exp: 2/10");

    scene_press(scene, "Cpotion of hast<enter>Cpotion of haste<enter>Cring<enter><ctrl-w>i");
    assert_said(scene, "Did you mean \"potion of haste\"?");
    assert_contains(scene_panel(scene), "f) a potion of haste\ng) a");
    scene_press(scene, " Mj<enter>Mdragon<enter>");
    assert_int_equal(point_range(scene_monster(scene, 'J')->at, scene->body->at), 1);
    assert_int_equal(point_range(scene_monster(scene, 'D')->at, scene->body->at), 1);
    struct point at = scene->body->at;
    scene_press(scene, "<ctrl-t>");
    assert_false(point_equal(at, scene->body->at));
    assert_int_equal(scene->game->turns, 0);
}

TEST(saving_leaves_a_game_that_goes_on)
{
    struct scene *scene = scene_build("@#\n");
    scene_press(scene, "S");
    assert_int_equal(scene->reply, GAME_LEAVES);
    scene_press(scene, "l");
    assert_int_equal(scene->reply, GAME_GOES_ON);
    assert_at(scene->body, 1, 0);
}

TEST(quitting_needs_a_yes_and_keeps_all_the_gold)
{
    struct scene *scene = scene_build_seeded("@*\n", 42);
    scene_give(scene, "potion of haste");
    scene_press(scene, "lQh");
    assert_int_equal(scene->reply, GAME_GOES_ON);
    scene_press(scene, "Qy");
    assert_int_equal(scene->reply, GAME_ENDED);
    assert_true(scene->screen.ending.outcome == OUTCOME_QUIT && scene->screen.ending.score == 10);
    assert_contains(scene_panel(scene), "f) a potion of haste");
    assert_contains(scene_panel(scene), "--seed 42");
    scene_press(scene, "h ");
    assert_int_equal(scene->reply, GAME_GOES_ON);
    assert_at(scene->body, 1, 0);
    scene_press(scene, "<escape>");
    assert_int_equal(scene->reply, GAME_LEAVES);
}

TEST(an_abandoned_daily_game_withholds_its_seed)
{
    struct scene *scene = scene_start("classic", (struct game_setup){.seed = 424242, .withhold_seed = true});
    scene_press(scene, "te");
    game_abandon(scene->game);
    game_redraw(scene->game, 0, &scene->screen);
    assert_int_equal(scene->screen.step, 3);
    assert_true(scene->screen.ending.outcome == OUTCOME_QUIT && !scene->screen.ending.has_seed);
    assert_lacks(scene_panel(scene), "424242");
    scene_press(scene, "<enter>");
    assert_int_equal(scene->reply, GAME_LEAVES);
}

TEST(death_gets_a_tombstone_and_nine_tenths_of_the_gold)
{
    struct scene *scene = scene_build("@T\n");
    scene->body->gold = 105;
    scene_press_until(scene, ".", "You die.");
    assert_int_equal(scene->reply, GAME_ENDED);
    assert_contains(scene_panel(scene), "    |              Ada               |\n"
                                        "    |                                |\n"
                                        "    |       killed by a troll        |\n"
                                        "    |           on level 1           |\n"
                                        "    |            score 94            |\n");
}

TEST(escaping_with_the_amulet_sells_the_pack)
{
    struct scene *scene = scene_build(ROOM("@%,......"));
    scene->body->gold = 5;
    scene_refresh(scene);
    scene_press(scene, "del<lt>");
    assert_said(scene, "only to the Amulet");
    scene_press(scene, "l");
    assert_string_equal(game_milestone(scene->game, 0), "found the Amulet of Yendor");
    scene_give(scene, "potion of healing");
    scene_give(scene, "wand of light");
    scene_give(scene, "ring of dexterity")->plus = 2;
    scene_give(scene, "ring of protection")->plus = -1;
    scene_give(scene, "mace")->plus = -3;
    scene_press(scene, "<lt><lt>");

    static const int prices[] = {2, 25 + 300 + 10, 8 * 7, 15 * 4, 1000, 130 / 2, 350 / 2, 640 / 2, 10 / 2, 0};
    int total = 5;
    for (size_t i = 0; i < COUNT_OF(prices); i++) {
        assert_int_equal(item_price(scene->game, &scene->body->pack.items[i]), prices[i]);
        total += prices[i];
    }
    assert_true(scene->screen.ending.outcome == OUTCOME_WON && scene->screen.ending.score == total);
    assert_string_equal(scene->screen.ending.cause, "escaped with the Amulet");
    assert_contains(scene_panel(scene), test_format("%-58s%8d\n", "i) a +2 ring of dexterity", 320));
    assert_contains(scene_panel(scene), test_format("%-58s%8d\n", "   Total", total));
}
