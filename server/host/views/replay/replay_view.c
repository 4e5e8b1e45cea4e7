#include "host/views/replay/replay_view.h"

#include <inttypes.h>

#include "common/utf8.h"
#include "host/env/tournaments/tournaments.h"

enum {
    MICROSECONDS = 1000, /* In a millisecond. */
    LONGEST_SKIPPING_PAUSE = SECOND,
    /* However fast a game was played, one tick sends no more frames than this, and the next does not come sooner. */
    MOST_FRAMES_A_TICK = 32,
    SHORTEST_TICK = 10,
    WAIT_FOR_SLOW_READER = 200,
    NOTICE_INTERVAL = 250,
    BAR_CELLS = 16,
};

struct replay_view *replay_view_new(struct peer *peer, const struct game_record *record,
                                    const struct playback *playback)
{
    struct replay_view *replay = memory_alloc(sizeof *replay);
    *replay = (struct replay_view){.peer = peer, .record = *record, .playback = *playback, .skips_idle = true};
    uv_timer_init(&peer->env->loop, &replay->timer);
    replay->timer.data = replay;
    return replay;
}

static void free_closed(uv_handle_t *timer)
{
    struct replay_view *replay = timer->data;
    playback_close(&replay->playback);
    free(replay);
}

void replay_view_free(struct replay_view *replay)
{
    uv_close((uv_handle_t *)&replay->timer, free_closed);
}

/* A try, or the end of one who left a party, was recorded without its seed, which may be no secret by now. */
static void reveal_seed(struct replay_view *replay)
{
    struct ending ending = replay->playback.screen.ending;
    if (!ending.outcome || ending.has_seed || record_withholds_seed(&replay->record))
        return;
    ending.has_seed = true;
    ending.seed = replay->record.seed;
    screen_set_ending(&replay->playback.screen, &ending);
}

static void add_changes(struct replay_view *replay, struct buffer *frames)
{
    struct view view = {VIEW_REPLAY, record_game(&replay->record), ""};
    memcpy(view.name, replay->record.name, sizeof view.name);
    reveal_seed(replay);
    frame_encode_changes(frames, &replay->playback.screen, &view);
    screen_settle(&replay->playback.screen);
}

static void show_changes(struct replay_view *replay)
{
    struct buffer frame = {0};
    add_changes(replay, &frame);
    send_frames(replay->peer, buffer_bytes(&frame));
    buffer_free(&frame);
}

void replay_view_show_whole(struct replay_view *replay)
{
    replay->playback.screen.changed_parts |= SCREEN_RESET;
    replay->peer->is_behind = false;
    show_changes(replay);
}

/* Notes the trouble if a call on the playback failed. */
static bool went_well(struct replay_view *replay, bool result)
{
    replay->trouble = result ? NULL : playback_trouble(&replay->playback);
    return result;
}

static bool can_advance(const struct replay_view *replay)
{
    return !replay->trouble && !playback_is_at_end(&replay->playback);
}

static bool is_playing(const struct replay_view *replay)
{
    return !replay->is_paused && !replay->shows_keys && can_advance(replay);
}

void replay_view_step(struct replay_view *replay)
{
    if (can_advance(replay) && went_well(replay, playback_advance(&replay->playback)))
        show_changes(replay);
}

void replay_view_seek(struct replay_view *replay, int64_t step)
{
    uint32_t last = replay->playback.last.last_step;
    if (went_well(replay, playback_seek(&replay->playback, step < 0 ? 0 : step > last ? last : (uint32_t)step)))
        show_changes(replay);
}

static void add_bar(struct buffer *out, uint32_t step, uint32_t last)
{
    uint64_t filled = last > 0 ? (uint64_t)step * BAR_CELLS / last : BAR_CELLS;
    for (uint64_t i = 0; i < BAR_CELLS; i++)
        utf8_add(out, i < filled ? GLYPH_HALLWAY : GLYPH_FLOOR);
}

static void add_state(struct buffer *out, const struct replay_view *replay)
{
    if (playback_is_at_end(&replay->playback))
        buffer_printf(out, "%s", replay->playback.screen.ending.outcome ? "the end" : "so far");
    else if (replay->is_paused)
        buffer_printf(out, "paused");
    else
        buffer_printf(out, "%s%dx%s", replay->speed < 0 ? "1/" : "", 1 << abs(replay->speed),
                      replay->skips_idle ? "" : " +idle");
}

