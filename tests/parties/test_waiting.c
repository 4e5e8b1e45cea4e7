/* The host's clock in a shared fight. */
#include "tests/parties/friends.h"

static const char *const arena = "language 2\n"
                                 "wanderers off\n"
                                 "plan Arena\n"
                                 "    size 40x16\n"
                                 "    grid 1x1\n"
                                 "    suite den\n"
                                 "        region a1\n"
                                 "        rooms 1 rectangle 7x5 lit\n"
                                 "        boss Grim, kestrel\n"
                                 "        strengths health 500\n"
                                 "        stairs\n"
                                 "    finish\n";

static bool status_has(const struct peer *peer, const char *words)
{
    return strstr(screen_printed(&peer->screen), words) != NULL;
}

static void await_status(struct peer *peer, const char *words, bool is_there)
{
    while (status_has(peer, words) != is_there)
        peer_await(peer, REPLY_FRAME);
}

static void move_until_waiting(struct peer *peer)
{
    for (int tries = 0; !status_has(peer, "Waiting for bob") && heroes_shown(peer) == 2; tries++) {
        REQUIRE(tries < 20);
        peer_press(peer, "<escape>s");
    }
}

TEST(a_laggard_loses_turns_and_is_then_lifted_and_a_crash_forgets_none_of_it)
{
    const char *plans = test_folder();
    test_write_file(test_format("%s/arena.plan", plans), arena);
    struct server *server = server_start(ARGS("party_move_seconds=1", test_format("plans=%s", plans)));
    struct pair pair = pair_new(server, NEW_PARTY(.dungeon = bytes_of("arena"), .seed = number_of(1), .wizard = true));
    peer_press(pair.ada, "<ctrl-e><ctrl-e><ctrl-e><ctrl-e>");
    peer_press(pair.bob, "<ctrl-e><ctrl-e><ctrl-e><ctrl-e>");
    int passes = 0;
    for (; move_until_waiting(pair.ada), heroes_shown(pair.ada) == 2; passes++)
        await_status(pair.ada, "Waiting for bob", false);
    assert_in_range(passes, 1, 3);
    await_status(pair.bob, "Off the map", true);

    server_kill(server);
    server_restart(server);
    assert_same_screen(&in_party(server, "ada", JOIN(pair.code))->screen, &pair.ada->screen);
}
