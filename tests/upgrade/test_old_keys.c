/* Keys that a crash left are folded into their saves, or kept, or dropped; the last only when asked. */
#include "tests/host/playing.h"

#include "store/journal.h"

#define YENDORD_ON(data, ...) process_run(ARGS(YENDORD, "--data", data, __VA_ARGS__))

/* Leaves a stopped server whose journal has these keys after the player's save. */
static struct peer *crash_with_keys(struct server *server, const char *keys, int rules_version)
{
    struct peer *player = peer_playing(server->address, "ada", SEEDED(2));
    peer_press(player, "............");
    server_stop(server);

    struct store *store = store_open(server->data, &(struct problem){0});
    REQUIRE(store);
    for (uint32_t i = 0; keys[i]; i++) {
        struct journal_entry key = {player->view.game, player->screen.step + 1 + i, {(uint32_t)keys[i]}, false, 1};
        assert_int_equal(store_journal_append(store, &key, 1, rules_version, NULL), STORE_OK);
    }
    store_close(store);
    return player;
}

static void fold(const struct server *server)
{
    struct run_result run = YENDORD_ON(server->data, "--fold-journal");
    assert_int_equal(run.status, 0);
    assert_contains(run.errors, "journal-folded games=1");
    assert_int_equal(store_sql(server, "SELECT (SELECT count(*) FROM journal) + (SELECT count(*) FROM tails)"), 0);
}

TEST(folding_plays_the_keys_into_the_save)
{
    struct server *server = server_start(NULL);
    crash_with_keys(server, "lli", GAME_RULES_VERSION);
    fold(server);
    server_restart(server);
    struct twin *twin = twin_new("ada", 2, false);
    twin_press(twin, "............lli");
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &twin->screen);
}

TEST(folding_finishes_a_game_that_its_keys_end)
{
    struct server *server = server_start(NULL);
    crash_with_keys(server, "Qy", GAME_RULES_VERSION);
    fold(server);
    assert_int_equal(store_sql(server, "SELECT rules_version FROM games WHERE outcome = 'quit'"), GAME_RULES_VERSION);
    assert_contains(test_read_file(test_format("%s/xlogfile", server->data)), "name=ada");
}

TEST(folding_fails_without_a_store_or_room_or_the_lock)
{
    struct server *server = server_start(NULL);
    assert_contains(YENDORD_ON(server->data, "--fold-journal").errors, "in use");
    assert_contains(YENDORD_ON(test_folder(), "--fold-journal").errors, "No such file");
    crash_with_keys(server, "ll", GAME_RULES_VERSION);
    store_sql(server, "CREATE TRIGGER failing BEFORE UPDATE ON snapshots BEGIN SELECT RAISE(ABORT, ''); END");
    assert_int_equal(YENDORD_ON(server->data, "--fold-journal").status, 1);
    store_sql(server, "DROP TRIGGER failing");
    fold(server);
}

TEST(keys_of_other_rules_are_dropped_only_when_asked_and_the_player_is_told)
{
    struct server *server = server_start(NULL);
    struct peer *before = crash_with_keys(server, "i", GAME_RULES_VERSION + 1);
    struct run_result refusal = YENDORD_ON(server->data, "--listen", "127.0.0.1:0");
    assert_int_equal(refusal.status, 1);
    assert_contains(refusal.errors, "keys of 1 game that");
    assert_int_equal(YENDORD_ON(server->data, "--fold-journal").status, 1);
    assert_int_equal(store_sql(server, "SELECT count(*) FROM journal"), 1);

    assert_int_equal(YENDORD_ON(server->data, "--fold-journal", "--drop-old-keys").status, 0);
    server_restart(server);
    struct peer *after = peer_playing(server->address, "ada", NULL);
    peer_sync(after);
    assert_same_screen(&after->screen, &before->screen);
    assert_int_equal(after->overlay.chat_count, 1);
    assert_contains(after->overlay.chat[0].text, "other rules");

    peer_press(after, "s");
    server_kill(server);
    server_restart(server);
    assert_same_screen(&peer_playing(server->address, "ada", NULL)->screen, &after->screen);
}

TEST(whoever_plays_alone_is_given_the_same_choice)
{
    const char *home = test_folder();
    crash_with_keys(server_start_in(test_format("%s/yendor", home), NULL), "i", GAME_RULES_VERSION + 1);
    struct run_result run = process_run(ARGS(test_format("XDG_DATA_HOME=%s", home), YENDOR, "ada@", "--keys", "s"));
    assert_int_equal(run.status, 1);
    assert_contains(run.errors, "--set private=yes");
    assert_contains(run.errors, "--fold-journal --drop-old-keys");
}
