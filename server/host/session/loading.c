#include "host/session/loading.h"

#include <inttypes.h>

#include "host/session/saving.h"
#include "snapshot/snapshot.h"
#include "store/saves.h"

enum { MOST_CRASHES = 3 };

enum load_result { LOADED, NO_SAVE, DAMAGED, STORE_IS_FAILING };

static bool can_play_tail(const struct save *save)
{
    return save->tail_count == 0 || save->tail_rules_version == GAME_RULES_VERSION;
}

static void play_tail(struct session *session, const struct save *save)
{
    for (size_t i = 0; i < save->tail_count && !session->screen.ending.outcome; i++) {
        game_press(session->game, 0, save->tail[i].chord, save->tail[i].is_void);
        session_draw_step(session, save->tail[i].time);
        session_forget_unsent(session);
    }
}

static bool rebuild(struct session *session, const struct save *save, int chunk_number, struct problem *problem)
{
    struct shared_dungeons *dungeons = &session->all->dungeons;
    const struct dungeon *dungeon = dungeons_borrow(dungeons, save->record.dungeon, buffer_bytes(&save->plan), problem);
    if (!dungeon)
        return false;
    struct game *game = snapshot_read(buffer_bytes(&save->snapshot), dungeon, problem);
    if (!game) {
        dungeons_give_back(dungeons, dungeon);
        return false;
    }
    session_take_game(session, game, dungeon, &save->record);
    bool plays_tail = save->tail_count > 0 && can_play_tail(save);
    session_start_recording(session, chunk_number, plays_tail ? save->tail[0].time : clock_now());
    if (plays_tail)
        play_tail(session, save);
    /* Even a tail that was not played has to be cleared, before new keys take its steps. */
    session->is_changed |= save->tail_count > 0 || save->tail_is_cut;
    return true;
}

static enum load_result load(struct session *session, int64_t account, struct save *save, struct problem *problem)
{
    struct store *store = session->all->env->store;
    enum store_result result = store_save_load(store, account, save);
    if (result == STORE_NOT_FOUND)
        return NO_SAVE;
    if (result != STORE_OK) {
        problem_set(problem, "%s", store_error(store));
        return result == STORE_DAMAGED && save->record.id ? DAMAGED : STORE_IS_FAILING;
    }
    if (save->load_attempts >= MOST_CRASHES) {
        problem_set(problem, "loading it has crashed the server %d times", save->load_attempts);
        return DAMAGED;
    }

    struct chunk last = {.number = -1};
    if (store_chunk_last(store, save->record.id, &last) == STORE_FAILED ||
        store_save_set_attempts(store, save->record.id, save->load_attempts + 1) != STORE_OK)
        return STORE_IS_FAILING;
    bool is_whole = rebuild(session, save, last.number + 1, problem);
    store_save_set_attempts(store, save->record.id, 0);
    return is_whole ? LOADED : DAMAGED;
}

static bool set_aside(struct env *env, const struct game_record *record, const char *reason, struct refusal *refusal)
{
    if (store_save_set_aside(env->store, record->id, reason, clock_now()) != STORE_OK)
        return refuse_for_store(refusal, env);
    log_line("save-set-aside name=%s game=%" PRId64 " reason=%s", record->name, record->id, log_quoted(reason).text);
    return refuse(refusal, ERROR_UNAVAILABLE,
                  "Your saved game cannot be loaded: %s. It is set aside, unchanged, for the host. Play again to start "
                  "a new one.",
                  reason);
}

static void warn_of_lost_keys(const struct save *save, struct problem *warning)
{
    if (!can_play_tail(save))
        problem_set(
            warning,
            "The server crashed and came back with other rules, so your last %zu keys could not be played again.",
            save->tail_count);
    else if (save->tail_is_cut)
        problem_set(warning, "The server crashed and its journal was damaged, so your last few keys are lost.");
    else
        return;
    log_line("keys-lost name=%s game=%" PRId64 " reason=%s", save->record.name, save->record.id,
             log_quoted(warning->text).text);
}

/* Stores what a crash left before any new key is taken, since the journal cannot tell two histories apart. */
static bool store_recovered(struct session *session, struct refusal *refusal)
{
    if (saving_save(session))
        return true;
    session_drop_game(session);
    return refuse_for_store(refusal, session->all->env);
}

bool loading_load(struct session *session, int64_t account, struct problem *warning, struct refusal *refusal)
{
    struct save save;
    struct problem problem;
    bool succeeded = true;
    switch (load(session, account, &save, &problem)) {
    case NO_SAVE: break;
    case DAMAGED: succeeded = set_aside(session->all->env, &save.record, problem.text, refusal); break;
    case STORE_IS_FAILING: succeeded = refuse_for_store(refusal, session->all->env); break;
    case LOADED:
        succeeded = store_recovered(session, refusal);
        if (succeeded)
            warn_of_lost_keys(&save, warning);
        break;
    }
    save_release(&save);
    return succeeded;
}

bool loading_recover(struct sessions *sessions, const struct game_record *record, bool last_chance)
{
    if (session_find(sessions, record->name))
        return false;
    struct session *session = session_open(sessions, record->name);
    struct save save;
    struct problem problem;
    bool is_recovered = load(session, record->account, &save, &problem) == LOADED && can_play_tail(&save) &&
                        (last_chance || (!save.tail_is_cut && !session->screen.ending.outcome)) && saving_save(session);
    if (is_recovered)
        warn_of_lost_keys(&save, &problem);
    save_release(&save);
    session_drop_game(session);
    return is_recovered;
}

bool loading_fold_all(struct sessions *sessions, struct problem *problem)
{
    struct store *store = sessions->env->store;
    int folded = 0;
    for (struct game_record record = {0}; store_save_next_with_tail(store, record.id, &record) == STORE_OK;) {
        folded += loading_recover(sessions, &record, true);
        sessions_review_next(sessions);
    }
    log_line("journal-folded games=%d", folded);
    return !store_counts(store)->failures ||
           problem_set(problem, "some keys are not folded in: %s", store_error(store));
}
