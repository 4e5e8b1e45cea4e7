/* Bans, mutes, moderators, struck scores and renaming. */

#include "common/memory.h"
#include "common/rng.h"
#include "host/env/duration.h"
#include "host/net/ranges.h"
#include "tests/hosting/hosting.h"

#define WATCH(player) REQUEST(WATCH, .watch.name = bytes_of(player))

TEST(lengths_of_time_are_read_as_people_write_them)
{
    static const char *const same[][2] = {
        {"7d", "7 days"},
        {"1 Week", "7 days"},
        {"36H", "1 day 12 hours"},
        {"1d12h", "1 day 12 hours"},
        {"1.5h", "1 hour 30 minutes"},
        {"1 hour and 30 min", "1 hour 30 minutes"},
        {"30m", "30 minutes"},
        {" an hour ", "1 hour"},
        {"2mo", "60 days"},
        {"90s", "1 minute 30 seconds"},
        {"1y", "1 year"},
        {"forever", ""},
    };
    int64_t duration;
    struct problem problem;
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        REQUIRE(duration_parse(same[i][0], &duration, &problem));
        assert_string_equal(duration_format(duration).text, same[i][1]);
    }
    for (const char *const *text = ARGS("", "7", "d", "0d", "-1d", "7x", "1M", "1,5h", "1.2.3h", "7d spam", "101y",
                                        "99999999999999999999999d", "nan d");
         *text; text++)
        if (duration_parse(*text, &duration, &problem))
            FAIL("\"%s\" was taken", *text);
}

static const char *name_of(const char *text)
{
    struct range range;
    char name[SANCTION_TARGET_SIZE];
    if (!range_parse(text, &range, &(struct problem){0}))
        return "";
    range_name(range, name);
    return test_format("%s", name);
}

TEST(a_range_has_one_name_however_it_is_written)
{
    for (const char *const *text = ARGS("192.0.2.7/24", "192.0.2.*", "192.0.2/24", "192.0.2.0/255.255.255.0",
                                        "192.0.2.0 - 192.0.2.255", "192.0.2.0-255", "::ffff:192.0.2.0/120");
         *text; text++)
        assert_string_equal(name_of(*text), "192.0.2.0/24");
    for (const char *const *text = ARGS("2001:DB8::/32", "[2001:db8::1]/32", "2001:db8:*", "2001:db8::*"); *text;
         text++)
        assert_string_equal(name_of(*text), "2001:db8::/32");
    assert_string_equal(name_of("[2001:db8::1]:22"), "2001:db8::/64");
    assert_string_equal(name_of("2001:db8::1/128"), "2001:db8::/64");
    assert_string_equal(name_of("192.0.2.7:51000"), "192.0.2.7");
    for (const char *const *text = ARGS("*", "192.0.2", "192.0.2*", "192.*.2.1", "192.0.2.0/33",
                                        "192.0.2.0/255.0.255.0", "192.0.2.9-1", "192.0.2.1-::1", "192.0.2.0/", "unix");
         *text; text++)
        assert_string_equal(name_of(*text), "");
}

TEST(any_range_is_read_back_from_its_name)
{
    struct rng rng = rng_stream(17, "ranges", 0);
    for (int i = 0; i < 1000; i++) {
        struct range range = {i % 2}, again;
        /* No IPv6 address here is one that stands for an IPv4 one. */
        range.first = range.is_ipv6 ? rng_next(&rng) >> 1 : rng_next(&rng) >> 33;
        range.last = range.first | ((rng_next(&rng) >> 33) >> i % 32);
        char name[SANCTION_TARGET_SIZE];
        range_name(range, name);
        REQUIRE(range_parse(name, &again, &(struct problem){0}));
        assert_true(again.is_ipv6 == range.is_ipv6 && again.first == range.first && again.last == range.last);
    }
}

