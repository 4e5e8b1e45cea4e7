#include "host/play/saving.h"

#include <inttypes.h>

#include "host/clock.h"
#include "host/host.h"
#include "host/log.h"
#include "host/observe/xlog.h"
#include "snapshot/snapshot.h"
#include "store/accounts.h"

/* A game that is given up within so many turns leaves no trace. */
enum { TRIFLING_TURNS = 10 };

static void note_progress(struct session *session, const struct game_summary *summary)
{
    struct game_progress *progress = &session->record.progress;
    progress->steps = summary->step;
    progress->turns = summary->turns;
    progress->depth = summary->depth;
    progress->deepest = summary->deepest;
    progress->seconds_played = session->played_milliseconds / SECOND;
}

static void write_snapshot(struct session *session)
{
    struct store *store = session->host->store;
    struct buffer snapshot = {0};
    snapshot_write(session->game, &snapshot);
    struct save_point point = {buffer_bytes(&snapshot), GAME_RULES_VERSION, session->record.progress};
    store_save_put(store, session->record.id, &point);
    recorder_write(&session->recorder, store);
    buffer_free(&snapshot);
}

static void write_ending(struct session *session, const struct ending *ending)
{
    struct store *store = session->host->store;
    struct game_record *record = &session->record;
    bool is_trifling = ending->outcome == OUTCOME_QUIT && record->progress.turns <= TRIFLING_TURNS;
    record->outcome = ending->outcome;
    text_copy(record->cause, sizeof record->cause, bytes_of(ending->cause));
    record->score = ending->score;
    record->ended = session->last_key_time;
    /* A daily game's seed is public once its day is over, so one that ends later could have been rehearsed. */
    bool is_late = record->day && record->ended / DAY > record->day;
    record->ranked = !record->wizard && !record->chosen_seed && !is_trifling && !is_late;
    if (is_trifling) {
        store_game_discard(store, record->id);
        return;
    }
    recorder_write(&session->recorder, store);
    store_game_finish(store, record);
}

static bool await_save(struct session *session)
{
    if (!session->is_awaiting_save)
        TAILQ_INSERT_TAIL(&session->host->sessions.awaiting_save, session, save_link);
    session->is_awaiting_save = true;
    return false;
}

void saving_call_off(struct session *session)
{
    if (session->is_awaiting_save)
        TAILQ_REMOVE(&session->host->sessions.awaiting_save, session, save_link);
    session->is_awaiting_save = false;
}

static void tell_of_ending(struct host *host, const struct game_record *record, const struct game_summary *summary)
{
    host->metrics.games_ended[record->outcome]++;
    xlog_game_ended(&host->feeds, record, summary);
    log_line("game-ended name=%s game=%" PRId64 " outcome=%s score=%" PRId64 " depth=%d cause=\"%s\"", record->name,
             record->id, outcome_names[record->outcome], record->score, record->progress.depth, record->cause);
}

bool saving_write(struct session *session)
{
    struct store *store = session->host->store;
    if (!session->is_changed || session->is_finished) {
        saving_call_off(session);
        return true;
    }
    struct game_summary summary;
    game_summarize(session->game, &summary);
    note_progress(session, &summary);

    store_begin(store);
    if (summary.options != session->account_options)
        store_account_set_options(store, session->record.account, summary.options);
    if (summary.ending.outcome)
        write_ending(session, &summary.ending);
    else
        write_snapshot(session);
    if (store_commit(store) != STORE_OK) {
        commit_log_store_failure(session->host);
        return await_save(session);
    }

    session->account_options = summary.options;
    session->is_changed = false;
    session->is_finished = summary.ending.outcome != OUTCOME_NONE;
    recorder_written(&session->recorder);
    saving_call_off(session);
    commit_forget(session);
    if (session->is_finished)
        tell_of_ending(session->host, &session->record, &summary);
    return true;
}

bool saving_save(struct session *session)
{
    return commit_settle(session) ? saving_write(session) : await_save(session);
}
