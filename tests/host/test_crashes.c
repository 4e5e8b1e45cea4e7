/* A turn that anyone has seen is never lost. */
#include "tests/host/playing.h"

enum { PLAYERS = 4, MOST_KEYS_A_ROUND = 150 };

/* Moves, runs, fights, prompts and panels, in a wizard game that goes to new levels. */
static const char *const choices[] = {
    "h", "j", "k", "l", "y", "u", "b", "n", "H", "J", "K", "L", "s", ".", ">",        "i",
    " ", "d", "t", "a", "c", "e", "w", "5", "h", "j", "k", "l", "H", "L", "<ctrl-t>", "<ctrl-e>",
};

struct player {
    const char *name;
    uint64_t seed;
    int64_t game;
    struct peer *peer;
    struct twin *twin;
    uint32_t seen, sent;
};

/* A game's keys follow from its seed, so the twin can play as far as the server turns out to have got. */
static const char *key_for(const struct player *player, uint32_t step)
{
    struct rng rng = rng_stream(player->seed, "key", step);
    return step % 97 == 96 ? "<ctrl-n>" : choices[rng_below(&rng, COUNT_OF(choices))];
}

static void play_twin_to(struct player *player, uint32_t step)
{
    while (player->twin->screen.step < step && !player->twin->screen.ending.outcome)
        twin_press(player->twin, key_for(player, player->twin->screen.step));
}

static void start_game(struct player *player)
{
    player->seed += PLAYERS;
    player->twin = twin_new(player->name, player->seed, true);
    peer_open(player->peer, WIZARD(player->seed));
    player->game = player->peer->view.game;
    assert_same_screen(&player->peer->screen, &player->twin->screen);
}

/* Returns whether the game goes on. */
static bool resume_and_check(struct player *player)
{
    struct peer *peer = player->peer;
    peer_send(peer, REQUEST(PLAY, .play.game = number_of((uint64_t)player->game)));
    if (peer_read(peer) == REPLY_ERROR) {
        play_twin_to(player, player->sent);
        REQUIRE(player->twin->screen.ending.outcome);
        assert_contains(peer->reply.text, player->twin->screen.ending.cause);
        return false;
    }
    peer_await(peer, REPLY_FRAME);
    assert_in_range(peer->screen.step, player->seen, player->sent);
    play_twin_to(player, peer->screen.step);
    assert_same_screen(&peer->screen, &player->twin->screen);
    return !peer->screen.ending.outcome;
}

static void send_burst(struct player *player, struct rng *rng)
{
    struct buffer keys = {0};
    player->sent = player->peer->screen.step;
    for (int count = rng_between(rng, 1, MOST_KEYS_A_ROUND); count > 0; count--)
        buffer_printf(&keys, "%s", key_for(player, player->sent++));
    peer_send_keys(player->peer, buffer_text(&keys));
    buffer_free(&keys);
}

static void read_up_to(struct peer *peer, uint32_t step)
{
    while (peer->screen.step < step && !peer->screen.ending.outcome)
        peer_await(peer, REPLY_FRAME);
}

TEST(busy_games_outlive_200_kills)
{
    struct server *server = server_start(NULL);
    struct rng rng = rng_stream(1, "kills", 0);
    struct player players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        players[i] = (struct player){.name = test_format("hero%d", i), .seed = (uint64_t)i};

    int cut_short = 0;
    const int most_kills = test_rounds(200);
    for (int kills = 0; kills <= most_kills; kills++) {
        for (struct player *player = players; player < players + PLAYERS; player++) {
            player->peer = peer_logged_in(server->address, player->name);
            if (!player->game || !resume_and_check(player))
                start_game(player);
        }
        if (kills == most_kills)
            break;
        for (int i = 0; i < PLAYERS; i++)
            send_burst(&players[i], &rng);
        struct player *cue = &players[rng_below(&rng, PLAYERS)];
        read_up_to(cue->peer, (uint32_t)rng_between(&rng, (int)cue->peer->screen.step, (int)cue->sent));
        server_kill(server);

        for (struct player *player = players; player < players + PLAYERS; player++) {
            while (peer_read(player->peer))
                continue;
            player->seen = player->peer->screen.step;
            cut_short += player->seen < player->sent;
            peer_close(player->peer);
        }
        server_restart(server);
    }
    print_message("%d of %d bursts were cut short\n", cut_short, most_kills * PLAYERS);
    assert_true(cut_short > 0);
}
