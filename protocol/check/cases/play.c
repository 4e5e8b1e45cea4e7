/* Starting, resuming and leaving a game. */
#include <inttypes.h>

#include "common/memory.h"
#include "protocol/check/cases/cases.h"
#include "protocol/check/notation.h"

CASE_GROUP(play_cases);

CASE("play-ok", "play gets the game's number, and then its keyframe")
{
    struct probe *probe = player_playing(trial);
    player_expect_own_view(probe, trial->player->game);
}

CASE("frame-focus", "the focus is on the hero")
{
    const struct screen *screen = &player_playing(trial)->screen;
    EXPECT(trial, glyph_code_point(display_map_get(&screen->map, screen->focus)) == '@',
           "the hero's \"@\" at the focus, %d, %d", screen->focus.x, screen->focus.y);
}

CASE("frame-status", "the status has its six labels")
{
    static const char *const labels[] = {"Level", "Gold", "Hp", "Str", "Arm", "Exp"};
    const struct status *status = &player_playing(trial)->screen.status;
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        EXPECT(trial, status_value(status, labels[i]), "a status field with the label \"%s\"", labels[i]);
}

static void expect_resumed(struct trial *trial, const msgpack_object *fields)
{
    int64_t game;
    EXPECT(trial, value_to_i64(value_field(fields, "game"), &game) && game == trial->player->game,
           "%" PRId64 " as \"game\", the one that is going on", trial->player->game);
}

CASE("play-resume", "a game goes on where its connection ended, an open prompt included")
{
    struct probe *before = player_playing(trial);
    player_take_turns(before, "hQ");
    probe_hang_up(before);

    struct probe *after = player_logged_in(trial);
    expect_resumed(trial, probe_ask(after, "[3, {seed: %d}]", PLAYER_SEED + 1));
    screens_expect_keyframe(after, VIEW_PLAY);
    screens_expect_same(after, before);
}

CASE("play-resumed", "the ok says that a game was resumed")
{
    bool is_resumed = false;
    value_to_bool(value_field(probe_ask(player_playing(trial), "[3]"), "resumed"), &is_resumed);
    EXPECT(trial, is_resumed, "true as \"resumed\"");
}

CASE("play-game", "asking for one game gets that game or none")
{
    struct probe *probe = player_playing(trial);
    probe_refused(probe, ERROR_NOT_FOUND, "[3, {game: %" PRId64 "}]", NO_SUCH_GAME);
    expect_resumed(trial, probe_ask(probe, "[3, {game: %" PRId64 "}]", trial->player->game));
    screens_expect_keyframe(probe, VIEW_PLAY);
}

CASE("play-dungeon", "an unknown dungeon is not found, and costs no game")
{
    struct probe *probe = player_playing(trial);
    probe_refused(probe, ERROR_NOT_FOUND, "[3, {new: true, seed: %d, dungeon: '%s'}]", PLAYER_SEED,
                  trial->player->stranger);
    expect_resumed(trial, probe_ask(probe, "[3]"));
}

CASE("view-kept", "a list or a refused request leaves the view as it was")
{
    struct probe *probe = player_playing(trial);
    uint32_t step = probe->screen.step;
    probe_refused(probe, ERROR_NOT_FOUND, "[4, '%s']", trial->player->stranger);
    probe_ask(probe, "[7, 'games', {limit: 1}]");
    screens_press(probe, "<escape>");
    screens_expect_step(probe, step + 1);
}

CASE("stream-ahead", "hello, login, play and a key may be sent without waiting")
{
    uint32_t step = player_playing(trial)->screen.step;
    struct probe *probe = probe_connect(trial);
    struct buffer *all = trial_buffer(trial);
    struct request login = player_login_request(trial->player);
    /* A password keeps a server busy for longer than a token does. */
    if (trial->player->uses_passwords) {
        login.login.password = bytes_of(trial->player->password);
        login.login.token = (struct bytes){0};
    }
    notation_put(all, "[1, 1]");
    request_encode(all, &login);
    notation_put(all, "[3] [5, 'escape', 0] [8]");
    probe_write(probe, buffer_bytes(all));
    probe_expect_ok(probe, REQUEST_HELLO);
    probe_expect_ok(probe, REQUEST_LOGIN);
    probe_expect_ok(probe, REQUEST_PLAY);
    probe_expect_ok(probe, REQUEST_PING);
    screens_expect_step(probe, step + 1);
}

CASE("bye-replaced", "a game goes to the last connection that asks to play it")
{
    struct probe *first = player_playing(trial), *second = player_logged_in(trial);
    screens_press(first, "<escape>");
    expect_resumed(trial, probe_ask(second, "[3]"));
    probe_expect_bye(first, BYE_REPLACED);
}

CASE("bye-left", "S saves the game and leaves it")
{
    struct probe *probe = player_playing(trial);
    screens_send_keys(probe, "S");
    probe_expect_bye(probe, BYE_LEFT);
    expect_resumed(trial, probe_ask(player_logged_in(trial), "[3, {seed: %d}]", PLAYER_SEED));
}

CASE("play-new", "a new game takes the place of the old, at step 0")
{
    struct probe *probe = player_playing(trial);
    int64_t old_game = trial->player->game;
    screens_press(probe, "<escape>");
    player_play(probe, "new: true");
    EXPECT(trial, trial->player->game != old_game, "another number as \"game\" than %" PRId64, old_game);
    screens_expect_step(probe, 0);
}

CASE("play-seed", "one seed gives one map")
{
    struct probe *probe = player_playing(trial);
    const struct player *player = trial->player;
    if (player->game == player->first_game || probe->screen.step > 0)
        player_play(probe, "new: true");
    EXPECT(trial, display_map_equal(&probe->screen.map, &player->first_map),
           "the map that game %" PRId64 " began with, since the seed is the same", player->first_game);
}
