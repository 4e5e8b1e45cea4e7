#include "store/parties.h"

#include "store/internal/record_row.h"

/* Spelt as its index is. */
#define OF_PARTY " WHERE party > 0 AND party = ?1"

enum store_result store_party_start(struct store *store, struct game_record *record, const char *code,
                                    struct bytes plan, const struct save_point *first)
{
    store_begin(store);
    /* Until the row has an id, any number but 0 keeps it apart from the account's own game. */
    record->party = -1;
    enum store_result result = store_game_start(store, record, plan, first);
    if (result == STORE_OK)
        query_run(store, "UPDATE games SET party = id, code = ? WHERE id = ?",
                  WITH(sql_text(code), sql_number(record->id)));
    record->party = record->id;
    return query_commit(store, result);
}

static void set_size(struct store *store, int64_t party, int size)
{
    query_run(store, "UPDATE games SET party_size = ?2" OF_PARTY " AND " IN_PROGRESS,
              WITH(sql_number(party), sql_number(size)));
}

enum store_result store_party_add_seat(struct store *store, int64_t keeper, int64_t account, int seat, int64_t now,
                                       struct game_record *out)
{
#define SHARED "party, code, dungeon, plan, seed, wizard, chosen_seed, tournament, steps, turns, depth, deepest, closed"
    store_begin(store);
    enum store_result result =
        query_change(store,
                     "INSERT INTO games (account, seat, started, " SHARED ") SELECT ?, ?, ?, " SHARED
                     " FROM games WHERE id = ? AND " IN_PROGRESS,
                     WITH(sql_number(account), sql_number(seat), sql_number(now), sql_number(keeper)));
    if (result == STORE_OK)
        result = store_game_get(store, sqlite3_last_insert_rowid(store->database), out);
    if (result == STORE_OK) {
        out->party_size = seat + 1;
        set_size(store, out->party, out->party_size);
    }
    return query_commit(store, result);
}

enum store_result store_party_remove_seat(struct store *store, const struct game_record *record)
{
    store_begin(store);
    set_size(store, record->party, record->seat);
    return query_commit(store, store_game_discard(store, record->id));
}

enum store_result store_party_seats(struct store *store, int64_t party, struct party_seats *out)
{
    struct query query =
        query_open(store, "SELECT " RECORD_COLUMNS ", aside_time FROM games" OF_PARTY " ORDER BY seat LIMIT ?2",
                   WITH(sql_number(party), sql_number(PARTY_MOST_SEATS)));
    out->is_set_aside = false;
    for (out->count = 0; query_next(&query); out->count++) {
        record_take(&query, &out->records[out->count]);
        out->is_set_aside |= query_take_number(&query) != 0;
    }
    return query_close_found(&query);
}

enum store_result store_party_find(struct store *store, const char *code, int64_t *party)
{
    return query_number(store, "SELECT party FROM games WHERE code = ?", WITH(sql_text(code)), party);
}

enum store_result store_party_code(struct store *store, int64_t party, char out[JOIN_CODE_SIZE])
{
    struct query query = query_open(store, "SELECT code FROM games" OF_PARTY, WITH(sql_number(party)));
    if (query_next(&query))
        query_take_text(&query, out, JOIN_CODE_SIZE);
    return query_close_found(&query);
}

const struct game_record *party_seats_find(const struct party_seats *seats, int64_t account)
{
    for (int i = 0; i < seats->count; i++)
        if (seats->records[i].account == account)
            return &seats->records[i];
    return NULL;
}

const struct game_record *party_seats_find_ranked(const struct party_seats *seats)
{
    for (int i = 0; i < seats->count; i++)
        if (seats->records[i].ranked)
            return &seats->records[i];
    return NULL;
}

void party_seats_names(const struct party_seats *seats, char out[PARTY_NAMES_SIZE])
{
    *out = '\0';
    for (int i = 0; i < seats->count; i++)
        text_format(out + strlen(out), PARTY_NAMES_SIZE - strlen(out), "%s%s", i ? ", " : "", seats->records[i].name);
}

bool store_game_is_ranked(struct store *store, const struct game_record *record)
{
    struct party_seats seats;
    if (record->ranked || !record->party || store_party_seats(store, record->party, &seats) != STORE_OK)
        return record->ranked;
    const struct game_record *holder = party_seats_find_ranked(&seats);
    return holder && holder->ended == record->ended;
}

enum store_result store_game_heroes(struct store *store, int64_t game, struct party_seats *out)
{
    *out = (struct party_seats){.count = 1};
    enum store_result result = store_game_get(store, game, out->records);
    /* The row that gave a party its number may have gone with its account. */
    if (result == STORE_NOT_FOUND)
        return store_party_seats(store, game, out);
    return result == STORE_OK && out->records->party ? store_party_seats(store, out->records->party, out) : result;
}

void store_game_names(struct store *store, const struct game_record *record, char out[PARTY_NAMES_SIZE])
{
    struct party_seats seats;
    if (record->party && store_party_seats(store, record->party, &seats) == STORE_OK)
        party_seats_names(&seats, out);
    else
        text_copy(out, PARTY_NAMES_SIZE, bytes_of(record->name));
}

enum store_result store_party_seats_of_account(struct store *store, int64_t account, struct store_page page,
                                               struct game_record *rows, size_t *count)
{
    struct query query = query_open(store,
                                    SELECT_RECORDS " INDEXED BY games_in_progress WHERE account = ? AND party > 0"
                                                   " AND " IN_PROGRESS " ORDER BY party DESC LIMIT ? OFFSET ?",
                                    WITH(sql_number(account), sql_count(page.limit), sql_count(page.offset)));
    for (*count = 0; query_next(&query); ++*count)
        record_take(&query, &rows[*count]);
    return query_close(&query);
}