TEST(a_ban_says_how_its_words_were_taken)
{
    struct server *server = server_start(NULL);
    struct peer *troll = peer_logged_in(server->address, "Troll");
    const char *told = admin(server, ARGS("ban", "troll", "7d", "spam"));
    assert_contains(told, "Banned Troll, and closed 1 connection.\nIt lasts 7 days, until ");
    assert_contains(told, "the reason \"spam\".\n");
    peer_await_bye(troll, BYE_KICKED);
    assert_contains(troll->reply.text, "for 7 days: spam");
    assert_contains(admin(server, ARGS("ban", "troll", "spam", "--for=1w")), "It lasts 7 days");
    assert_contains(admin(server, ARGS("ban", "--for", "2", "days", "troll")), "It lasts 2 days");

    /* As a script passes a reason, and as a reason may begin. */
    told = admin(server, ARGS("ban", "troll", "7d spam"));
    assert_contains(told, "until it is lifted, and gives the reason \"7d spam\"");
    assert_contains(told, "again with --for");
    assert_contains(admin(server, ARGS("ban", "troll", "2", "days", "of", "spam")), "again with --for");
    assert_lacks(admin(server, ARGS("ban", "troll", "3", "strikes")), "--for");

    assert_contains(admin(server, ARGS("ban", "trol")), "No account is called trol");
    assert_contains(admin_fails(server, ARGS("ban", "troll", "--for", "7")), "no length of time");
    assert_contains(admin_fails(server, ARGS("ban", "troll", "-for", "7d")), "did you mean --for?");
}

TEST(a_ban_on_a_range_closes_and_keeps_out_just_that)
{
    struct server *server = server_start(ARGS(PUBLIC));
    const char *gateway = gateway_of(server);
    struct peer *inside = visitor(gateway, "192.0.2.50"), *outside = visitor(gateway, "192.0.2.51");
    admin(server, ARGS("ban", "192.0.2.10", "-", "192.0.2.50", "bots"));
    admin(server, ARGS("ban", "::/1"));
    peer_await_bye(inside, BYE_KICKED);
    peer_sync(outside);
    assert_contains(turned_away(peer_connect(gateway), "192.0.2.10", ERROR_DENIED), "server: bots");
    turned_away(peer_connect(gateway), "2001:db8::1", ERROR_DENIED);
    visitor(gateway, "192.0.2.9");
    assert_contains(admin_fails(server, ARGS("unban", "192.0.2.11")), "only as part of 192.0.2.10-192.0.2.50");
    admin(server, ARGS("unban", "192.0.2.10-50"));
    visitor(gateway, "192.0.2.10");
}

static struct peer *watching_as(const struct server *server, const char *name, const char *player)
{
    struct peer *peer = peer_logged_in(server->address, name);
    peer_open(peer, WATCH(player));
    return peer;
}

/* Returns the last line of chat that the speaker has. */
static const char *say(struct peer *speaker, const char *line)
{
    peer_press(speaker, test_format("\"%s<enter>", line));
    return test_format("%s", speaker->overlay.chat[speaker->overlay.chat_count - 1].text);
}

TEST(a_moderator_mutes_and_kicks_from_chat_and_is_logged)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    struct peer *mod = watching_as(server, "Mo", "ada"), *troll = watching_as(server, "troll", "ada");
    assert_contains(say(mod, "/kick troll"), "Only moderators");
    admin(server, ARGS("promote", "mo"));
    assert_contains(say(mod, "/mute TROLL 2 hours no ads"), "It lasts 2 hours");
    assert_contains(say(troll, "buy gold"), "You are muted for 2 hours: no ads");
    assert_contains(say(mod, "/mtue troll"), "Commands:");
    peer_sync(ada);
    assert_int_equal(ada->overlay.chat_total, 0);
    assert_contains(admin(server, ARGS("mutes")), "[by Mo]");
    say(mod, "/unmute troll");
    assert_string_equal(say(troll, "/me is sorry"), "/me is sorry");

    assert_contains(say(mod, "/kick mo"), "is a moderator");
    assert_contains(say(mod, "/kick 127.0.0.1"), "nobody here");
    admin(server, ARGS("mute", "troll"));
    assert_contains(say(mod, "/unmute troll"), "the host has muted");
    assert_contains(say(mod, "/mute troll 1s"), "the host has muted");
    say(mod, "/kick troll enough");
    peer_await_bye(troll, BYE_KICKED);
    assert_string_equal(troll->reply.text, "The moderator Mo has disconnected you: enough");
    admin(server, ARGS("demote", "mo"));
    assert_contains(say(mod, "/kick ada"), "Only moderators");

    assert_int_equal(count_of(server_log(server), " by=Mo\n"), 3);
    assert_contains(server_log(server), "kicked target=troll reason=\"enough\" by=Mo\n");
    assert_contains(server_log(server), "muted target=troll reason=\"\" until=lifted by=host\n");
}

