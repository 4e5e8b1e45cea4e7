#include "host/session/session.h"

#include <inttypes.h>

#include "host/session/saving.h"

enum {
    /* A longer pause between two keys is a break, not play. */
    LONGEST_THOUGHT = MINUTE,
    /* The buffer of unsent frames is kept between keys while it is no larger. */
    UNSENT_KEPT_BYTES = 512,
};

void sessions_init(struct sessions *sessions, struct env *env, const struct session_subscriber *subscriber)
{
    *sessions = (struct sessions){.env = env, .subscriber = subscriber};
    TAILQ_INIT(&sessions->unstored);
    TAILQ_INIT(&sessions->journaled);
    TAILQ_INIT(&sessions->all);
    TAILQ_INIT(&sessions->up_for_review);
    TAILQ_INIT(&sessions->awaiting_save);
}

struct session *session_open(struct sessions *sessions, const char *name)
{
    struct session *session = session_find(sessions, name);
    if (!session) {
        session = sessions->subscriber->make();
        session->all = sessions;
        text_copy(session->name, sizeof session->name, bytes_of(name));
        name_map_add(&sessions->by_name, session);
        TAILQ_INSERT_TAIL(&sessions->all, session, link);
        sessions->count++;
    }
    session_review_soon(session);
    return session;
}

void session_review_soon(struct session *session)
{
    if (!session->is_up_for_review)
        TAILQ_INSERT_TAIL(&session->all->up_for_review, session, review_link);
    session->is_up_for_review = true;
}

void session_save_soon(struct session *session)
{
    session->is_save_due = true;
    session_review_soon(session);
}

void session_drop_game(struct session *session)
{
    if (!session->game)
        return;
    saving_call_off(session);
    recorder_free(&session->recorder);
    game_free(session->game);
    dungeons_give_back(&session->all->dungeons, session->dungeon);
    session->game = NULL;
    session->dungeon = NULL;
}

static void session_free(struct session *session)
{
    struct sessions *sessions = session->all;
    session_drop_game(session);
    name_map_remove(&sessions->by_name, session);
    TAILQ_REMOVE(&sessions->all, session, link);
    sessions->count--;
    screen_free(&session->screen);
    buffer_free(&session->unsent);
    sessions->subscriber->free(session);
}

bool sessions_review_next(struct sessions *sessions)
{
    struct session *session = TAILQ_FIRST(&sessions->up_for_review);
    if (!session)
        return false;
    bool is_retry = session->is_awaiting_save, is_due = session->is_save_due || (!session->has_player && !is_retry);
    TAILQ_REMOVE(&sessions->up_for_review, session, review_link);
    session->is_up_for_review = session->is_save_due = false;
    /* Once one failed save works, the next is worth trying. */
    if (session->game && is_due && saving_save(session) && is_retry)
        saving_retry_soon(sessions);
    if (session->has_player || session->is_awaiting_save)
        return true;
    session_drop_game(session);
    if (session->spectators == 0)
        session_free(session);
    return true;
}

void sessions_free(struct sessions *sessions)
{
    for (struct session *session = TAILQ_FIRST(&sessions->all), *next; session; session = next) {
        next = TAILQ_NEXT(session, link);
        log_line("left-in-journal name=%s game=%" PRId64, session->name, session->record.id);
        session_free(session);
    }
    buffer_free(&sessions->keys);
}

void session_take_game(struct session *session, struct game *game, const struct dungeon *dungeon,
                       const struct game_record *record)
{
    struct game_summary summary;
    game_summarize(game, 0, &summary);
    session_drop_game(session);
    session->game = game;
    session->dungeon = dungeon;
    session->record = *record;
    session->account_options = summary.options;
    session->played_milliseconds = record->progress.seconds_played * SECOND;
    session->is_changed = session->is_finished = false;
    game_draw(game, 0, &session->screen);
    screen_settle(&session->screen);
}

struct view session_view(const struct session *session, enum view_kind kind)
{
    struct view view = {kind, session->record.id, ""};
    text_copy(view.name, sizeof view.name, bytes_of(session->record.name));
    return view;
}

static struct moment moment_of(struct session *session, int64_t time)
{
    struct game_summary summary;
    game_summarize(session->game, 0, &summary);
    return (struct moment){&session->screen, time, summary.depth};
}

void session_start_recording(struct session *session, int chunk_number, int64_t time)
{
    struct view view = session_view(session, VIEW_REPLAY);
    recorder_start(&session->recorder, &view, chunk_number, moment_of(session, time));
    session->last_key_time = time;
    session->is_changed |= !session->recorder.open_is_stored;
}

void session_draw_step(struct session *session, int64_t time)
{
    game_redraw(session->game, 0, &session->screen);
    bool is_reset = session->screen.changed_parts & SCREEN_RESET;
    struct view view = is_reset ? session_view(session, VIEW_PLAY) : (struct view){0};
    frame_encode_changes(&session->unsent, &session->screen, &view);
    session->unsent_resets |= is_reset;
    recorder_add(&session->recorder, moment_of(session, time));

    int64_t pause = time - session->last_key_time;
    if (pause > 0)
        session->played_milliseconds += pause < LONGEST_THOUGHT ? pause : LONGEST_THOUGHT;
    session->last_key_time = time;
    session->is_changed = true;
}

void session_forget_unsent(struct session *session)
{
    session->unsent.size = 0;
    session->unsent_resets = false;
    if (session->unsent.capacity > UNSENT_KEPT_BYTES)
        buffer_free(&session->unsent);
}
