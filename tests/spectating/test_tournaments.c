/* A host's tournaments, from the file to the lasting result. */
#include <inttypes.h>
#include <unistd.h>

#include "host/env/clock.h"
#include "tests/spectating/company.h"
#include "tests/spectating/time_travel.h"

#define CUP REQUEST(PLAY, .play.tournament = bytes_of("cup"), .play.is_new = true)
#define STANDINGS(...) REQUEST(LIST, .list = {.what = bytes_of("scores"), __VA_ARGS__})

/* Of tournaments and plans. */
static const char *folder;

static const char *path_of(const char *file)
{
    return test_format("%s/%s", folder, file);
}

static struct time_machine start(void)
{
    static const char *settings[] = {NULL, NULL, "idle_seconds=0", "hello_seconds=0", NULL};
    folder = test_folder();
    settings[0] = test_format("tournaments=%s", folder);
    settings[1] = test_format("plans=%s", folder);
    return time_machine_start_with(settings);
}

static const char *reload(const struct time_machine *machine)
{
    struct run_result result = process_run(ARGS(YENDORD, "admin", "--data", machine->server->data, "reload"));
    return test_format("%s%s", result.output, result.errors);
}

/* Its dates are hours from the first noon, at which the machine starts. */
static const char *publish(const struct time_machine *machine, int opens, int closes, const char *terms)
{
    test_write_file(path_of("cup.tournament"),
                    test_format("name = Winter Cup\nopens = %s\ncloses = %s\n%s",
                                clock_date(machine->start * SECOND + (int64_t)opens * HOUR, "%F %R UTC").text,
                                clock_date(machine->start * SECOND + (int64_t)closes * HOUR, "%F %R UTC").text, terms));
    return reload(machine);
}

static const char *names_in(struct peer *peer, const struct request *list)
{
    const msgpack_object *rows = list_rows(peer, list);
    const char *names = "";
    for (size_t i = 0; i < value_count(rows); i++)
        names = test_format("%s%s%s", names, i ? "; " : "", field_text(value_at(rows, i), "name"));
    return names;
}

static const char *standings(struct peer *peer)
{
    return names_in(peer, STANDINGS(.tournament = bytes_of("cup")));
}

static bool has_same_map(const struct peer *one, const struct peer *other)
{
    return display_map_equal(&one->screen.map, &other->screen.map);
}

TEST(a_tournament_opens_counts_tries_and_closes_by_itself)
{
    struct time_machine machine = start();
    const char *address = machine.server->address;
    struct peer *ada = peer_logged_in(address, "ada"), *bob = peer_logged_in(address, "bob");
    assert_contains(publish(&machine, 1, 3, "tries = 2\nentrants = Ada, bob, cy"), "cup lists cy, who has no account");
    assert_contains(peer_refused(ada, CUP, ERROR_DENIED), "Winter Cup opens on");
    time_machine_skip(&machine, HOUR_SECONDS + 5);
    assert_contains(peer_refused(peer_logged_in(address, "bo"), CUP, ERROR_DENIED), "the host has listed");
    peer_refused(ada, REQUEST(PLAY, .play.tournament = bytes_of("cup"), .play.wizard = true), ERROR_INVALID);
    peer_refused(ada, REQUEST(PLAY, .play.tournament = bytes_of("mug")), ERROR_NOT_FOUND);

    process_run(ARGS(YENDORD, "admin", "--data", machine.server->data, "rename", "bob", "rob"));
    peer_open(ada, CUP);
    peer_open(bob, CUP);
    assert_true(has_same_map(ada, bob));
    play_a_little_and_quit(ada);
    assert_contains(panel_of(ada), "Play try 2 of 2");
    peer_press(ada, "e");
    assert_false(ada->screen.ending.outcome || has_same_map(ada, bob));
    play_a_little_and_quit(ada);
    assert_contains(panel_of(ada), "Rank 1 of 1 in cup");
    assert_contains(peer_refused(ada, CUP, ERROR_DENIED), "You have had your tries");
    assert_string_equal(standings(ada), "ada");

    time_machine_skip(&machine, 2 * HOUR_SECONDS - 5 * MINUTE_SECONDS);
    peer_sync(bob);
    assert_contains(chat_of(bob), "closes in 5 min");
    time_machine_skip(&machine, 5 * MINUTE_SECONDS);
    play_a_little_and_quit(bob);
    assert_contains(panel_of(bob), "ended after the close");
    assert_contains(peer_refused(bob, CUP, ERROR_DENIED), "Winter Cup closed on");

    assert_contains(publish(&machine, 1, 9, ""), "cup is over and stays so");
    REQUIRE(unlink(path_of("cup.tournament")) == 0);
    reload(&machine);
    assert_string_equal(standings(ada), "ada");
    const char *first = test_format(
        "%d",
        (int)field_number(value_at(list_rows(ada, REQUEST(LIST, .list.what = bytes_of("tournaments"))), 1), "id"));
    publish(&machine, 3, 9, "");
    assert_string_equal(standings(ada), "");
    assert_string_equal(names_in(ada, STANDINGS(.tournament = bytes_of(first))), "ada");
    peer_open(ada, CUP);
}

