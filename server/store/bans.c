#include "store/bans.h"

#include "store/internal/query.h"

#define SELECT_BANS "SELECT target, reason, created FROM bans"

static void take_ban(struct query *query, struct ban *out)
{
    query_take_text(query, out->target, sizeof out->target);
    query_take_text(query, out->reason, sizeof out->reason);
    out->created = query_take_number(query);
}

enum store_result store_ban_add(struct store *store, const struct ban *ban)
{
    return query_run(store, "REPLACE INTO bans (target, reason, created) VALUES (?, ?, ?)",
                     WITH(sql_text(ban->target), sql_text(ban->reason), sql_number(ban->created)));
}

enum store_result store_ban_remove(struct store *store, const char *target)
{
    return query_change(store, "DELETE FROM bans WHERE target = ?", WITH(sql_text(target)));
}

enum store_result store_ban_find(struct store *store, const char *target, struct ban *out)
{
    struct query query = query_open(store, SELECT_BANS " WHERE target = ?", WITH(sql_text(target)));
    if (query_next(&query))
        take_ban(&query, out);
    return query_close_found(&query);
}

enum store_result store_ban_list(struct store *store, struct store_page page, struct ban *rows, size_t *count)
{
    struct query query = query_open(store, SELECT_BANS " ORDER BY target LIMIT ? OFFSET ?",
                                    WITH(sql_count(page.limit), sql_count(page.offset)));
    for (*count = 0; query_next(&query); ++*count)
        take_ban(&query, &rows[*count]);
    return query_close(&query);
}
