/* What a release stored opens whole in every later one. Each format version has a store here that a real server wrote,
 * and the Screen that its player last saw. A missing pair is written anew, which is right only before its release. */
#include "tests/host/playing.h"

#include <unistd.h>

#include "common/screen/printout.h"
#include "store/store.h"

#define FIXTURES YENDOR_SOURCE_DIR "/tests/host/fixtures"
#define ADA(...) REQUEST(LOGIN, .login.name = bytes_of("Ada"), .login.password = bytes_of("a fixture"), __VA_ARGS__)

enum { LATEST_VERSION = 1 };

static const char *const settings[] = {"auth=password", NULL};

/* The parts of a Screen that a later release has no reason to word differently. */
static const char *lasting_parts(const struct screen *screen)
{
    struct buffer map = {0};
    printout_map(&map, &screen->map, CHARSET_ASCII);
    const char *text = test_format("step %u, level %s, hit points %s, gold %s\n%s", screen->step,
                                   status_value(&screen->status, "Level"), status_value(&screen->status, "Hp"),
                                   status_value(&screen->status, "Gold"), buffer_text(&map));
    buffer_free(&map);
    return text;
}

static void copy_file(const char *from, const char *to)
{
    assert_int_equal(process_run(ARGS("cp", from, to)).status, 0);
}

static void write_fixture(const char *store_path, const char *screen_path)
{
    struct server *server = server_start(settings);
    struct peer *ada = peer_greeted(server->address);
    peer_ask(ada, ADA(.login.is_new = true));
    peer_open(ada, REQUEST(PLAY, .play.is_new = true));
    play_a_little_and_quit(ada);
    peer_open(ada, WIZARD(5));
    peer_press(ada,
               "<ctrl-h><ctrl-e><ctrl-e><ctrl-e><ctrl-g>3<enter>Cwand<enter>Cring<enter>x\tx\tx\tx\tx\tx\tx\tx\td");
    test_write_file(screen_path, lasting_parts(&ada->screen));
    peer_close(ada);
    server_stop(server);
    store_sql(server, "VACUUM");
    copy_file(test_format("%s/" STORE_FILE_NAME, server->data), store_path);
}

static void check_fixture(const char *store_path, const char *screen_path)
{
    const char *data = test_folder();
    copy_file(store_path, test_format("%s/" STORE_FILE_NAME, data));
    struct peer *ada = peer_greeted(server_start_in(data, settings)->address);
    peer_ask(ada, ADA(.login.is_new = false));

    const msgpack_object *score = value_at(list_rows(ada, REQUEST(LIST, .list.what = bytes_of("scores"))), 0);
    assert_string_equal(field_text(score, "name"), "Ada");
    peer_open(ada, REQUEST(REPLAY, .replay.game = number_of((uint64_t)field_number(score, "game"))));
    assert_string_equal(status_value(&ada->screen.status, "Hp"), "12/12");

    peer_open(ada, REQUEST(PLAY, .play.is_new = false));
    assert_string_equal(lasting_parts(&ada->screen), test_read_file(screen_path));
    assert_non_null(ada->screen.prompt);
    peer_press(ada, "a");
    assert_null(ada->screen.prompt);
}

TEST(the_store_of_every_release_opens_with_its_account_score_recording_and_save)
{
    for (int version = 1; version <= LATEST_VERSION; version++) {
        const char *store_path = test_format(FIXTURES "/store-%d.db", version);
        const char *screen_path = test_format(FIXTURES "/screen-%d.txt", version);
        if (version == LATEST_VERSION && access(store_path, F_OK) != 0) {
            write_fixture(store_path, screen_path);
            FAIL("%s was missing and has been written; commit it", store_path);
        }
        check_fixture(store_path, screen_path);
    }
}
