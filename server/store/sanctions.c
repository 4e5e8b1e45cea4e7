#include "store/sanctions.h"

#include "store/internal/query.h"

#define SELECT_SANCTIONS "SELECT kind, target, reason, created, expires, moderator FROM sanctions"
#define IN_FORCE " WHERE kind = ?1 AND (expires = 0 OR expires > ?3)"

static void take_sanction(struct query *query, struct sanction *out)
{
    out->kind = (enum sanction_kind)query_take_number(query);
    query_take_text(query, out->target, sizeof out->target);
    query_take_text(query, out->reason, sizeof out->reason);
    out->created = query_take_number(query);
    out->expires = query_take_number(query);
    query_take_text(query, out->moderator, sizeof out->moderator);
}

static enum store_result read_one(struct query query, struct sanction *out)
{
    if (query_next(&query))
        take_sanction(&query, out);
    return query_close_found(&query);
}

enum store_result store_sanction_add(struct store *store, const struct sanction *sanction,
                                     const struct sanction_bounds *bounds)
{
    store_begin(store);
    query_run(store, "DELETE FROM sanctions WHERE expires > 0 AND expires <= ?", WITH(sql_number(sanction->created)));
    query_run(store,
              "REPLACE INTO sanctions (kind, target, reason, created, expires, moderator, first, last)"
              " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
              WITH(sql_number(sanction->kind), sql_text(sanction->target), sql_text(sanction->reason),
                   sql_number(sanction->created), sql_number(sanction->expires), sql_text(sanction->moderator),
                   sql_text(bounds->first), sql_text(bounds->last)));
    return store_commit(store);
}

enum store_result store_sanction_remove(struct store *store, enum sanction_kind kind, const char *target)
{
    return query_change(store, "DELETE FROM sanctions WHERE kind = ? AND target = ?",
                        WITH(sql_number(kind), sql_text(target)));
}

enum store_result store_sanction_find(struct store *store, enum sanction_kind kind, const char *target, int64_t now,
                                      struct sanction *out)
{
    return read_one(query_open(store, SELECT_SANCTIONS IN_FORCE " AND target = ?2",
                               WITH(sql_number(kind), sql_text(target), sql_number(now))),
                    out);
}

enum store_result store_sanction_find_range(struct store *store, enum sanction_kind kind, const char *bound,
                                            int64_t now, struct sanction *out)
{
    /* The inner search reads the index alone, and not the row of each range that it passes. */
    const char *sql = SELECT_SANCTIONS IN_FORCE " AND target IN (SELECT target FROM sanctions"
                                                " INDEXED BY sanctions_on_ranges"
                                                " WHERE kind = ?1 AND last >= ?2 AND first <= ?2)";
    return read_one(query_open(store, sql, WITH(sql_number(kind), sql_text(bound), sql_number(now))), out);
}

enum store_result store_sanction_list(struct store *store, enum sanction_kind kind, const char *after, int64_t now,
                                      size_t limit, struct sanction *rows, size_t *count)
{
    struct query query = query_open(store, SELECT_SANCTIONS IN_FORCE " AND target > ?2 ORDER BY target LIMIT ?4",
                                    WITH(sql_number(kind), sql_text(after), sql_number(now), sql_count(limit)));
    for (*count = 0; query_next(&query); ++*count)
        take_sanction(&query, &rows[*count]);
    return query_close(&query);
}
