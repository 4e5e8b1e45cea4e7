/* What release 1.0.0 stored opens whole. Its own programs made the fixtures, and what they showed: see make-fixtures.
 */
#include "tests/host/playing.h"

#include "common/screen/printout.h"
#include "store/journal.h"
#include "tests/support/binary_file.h"

#define STOPPED YENDOR_SOURCE_DIR "/tests/upgrade/fixtures/1.0.0/stopped"
#define CRASHED YENDOR_SOURCE_DIR "/tests/upgrade/fixtures/1.0.0/crashed"

enum { RELEASE_RULES_VERSION = 1, FINISHED_GAMES = 3 };
static const bool has_same_rules = (int)GAME_RULES_VERSION == RELEASE_RULES_VERSION;

static const char *copy_of_data(const char *fixture)
{
    const char *data = test_format("%s/data", test_folder());
    assert_int_equal(process_run(ARGS("cp", "-R", test_format("%s/data", fixture), data)).status, 0);
    return data;
}

static const char *printed(const struct screen *screen, bool map_only)
{
    struct buffer out = {0};
    if (map_only)
        printout_map(&out, &screen->map, CHARSET_UTF8);
    else
        printout_screen(&out, screen, CHARSET_UTF8);
    char *text = buffer_take_text(&out);
    test_defer(free, text);
    return text;
}

/* The release drew no item out of sight. Those of its saves all lie on plain floor. */
static void forget_remembered_items(struct screen *screen)
{
    const struct fact_rows *list = &screen->facts.lists[FACT_PLACES];
    for (int i = 0; i < list->count; i++)
        if (glyph_style(display_map_get(&screen->map, list->places[i].at)) == COLOUR_DARK_GREY)
            display_map_put(&screen->map, list->places[i].at, glyph_make(GLYPH_FLOOR, STYLE_TEXT));
}

/* Nor did it join walls that meet. All that can be joined becomes one glyph of as many bytes. */
static const char *without_joints(const char *shown)
{
    char *text = test_format("%s", shown);
    for (const char *const *wall = ARGS("║", "╠", "╣", "╦", "╩"); *wall; wall++)
        for (char *at = text; (at = strstr(at, *wall));)
            memcpy(at, "═", strlen(*wall));
    return text;
}

/* Later rules may word a game differently, but not move or change its hero. */
static struct peer *resume_as_shown(const struct server *server, const char *fixture, const char *name)
{
    struct peer *player = peer_playing(server->address, name, NULL);
    const char *shown = test_read_file(test_format("%s/%s.screen", fixture, name));
    if (has_same_rules)
        assert_string_equal(printed(&player->screen, false), shown);
    forget_remembered_items(&player->screen);
    assert_contains(without_joints(shown), without_joints(printed(&player->screen, true)));
    for (const char *const *label = ARGS("Level", "Gold", "Hp", "Str", "Exp"); *label; label++)
        assert_contains(shown, test_format("%s: %s", *label, status_value(&player->screen.status, *label)));
    return player;
}

static const char *run_client(const char *const *options)
{
    const char *arguments[16] = {"LC_ALL=C.UTF-8", "TZ=UTC", test_format("XDG_DATA_HOME=%s", test_folder()), YENDOR};
    for (size_t i = 0; options[i]; i++)
        arguments[4 + i] = options[i];
    struct run_result run = process_run(arguments);
    if (run.status != 0)
        FAIL("%s", run.errors);
    return run.output;
}

TEST(every_save_resumes_as_it_was_and_plays_on)
{
    struct server *server = server_start_in(copy_of_data(STOPPED), NULL);
    for (const char *const *name = ARGS("walking", "daily", "planned"); *name; name++)
        assert_null(resume_as_shown(server, STOPPED, *name)->screen.prompt);

    static const char *const answers[][2] = {
        {"counting", "s"},        {"quitting", "n"},       {"dropping", "a"},       {"aiming", "<enter>"},
        {"typing", "ion<enter>"}, {"looking", "<escape>"}, {"reading", "<escape>"},
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        struct peer *player = resume_as_shown(server, STOPPED, answers[i][0]);
        assert_non_null(player->screen.prompt);
        peer_press(player, answers[i][1]);
        assert_null(player->screen.prompt);
    }
}

TEST(a_save_builds_levels_from_a_plan_that_only_it_has)
{
    struct peer *player = peer_playing(server_start_in(copy_of_data(STOPPED), NULL)->address, "planned", NULL);
    peer_press(player, "<ctrl-g>9<enter>");
    assert_string_equal(status_value(&player->screen.status, "Level"), "9");
}

