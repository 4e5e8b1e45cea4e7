#include "host/session/saving.h"

#include <inttypes.h>

#include "host/env/xlog.h"
#include "snapshot/snapshot.h"
#include "store/accounts.h"
#include "store/saves.h"

/* A game that is given up within so many turns is not kept. More keys would make a recording that is slow to delete. */
enum { TRIFLING_TURNS = 10, TRIFLING_KEYS = 500 };

static bool is_trifling(const struct game_record *record)
{
    return record->outcome == OUTCOME_QUIT && record->progress.turns <= TRIFLING_TURNS &&
           record->progress.steps <= TRIFLING_KEYS;
}

static void note_progress(struct session *session, const struct game_summary *summary)
{
    struct game_progress *progress = &session->record.progress;
    progress->steps = summary->step;
    progress->turns = summary->turns;
    progress->depth = summary->depth;
    progress->deepest = summary->deepest;
    progress->seconds_played = session->played_milliseconds / SECOND;
}

static void write_recording(struct session *session)
{
    struct env *env = session->all->env;
    recorder_write(&session->recorder, env->store);
    store_recording_bound(env->store, session->record.id, (uint64_t)env->settings.max_game_recording_megabytes << 20);
}

static void write_snapshot(struct session *session)
{
    struct store *store = session->all->env->store;
    struct buffer snapshot = {0};
    snapshot_write(session->game, &snapshot);
    struct save_point point = {buffer_bytes(&snapshot), GAME_RULES_VERSION, session->record.progress};
    store_save_put(store, session->record.id, &point);
    write_recording(session);
    buffer_free(&snapshot);
}

static void write_ending(struct session *session, const struct ending *ending)
{
    struct store *store = session->all->env->store;
    struct game_record *record = &session->record;
    record->outcome = ending->outcome;
    text_copy(record->cause, sizeof record->cause, bytes_of(ending->cause));
    record->score = ending->score;
    record->ended = session->last_key_time;
    record->rules_version = GAME_RULES_VERSION;
    /* A daily game's seed is public once its day is over, so one that ends later could have been rehearsed. */
    bool is_late = record->day && record->ended / DAY > record->day;
    record->ranked = !record->wizard && !record->chosen_seed && !is_trifling(record) && !is_late;
    if (is_trifling(record)) {
        store_game_discard(store, record->id);
        return;
    }
    write_recording(session);
    store_game_finish(store, record);
}

static void stop_awaiting(struct session *session)
{
    if (session->is_awaiting_save)
        TAILQ_REMOVE(&session->all->awaiting_save, session, save_link);
    session->is_awaiting_save = false;
}

static bool await_save(struct session *session)
{
    stop_awaiting(session);
    TAILQ_INSERT_TAIL(&session->all->awaiting_save, session, save_link);
    session->is_awaiting_save = true;
    return false;
}

void saving_call_off(struct session *session)
{
    stop_awaiting(session);
    if (session->is_journaled)
        TAILQ_REMOVE(&session->all->journaled, session, journal_link);
    session->is_journaled = false;
}

void saving_retry_soon(struct sessions *sessions)
{
    if (!TAILQ_EMPTY(&sessions->awaiting_save))
        session_save_soon(TAILQ_FIRST(&sessions->awaiting_save));
}

static void tell_of_ending(struct env *env, const struct game_record *record, const struct game_summary *summary)
{
    env->metrics.games_ended[record->outcome]++;
    if (!is_trifling(record))
        xlog_game_ended(&env->feeds, record, summary);
    log_line("game-ended name=%s game=%" PRId64 " outcome=%s score=%" PRId64 " depth=%d cause=%s", record->name,
             record->id, outcome_names[record->outcome], record->score, record->progress.depth,
             log_quoted(record->cause).text);
}

bool saving_write(struct session *session)
{
    struct store *store = session->all->env->store;
    if (!session->is_changed || session->is_finished) {
        saving_call_off(session);
        return true;
    }
    struct game_summary summary;
    game_summarize(session->game, 0, &summary);
    note_progress(session, &summary);

    store_begin(store);
    if (summary.options != session->account_options)
        store_account_set_options(store, session->record.account, summary.options);
    if (summary.ending.outcome)
        write_ending(session, &summary.ending);
    else
        write_snapshot(session);
    if (store_commit(store) != STORE_OK) {
        env_log_store_failure(session->all->env);
        return await_save(session);
    }

    session->account_options = summary.options;
    session->is_changed = false;
    session->is_finished = summary.ending.outcome != OUTCOME_NONE;
    recorder_written(&session->recorder);
    saving_call_off(session);
    if (session->is_finished)
        tell_of_ending(session->all->env, &session->record, &summary);
    return true;
}

bool saving_save(struct session *session)
{
    return session_is_settled(session) ? saving_write(session) : await_save(session);
}
