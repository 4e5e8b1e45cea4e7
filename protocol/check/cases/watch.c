/* Spectators, and the overlay. */
#include "protocol/check/cases/cases.h"

static void error_not_found(struct trial *trial)
{
    probe_refused(probe_greeted(trial), ERROR_NOT_FOUND, "[4, '%s']", trial->player->stranger);
}

static void watch_ok(struct trial *trial)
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

static void watch_same(struct trial *trial)
{
    struct probe *player = player_playing(trial), *early = player_watched(trial);
    player_take_turns(player, "lj");
    expect_agreement(early, player);

    struct probe *late = player_watched(trial);
    player_take_turns(player, "hkQ");
    expect_agreement(early, player);
    expect_agreement(late, player);
}

static void watch_only(struct trial *trial)
{
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    uint32_t step = player->screen.step;
    screens_press(spectator, "sss" IDLE_KEY);
    screens_press(player, "<escape>");
    screens_expect_step(player, step + 1);
}

static void overlay_key(struct trial *trial)
{
    player_playing(trial);
    struct probe *spectator = player_watched(trial);
    size_t overlays = spectator->overlays;
    screens_press(spectator, IDLE_KEY);
    EXPECT(trial, spectator->overlays > overlays, "an overlay in answer to a spectator's key");
}

/* The probe does the judging, as it does of every overlay in every case. */
static void overlay_form(struct trial *trial)
{
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    screens_press(spectator, IDLE_KEY "?");
    probe_sync(player);
}

static void watch_leave(struct trial *trial)
{
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    screens_send_keys(spectator, "<escape>");
    probe_expect_bye(spectator, BYE_LEFT);
    probe_sync(player);
}

static void watch_slow(struct trial *trial)
{
    /* Past what yendord and two kernels hold for one reader, if the help is as long as its own. */
    enum { ENOUGH_BYTES = 256 * 1024, MOST_ROUNDS = 20 };
    struct probe *player = player_playing(trial), *spectator = player_watched(trial);
    for (int round = 0; round < MOST_ROUNDS && player->frame_bytes < ENOUGH_BYTES; round++)
        screens_press(player, "?<escape>?<escape>?<escape>?<escape>?<escape>");
    player_take_turns(player, "lQ");
    expect_agreement(spectator, player);
}

const struct check_case watch_cases[] = {
    {"error-not-found", "someone who is not playing cannot be watched", error_not_found},
    {"watch-ok", "a spectator needs no login, and starts with the player's Screen", watch_ok},
    {"watch-same", "spectators agree with the player, whenever they joined", watch_same},
    {"watch-only", "a spectator's keys never reach the game", watch_only},
    {"overlay-key", "a spectator's key is answered by an overlay", overlay_key},
    {"overlay-form", "overlays have their form", overlay_form},
    {"watch-leave", "Escape stops watching", watch_leave},
    {"watch-slow", "a spectator who stops reading delays nobody, and catches up", watch_slow},
    {0},
};
