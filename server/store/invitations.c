#include "store/invitations.h"

#include "store/internal/query.h"

#define SELECT_INVITATIONS "SELECT id, code, note, expires, uses_left FROM invitations"

static enum store_result read_invitation(struct query query, struct invitation *out)
{
    if (query_next(&query)) {
        out->id = query_take_number(&query);
        query_take_text(&query, out->code, sizeof out->code);
        query_take_text(&query, out->note, sizeof out->note);
        out->expires = query_take_number(&query);
        out->uses_left = (int)query_take_number(&query);
    }
    return query_close_found(&query);
}

enum store_result store_invitation_add(struct store *store, struct invitation *invitation)
{
    enum store_result result =
        query_run(store, "INSERT INTO invitations (code, note, expires, uses_left) VALUES (?, ?, ?, ?)",
                  WITH(sql_text(invitation->code), sql_text(invitation->note), sql_number(invitation->expires),
                       sql_number(invitation->uses_left)));
    invitation->id = result == STORE_OK ? sqlite3_last_insert_rowid(store->database) : 0;
    return result;
}

enum store_result store_invitation_find(struct store *store, const char *code, struct invitation *out)
{
    return read_invitation(query_open(store, SELECT_INVITATIONS " WHERE code = ?", WITH(sql_text(code))), out);
}

enum store_result store_invitation_next(struct store *store, int64_t after, int64_t now, struct invitation *out)
{
    return read_invitation(query_open(store,
                                      SELECT_INVITATIONS
                                      " WHERE id > ? AND uses_left > 0 AND (expires = 0 OR expires > ?) ORDER BY id",
                                      WITH(sql_number(after), sql_number(now))),
                           out);
}

enum store_result store_invitation_withdraw(struct store *store, int64_t invitation, int64_t now)
{
    return query_change(store, "UPDATE invitations SET expires = ? WHERE id = ?",
                        WITH(sql_number(now), sql_number(invitation)));
}

enum store_result store_invitation_use(struct store *store, int64_t invitation, int64_t account)
{
    store_begin(store);
    query_run(store, "UPDATE invitations SET uses_left = uses_left - 1 WHERE id = ?", WITH(sql_number(invitation)));
    query_run(store, "UPDATE accounts SET invitation = ? WHERE id = ?",
              WITH(sql_number(invitation), sql_number(account)));
    return store_commit(store);
}