TEST(games_and_seeds_are_sealed_by_every_route_until_the_close)
{
    struct time_machine machine = start();
    const char *address = machine.server->address;
    publish(&machine, -1, 1, "");
    struct peer *ada = peer_playing(address, "ada", CUP), *bob = peer_playing(address, "bob", CUP);
    int64_t game = bob->view.game;
    play_a_little_and_quit(bob);
    assert_false(bob->screen.ending.has_seed);
    assert_contains(peer_refused(bob, WATCH("ada"), ERROR_DENIED), "sealed until Winter Cup closes");
    peer_refused(bob, REPLAY(ada->view.game), ERROR_DENIED);
    peer_refused(ada, REPLAY(game), ERROR_DENIED);
    peer_refused(ada, EXPORT(game, "cast", 0), ERROR_DENIED);
    struct peer *guest = in_lobby(peer_greeted(address));
    peer_press(guest, "4i");
    assert_contains(screen_printed(&guest->screen), "sealed until");
    const char *shown =
        test_format("%s%s%s%s", screen_printed(&guest->screen), fetch_export(bob, game, "txt").data,
                    server_log(machine.server), test_read_file(test_format("%s/xlogfile", machine.server->data)));
    assert_contains(shown, "mode=tournament");
    peer_press(guest, "<escape>t");
    assert_contains(notice_of(guest), "nothing to show");
    assert_null(value_field(value_at(list_rows(guest, STANDINGS(.name = bytes_of("bob"))), 0), "seed"));

    /* A game in memory has to learn of a later close. */
    publish(&machine, -1, 2, "");
    time_machine_skip(&machine, HOUR_SECONDS + 5);
    peer_refused(bob, WATCH("ada"), ERROR_DENIED);
    publish(&machine, -1, 0, "");
    peer_open(bob, WATCH("ada"));
    peer_open(guest, REPLAY(game));
    peer_press(guest, "<end>");
    assert_true(guest->screen.ending.has_seed);
    assert_lacks(shown, test_format("%" PRIu64, guest->screen.ending.seed));
}

TEST(once_played_in_it_keeps_its_terms_and_its_plan_and_outlives_its_file)
{
    struct time_machine machine = start();
    const char *address = machine.server->address;
    test_write_file(path_of("cave.plan"), "plan Cave\nsuite hall\nroom rectangle 20x8\nstairs\nfinish\n");
    publish(&machine, -1, 5, "dungeon = classic\nseeds = own");
    assert_string_equal(publish(&machine, -1, 5, "dungeon = cave"), "Reloaded.\n");
    struct peer *ada = peer_playing(address, "ada", CUP);
    test_write_file(path_of("cave.plan"), "plan Cave\nsuite hall\nroom rectangle 9x5\nstairs\nfinish\n");
    const char *notes = publish(&machine, -1, 5, "dungeon = cave\ntries = 9");
    assert_contains(notes, "keeps its old dungeon and plan");
    assert_contains(notes, "keeps its old tries");
    assert_contains(publish(&machine, -1, 5, "tries = many"), "cup.tournament:4: tries");
    assert_contains(publish(&machine, 24, 48, ""), "cup has other dates in its file, but has been played in");
    REQUIRE(unlink(path_of("cup.tournament")) == 0 && unlink(path_of("cave.plan")) == 0);
    assert_contains(reload(&machine), "cup has no file, but has been played in, so it goes on");
    assert_true(has_same_map(ada, peer_playing(address, "bob", CUP)));
}

