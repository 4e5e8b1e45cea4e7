#include "host/play/session.h"

#include <inttypes.h>
#include <search.h>
#include <strings.h>

#include "common/memory.h"
#include "host/clock.h"
#include "host/host.h"
#include "host/log.h"
#include "host/net/send.h"
#include "host/play/saving.h"

enum {
    /* A longer pause between two keys is a break, not play. */
    LONGEST_THOUGHT = MINUTE,
    /* The buffer of unsent frames is kept between keys while it is no larger. */
    UNSENT_KEPT_BYTES = 512,
};

static int compare_names(const void *a, const void *b)
{
    return strcasecmp(a, b);
}

void sessions_init(struct host *host)
{
    TAILQ_INIT(&host->sessions.all);
    TAILQ_INIT(&host->sessions.awaiting_save);
}

struct session *session_find(const struct host *host, const char *name)
{
    struct session **found = tfind(name, &host->sessions.by_name, compare_names);
    return found ? *found : NULL;
}

static struct session *session_new(struct host *host, const char *name)
{
    struct session *session = memory_alloc(sizeof *session);
    session->host = host;
    text_copy(session->name, sizeof session->name, bytes_of(name));
    audience_init(&session->audience);
    tsearch(session, &host->sessions.by_name, compare_names);
    TAILQ_INSERT_TAIL(&host->sessions.all, session, link);
    host->sessions.count++;
    return session;
}

struct session *session_open(struct host *host, const char *name)
{
    struct session *session = session_find(host, name);
    if (!session)
        session = session_new(host, name);
    session->is_held = true;
    return session;
}

void session_let_go(struct session *session)
{
    session->is_held = false;
    session_release(session);
}

void session_drop_game(struct session *session)
{
    if (!session->game)
        return;
    saving_call_off(session);
    commit_forget(session);
    recorder_free(&session->recorder);
    game_free(session->game);
    dungeons_give_back(&session->host->dungeons, session->dungeon);
    session->game = NULL;
    session->dungeon = NULL;
}

static void session_free(struct session *session)
{
    struct sessions *sessions = &session->host->sessions;
    session_drop_game(session);
    tdelete(session, &sessions->by_name, compare_names);
    TAILQ_REMOVE(&sessions->all, session, link);
    sessions->count--;
    audience_free(&session->audience);
    screen_free(&session->screen);
    buffer_free(&session->unsent);
    free(session);
}

void session_release(struct session *session)
{
    if (session->player || session->is_held || (session->game && !saving_save(session)))
        return;
    session_drop_game(session);
    if (audience_is_empty(&session->audience))
        session_free(session);
}

bool sessions_retry_save(struct host *host)
{
    struct session *session = TAILQ_FIRST(&host->sessions.awaiting_save);
    if (!session || !saving_save(session))
        return false;
    session_release(session);
    return true;
}

void sessions_free(struct host *host)
{
    for (struct session *session = TAILQ_FIRST(&host->sessions.all), *next; session; session = next) {
        next = TAILQ_NEXT(session, link);
        log_line("left-in-journal name=%s game=%" PRId64, session->name, session->record.id);
        session_free(session);
    }
}

void session_take_game(struct session *session, struct game *game, const struct dungeon *dungeon,
                       const struct game_record *record)
{
    struct game_summary summary;
    game_summarize(game, &summary);
    session_drop_game(session);
    session->game = game;
    session->dungeon = dungeon;
    session->record = *record;
    session->account_options = summary.options;
    session->played_milliseconds = record->progress.seconds_played * SECOND;
    session->is_changed = session->is_finished = false;
    game_draw(game, &session->screen);
    screen_settle(&session->screen);
}

struct view session_view(const struct session *session, enum view_kind kind)
{
    struct view view = {kind, session->record.id, ""};
    text_copy(view.name, sizeof view.name, bytes_of(session->record.name));
    return view;
}

static struct moment moment_of(const struct session *session, int64_t time)
{
    struct game_summary summary;
    game_summarize(session->game, &summary);
    return (struct moment){&session->screen, time, summary.depth};
}

void session_start_recording(struct session *session, int chunk_number, int64_t time)
{
    struct view view = session_view(session, VIEW_REPLAY);
    recorder_start(&session->recorder, &view, chunk_number, moment_of(session, time));
    session->last_key_time = time;
    session->is_changed |= !session->recorder.open_is_stored;
}

void session_warm(const struct session *session)
{
    const struct buffer *recording = &session->recorder.open.data.bytes;
    const struct display_map *map = &session->screen.map;
    struct point focus = session->screen.focus;
    memory_warm(session, offsetof(struct session, screen.status));
    memory_warm(session->unsent.data, session->unsent.data ? 1 : 0);
    memory_warm(recording->data + recording->size, 1);
    for (int y = int_max(focus.y - 2, 0); y <= int_min(focus.y + 2, map->height - 1); y++)
        memory_warm(&map->cells[y * map->width + focus.x], 1);
    game_warm(session->game);
}

void session_draw_step(struct session *session, int64_t time)
{
    game_redraw(session->game, &session->screen);
    bool is_reset = session->screen.changed_parts & SCREEN_RESET;
    size_t start = session->unsent.size;
    struct view view = is_reset ? session_view(session, VIEW_PLAY) : (struct view){0};
    frame_encode_changes(&session->unsent, &session->screen, &view);
    screen_settle(&session->screen);
    session->unsent_resets |= is_reset;

    struct bytes delta = is_reset ? (struct bytes){0} : bytes_after(buffer_bytes(&session->unsent), start);
    recorder_add(&session->recorder, delta, moment_of(session, time));

    int64_t pause = time - session->last_key_time;
    if (pause > 0)
        session->played_milliseconds += pause < LONGEST_THOUGHT ? pause : LONGEST_THOUGHT;
    session->last_key_time = time;
    session->is_changed = true;
}

void session_show_player(struct session *session)
{
    if (session->player)
        send_frames(session->player, buffer_bytes(&session->unsent));
}

void session_show_spectators(struct session *session)
{
    if (session->unsent_resets)
        audience_show_keyframe(session);
    else
        audience_show_frames(session, buffer_bytes(&session->unsent));
    session->unsent.size = 0;
    session->unsent_resets = false;
    if (session->unsent.capacity > UNSENT_KEPT_BYTES)
        buffer_free(&session->unsent);
}
