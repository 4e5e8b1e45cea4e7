/* Spectators, and the overlay. */
#include "protocol/check/cases/cases.h"

CASE_GROUP(watch_cases);

CASE("error-not-found", "someone who is not playing cannot be watched")
{
    probe_refused(player_visiting(trial), ERROR_NOT_FOUND, "[4, '%s']", trial->player->stranger);
}

CASE("watch-ok", "a spectator needs no login, and starts with the player's Screen")
{
    struct probe *player = player_playing(trial);
    screens_press(player, "?");
    struct probe *spectator = player_watched(trial);
    player_expect_own_view(spectator, trial->player->game);
    screens_expect_same(spectator, player);
}

static void expect_agreement(struct probe *spectator, struct probe *player)
{
    screens_catch_up(spectator, player);
    screens_expect_same(spectator, player);
}

CASE("watch-same", "spectators agree with the player, whenever they joined")
{
    struct probe *player = player_playing(trial), *early = player_watched(trial);
    player_take_turns(player, "lj");
    expect_agreement(early, player);

    struct probe *late = player_watched(trial);
    player_take_turns(player, "hkQ");
    expect_agreement(early, player);
    expect_agreement(late, player);
}

CASE("watch-only", "a spectator's keys never reach the game")
{
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    uint32_t step = player->screen.step;
    screens_press(spectator, "sss" IDLE_KEY);
    screens_press(player, "<escape>");
    screens_expect_step(player, step + 1);
}

CASE("overlay-key", "a spectator's key is answered by an overlay")
{
    player_playing(trial);
    struct probe *spectator = player_watched(trial);
    size_t overlays = spectator->overlays;
    screens_press(spectator, IDLE_KEY);
    EXPECT(trial, spectator->overlays > overlays, "an overlay in answer to a spectator's key");
}

/* The probe does the judging, as it does of every overlay in every case. */
CASE("overlay-form", "overlays have their form")
{
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    screens_press(spectator, IDLE_KEY "?");
    probe_sync(player);
}

CASE("watch-leave", "Escape stops watching")
{
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    screens_send_keys(spectator, "<escape>");
    probe_expect_bye(spectator, BYE_LEFT);
    probe_sync(player);
}

CASE("watch-slow", "a spectator who stops reading delays nobody, and catches up")
{
    /* Past what yendord and two kernels hold for one reader, if the help is as long as its own. */
    enum { ENOUGH_BYTES = 256 * 1024, MOST_ROUNDS = 20 };
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    for (int round = 0; round < MOST_ROUNDS && player->frame_bytes < ENOUGH_BYTES; round++)
        screens_press(player, "?<escape>?<escape>?<escape>?<escape>?<escape>");
    player_take_turns(player, "lQ");
    expect_agreement(spectator, player);
}