static size_t scores_of(struct peer *peer)
{
    return value_count(value_field(peer_ask(peer, REQUEST(LIST, .list.what = bytes_of("scores"))), "rows"));
}

TEST(a_struck_score_leaves_its_table_until_it_is_restored)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_playing(server->address, "ada", NULL);
    assert_contains(admin_fails(server, ARGS("strike", "1")), "has not ended");
    /* Dead or alive after that, the hero has a ranked game. */
    peer_press(ada, "ssssssssssssssssssss");
    peer_open(ada, NEW_GAME());
    assert_int_equal(scores_of(ada), 1);
    assert_contains(admin_fails(server, ARGS("restore", "1")), "not struck");
    assert_contains(admin(server, ARGS("strike", "1", "a", "bot")), "Struck ada's score");
    assert_int_equal(scores_of(ada), 0);
    assert_contains(admin(server, ARGS("struck")), "Z  a bot\n");
    admin(server, ARGS("restore", "1"));
    assert_int_equal(scores_of(ada), 1);
    assert_contains(server_log(server), "score-struck name=ada game=1 reason=\"a bot\" by=host\n");
}

TEST(a_long_list_of_accounts_comes_whole_in_parts)
{
    enum { MANY = 205 };
    struct server *server = server_start(NULL);
    for (int i = 0; i < MANY; i++)
        peer_close(peer_logged_in(server->address, test_format("%s%d", i % 2 ? "ant" : "Ape", i)));
    admin(server, ARGS("mute", "ant7"));
    assert_int_equal(count_of(admin(server, ARGS("accounts")), "\n"), 1 + MANY);
    const char *muted = admin(server, ARGS("accounts", "MUTED"));
    assert_int_equal(count_of(muted, "\n"), 2);
    assert_contains(muted, "\nant7 ");
}

TEST(a_rename_carries_over_to_a_game_in_progress_its_audience_and_a_mute)
{
    struct server *server = server_start(NULL);
    struct peer *player = peer_playing(server->address, "Rude", NEW_GAME(.seed = number_of(1)));
    struct peer *fan = watching_as(server, "bob", "rude");
    peer_press(player, "ssssssssssss");
    admin(server, ARGS("mute", "rude"));
    assert_contains(admin_fails(server, ARGS("rename", "rude", "BOB")), "bob is taken");
    assert_contains(admin_fails(server, ARGS("rename", "rude", "two", "words")), "cannot be used");
    admin(server, ARGS("rename", "rude", "Ada"));
    assert_contains(say(player, "hello"), "You are muted");
    peer_sync(fan);
    assert_string_equal(fan->view.name, "Ada");
    assert_same_screen(&peer_watching(server->address, "ada")->screen, &player->screen);
    assert_contains(admin_fails(server, ARGS("ban", "rude")), "rude is now called Ada");
    assert_contains(admin(server, ARGS("account", "rude")), "Name        Ada\nFormerly    Rude\n");

    /* The snapshot still has the first name, and a client may too. */
    server_kill(server);
    server_restart(server);
    player = peer_playing(server->address, "rude", NULL);
    assert_string_equal(player->view.name, "Ada");
    peer_press(player, "Qy");
    assert_contains(screen_printed(&player->screen), "Ada thought better of it");
    assert_contains(server_log(server), "game-ended name=Ada game=1 ");
}
