#include "store/members.h"

#include "store/internal/query.h"

/* Without those that store_account_delete has renamed. */
#define SELECT_MEMBERS                                                                                                 \
    "SELECT id, name, created, last_login, last_address, is_moderator, invitation,"                                    \
    " (SELECT note FROM invitations WHERE id = invitation) FROM accounts WHERE " NOT_DELETED

static void take_member(struct query *query, struct member *out)
{
    out->account = query_take_number(query);
    query_take_text(query, out->name, sizeof out->name);
    out->created = query_take_number(query);
    out->last_login = query_take_number(query);
    query_take_text(query, out->last_address, sizeof out->last_address);
    out->is_moderator = query_take_number(query);
    out->invitation = query_take_number(query);
    query_take_text(query, out->invitation_note, sizeof out->invitation_note);
}

enum store_result store_member_get(struct store *store, int64_t account, struct member *out)
{
    struct query query = query_open(store, SELECT_MEMBERS " AND id = ?", WITH(sql_number(account)));
    if (query_next(&query))
        take_member(&query, out);
    return query_close_found(&query);
}

enum store_result store_member_list(struct store *store, const char *after, size_t limit, struct member *rows,
                                    size_t *count)
{
    struct query query = query_open(store, SELECT_MEMBERS " AND name > ? ORDER BY name LIMIT ?",
                                    WITH(sql_text(after), sql_count(limit)));
    for (*count = 0; query_next(&query); ++*count)
        take_member(&query, &rows[*count]);
    return query_close(&query);
}

enum store_result store_member_note_login(struct store *store, int64_t account, const char *address, int64_t now)
{
    return query_change(store, "UPDATE accounts SET last_login = ?, last_address = ? WHERE id = ?",
                        WITH(sql_number(now), sql_text(address), sql_number(account)));
}

enum store_result store_member_set_moderator(struct store *store, int64_t account, bool is_moderator)
{
    return query_change(store, "UPDATE accounts SET is_moderator = ? WHERE id = ?",
                        WITH(sql_number(is_moderator), sql_number(account)));
}

enum store_result store_member_rename(struct store *store, int64_t account, const char *old_name, const char *name)
{
    store_begin(store);
    enum store_result result =
        query_change(store, "UPDATE accounts SET name = ? WHERE id = ?", WITH(sql_text(name), sql_number(account)));
    if (result != STORE_OK)
        return query_commit(store, result);
    query_run(store, "UPDATE OR REPLACE sanctions SET target = ? WHERE kind IN (0, 1) AND target = ?",
              WITH(sql_text(name), sql_text(old_name)));
    query_run(store, "REPLACE INTO former_names (name, account) VALUES (?, ?)",
              WITH(sql_text(old_name), sql_number(account)));
    query_run(store, "DELETE FROM former_names WHERE name = ?", WITH(sql_text(name)));
    return store_commit(store);
}

enum store_result store_member_find_by_any_name(struct store *store, const char *name, struct account *out)
{
    int64_t account;
    enum store_result result = store_account_find(store, name, out);
    if (result != STORE_NOT_FOUND)
        return result;
    result = query_number(store, "SELECT account FROM former_names WHERE name = ?", WITH(sql_text(name)), &account);
    return result == STORE_OK ? store_account_get(store, account, out) : result;
}

enum store_result store_member_former_names(struct store *store, int64_t account, struct buffer *out)
{
    struct query query =
        query_open(store, "SELECT name FROM former_names WHERE account = ?", WITH(sql_number(account)));
    for (const char *comma = ""; query_next(&query); comma = ", ") {
        struct bytes name = query_take_bytes(&query);
        buffer_printf(out, "%s%.*s", comma, (int)name.size, name.data);
    }
    return query_close(&query);
}
