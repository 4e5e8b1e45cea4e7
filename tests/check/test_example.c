/* The example bot plays a real game. */
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

#define BOT YENDOR_SOURCE_DIR "/protocol/examples/bot.py"

static struct run_result run_bot(const struct server *server, const char *seed)
{
    return process_run(ARGS((YENDOR_PYTHON), (BOT), "--host=127.0.0.1", "--port", strchr(server->address, ':') + 1,
                            "--keys=100", "--seed", seed));
}

TEST(it_finds_the_stairs_and_reports_what_the_server_has)
{
    struct server *server = server_start(NULL);
    /* It is no hero: it may die within these keys. */
    for (int seed = 1; seed <= 10; seed++) {
        struct run_result result = run_bot(server, test_format("%d", seed));
        assert_string_equal(result.errors, "");
        assert_int_equal(result.status, 0);
        if (!strstr(result.output, "saved") || strstr(result.output, "level 1 "))
            continue;
        const struct screen *saved = &peer_playing(server->address, "bot", NULL)->screen;
        assert_string_equal(result.output, test_format("saved on level %s after %u keys\n",
                                                       status_value(&saved->status, "Level"), saved->step));
        assert_contains(server_log(server), " bot=yes");
        return;
    }
    FAIL("the bot never got down alive");
}

TEST(it_tells_of_a_refusal)
{
    struct run_result result = run_bot(server_start(ARGS("plain_from=nowhere")), "1");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "bot: denied: ");
}

TEST(it_says_that_it_knows_no_passwords)
{
    struct run_result result = run_bot(server_start(ARGS("auth=password")), "1");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "--set auth=none");
}
