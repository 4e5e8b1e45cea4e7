#include "store/record.h"

#include "store/internal/record_row.h"

static enum outcome outcome_of_word(struct bytes word)
{
    for (enum outcome outcome = OUTCOME_NONE; outcome < OUTCOME_COUNT; outcome++)
        if (bytes_equal(word, bytes_of(outcome_names[outcome])))
            return outcome;
    return OUTCOME_NONE;
}

void record_take(struct query *query, struct game_record *out)
{
    *out = (struct game_record){0};
    out->id = query_take_number(query);
    query_take_text(query, out->name, sizeof out->name);
    out->plan = query_take_number(query);
    out->has_recording = query_take_number(query);

    out->account = query_take_number(query);
    out->party = query_take_number(query);
    out->seat = (int)query_take_number(query);
    out->party_size = (int)query_take_number(query);
    query_take_text(query, out->dungeon, sizeof out->dungeon);
    out->seed = (uint64_t)query_take_number(query);
    out->wizard = query_take_number(query);
    out->chosen_seed = query_take_number(query);
    out->started = query_take_number(query);
    out->tournament = query_take_number(query);
    query_take_text(query, out->tournament_name, sizeof out->tournament_name);
    out->closes = query_take_number(query);

    out->progress.steps = (uint32_t)query_take_number(query);
    out->progress.turns = (int)query_take_number(query);
    out->progress.depth = (int)query_take_number(query);
    out->progress.deepest = (int)query_take_number(query);
    out->progress.seconds_played = query_take_number(query);
    out->progress.closed = query_take_number(query);

    out->outcome = outcome_of_word(query_take_bytes(query));
    query_take_text(query, out->cause, sizeof out->cause);
    out->score = query_take_number(query);
    out->ended = query_take_number(query);
    out->ranked = query_take_number(query);
    out->rules_version = (int)query_take_number(query);
    out->is_by_bot = query_take_number(query);
    out->party_goes_on = query_take_number(query);
}

enum store_result record_read_one(struct query query, struct game_record *out)
{
    if (query_next(&query))
        record_take(&query, out);
    return query_close_found(&query);
}

enum store_result store_game_get(struct store *store, int64_t game, struct game_record *out)
{
    return record_read_one(query_open(store, SELECT_RECORDS " WHERE id = ?", WITH(sql_number(game))), out);
}
