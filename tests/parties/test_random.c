/* Random parties on a real server, with joins, drops, takeovers and crashes.
 *
 * A twin in this process takes the same keys, and the events that the host owes the game. After each, every player must
 * have the twin's Screen of their hero, and the twin must be sound. */
#include "game/check.h"
#include "tests/parties/friends.h"

enum { ACTS = 120 };

static const char *const names[GAME_MOST_HEROES] = {"ada", "bob", "cy", "di"};
static const char *const keys[] = {"h", "j", "k", "l", "y", "u", "b",     "n",        "H",        "J",       "K",
                                   "L", "x", "x", "s", ">", "i", "<tab>", "<escape>", "<escape>", "<ctrl-t>"};

struct model {
    struct server *server;
    const char *code;
    struct twin *twin;
    struct screen screens[GAME_MOST_HEROES];
    struct peer *players[GAME_MOST_HEROES]; /* NULL while gone. */
};

static bool goes_on(const struct model *model, int seat)
{
    return seat < game_seats(model->twin->game) && !model->screens[seat].ending.outcome;
}

static void redraw(struct model *model, int seats)
{
    struct problem problem;
    if (!game_check(model->twin->game, &problem))
        FAIL("%s", problem.text);
    for (int seat = 0; seat < seats; seat++)
        if (goes_on(model, seat))
            game_redraw(model->twin->game, seat, &model->screens[seat]);
}

static void step(struct model *model, int seat, struct chord chord)
{
    game_press(model->twin->game, seat, chord, false);
    redraw(model, game_seats(model->twin->game));
}

static void lift_absent(struct model *model, unsigned seats)
{
    const struct game *game = model->twin->game;
    for (int seat = 0; seat < game_seats(game) && game_seats(game) > 1; seat++)
        if (goes_on(model, seat) && !model->players[seat] && (seats & ~game_seats_away(game)) >> seat & 1)
            step(model, seat, (struct chord){GAME_EVENT_AWAY});
}

static void call_roll(struct model *model, int arriving)
{
    const struct game *game = model->twin->game;
    unsigned awaited = game_seats_awaited(game);
    lift_absent(model, ~awaited);
    lift_absent(model, awaited);
    if (arriving >= 0 && game_seats_away(game) >> arriving & 1)
        step(model, arriving, (struct chord){GAME_EVENT_BACK});
}

static void arrive(struct model *model, int seat)
{
    struct peer *earlier = model->players[seat];
    model->players[seat] = in_party(model->server, names[seat], JOIN(model->code));
    if (earlier) {
        peer_await_bye(earlier, BYE_REPLACED);
        peer_close(earlier);
    }
    if (seat == game_seats(model->twin->game)) {
        game_join(model->twin->game, &(struct game_setup){.name = names[seat]});
        redraw(model, seat);
        game_draw(model->twin->game, seat, &model->screens[seat]);
    }
    call_roll(model, seat);
}

/* By way of the lobby, so that the server has seen to it when this returns. */
static void leave(struct model *model, int seat)
{
    peer_close(in_lobby(model->players[seat]));
    model->players[seat] = NULL;
    call_roll(model, -1);
}

static void crash(struct model *model)
{
    server_kill(model->server);
    for (int seat = 0; seat < GAME_MOST_HEROES; seat++) {
        if (model->players[seat])
            peer_close(model->players[seat]);
        model->players[seat] = NULL;
    }
    server_restart(model->server);
}

static void press(struct model *model, int seat, const char *key)
{
    struct chord chord;
    REQUIRE(chord_take(&(struct bytes){key, strlen(key)}, &chord));
    peer_press(model->players[seat], key);
    step(model, seat, chord);
}

/* A Screen keeps the last step that changed it, or that it was loaded at. */
static void compare_screens(struct model *model)
{
    for (int seat = 0; seat < GAME_MOST_HEROES; seat++) {
        struct peer *player = model->players[seat];
        if (!player)
            continue;
        peer_sync(player);
        struct screen expected = model->screens[seat];
        assert_true(player->screen.step <= expected.step);
        expected.step = player->screen.step;
        assert_same_screen(&player->screen, &expected);
    }
}

static void act(struct model *model, struct rng *rng)
{
    const struct game *game = model->twin->game;
    int seat = rng_below(rng, GAME_MOST_HEROES), roll = rng_below(rng, 100);
    if (seat >= game_seats(game)) {
        if (roll < 30 && !game_refuses_joining(game))
            arrive(model, game_seats(game));
    } else if (!goes_on(model, seat)) {
        return;
    } else if (!model->players[seat] || roll < 3) {
        arrive(model, seat);
    } else if (roll < 8) {
        leave(model, seat);
    } else if (roll < 11) {
        crash(model);
    } else {
        press(model, seat, roll < 14 ? "<ctrl-n>" : keys[rng_below(rng, COUNT_OF(keys))]);
    }
}

static void expect_recordings_to_end_as_the_screens_do(const struct model *model, int64_t game)
{
    struct peer *reader = peer_greeted(model->server->address);
    for (int seat = 0; seat < game_seats(model->twin->game); seat++) {
        peer_open(reader, REQUEST(REPLAY, .replay = {number_of((uint64_t)game), number_of(0), bytes_of(names[seat])}));
        for (uint32_t before = UINT32_MAX; reader->screen.step != before;) {
            before = reader->screen.step;
            peer_press(reader, "llllllllllllllll");
        }
        struct screen expected = model->screens[seat];
        expected.step = reader->screen.step;
        assert_same_screen(&reader->screen, &expected);
    }
    peer_close(reader);
}

TEST(a_party_is_a_function_of_its_keys_and_of_who_is_there)
{
    for (uint64_t seed = 1; seed <= (uint64_t)test_rounds(12); seed++) {
        struct model model = {server_start(ARGS("party_move_seconds=600")), .twin = twin_new(names[0], seed, true)};
        game_draw(model.twin->game, 0, &model.screens[0]);
        model.players[0] = in_party(model.server, names[0], NEW_PARTY(.seed = number_of(seed), .wizard = true));
        model.code = code_of(model.players[0]);
        int64_t game = model.players[0]->view.game;
        struct rng rng = rng_stream(seed, "party", 0);
        for (int i = 0; i < ACTS; i++) {
            act(&model, &rng);
            compare_screens(&model);
        }
        expect_recordings_to_end_as_the_screens_do(&model, game);
        for (int seat = 0; seat < GAME_MOST_HEROES; seat++)
            screen_free(&model.screens[seat]);
        server_stop(model.server);
    }
}
