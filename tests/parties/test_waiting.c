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

static struct pair in_arena(const char *time_to_move)
{
    const char *plans = test_folder();
    test_write_file(test_format("%s/arena.plan", plans), arena);
    struct server *server = server_start(ARGS(time_to_move, test_format("plans=%s", plans)));
    struct pair pair = pair_new(server, NEW_PARTY(.dungeon = bytes_of("arena"), .seed = number_of(1), .wizard = true));
    peer_press(pair.ada, "<ctrl-e><ctrl-e><ctrl-e><ctrl-e>");
    peer_press(pair.bob, "<ctrl-e><ctrl-e><ctrl-e><ctrl-e>");
    return pair;
}

TEST(a_laggard_loses_turns_and_is_then_lifted_and_a_crash_forgets_none_of_it)
{
    struct pair pair = in_arena("party_move_seconds=1");
    struct server *server = pair.server;
    int passes = 0;
    for (; move_until_waiting(pair.ada), heroes_shown(pair.ada) == 2; passes++)
        await_status(pair.ada, "Waiting for bob", false);
    assert_in_range(passes, 1, 3);
    await_status(pair.bob, "Off the map", true);

    server_kill(server);
    server_restart(server);
    assert_same_screen(&in_party(server, "ada", JOIN(pair.code))->screen, &pair.ada->screen);
}

TEST(those_who_have_moved_leave_the_map_before_the_one_whose_going_ends_the_round)
{
    struct pair pair = in_arena("party_move_seconds=600");
    struct peer *cy = in_party(pair.server, "cy", JOIN(pair.code));
    for (int tries = 0; !status_has(cy, "Waiting for ada") || !status_has(pair.bob, "Waiting for ada"); tries++) {
        REQUIRE(tries < 20);
        peer_press(cy, "<escape>s");
        peer_press(pair.bob, "<escape>s");
        peer_sync(cy);
    }
    server_kill(pair.server);
    server_restart(pair.server);

    const struct screen *screen = &in_party(pair.server, "cy", JOIN(pair.code))->screen;
    const char *messages = "";
    for (int i = 0; i < screen->message_count; i++)
        messages = test_format("%s%s\n", messages, screen->messages[i].text);
    assert_contains(messages, "bob fades");
    assert_contains(strstr(messages, "bob fades"), "ada fades");
}