static void order(const struct time_machine *machine, const char *command, const char *name, const char *other)
{
    assert_string_equal(
        process_run(ARGS(YENDORD, "admin", "--data", machine->server->data, command, name, other)).errors, "");
}

TEST(a_list_of_entrants_follows_a_renamed_account)
{
    struct time_machine machine = start();
    struct peer *ada = peer_logged_in(machine.server->address, "ada");
    order(&machine, "rename", "ada", "eve");
    assert_string_equal(publish(&machine, -1, 5, "entrants = ada"), "Reloaded.\n");
    peer_open(ada, CUP);
}

TEST(a_reload_keeps_ids_and_the_lobby_shows_a_wide_title_by_its_name)
{
    struct time_machine machine = start();
    publish(&machine, 1, 2, "");
    struct peer *guest = in_lobby(peer_greeted(machine.server->address));
    const struct request *cup = REQUEST(LIST, .list = {.what = bytes_of("tournaments"), .tournament = bytes_of("cup")});
    int64_t id = field_number(value_at(list_rows(guest, cup), 0), "id");
    test_write_file(path_of("asia.tournament"), "name = 冬季杯\nopens = 2100-01-01\ncloses = 2100-01-02");
    publish(&machine, 3, 4, "tries = 2");
    assert_int_equal(field_number(value_at(list_rows(guest, cup), 0), "id"), id);
    peer_press(guest, "e");
    assert_contains(screen_printed(&guest->screen), "asia");
}

TEST(a_restart_keeps_tries_and_seeds)
{
    folder = test_folder();
    const char *settings[] = {test_format("tournaments=%s", folder), "daily_dungeon=suites", NULL};
    test_write_file(path_of("cup.tournament"), "opens = 2000-01-01\ncloses = 2199-01-01");
    struct server *server = server_start(settings);
    struct peer *ada = peer_playing(server->address, "ada", CUP);
    server_kill(server);
    server_restart(server);
    assert_true(has_same_map(ada, peer_playing(server->address, "bob", CUP)));
    ada = peer_logged_in(server->address, "ada");
    peer_refused(ada, CUP, ERROR_DENIED);
    peer_open(ada, REQUEST(PLAY, .play.daily = true, .play.is_new = true));
    assert_string_equal(
        field_text(value_at(list_rows(ada, REQUEST(LIST, .list.what = bytes_of("tournaments"))), 0), "dungeon"),
        "suites");
    server_stop(server);
}

static const char *run_client(const struct time_machine *machine, const char *flag, const char *other,
                              const char *value)
{
    struct run_result result = process_run(ARGS(YENDOR, machine->server->address, flag, other, value));
    return test_format("%s%s", result.output, result.errors);
}

