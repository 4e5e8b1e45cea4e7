#include "store/internal/listings.h"

#include "store/internal/record_row.h"

/* Where a row sorts in its list. */
struct position {
    int64_t major, minor, game;
};

static struct position take_position(struct query *query)
{
    struct position position;
    position.major = query_take_number(query);
    position.minor = query_take_number(query);
    position.game = query_take_number(query);
    return position;
}

#define AT(position) sql_number((position).major), sql_number((position).minor), sql_number((position).game)

/* Finds the start of the band that has row `offset`, and makes that count from there. */
static enum store_result find_band(struct store *store, int64_t list, size_t *offset, struct position *start)
{
    struct query bands =
        query_open(store, "SELECT size, major, minor, game FROM bands WHERE list = ? ORDER BY major, minor, game",
                   WITH(sql_number(list)));
    while (query_next(&bands)) {
        size_t size = (size_t)query_take_number(&bands);
        if (*offset < size) {
            *start = take_position(&bands);
            return query_close(&bands);
        }
        *offset -= size;
    }
    enum store_result result = query_close(&bands);
    return result == STORE_OK ? STORE_NOT_FOUND : result;
}

enum store_result listings_read(struct store *store, int64_t list, struct store_page page, struct game_record *rows,
                                size_t *count)
{
    *count = 0;
    struct position start = {0};
    enum store_result result = find_band(store, list, &page.offset, &start);
    if (result != STORE_OK)
        return result == STORE_NOT_FOUND ? STORE_OK : result;
    struct query query = query_open(store,
                                    "SELECT " RECORD_COLUMNS " FROM (SELECT game AS listed FROM listings WHERE list = ?"
                                    " AND (major, minor, game) >= (?, ?, ?) ORDER BY major, minor, game"
                                    " LIMIT ? OFFSET ?) CROSS JOIN games ON games.id = listed",
                                    WITH(sql_number(list), AT(start), sql_count(page.limit), sql_count(page.offset)));
    for (; query_next(&query); ++*count)
        record_take(&query, &rows[*count]);
    return query_close(&query);
}

static enum store_result read_position(struct query query, struct position *out)
{
    if (query_next(&query))
        *out = take_position(&query);
    return query_close_found(&query);
}

enum store_result listings_place(struct store *store, int64_t list, int64_t game, int64_t *out)
{
    struct position own = {0}, band = {0};
    enum store_result result =
        read_position(query_open(store, "SELECT major, minor, game FROM game_listings WHERE game = ? AND list = ?",
                                 WITH(sql_number(game), sql_number(list))),
                      &own);
    if (result == STORE_OK)
        result = read_position(query_open(store,
                                          "SELECT major, minor, game FROM bands WHERE list = ?"
                                          " AND (major, minor, game) <= (?, ?, ?)"
                                          " ORDER BY major DESC, minor DESC, game DESC LIMIT 1",
                                          WITH(sql_number(list), AT(own))),
                               &band);
    if (result != STORE_OK)
        return result;
    return query_number(store,
                        "SELECT (SELECT total(size) FROM bands WHERE list = ?1 AND (major, minor, game) < (?2, ?3, ?4))"
                        " + count(*) FROM listings WHERE list = ?1"
                        " AND (major, minor, game) >= (?2, ?3, ?4) AND (major, minor, game) <= (?5, ?6, ?7)",
                        WITH(sql_number(list), AT(band), AT(own)), out);
}
