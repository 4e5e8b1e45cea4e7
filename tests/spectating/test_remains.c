/* What is remembered of heroes: their graves, the feed, and their players' pages. */
#include "tests/spectating/company.h"

#define BARROW(...) REQUEST(PLAY, .play = {.dungeon = bytes_of("barrow"), .is_new = true, __VA_ARGS__})
#define PLANS "plans=" YENDOR_SOURCE_DIR "/tests/web"

static const char *const haunted[] = {PLANS, "remains_percent=100", "daily_dungeon=barrow", NULL};

static const char *shown(const struct peer *peer)
{
    return screen_printed(&peer->screen);
}

static struct peer *descended(struct peer *player)
{
    for (int tries = 0; player->screen.facts.vitals.depth < 2; tries++) {
        REQUIRE(tries < 20);
        peer_press(player, ">");
    }
    return player;
}

static struct peer *on_level_two(const struct server *server, const char *name, const struct request *play)
{
    return descended(peer_playing(server->address, name, play));
}

/* Returns the game's number. */
static int64_t die(struct peer *player)
{
    for (int tries = 0; !player->screen.ending.outcome; tries++) {
        REQUIRE(tries < 200);
        peer_press(player, "\t");
    }
    return player->view.game;
}

/* Or NULL. */
static const struct place_fact *grave_of(const struct peer *player)
{
    const struct fact_rows *list = &player->screen.facts.lists[FACT_PLACES];
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->places[i].category, "grave") == 0)
            return &list->places[i];
    return NULL;
}

static void read_stone(struct peer *player)
{
    REQUIRE(grave_of(player));
    struct point at = grave_of(player)->at;
    for (int tries = 0; !point_equal(player->screen.focus, at); tries++) {
        REQUIRE(tries < 20);
        peer_press(player, test_format("<inspect-%d,%d><enter>", at.x, at.y));
    }
    peer_press(player, ",");
}

TEST(a_grave_leads_to_the_replay_and_back_and_outlasts_a_crash)
{
    struct server *server = server_start(haunted);
    int64_t grave = die(on_level_two(server, "ada", BARROW()));
    struct peer *bob = on_level_two(server, "bob", BARROW());
    read_stone(bob);
    assert_contains(shown(bob), "killed by a jabberwock");
    assert_contains(shown(bob), "I was saving that potion");
    const char *at_the_stone = shown(bob);
    int64_t game = bob->view.game;

    peer_press(bob, "w");
    await_view(bob, VIEW_REPLAY, "ada");
    assert_int_equal(bob->view.game, grave);
    await_notice(bob, "q back to your game");
    peer_press(bob, "q");
    await_view(bob, VIEW_PLAY, "bob");
    assert_int_equal(bob->view.game, game);
    assert_string_equal(shown(bob), at_the_stone);

    peer_press(bob, "o");
    assert_contains(shown(bob), "ghost rises");
    server_kill(server);
    server_restart(server);
    assert_same_screen(&peer_playing(server->address, "bob", NULL)->screen, &bob->screen);
}

TEST(graves_are_for_ordinary_games_of_others_and_are_met_once)
{
    struct server *server = server_start(haunted);
    die(on_level_two(server, "seeded", BARROW(.seed = number_of(1))));
    die(on_level_two(server, "wizard", BARROW(.wizard = true)));
    die(on_level_two(server, "entrant", BARROW(.daily = true)));
    struct peer *shy = on_level_two(server, "shy", BARROW());
    peer_press(shy, "|!<escape>");
    die(shy);
    struct peer *ada = on_level_two(server, "ada", BARROW());
    assert_null(grave_of(ada));
    die(ada);

    assert_null(grave_of(on_level_two(server, "ada", BARROW())));
    assert_null(grave_of(on_level_two(server, "bob", BARROW(.seed = number_of(1)))));
    assert_null(grave_of(on_level_two(server, "bob", BARROW(.wizard = true))));
    assert_null(grave_of(on_level_two(server, "bob", BARROW(.daily = true))));
    /* A game that ends above it does not use it up. */
    peer_playing(server->address, "bob", BARROW());
    assert_non_null(grave_of(on_level_two(server, "bob", BARROW())));
    assert_null(grave_of(on_level_two(server, "bob", BARROW())));
}

TEST(a_lone_player_finds_their_own_dead_and_a_host_can_have_none)
{
    static const char *const alone[] = {PLANS, "remains_percent=100", "private=yes", NULL};
    static const char *const none[] = {PLANS, "remains_percent=100", "remains=no", NULL};
    struct server *server = server_start(haunted);
    die(on_level_two(server, "ada", BARROW()));
    server_kill(server);
    server = server_start_in(server->data, none);
    assert_null(grave_of(on_level_two(server, "bob", BARROW())));
    server_kill(server);
    server = server_start_in(server->data, alone);
    assert_non_null(grave_of(on_level_two(server, "ada", BARROW())));
}