static void show_position(struct replay_view *replay)
{
    struct replay_position position = {replay->playback.screen.step, replay->playback.last.last_step,
                                       is_playing(replay), replay->speed};
    send_overlay(replay->peer, &(struct overlay_change){.replay = &position});
}

static void show_notice(struct replay_view *replay)
{
    const struct playback *playback = &replay->playback;
    const char *leave = replay->game_to_resume ? "back to your game" : "leave";
    struct buffer notice = {0};
    if (replay->trouble) {
        buffer_printf(&notice, "%s   q %s  ? keys", replay->trouble, leave);
    } else {
        buffer_printf(&notice, "%s ", replay->record.name);
        add_bar(&notice, playback->screen.step, playback->last.last_step);
        buffer_printf(&notice, " %" PRIu32 "/%" PRIu32 " ", playback->screen.step, playback->last.last_step);
        add_state(&notice, replay);
        buffer_printf(&notice, "   q %s  ? keys  %s", leave,
                      replay->record.party_size > 1  ? "c change hero"
                      : playback_is_at_end(playback) ? "Space again"
                      : replay->is_paused            ? "Space play  h l step"
                                                     : "Space pause  + - speed");
    }
    send_notice(replay->peer, buffer_text(&notice));
    show_position(replay);
    replay->notice_time = uv_now(replay->timer.loop);
    buffer_free(&notice);
}

/* False if there is no next frame. */
static bool find_next_due(struct replay_view *replay, uint64_t *due)
{
    int64_t pause;
    if (!can_advance(replay) || !went_well(replay, playback_peek(&replay->playback, &pause)))
        return false;
    int64_t longest = replay->skips_idle ? LONGEST_SKIPPING_PAUSE : DAY;
    uint64_t wait = (uint64_t)(pause < longest ? pause : longest) * MICROSECONDS;
    *due = replay->frame_time + (replay->speed < 0 ? wait << -replay->speed : wait >> replay->speed);
    return true;
}

static void show_frames_due(struct replay_view *replay, uint64_t now)
{
    struct buffer frames = {0};
    uint64_t due;
    for (int count = 0; find_next_due(replay, &due) && due <= now; count++) {
        if (count == MOST_FRAMES_A_TICK) {
            replay->frame_time = now;
            break;
        }
        if (!went_well(replay, playback_advance(&replay->playback)))
            break;
        add_changes(replay, &frames);
        replay->frame_time = due;
    }
    send_frames(replay->peer, buffer_bytes(&frames));
    buffer_free(&frames);
}

static void mark_due(uv_timer_t *timer)
{
    struct replay_view *replay = timer->data;
    replay->is_due = true;
    peer_refresh_soon(replay->peer);
}

void replay_view_tick(struct replay_view *replay)
{
    if (!replay->is_due)
        return;
    replay->is_due = false;
    uv_timer_t *timer = &replay->timer;
    uint64_t now = uv_now(timer->loop), due;
    /* A replay can wait for its viewer, as a live game cannot. */
    if (connection_unsent(&replay->peer->connection) > 0) {
        replay->frame_time = now * MICROSECONDS;
        uv_timer_start(timer, mark_due, WAIT_FOR_SLOW_READER, 0);
        return;
    }
    show_frames_due(replay, now * MICROSECONDS);

    uint64_t wait = UINT64_MAX;
    if (find_next_due(replay, &due)) {
        uint64_t next = (due + MICROSECONDS - 1) / MICROSECONDS;
        wait = next > now + SHORTEST_TICK ? next - now : SHORTEST_TICK;
        uv_timer_start(timer, mark_due, wait, 0);
    }
    if (wait > NOTICE_INTERVAL || now - replay->notice_time >= NOTICE_INTERVAL)
        show_notice(replay);
}

void replay_view_go_on(struct replay_view *replay)
{
    replay->is_due = false;
    replay->frame_time = uv_now(replay->timer.loop) * MICROSECONDS;
    if (!is_playing(replay))
        uv_timer_stop(&replay->timer);
    else
        uv_timer_start(&replay->timer, mark_due, SHORTEST_TICK, 0);
    show_notice(replay);
}