TEST(passwords_tokens_and_bans_hold)
{
    const char *address = server_start_in(copy_of_data(STOPPED), ARGS("auth=password"))->address;
    struct bytes token = bytes_of(strtok(test_read_file(STOPPED "/token-of-Ada.txt"), "\n"));
    peer_ask(peer_greeted(address), REQUEST(LOGIN, .login.name = bytes_of("Ada"), .login.token = token));
    peer_ask(peer_greeted(address),
             REQUEST(LOGIN, .login.name = bytes_of("Bo"), .login.password = bytes_of("a fixture")));

    struct peer *mallory = peer_greeted(address);
    peer_send(mallory, REQUEST(LOGIN, .login.name = bytes_of("mallory"), .login.password = bytes_of("a fixture"),
                               .login.is_new = true));
    peer_read(mallory);
    assert_contains(mallory->reply.text, "for spam");
}

/* Each game has to have the mark, which is taken out. */
static const char *without_rules_marks(const char *list)
{
    const char *rest = "";
    for (char *lines = test_format("%s", list), *line; (line = strsep(&lines, "\n")) && lines;) {
        char *mark = strstr(line, " rules 1");
        assert_int_equal(mark != NULL, !has_same_rules && strstr(line, "classic"));
        while (mark && *mark == ' ')
            *mark-- = '\0';
        rest = test_format("%s%s\n", rest, line);
    }
    return rest;
}

TEST(scores_are_listed_as_they_were_and_marked_with_their_rules)
{
    const char *address = server_start_in(copy_of_data(STOPPED), NULL)->address;
    assert_string_equal(without_rules_marks(run_client(ARGS(address, "--scores"))),
                        test_read_file(STOPPED "/scores.txt"));
    assert_string_equal(without_rules_marks(run_client(ARGS(test_format("Ada@%s", address), "--scores"))),
                        test_read_file(STOPPED "/scores-of-Ada.txt"));
}

TEST(its_games_are_on_their_players_pages)
{
    struct peer *guest = peer_greeted(server_start_in(copy_of_data(STOPPED), NULL)->address);
    const msgpack_object *career =
        value_at(list_rows(guest, REQUEST(LIST, .list = {.what = bytes_of("career"), .name = bytes_of("ada")})), 0);
    assert_int_equal(field_number(career, "games"), 1);
    assert_int_equal(field_number(career, "other_games"), 1);
    assert_int_equal(field_number(career, "turns"), 13);
    assert_int_equal(field_number(value_at(value_field(career, "best"), 0), "game"), 1);
    /* The one death was a wizard's. */
    assert_int_equal(value_count(list_rows(guest, REQUEST(LIST, .list.what = bytes_of("feed")))), 0);
}

TEST(recordings_replay_and_export_as_they_did)
{
    const char *address = server_start_in(copy_of_data(STOPPED), NULL)->address;
    for (int game = 1; game <= FINISHED_GAMES; game++) {
        const char *number = test_format("%d", game);
        assert_string_equal(run_client(ARGS(address, "--replay", number, "--keys", "<end>")),
                            test_read_file(test_format(STOPPED "/game-%d.replay", game)));
        for (const char *const *format = ARGS("cast", "ttyrec", "txt"); *format; format++) {
            const char *file = test_format("%s/game.%s", test_folder(), *format);
            run_client(ARGS(address, "--replay", number, "--export", file));
            REQUIRE(
                bytes_equal(test_read_bytes(file), test_read_bytes(test_format(STOPPED "/game-%d.%s", game, *format))));
        }
    }
}

TEST(a_crash_loses_no_key)
{
    if (!has_same_rules)
        skip();
    struct server *server = server_start_in(copy_of_data(CRASHED), NULL);
    for (const char *const *name = ARGS("away", "returned", "fresh"); *name; name++) {
        struct peer *player = resume_as_shown(server, CRASHED, *name), *viewer = peer_greeted(server->address);
        peer_open(viewer, REQUEST(REPLAY, .replay.game = number_of((uint64_t)player->view.game)));
        peer_press(viewer, "<end>");
        assert_same_screen(&viewer->screen, &player->screen);
    }
}

TEST(under_later_rules_a_crashed_folder_is_left_as_it_was_until_the_host_chooses)
{
    const char *data = copy_of_data(CRASHED);
    int64_t games;
    REQUIRE(store_check_old_keys(data, RELEASE_RULES_VERSION + 1, false, &games, &(struct problem){0}));
    assert_int_equal(games, 2);
    if (!has_same_rules)
        assert_contains(process_run(ARGS(YENDORD, "--data", data, "--listen", "127.0.0.1:0")).errors, "of 2 games");
    for (const char *const *file = ARGS("yendor.db", "yendor.db-wal"); *file; file++)
        REQUIRE(bytes_equal(test_read_bytes(test_format("%s/%s", data, *file)),
                            test_read_bytes(test_format(CRASHED "/data/%s", *file))));

    REQUIRE(store_check_old_keys(data, RELEASE_RULES_VERSION + 1, true, &games, &(struct problem){0}));
    struct server *server = server_start_in(data, NULL);
    resume_as_shown(server, CRASHED, "away");
    assert_string_equal(status_value(&peer_playing(server->address, "returned", NULL)->screen.status, "Level"), "5");
    assert_int_equal(peer_playing(server->address, "fresh", NULL)->screen.step, 0);
}
