#include "host/play/commit.h"

#include "host/clock.h"
#include "host/host.h"
#include "host/log.h"
#include "host/net/send.h"
#include "host/observe/xlog.h"
#include "host/play/saving.h"

/* A busy game is saved with each chunk of its recording. These bound the journal that a slow or idle one holds. */
enum { JOURNAL_MOST_MILLISECONDS = 5 * MINUTE, JOURNAL_MOST_KEYS = 8 * 1000 * 1000 };

/* Enough to make an append's cost a key negligible, and few enough that the first game and its socket are still in the
 * processor's cache when its frame leaves. */
enum { MOST_GAMES_AN_APPEND = 64 };

enum { STORE_LOG_INTERVAL = MINUTE };

enum game_reply commit_press(struct session *session, struct chord chord, bool is_void)
{
    struct commit *commit = &session->host->commit;
    if (session->unsent.size == 0) {
        TAILQ_INSERT_TAIL(&commit->unstored, session, commit_link);
        commit->unstored_count++;
    }
    int64_t now = clock_now();
    enum game_reply reply = game_press(session->game, chord, is_void);
    session_draw_step(session, now);
    struct journal_entry entry = {session->record.id, session->screen.step, chord, is_void, now};
    buffer_add(&commit->entries, &entry, sizeof entry);
    metrics_key_played(&session->host->metrics);
    xlog_note_milestone(&session->host->feeds, &session->record, session->game);
    if (commit->unstored_count >= MOST_GAMES_AN_APPEND)
        commit_flush(session->host);
    return reply;
}

const char *commit_trouble(const struct host *host)
{
    return host->commit.is_failing ? host->commit.trouble.text : NULL;
}

void commit_log_store_failure(struct host *host)
{
    if (uv_now(&host->loop) < host->commit.quiet_until)
        return;
    host->commit.quiet_until = uv_now(&host->loop) + STORE_LOG_INTERVAL;
    log_line("store-failed reason=\"%s\"", store_error(host->store));
}

static void set_failing(struct host *host, bool is_failing)
{
    if (host->commit.is_failing == is_failing)
        return;
    host->commit.is_failing = is_failing;
    if (is_failing) {
        problem_set(&host->commit.trouble, "Play is paused, and nothing is lost: %s.", store_error(host->store));
        log_line("play-paused reason=\"%s\"", store_error(host->store));
    } else {
        log_line("play-resumed");
    }
    for (struct connection *each = TAILQ_FIRST(&host->connections.all); each; each = TAILQ_NEXT(each, link))
        if (each->activity) {
            send_catch_up(each);
            send_notice_again(each);
        }
}

static void note_journaled(struct session *session, int64_t position)
{
    struct commit *commit = &session->host->commit;
    if (session->is_journaled)
        return;
    session->is_journaled = true;
    session->journal.position = position;
    session->journal.time = uv_now(&session->host->loop);
    session->journal.keys_before = commit->keys_stored;
    TAILQ_INSERT_TAIL(&commit->journaled, session, journal_link);
}

static void show_players(struct commit *commit, int64_t position)
{
    for (struct session *session; (session = TAILQ_FIRST(&commit->unstored));) {
        TAILQ_REMOVE(&commit->unstored, session, commit_link);
        TAILQ_INSERT_TAIL(&commit->unshown, session, commit_link);
        note_journaled(session, position);
        /* Whoever sees an ending finds its score in the table, even after a crash. */
        if (session->screen.ending.outcome)
            saving_write(session);
        session_show_player(session);
    }
}

/* What follows a session's frames may flush again, which then goes on with this list. */
static void show_spectators(struct commit *commit)
{
    for (struct session *session; (session = TAILQ_FIRST(&commit->unshown));) {
        TAILQ_REMOVE(&commit->unshown, session, commit_link);
        session_show_spectators(session);
        if (session->screen.ending.outcome)
            audience_game_ended(session);
        else if (session->recorder.full_count > 0 && !session->is_awaiting_save)
            saving_save(session);
        session_release(session);
    }
}

static void store_and_show(struct host *host)
{
    struct commit *commit = &host->commit;
    size_t count = commit->entries.size / sizeof(struct journal_entry);
    if (count > 0) {
        const void *entries = commit->entries.data;
        int64_t position;
        if (store_journal_append(host->store, entries, count, GAME_RULES_VERSION, &position) != STORE_OK) {
            set_failing(host, true);
            return;
        }
        commit->entries.size = 0;
        commit->unstored_count = 0;
        feed_flush(&host->feeds.livelog);
        show_players(commit, position);
        metrics_keys_answered(&host->metrics);
        commit->keys_stored += count;
    }
    show_spectators(commit);
    set_failing(host, false);
}

void commit_flush(struct host *host)
{
    if (!host->commit.is_failing || host->commit.entries.size == 0)
        store_and_show(host);
}

void commit_retry(struct host *host)
{
    store_and_show(host);
}

bool commit_settle(struct session *session)
{
    if (session->unsent.size == 0)
        return true;
    /* Without a player, frames wait only while the store fails; and a flush could then free the session. */
    if (session->player)
        commit_flush(session->host);
    return session->unsent.size == 0;
}

void commit_forget(struct session *session)
{
    if (session->is_journaled)
        TAILQ_REMOVE(&session->host->commit.journaled, session, journal_link);
    session->is_journaled = false;
}

bool commit_save_oldest(struct host *host)
{
    struct session *oldest = TAILQ_FIRST(&host->commit.journaled);
    if (!oldest || oldest->is_awaiting_save)
        return false;
    bool is_due = uv_now(&host->loop) - oldest->journal.time > JOURNAL_MOST_MILLISECONDS ||
                  host->commit.keys_stored - oldest->journal.keys_before > JOURNAL_MOST_KEYS;
    return is_due && saving_save(oldest);
}

void commit_trim_journal(struct host *host)
{
    const struct session *oldest = TAILQ_FIRST(&host->commit.journaled);
    store_journal_trim(host->store, oldest ? oldest->journal.position : store_journal_end(host->store));
}

/* A prepare handle runs after timers and before the poll, so no frame ever waits for the next event. */
static void before_sleep(uv_prepare_t *handle)
{
    commit_flush(handle->loop->data);
}

void commit_init(struct host *host)
{
    struct commit *commit = &host->commit;
    TAILQ_INIT(&commit->unstored);
    TAILQ_INIT(&commit->unshown);
    TAILQ_INIT(&commit->journaled);
    uv_prepare_init(&host->loop, &commit->before_sleep);
    uv_prepare_start(&commit->before_sleep, before_sleep);
    uv_unref((uv_handle_t *)&commit->before_sleep);
}

void commit_free(struct host *host)
{
    buffer_free(&host->commit.entries);
}