TEST(a_changed_plan_a_bot_and_a_past_day_each_have_a_table)
{
    struct time_machine machine = start();
    const char *address = machine.server->address;
    const struct request *cave = REQUEST(PLAY, .play.dungeon = bytes_of("cave"), .play.is_new = true);
    const char *plans[] = {"plan Cave\nsuite hall\nroom rectangle 20x8\nstairs\nfinish",
                           "# Dark.\r\nplan Cave\r\nsuite hall\r\n  room rectangle 20 x 8\r\nstairs\nfinish\r\n",
                           "plan Cave\nsuite hall\nroom rectangle 9x5\nstairs\nfinish"};
    const char *names[] = {"ada", "bob", "cy"};
    for (int i = 0; i < 3; i++) {
        test_write_file(path_of("cave.plan"), plans[i]);
        reload(&machine);
        play_a_little_and_quit(peer_playing(address, names[i], cave));
    }
    struct peer *robot = peer_logged_in(address, "robot");
    peer_ask(robot, REQUEST(ACCOUNT, .account.is_bot = number_of(true)));
    peer_open(robot, cave);
    play_a_little_and_quit(robot);
    assert_contains(panel_of(robot), "Rank 1 of 1 in cave, bots");
    assert_string_equal(names_in(robot, STANDINGS(.dungeon = bytes_of("cave"))), "cy");
    assert_string_equal(names_in(robot, STANDINGS(.dungeon = bytes_of("cave"), .division = bytes_of("bots"))), "robot");
    const struct request *tables = REQUEST(LIST, .list.what = bytes_of("tables"));
    const char *today = test_format("%s", clock_date(machine.start * SECOND, "%F").text);
    assert_string_equal(names_in(robot, tables), test_format("cave; cave, bots; cave until %s", today));
    uint64_t old = (uint64_t)field_number(value_at(list_rows(robot, tables), 2), "table");
    assert_string_equal(names_in(robot, STANDINGS(.table = number_of(old))), "ada; bob");

    assert_contains(run_client(&machine, "--tables", "--dungeon", "cave"), test_format("%d  cave until", (int)old));
    assert_contains(run_client(&machine, "--scores", "--table", test_format("%d", (int)old)), "bob");

    peer_ask(robot, REQUEST(ACCOUNT, .account.is_bot = number_of(false)));
    peer_open(robot, REQUEST(PLAY, .play.daily = true, .play.is_new = true));
    play_a_little_and_quit(robot);
    time_machine_skip(&machine, DAY_SECONDS);
    assert_string_equal(names_in(robot, STANDINGS(.daily = true)), "");
    assert_string_equal(names_in(robot, STANDINGS(.day = bytes_of("yesterday"))), "robot");
    assert_string_equal(names_in(robot, STANDINGS(.day = bytes_of(today))), "robot");
    assert_contains(run_client(&machine, "--scores", "--day", today), "robot");
    assert_contains(peer_refused(robot, STANDINGS(.day = bytes_of("1/2/2027")), ERROR_INVALID), "ambiguous");
}

TEST(the_lobby_leads_to_a_try_to_standings_and_to_every_table)
{
    struct time_machine machine = start();
    publish(&machine, -1, 50, "tries = 3\nranking = deepest");
    struct peer *ada = in_lobby(peer_logged_in(machine.server->address, "ada"));
    struct peer *guest = in_lobby(peer_greeted(machine.server->address));
    assert_contains(screen_printed(&ada->screen), "e Winter Cup, 2 days left");
    peer_press(guest, "e");
    assert_contains(screen_printed(&guest->screen), "The deepest hero in delve wins.");
    peer_press(guest, "<enter>");
    peer_press(ada, "ee");
    assert_contains(screen_printed(&ada->screen), "Start try 1 of 3 at Winter Cup?");
    peer_press(ada, "y");
    play_a_little_and_quit(ada);
    time_machine_skip(&machine, 2);
    await_text(guest, "1 ada");
    peer_press(ada, "<enter>");
    assert_contains(screen_printed(&ada->screen), "e Play try 2 of 3  Rank 1 of 1");
    assert_contains(screen_printed(&ada->screen), "ada leads.");
    assert_contains(run_client(&machine, "--tournaments", NULL, NULL), "ada     The deepest hero");
    assert_contains(run_client(&machine, "--scores", "--tournament", "cup"), "ada     cup");

    peer_press(ada, "byp");
    play_a_little_and_quit(ada);
    peer_press(guest, "2");
    assert_contains(screen_printed(&guest->screen), "No game has been finished");
    peer_press(guest, "a<enter>");
    assert_contains(screen_printed(&guest->screen), "s delve, bots");
    assert_contains(focused_row(guest), "ada bot");
}
