#include "host/session/keys.h"

#include "common/memory.h"
#include "host/env/xlog.h"
#include "host/session/saving.h"
#include "store/journal.h"

/* A busy game is saved with each chunk of its recording. These bound the journal that a slow or idle one holds. */
enum { JOURNAL_MOST_MILLISECONDS = 5 * MINUTE, JOURNAL_MOST_KEYS = 8 * 1000 * 1000 };

void session_warm(const struct session *session)
{
    const struct screen *screen = &session->screen;
    const struct buffer *recording = &session->recorder.open.data.bytes;
    memory_warm(session, offsetof(struct session, screen.status));
    memory_warm(&screen->facts, sizeof screen->facts);
    memory_warm(session->game, session->game ? 1 : 0);
    memory_warm(session->unsent.data, session->unsent.data ? 1 : 0);
    if (recording->data)
        memory_warm(recording->data + recording->size, 1);
    memory_warm(screen->facts.lists[FACT_CHOICES].rows,
                (size_t)screen->facts.lists[FACT_CHOICES].count * sizeof(struct choice));
    for (int y = int_max(screen->focus.y - 2, 0); y <= int_min(screen->focus.y + 2, screen->map.height - 1); y++)
        memory_warm(&screen->map.cells[y * screen->map.width + screen->focus.x], 1);
}

enum game_reply session_press(struct session *session, struct chord chord, bool is_void)
{
    struct sessions *sessions = session->all;
    if (session_is_settled(session)) {
        TAILQ_INSERT_TAIL(&sessions->unstored, session, unstored_link);
        sessions->unstored_count++;
    }
    int64_t now = clock_now();
    enum game_reply reply = game_press(session->game, 0, chord, is_void);
    session_draw_step(session, now);
    struct journal_entry entry = {session->record.id, session->screen.step, chord, is_void, now};
    buffer_add(&sessions->keys, &entry, sizeof entry);
    metrics_key_played(&sessions->env->metrics);
    xlog_note_milestone(&sessions->env->feeds, &session->record, session->game);
    return reply;
}

static void note_journaled(struct session *session, int64_t position)
{
    struct sessions *sessions = session->all;
    if (session->is_journaled)
        return;
    session->is_journaled = true;
    session->journal.position = position;
    session->journal.time = env_now(sessions->env);
    session->journal.keys_before = sessions->keys_stored;
    TAILQ_INSERT_TAIL(&sessions->journaled, session, journal_link);
}

static void show_frames(struct sessions *sessions, int64_t position)
{
    struct session *session;
    TAILQ_FOREACH (session, &sessions->unstored, unstored_link) {
        note_journaled(session, position);
        /* Whoever sees an ending finds its score in the table, even after a crash. */
        if (session->screen.ending.outcome)
            saving_write(session);
        sessions->subscriber->show_player(session);
    }
    metrics_keys_answered(&sessions->env->metrics);
    TAILQ_FOREACH (session, &sessions->unstored, unstored_link) {
        sessions->subscriber->show_spectators(session);
        session_forget_unsent(session);
        if (!session->has_player || (session->recorder.full_count > 0 && !session->is_awaiting_save))
            session_save_soon(session);
    }
    TAILQ_INIT(&sessions->unstored);
    sessions->unstored_count = 0;
}

void sessions_store_keys(struct sessions *sessions)
{
    struct env *env = sessions->env;
    size_t count = sessions->keys.size / sizeof(struct journal_entry);
    const void *entries = sessions->keys.data;
    int64_t position;
    if (count == 0)
        return;
    if (store_journal_append(env->store, entries, count, GAME_RULES_VERSION, &position) != STORE_OK) {
        if (!env_pause(env))
            problem_set(&env->pause, "Play is paused, and nothing is lost: %s.", store_error(env->store));
        return;
    }
    *env->pause.text = '\0';
    sessions->keys.size = 0;
    feed_flush(&env->feeds.livelog);
    show_frames(sessions, position);
    sessions->keys_stored += count;
}

/* Passes over those whose saves are failing. */
static struct session *oldest_that_can_be_saved(const struct sessions *sessions)
{
    struct session *session = TAILQ_FIRST(&sessions->journaled);
    while (session && session->is_awaiting_save)
        session = TAILQ_NEXT(session, journal_link);
    return session;
}

bool sessions_save_oldest(struct sessions *sessions)
{
    struct session *oldest = oldest_that_can_be_saved(sessions);
    bool is_due = oldest && (env_now(sessions->env) - oldest->journal.time > JOURNAL_MOST_MILLISECONDS ||
                             sessions->keys_stored - oldest->journal.keys_before > JOURNAL_MOST_KEYS);
    if (is_due)
        session_save_soon(oldest);
    return is_due;
}

void sessions_trim_journal(struct sessions *sessions)
{
    struct store *store = sessions->env->store;
    const struct session *oldest = TAILQ_FIRST(&sessions->journaled);
    store_journal_trim(store, oldest ? oldest->journal.position : store_journal_end(store));
    oldest = oldest_that_can_be_saved(sessions);
    store_journal_move(store, oldest ? oldest->journal.position : store_journal_end(store));
}
