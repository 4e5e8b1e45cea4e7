#include "host/session/saving.h"

#include <inttypes.h>

#include "host/env/tournaments/tournaments.h"
#include "host/env/xlog.h"
#include "host/session/news.h"
#include "host/session/party.h"
#include "host/session/remains.h"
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
    session->record.party_size = game_seats(session->game);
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
    buffer_free(&snapshot);
}

/* A party has one place in a table, which one of the heroes who see its end holds. */
static void write_ending(struct session *session, const struct ending *ending, bool holds_place)
{
    struct store *store = session->all->env->store;
    struct game_record *record = &session->record;
    record->outcome = ending->outcome;
    text_copy(record->cause, sizeof record->cause, bytes_of(ending->cause));
    record->score = ending->score;
    record->ended = session->party->last_step_time;
    record->rules_version = GAME_RULES_VERSION;
    record->ranked =
        holds_place && !record->wizard && !record->chosen_seed && !is_trifling(record) && !record_is_late(record);
    remains_use_up(session);
    if (is_trifling(record) && record->party_size == 1) {
        store_game_discard(store, record->id);
        return;
    }
    write_recording(session);
    store_game_finish(store, record);
    remains_bury(session);
    news_tell_ending(session);
}

static void stop_awaiting(struct party *party)
{
    if (party->is_awaiting_save)
        TAILQ_REMOVE(&party->all->awaiting_save, party, save_link);
    party->is_awaiting_save = false;
}

static bool await_save(struct party *party)
{
    stop_awaiting(party);
    TAILQ_INSERT_TAIL(&party->all->awaiting_save, party, save_link);
    party->is_awaiting_save = true;
    return false;
}

void saving_call_off(struct party *party)
{
    stop_awaiting(party);
    if (party->is_journaled)
        TAILQ_REMOVE(&party->all->journaled, party, journal_link);
    party->is_journaled = false;
}

void saving_retry_soon(struct sessions *sessions)
{
    if (!TAILQ_EMPTY(&sessions->awaiting_save))
        party_save_soon(TAILQ_FIRST(&sessions->awaiting_save));
}

static void tell_of_ending(struct env *env, const struct game_record *record, const struct game_summary *summary)
{
    env->metrics.games_ended[record->outcome]++;
    if (!is_trifling(record))
        xlog_game_ended(&env->xlog_files, record, summary);
    log_line("game-ended name=%s game=%" PRId64 " outcome=%s score=%" PRId64 " depth=%d cause=%s", record->name,
             record_game(record), outcome_names[record->outcome], record->score, record->progress.depth,
             log_quoted(record->cause).text);
}

static bool has_open_row(const struct session *session)
{
    return session->game && !session->is_finished;
}

/* Returns the row that has the snapshot from now on, or 0 if the game is over. */
static int64_t write_rows(struct party *party)
{
    struct store *store = party->all->env->store;
    int64_t keeper = 0;
    bool has_place_to_give = !party_goes_on(party);
    EACH_SESSION (session, party) {
        if (!has_open_row(session))
            continue;
        struct game_summary summary;
        game_summarize(party->game, session->seat, &summary);
        note_progress(session, &summary);
        if (summary.options != session->account_options)
            store_account_set_options(store, session->record.account, summary.options);
        if (summary.ending.outcome) {
            write_ending(session, &summary.ending, has_place_to_give);
            has_place_to_give = false;
            continue;
        }
        if (keeper) {
            store_save_put_progress(store, session->record.id, &session->record.progress);
        } else {
            write_snapshot(session);
            keeper = session->record.id;
        }
        write_recording(session);
    }
    return keeper;
}

static void note_written(struct session *session)
{
    struct game_summary summary;
    game_summarize(session->game, session->seat, &summary);
    session->account_options = summary.options;
    session->is_finished = summary.ending.outcome != OUTCOME_NONE;
    recorder_written(&session->recorder);
    if (session->is_finished)
        tell_of_ending(session->all->env, &session->record, &summary);
}

bool saving_save(struct party *party)
{
    struct env *env = party->all->env;
    if (party->is_unstored)
        return await_save(party);
    if (party->is_changed) {
        store_begin(env->store);
        int64_t keeper = write_rows(party);
        if (store_commit(env->store) != STORE_OK) {
            env_log_store_failure(env);
            return await_save(party);
        }
        party->keeper = keeper;
        party->is_changed = false;
        EACH_SESSION (session, party)
            if (has_open_row(session))
                note_written(session);
    }
    saving_call_off(party);
    return true;
}
