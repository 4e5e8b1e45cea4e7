#include "store/recordings.h"

#include "store/internal/compression.h"
#include "store/internal/query.h"

#define CHUNK_COLUMNS "game, number, first_step, last_step, first_time, last_time, depth"
/* Searches the index alone, and reads the one row that it settles on. */
#define SEEK(condition, order)                                                                                         \
    "SELECT " CHUNK_COLUMNS " FROM chunks INDEXED BY chunks_to_seek WHERE game = ?1 AND " condition                    \
    " ORDER BY number " order " LIMIT 1"

static void take_chunk(struct query *query, struct chunk *out)
{
    out->game = query_take_number(query);
    out->number = (int)query_take_number(query);
    out->first_step = (uint32_t)query_take_number(query);
    out->last_step = (uint32_t)query_take_number(query);
    out->first_time = query_take_number(query);
    out->last_time = query_take_number(query);
    out->depth = (int)query_take_number(query);
}

static enum store_result seek(struct store *store, const char *sql, const struct parameter *parameters,
                              struct chunk *out)
{
    struct query query = query_open(store, sql, parameters);
    if (query_next(&query))
        take_chunk(&query, out);
    return query_close_found(&query);
}

enum store_result store_chunk_put(struct store *store, const struct chunk *chunk, struct bytes data)
{
    enum store_result result = compression_pack(store, data, CHUNK_MOST_BYTES, LEVEL_FOR_RECORDING);
    if (result != STORE_OK)
        return result;
    return query_change(store,
                        "INSERT INTO chunks (" CHUNK_COLUMNS ", size, data, format)"
                        " SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, length(?8), ?8, ?9 FROM games"
                        " WHERE id = ?1 AND recording = 'kept'"
                        " ON CONFLICT (game, number) DO UPDATE SET first_step = ?3, last_step = ?4, first_time = ?5,"
                        " last_time = ?6, depth = ?7, size = length(?8), data = ?8, format = ?9",
                        WITH(sql_number(chunk->game), sql_number(chunk->number), sql_number(chunk->first_step),
                             sql_number(chunk->last_step), sql_number(chunk->first_time), sql_number(chunk->last_time),
                             sql_number(chunk->depth), sql_blob(store->encoded.data, store->encoded.size),
                             sql_number(CHUNK_FORMAT)));
}

enum store_result store_chunk_read(struct store *store, int64_t game, int number, struct chunk *out,
                                   struct buffer *data)
{
    data->size = 0;
    struct query query =
        query_open(store, "SELECT " CHUNK_COLUMNS ", format, data FROM chunks WHERE game = ? AND number = ?",
                   WITH(sql_number(game), sql_number(number)));
    if (query_next(&query)) {
        store->counts.chunk_reads++;
        take_chunk(&query, out);
        if (query_take_format(&query, "the recording", CHUNK_FORMAT) &&
            !compression_unpack(store, query_take_bytes(&query), CHUNK_MOST_BYTES, data)) {
            problem_set(&store->error, "the recording is damaged");
            query.result = STORE_DAMAGED;
        }
    }
    return query_close_found(&query);
}

enum store_result store_chunk_at_step(struct store *store, int64_t game, uint32_t step, struct chunk *out)
{
    return seek(store, SEEK("first_step <= ?2", "DESC"), WITH(sql_number(game), sql_number(step)), out);
}

enum store_result store_chunk_last(struct store *store, int64_t game, struct chunk *out)
{
    return store_chunk_at_step(store, game, UINT32_MAX, out);
}

enum store_result store_chunk_next_depth(struct store *store, const struct chunk *from, struct chunk *out)
{
    return seek(store, SEEK("number > ?2 AND depth != ?3", "ASC"),
                WITH(sql_number(from->game), sql_number(from->number), sql_number(from->depth)), out);
}

enum store_result store_chunk_previous_depth(struct store *store, const struct chunk *from, struct chunk *out)
{
    struct chunk end_of_run = {0};
    enum store_result result =
        seek(store, SEEK("number < ?2 AND depth != ?3", "DESC"),
             WITH(sql_number(from->game), sql_number(from->number), sql_number(from->depth)), &end_of_run);
    if (result != STORE_OK)
        return result;
    return seek(store,
                SEEK("number > ifnull((SELECT max(number) FROM chunks INDEXED BY chunks_to_seek"
                     " WHERE game = ?1 AND number < ?2 AND depth != ?3), -1)",
                     "ASC"),
                WITH(sql_number(end_of_run.game), sql_number(end_of_run.number), sql_number(end_of_run.depth)), out);
}

enum store_result store_recording_bound(struct store *store, int64_t game, uint64_t most_bytes)
{
    return query_run(store, "UPDATE games SET recording = 'going' WHERE id = ?1 AND ?2 AND recording_bytes > ?2",
                     WITH(sql_number(game), sql_number((int64_t)most_bytes)));
}
