#include "host/session/session.h"
#include "host/session/remains.h"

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
    TAILQ_INIT(&sessions->waits);
    TAILQ_INIT(&sessions->up_for_review);
    TAILQ_INIT(&sessions->awaiting_save);
}

struct session *session_new(struct party *party, int seat, const char *name)
{
    struct sessions *sessions = party->all;
    struct session *session = sessions->subscriber->make();
    text_copy(session->name, sizeof session->name, bytes_of(name));
    session->all = sessions;
    session->party = party;
    session->seat = (uint8_t)seat;
    TAILQ_INSERT_TAIL(&sessions->all, session, link);
    sessions->count++;
    if (!*party->code)
        name_map_add(&sessions->own_games, session);
    return session;
}

void session_free(struct session *session)
{
    struct sessions *sessions = session->all;
    if (!*session->party->code)
        name_map_remove(&sessions->own_games, session);
    else if (session_find_seat(sessions, session->name) == session)
        name_map_remove(&sessions->last_seats, session);
    TAILQ_REMOVE(&sessions->all, session, link);
    sessions->count--;
    screen_free(&session->screen);
    buffer_free(&session->unsent);
    sessions->subscriber->free(session);
}

void session_note_seat_taken(struct session *session)
{
    name_map_remove(&session->all->last_seats, session);
    name_map_add(&session->all->last_seats, session);
}

struct view session_view(const struct session *session, enum view_kind kind)
{
    struct view view = {kind, record_game(&session->record), ""};
    text_copy(view.name, sizeof view.name, bytes_of(session->record.name));
    return view;
}

static struct moment moment_of(struct session *session, int64_t time)
{
    struct game_summary summary;
    game_summarize(session->game, session->seat, &summary);
    return (struct moment){&session->screen, time, summary.depth};
}

void session_begin(struct session *session, int chunk_number, int64_t time)
{
    session->game = session->party->game;
    struct game_summary summary;
    game_summarize(session->game, session->seat, &summary);
    session->account_options = summary.options;
    session->played_milliseconds = session->record.progress.seconds_played * SECOND;
    session->last_key_time = time;
    session->is_finished = false;
    remains_check_names(session);
    game_draw(session->game, session->seat, &session->screen);
    screen_settle(&session->screen);

    struct view view = session_view(session, VIEW_REPLAY);
    view.game = session->record.id; /* The row that its chunks belong to. */
    recorder_start(&session->recorder, &view, chunk_number, moment_of(session, time));
    session->party->is_changed |= !session->recorder.open_is_stored;
}

static void count_playing_time(struct session *session, int64_t time)
{
    int64_t pause = time - session->last_key_time;
    if (pause > 0)
        session->played_milliseconds += pause < LONGEST_THOUGHT ? pause : LONGEST_THOUGHT;
    session->last_key_time = time;
}

void session_draw_step(struct session *session, int64_t time, bool is_own_key)
{
    struct screen *screen = &session->screen;
    uint32_t step = screen->step;
    struct point focus = screen->focus;
    game_redraw(session->game, session->seat, screen);
    if (is_own_key) {
        count_playing_time(session, time);
    } else if (!screen_is_marked(screen) && point_equal(focus, screen->focus)) {
        screen->step = step;
        return;
    }
    bool is_reset = screen->changed_parts & SCREEN_RESET;
    struct view view = is_reset ? session_view(session, VIEW_PLAY) : (struct view){0};
    frame_encode_changes(&session->unsent, screen, &view);
    session->unsent_resets |= is_reset;
    recorder_add(&session->recorder, moment_of(session, time));
}

void session_forget_unsent(struct session *session)
{
    session->unsent.size = 0;
    session->unsent_resets = false;
    if (session->unsent.capacity > UNSENT_KEPT_BYTES)
        buffer_free(&session->unsent);
}
