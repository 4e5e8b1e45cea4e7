#include "host/session/loading.h"

#include <inttypes.h>

#include "host/session/party.h"
#include "host/session/saving.h"
#include "snapshot/snapshot.h"
#include "store/saves.h"

enum { MOST_CRASHES = 3 };

enum load_result { LOADED, DAMAGED, STORE_IS_FAILING };

/* The rows that share a save, and the number of the next chunk of each one's recording. */
struct rows {
    struct party_seats seats;
    int next_chunks[PARTY_MOST_SEATS];
};

static bool can_play_tail(const struct save *save)
{
    return save->tail_count == 0 || save->tail_rules_version == GAME_RULES_VERSION;
}

static bool fits_game(const struct party *party, const struct journal_entry *entry)
{
    int seats = game_seats(party->game);
    if (entry->chord.key != GAME_EVENT_JOIN)
        return entry->seat < seats;
    return entry->seat == seats && party->seats[seats] && !game_refuses_joining(party->game);
}

static void play_tail(struct party *party, const struct save *save)
{
    for (size_t i = 0; i < save->tail_count && party_goes_on(party) && fits_game(party, &save->tail[i]); i++) {
        party_take_step(party, &save->tail[i]);
        EACH_SESSION (session, party)
            session_forget_unsent(session);
    }
}

static bool read_rows(struct store *store, const struct game_record *keeper, struct rows *rows)
{
    rows->seats = (struct party_seats){1, {*keeper}};
    if (keeper->party && store_party_seats(store, keeper->party, &rows->seats) != STORE_OK)
        return false;
    for (int i = 0; i < rows->seats.count; i++) {
        struct chunk last = {.number = -1};
        if (store_chunk_last(store, rows->seats.records[i].id, &last) == STORE_FAILED)
            return false;
        rows->next_chunks[i] = last.number + 1;
    }
    return true;
}

static bool rebuild(struct party *party, const struct save *save, const struct rows *rows, struct problem *problem)
{
    struct shared_dungeons *dungeons = &party->all->dungeons;
    const struct dungeon *dungeon = dungeons_borrow(dungeons, save->record.dungeon, buffer_bytes(&save->plan), problem);
    if (!dungeon)
        return false;
    struct game *game = snapshot_read(buffer_bytes(&save->snapshot), dungeon, problem);
    if (!game) {
        dungeons_give_back(dungeons, dungeon);
        return false;
    }
    party_take_game(party, game, dungeon, save->record.id);
    /* An account may have been renamed since the snapshot. */
    for (int i = 0; i < rows->seats.count; i++) {
        const struct game_record *record = &rows->seats.records[i];
        if (record->seat < game_seats(game) && text_is_name(bytes_of(record->name)))
            game_rename_hero(game, record->seat, record->name);
    }
    bool plays_tail = save->tail_count > 0 && can_play_tail(save);
    for (int i = 0; i < rows->seats.count; i++) {
        const struct game_record *record = &rows->seats.records[i];
        struct session *session = record->outcome ? NULL : party_seat(party, record);
        /* Any other joins in the tail. */
        if (session && record->seat < game_seats(game))
            session_begin(session, rows->next_chunks[i], plays_tail ? save->tail[0].time : clock_now());
    }
    if (plays_tail)
        play_tail(party, save);
    /* Even a tail that was not played has to be cleared, before new keys take its steps. */
    party->is_changed |= save->tail_count > 0 || save->tail_is_cut;
    return true;
}

/* A seat's row is stored before its hero joins, and a crash can come between. Its player was never told of it. */
static bool remove_seats_without_heroes(struct party *party, const struct rows *rows)
{
    for (int i = rows->seats.count - 1; i >= 0 && rows->seats.records[i].seat >= game_seats(party->game); i--)
        if (store_party_remove_seat(party->all->env->store, &rows->seats.records[i]) != STORE_OK)
            return false;
    return true;
}

static enum load_result load(struct party *party, int64_t keeper, struct save *save, struct problem *problem)
{
    struct store *store = party->all->env->store;
    enum store_result result = store_save_load(store, keeper, save);
    if (result != STORE_OK) {
        problem_set(problem, "%s", store_error(store));
        return result == STORE_DAMAGED && save->record.id ? DAMAGED : STORE_IS_FAILING;
    }
    if (save->load_attempts >= MOST_CRASHES) {
        problem_set(problem, "loading it has crashed the server %d times", save->load_attempts);
        return DAMAGED;
    }

    struct rows rows;
    if (!read_rows(store, &save->record, &rows) ||
        store_save_set_attempts(store, keeper, save->load_attempts + 1) != STORE_OK)
        return STORE_IS_FAILING;
    bool is_whole = rebuild(party, save, &rows, problem);
    store_save_set_attempts(store, keeper, 0);
    if (!is_whole)
        return DAMAGED;
    return remove_seats_without_heroes(party, &rows) ? LOADED : STORE_IS_FAILING;
}

static bool set_aside(struct env *env, const struct game_record *record, const char *reason, struct refusal *refusal)
{
    if (store_save_set_aside(env->store, record->id, reason, clock_now()) != STORE_OK)
        return refuse_for_store(refusal, env);
    log_line("save-set-aside name=%s game=%" PRId64 " reason=%s", record->name, record->id, log_quoted(reason).text);
    return refuse(refusal, ERROR_UNAVAILABLE, "%s cannot be loaded: %s. It is set aside, unchanged, for the host.%s",
                  record->party ? "The party's game" : "Your saved game", reason,
                  record->party ? "" : " Play again to start a new one.");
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

bool loading_load(struct party *party, int64_t keeper, struct problem *warning, struct refusal *refusal)
{
    struct env *env = party->all->env;
    struct save save;
    struct problem problem;
    enum load_result result = load(party, keeper, &save, &problem);
    /* What a crash left is stored before any new key is taken, since the journal cannot tell two histories apart. */
    bool succeeded = result == LOADED && saving_save(party);
    if (succeeded)
        warn_of_lost_keys(&save, warning);
    else if (result == DAMAGED)
        set_aside(env, &save.record, problem.text, refusal);
    else
        refuse_for_store(refusal, env);
    if (!succeeded)
        party_drop_game(party);
    save_release(&save);
    return succeeded;
}

/* NULL if somebody has it in memory, or the store cannot say. */
static struct party *open_unused(struct sessions *sessions, const struct game_record *record)
{
    char code[JOIN_CODE_SIZE];
    if (!record->party)
        return session_find(sessions, record->name) ? NULL : session_open(sessions, record->name)->party;
    if (store_party_code(sessions->env->store, record->party, code) != STORE_OK ||
        name_map_find(&sessions->by_code, code))
        return NULL;
    return party_open(sessions, code);
}

bool loading_recover(struct sessions *sessions, const struct game_record *record, bool last_chance)
{
    struct party *party = open_unused(sessions, record);
    if (!party)
        return false;
    struct save save;
    struct problem problem;
    bool is_recovered = load(party, record->id, &save, &problem) == LOADED && can_play_tail(&save) &&
                        (last_chance || (!save.tail_is_cut && party_goes_on(party))) && saving_save(party);
    if (is_recovered)
        warn_of_lost_keys(&save, &problem);
    save_release(&save);
    party_drop_game(party);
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
