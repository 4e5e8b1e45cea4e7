/* Shows a playback to one connection, frame by frame as a timer says. */
#pragma once

#include <uv.h>

#include "host/live/archive.h"

/* A speed is a power of two: 0 is as it was played. */
enum { SLOWEST_SPEED = -2, FASTEST_SPEED = 6 };

struct replay_view {
    struct peer *peer;
    struct live_rooms *rooms;
    struct game_record record;
    struct playback playback;
    bool is_paused, skips_idle, shows_keys;
    int speed;
    int64_t game_to_resume; /* For one who came from a grave, or 0. */
    const char *trouble;    /* Why it cannot go on from here; NULL if it can. */

    uv_timer_t timer;
    bool is_due;
    uint64_t frame_time;  /* When the last frame was due, in the loop's microseconds. */
    uint64_t notice_time; /* When the progress bar was last drawn. */
};

/* Takes over an open playback that has a Screen. */
struct replay_view *replay_view_new(struct peer *peer, const struct game_record *record,
                                    const struct playback *playback);
void replay_view_free(struct replay_view *replay);

void replay_view_show_whole(struct replay_view *replay);
void replay_view_step(struct replay_view *replay);
void replay_view_seek(struct replay_view *replay, int64_t step);
/* After any of those, or a change of its settings: shows the notice, and sets or stops the timer. */
void replay_view_go_on(struct replay_view *replay);
/* Shows the frames that are due, if the timer has run out. */
void replay_view_tick(struct replay_view *replay);
