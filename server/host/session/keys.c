#include "host/session/keys.h"

#include "host/env/xlog.h"
#include "host/session/attendance.h"
#include "host/session/news.h"
#include "host/session/party.h"
#include "host/session/saving.h"
#include "store/journal.h"

/* A busy game is saved with each chunk of its recording. These bound the journal that a slow or idle one holds. */
enum { JOURNAL_MOST_MILLISECONDS = 5 * MINUTE, JOURNAL_MOST_KEYS = 8 * 1000 * 1000 };

enum game_reply session_press(struct session *session, struct chord chord, bool is_void)
{
    struct sessions *sessions = session->all;
    struct party *party = session->party;
    if (!party->is_unstored) {
        TAILQ_INSERT_TAIL(&sessions->unstored, party, unstored_link);
        sessions->unstored_count++;
        party->is_unstored = true;
    }
    struct journal_entry entry = {party->keeper, party->step + 1, chord, is_void, clock_now(), session->seat};
    enum game_reply reply = party_take_step(party, &entry);
    buffer_add(&sessions->keys, &entry, sizeof entry);
    if (!chord_is_event(chord))
        metrics_key_played(&sessions->env->metrics);
    const char *milestone = game_milestone(session->game, session->seat);
    if (milestone) {
        xlog_note_milestone(&sessions->env->xlog_files, &session->record, session->game, milestone);
        news_tell_milestone(session, milestone);
    }
    if (party->seat_count > 1)
        attendance_follow_step(party, session->seat, chord);
    return reply;
}

static void note_journaled(struct party *party, int64_t position)
{
    struct sessions *sessions = party->all;
    party->is_unstored = false;
    if (party->is_journaled)
        return;
    party->is_journaled = true;
    party->journal.position = position;
    party->journal.time = env_now(sessions->env);
    party->journal.keys_before = sessions->keys_stored;
    TAILQ_INSERT_TAIL(&sessions->journaled, party, journal_link);
}

static void show_players(struct party *party)
{
    EACH_SESSION (session, party) {
        if (session->unsent.size == 0)
            continue;
        /* Whoever sees an ending finds its score in the table, even after a crash. */
        if (session->screen.ending.outcome)
            saving_save(party);
        party->all->subscriber->show_player(session);
    }
}

static void show_spectators(struct party *party)
{
    bool is_save_due = !party_has_player(party);
    EACH_SESSION (session, party) {
        if (session->unsent.size == 0)
            continue;
        party->all->subscriber->show_spectators(session);
        session_forget_unsent(session);
        is_save_due |= session->recorder.full_count > 0 && !party->is_awaiting_save && !party->all->keeps_full_chunks;
    }
    if (is_save_due)
        party_save_soon(party);
}

static void show_frames(struct sessions *sessions, int64_t position)
{
    struct party *party;
    TAILQ_FOREACH (party, &sessions->unstored, unstored_link) {
        note_journaled(party, position);
        show_players(party);
    }
    metrics_keys_answered(&sessions->env->metrics);
    TAILQ_FOREACH (party, &sessions->unstored, unstored_link)
        show_spectators(party);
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
    xlog_file_flush(&env->xlog_files.livelog);
    show_frames(sessions, position);
    sessions->keys_stored += count;
}

void party_store_keys(struct party *party)
{
    if (party->is_unstored && !env_pause(party->all->env))
        sessions_store_keys(party->all);
}

/* Passes over those whose saves are failing. */
static struct party *oldest_that_can_be_saved(const struct sessions *sessions)
{
    struct party *party = TAILQ_FIRST(&sessions->journaled);
    while (party && party->is_awaiting_save)
        party = TAILQ_NEXT(party, journal_link);
    return party;
}

bool sessions_save_oldest(struct sessions *sessions)
{
    struct party *oldest = oldest_that_can_be_saved(sessions);
    bool is_due = oldest && (env_now(sessions->env) - oldest->journal.time > JOURNAL_MOST_MILLISECONDS ||
                             sessions->keys_stored - oldest->journal.keys_before > JOURNAL_MOST_KEYS);
    if (is_due)
        party_save_soon(oldest);
    return is_due;
}

void sessions_trim_journal(struct sessions *sessions)
{
    struct store *store = sessions->env->store;
    const struct party *oldest = TAILQ_FIRST(&sessions->journaled);
    store_journal_trim(store, oldest ? oldest->journal.position : store_journal_end(store));
    oldest = oldest_that_can_be_saved(sessions);
    store_journal_move(store, oldest ? oldest->journal.position : store_journal_end(store));
}