TEST(a_game_that_is_already_made_follows_renaming_and_deletion)
{
    struct server *server = server_start(haunted);
    die(on_level_two(server, "ada", BARROW()));
    read_stone(on_level_two(server, "cy", BARROW()));
    server_kill(server);
    store_sql(server, "UPDATE accounts SET name = 'Countess' WHERE name = 'ada'");
    server_restart(server);
    assert_contains(shown(peer_playing(server->address, "cy", NULL)), "Countess");

    struct peer *bob = peer_playing(server->address, "bob", BARROW());
    assert_int_equal(process_run(ARGS((YENDORD), "admin", "--data", server->data, "delete", "Countess")).status, 0);
    /* A spectator brings on the refresh that would come within a second. */
    peer_watching(server->address, "bob");
    await_notice(bob, "1 watching");
    read_stone(descended(bob));
    assert_contains(shown(bob), "a stranger");
    assert_lacks(shown(bob), "Countess");
    assert_lacks(shown(bob), "w) watch");
    assert_null(grave_of(on_level_two(server, "dee", BARROW())));
}

/* A line each. */
static const char *feed_of(struct peer *peer)
{
    const msgpack_object *rows = list_rows(peer, REQUEST(LIST, .list.what = bytes_of("feed")));
    const char *text = "";
    for (size_t i = 0; i < value_count(rows); i++)
        text = test_format("%s%s %s\n", text, field_text(value_at(rows, i), "name"),
                           field_text(value_at(rows, i), "text"));
    return text;
}

static struct peer *at_the_bottom(const struct server *server, const char *name, const struct request *play)
{
    struct peer *player = on_level_two(server, name, play);
    for (int tries = 0; player->screen.facts.vitals.depth < 3; tries++) {
        REQUIRE(tries < 20);
        peer_press(player, ">");
    }
    return player;
}

TEST(the_feed_leads_to_games_and_leaves_out_closed_ones)
{
    struct server *server = server_start(haunted);
    int64_t death = die(on_level_two(server, "ada", BARROW(.seed = number_of(1))));
    at_the_bottom(server, "wizard", BARROW(.seed = number_of(1), .wizard = true));
    struct peer *bob = at_the_bottom(server, "bob", BARROW(.seed = number_of(1)));
    struct peer *guest = in_lobby(peer_greeted(server->address));
    const char *both = "bob reached the bottom of the dungeon\nada killed by a jabberwock\n";
    assert_string_equal(feed_of(guest), both);
    assert_contains(shown(guest), "ada killed by a jabberwock");

    peer_press(guest, "6<enter>");
    await_view(guest, VIEW_WATCH, "bob");
    peer_press(guest, "qj<enter>");
    await_view(guest, VIEW_REPLAY, "ada");
    assert_int_equal(guest->view.game, death);

    peer_press(bob, "|!");
    assert_string_equal(feed_of(guest), "ada killed by a jabberwock\n");
    peer_press(bob, "!");
    peer_close(bob);
    await_text(in_lobby(peer_greeted(server->address)), "1 playing");
    server_kill(server);
    server_restart(server);
    assert_string_equal(feed_of(peer_greeted(server->address)), both);
}

TEST(a_struck_game_is_out_of_the_feed_until_it_is_restored)
{
    struct server *server = server_start(haunted);
    const char *game = test_format("%d", (int)die(on_level_two(server, "ada", BARROW())));
    struct peer *guest = peer_greeted(server->address);
    assert_int_equal(process_run(ARGS((YENDORD), "admin", "--data", server->data, "strike", game)).status, 0);
    assert_string_equal(feed_of(guest), "");
    assert_int_equal(process_run(ARGS((YENDORD), "admin", "--data", server->data, "restore", game)).status, 0);
    assert_string_equal(feed_of(guest), "ada killed by a jabberwock\n");
}

TEST(a_page_sums_up_a_player_and_leads_to_their_best_open_games)
{
    struct server *server = server_start(haunted);
    int64_t best = die(on_level_two(server, "Ada", BARROW()));
    die(on_level_two(server, "Ada", BARROW(.seed = number_of(1))));
    play_a_little_and_quit(peer_playing(server->address, "Ada", REQUEST(PLAY, .play.daily = true)));
    struct peer *ada = on_level_two(server, "Ada", BARROW());
    peer_press(ada, "|!<escape>");
    die(ada);

    struct peer *guest = in_lobby(peer_greeted(server->address));
    peer_press(guest, "unobody<enter>");
    assert_contains(shown(guest), "There is no player called nobody here.");
    peer_press(guest, "u ada <enter>");
    const char *wanted[] = {"Ada, since", "Games    3 (and 1 not counted)", "2 killed by a jabberwock", "Best replays"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_contains(shown(guest), wanted[i]);
    assert_lacks(choices_of(&guest->screen.facts.lists[FACT_CHOICES]), "\n2 ");
    peer_press(guest, "g");
    assert_contains(shown(guest), "the games of Ada");
    peer_press(guest, "u<enter>1");
    await_view(guest, VIEW_REPLAY, "Ada");
    assert_int_equal(guest->view.game, best);
    assert_string_equal(feed_of(guest), "Ada killed by a jabberwock\nAda killed by a jabberwock\n");
}
