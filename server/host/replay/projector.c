#include "host/replay/projector.h"

#include <inttypes.h>

#include "common/memory.h"
#include "common/utf8.h"
#include "host/clock.h"
#include "host/host.h"
#include "host/watch/access.h"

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

struct projector *projector_new(struct connection *connection, const struct game_record *record,
                                const struct playback *playback)
{
    struct projector *projector = memory_alloc(sizeof *projector);
    *projector =
        (struct projector){.connection = connection, .record = *record, .playback = *playback, .skips_idle = true};
    uv_timer_init(&connection->host->loop, &projector->timer);
    projector->timer.data = projector;
    return projector;
}

static void free_closed(uv_handle_t *timer)
{
    struct projector *projector = timer->data;
    playback_close(&projector->playback);
    free(projector);
}

void projector_free(struct projector *projector)
{
    uv_close((uv_handle_t *)&projector->timer, free_closed);
}

/* A daily game was recorded without its seed, which is no secret once its day is over. */
static void reveal_seed(struct projector *projector)
{
    struct ending ending = projector->playback.screen.ending;
    if (!ending.outcome || ending.has_seed || access_is_secret(&projector->record))
        return;
    ending.has_seed = true;
    ending.seed = projector->record.seed;
    screen_set_ending(&projector->playback.screen, &ending);
}

static void add_changes(struct projector *projector, struct buffer *frames)
{
    struct view view = {VIEW_REPLAY, projector->record.id, ""};
    memcpy(view.name, projector->record.name, sizeof view.name);
    reveal_seed(projector);
    frame_encode_changes(frames, &projector->playback.screen, &view);
    screen_settle(&projector->playback.screen);
}

static void show_changes(struct projector *projector)
{
    struct buffer frame = {0};
    add_changes(projector, &frame);
    send_frames(projector->connection, buffer_bytes(&frame));
    buffer_free(&frame);
}

void projector_show_whole(struct projector *projector)
{
    projector->playback.screen.changed_parts |= SCREEN_RESET;
    projector->connection->is_behind = false;
    show_changes(projector);
}

/* Notes the trouble if a call on the playback failed. */
static bool went_well(struct projector *projector, bool result)
{
    projector->trouble = result ? NULL : playback_trouble(&projector->playback);
    return result;
}

static bool can_advance(const struct projector *projector)
{
    return !projector->trouble && !playback_is_at_end(&projector->playback);
}

void projector_step(struct projector *projector)
{
    if (can_advance(projector) && went_well(projector, playback_advance(&projector->playback)))
        show_changes(projector);
}

void projector_seek(struct projector *projector, int64_t step)
{
    uint32_t last = projector->playback.last.last_step;
    if (went_well(projector, playback_seek(&projector->playback, step < 0 ? 0 : step > last ? last : (uint32_t)step)))
        show_changes(projector);
}

static void add_bar(struct buffer *out, uint32_t step, uint32_t last)
{
    uint64_t filled = last > 0 ? (uint64_t)step * BAR_CELLS / last : BAR_CELLS;
    for (uint64_t i = 0; i < BAR_CELLS; i++)
        utf8_add(out, i < filled ? GLYPH_HALLWAY : GLYPH_FLOOR);
}

static void add_state(struct buffer *out, const struct projector *projector)
{
    if (playback_is_at_end(&projector->playback))
        buffer_printf(out, "%s", projector->playback.screen.ending.outcome ? "the end" : "so far");
    else if (projector->is_paused)
        buffer_printf(out, "paused");
    else
        buffer_printf(out, "%s%dx%s", projector->speed < 0 ? "1/" : "", 1 << abs(projector->speed),
                      projector->skips_idle ? "" : " +idle");
}

static void show_notice(struct projector *projector)
{
    const struct playback *playback = &projector->playback;
    struct buffer notice = {0};
    if (projector->trouble) {
        buffer_printf(&notice, "%s   q leave  ? keys", projector->trouble);
    } else {
        buffer_printf(&notice, "%s ", projector->record.name);
        add_bar(&notice, playback->screen.step, playback->last.last_step);
        buffer_printf(&notice, " %" PRIu32 "/%" PRIu32 " ", playback->screen.step, playback->last.last_step);
        add_state(&notice, projector);
        buffer_printf(&notice, "   q leave  ? keys  %s",
                      playback_is_at_end(playback) ? "Space again"
                      : projector->is_paused       ? "Space play  h l step"
                                                   : "Space pause  + - speed");
    }
    send_notice(projector->connection, buffer_text(&notice));
    projector->notice_time = uv_now(projector->timer.loop);
    buffer_free(&notice);
}

/* False if there is no next frame. */
static bool find_next_due(struct projector *projector, uint64_t *due)
{
    int64_t pause;
    if (!can_advance(projector) || !went_well(projector, playback_peek(&projector->playback, &pause)))
        return false;
    int64_t longest = projector->skips_idle ? LONGEST_SKIPPING_PAUSE : DAY;
    uint64_t wait = (uint64_t)(pause < longest ? pause : longest) * MICROSECONDS;
    *due = projector->frame_time + (projector->speed < 0 ? wait << -projector->speed : wait >> projector->speed);
    return true;
}

static void show_frames_due(struct projector *projector, uint64_t now)
{
    struct buffer frames = {0};
    uint64_t due;
    for (int count = 0; find_next_due(projector, &due) && due <= now; count++) {
        if (count == MOST_FRAMES_A_TICK) {
            projector->frame_time = now;
            break;
        }
        if (!went_well(projector, playback_advance(&projector->playback)))
            break;
        add_changes(projector, &frames);
        projector->frame_time = due;
    }
    send_frames(projector->connection, buffer_bytes(&frames));
    buffer_free(&frames);
}

static void tick(uv_timer_t *timer)
{
    struct projector *projector = timer->data;
    uint64_t now = uv_now(timer->loop), due;
    /* A replay can wait for its viewer, as a live game cannot. */
    if (stream_unsent(projector->connection->stream) > 0) {
        projector->frame_time = now * MICROSECONDS;
        uv_timer_start(timer, tick, WAIT_FOR_SLOW_READER, 0);
        return;
    }
    show_frames_due(projector, now * MICROSECONDS);

    uint64_t wait = UINT64_MAX;
    if (find_next_due(projector, &due)) {
        uint64_t next = (due + MICROSECONDS - 1) / MICROSECONDS;
        wait = next > now + SHORTEST_TICK ? next - now : SHORTEST_TICK;
        uv_timer_start(timer, tick, wait, 0);
    }
    if (wait > NOTICE_INTERVAL || now - projector->notice_time >= NOTICE_INTERVAL)
        show_notice(projector);
}

void projector_go_on(struct projector *projector)
{
    projector->frame_time = uv_now(projector->timer.loop) * MICROSECONDS;
    if (projector->is_paused || projector->shows_keys || !can_advance(projector))
        uv_timer_stop(&projector->timer);
    else
        uv_timer_start(&projector->timer, tick, SHORTEST_TICK, 0);
    show_notice(projector);
}
