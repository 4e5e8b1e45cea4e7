#include "store/internal/query.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

enum { PRIMARY_CODE = 0xff };

static bool means_damage(int code)
{
    return (code & PRIMARY_CODE) == SQLITE_CORRUPT || (code & PRIMARY_CODE) == SQLITE_NOTADB;
}

const char *query_explain_code(int code)
{
    bool no_room = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    if (means_damage(code))
        return "the store is damaged";
    switch (code & PRIMARY_CODE) {
    case SQLITE_FULL: return "the disk is full";
    case SQLITE_IOERR: return no_room ? "the disk is full" : "the disk is failing";
    case SQLITE_CANTOPEN: return no_room ? "the disk is full" : "a file cannot be opened";
    case SQLITE_READONLY: return "the store is read-only";
    case SQLITE_BUSY: return "another program is using the store";
    case SQLITE_ERROR: return "the store's tables are not as expected";
    default: return sqlite3_errstr(code);
    }
}

enum store_result query_fail(struct store *store, enum store_result result, const char *why)
{
    problem_set(&store->error, "%s", why);
    store->counts.failures++;
    if (store->group_depth > 0)
        store->group_result = result;
    return result;
}

enum store_result query_fail_with_code(struct store *store, int code)
{
    /* On a full disk, a checkpoint may make room, since it lets the log be written over. */
    store->needs_checkpoint = true;
    return query_fail(store, means_damage(code) ? STORE_DAMAGED : STORE_FAILED, query_explain_code(code));
}

static enum store_result result_of(struct store *store, int code)
{
    switch (code) {
    case SQLITE_OK:
    case SQLITE_DONE: return STORE_OK;
    case SQLITE_CONSTRAINT_UNIQUE:
    case SQLITE_CONSTRAINT_PRIMARYKEY: return STORE_TAKEN;
    case SQLITE_CONSTRAINT_FOREIGNKEY: return STORE_NOT_FOUND;
    default: return query_fail_with_code(store, code);
    }
}

static struct statement *find_slot(struct store *store, const char *sql)
{
    for (size_t tries = 0; tries < STATEMENT_SLOTS; tries++) {
        struct statement *slot = &store->statements[((uintptr_t)sql / 8 + tries) % STATEMENT_SLOTS];
        if (slot->sql == sql || !slot->sql)
            return slot;
    }
    abort(); /* There are more statements than STATEMENT_SLOTS. */
}

static int bind_parameter(sqlite3_stmt *statement, int place, const struct parameter *parameter)
{
    struct bytes bytes = parameter->bytes;
    switch (parameter->type) {
    case PARAMETER_TEXT:
        return sqlite3_bind_text64(statement, place, bytes.data, bytes.size, SQLITE_STATIC, SQLITE_UTF8);
    case PARAMETER_BLOB: return sqlite3_bind_blob64(statement, place, bytes.data, bytes.size, SQLITE_STATIC);
    default: return sqlite3_bind_int64(statement, place, parameter->number);
    }
}

struct query query_open(struct store *store, const char *sql, const struct parameter *parameters)
{
    /* SQLite may have ended a failed group's transaction already, and would then commit each write alone. */
    struct query query = {.store = store, .result = store->group_result};
    if (query.result != STORE_OK)
        return query;

    errno = 0;
    int code = SQLITE_OK;
    struct statement *slot = find_slot(store, sql);
    if (!slot->prepared)
        code = sqlite3_prepare_v3(store->database, sql, -1, SQLITE_PREPARE_PERSISTENT, &slot->prepared, NULL);
    slot->sql = sql;
    query.statement = slot->prepared;
    for (int i = 0; code == SQLITE_OK && parameters && parameters[i].type != PARAMETER_END; i++)
        code = bind_parameter(query.statement, i + 1, &parameters[i]);
    query.result = result_of(store, code);
    return query;
}

bool query_next(struct query *query)
{
    if (query->result != STORE_OK)
        return false;
    errno = 0;
    int code = sqlite3_step(query->statement);
    if (code != SQLITE_ROW) {
        query->result = result_of(query->store, code);
        return false;
    }
    query->rows++;
    query->column = 0;
    return true;
}

enum store_result query_close(struct query *query)
{
    sqlite3_reset(query->statement);
    return query->result;
}

enum store_result query_close_found(struct query *query)
{
    enum store_result result = query_close(query);
    return result == STORE_OK && query->rows == 0 ? STORE_NOT_FOUND : result;
}

int64_t query_take_number(struct query *query)
{
    return sqlite3_column_int64(query->statement, query->column++);
}

struct bytes query_take_bytes(struct query *query)
{
    const char *data = sqlite3_column_blob(query->statement, query->column);
    size_t size = (size_t)sqlite3_column_bytes(query->statement, query->column++);
    return data ? (struct bytes){data, size} : bytes_of("");
}

void query_take_text(struct query *query, char *out, size_t size)
{
    text_copy(out, size, query_take_bytes(query));
}

bool query_take_format(struct query *query, const char *what, int latest)
{
    long long format = query_take_number(query);
    if (format <= latest)
        return true;
    struct problem why;
    problem_set(&why, "%s is from a newer version of Yendor (format %lld; this one reads up to %d)", what, format,
                latest);
    query->result = query_fail(query->store, STORE_TOO_NEW, why.text);
    return false;
}

enum store_result query_run(struct store *store, const char *sql, const struct parameter *parameters)
{
    struct query query = query_open(store, sql, parameters);
    while (query_next(&query)) {
    }
    return query_close(&query);
}

enum store_result query_change(struct store *store, const char *sql, const struct parameter *parameters)
{
    enum store_result result = query_run(store, sql, parameters);
    return result == STORE_OK && sqlite3_changes(store->database) == 0 ? STORE_NOT_FOUND : result;
}

enum store_result query_number(struct store *store, const char *sql, const struct parameter *parameters, int64_t *out)
{
    struct query query = query_open(store, sql, parameters);
    *out = query_next(&query) ? query_take_number(&query) : 0;
    return query_close_found(&query);
}

enum store_result query_script(struct store *store, const char *sql)
{
    if (store->group_result != STORE_OK)
        return store->group_result;
    errno = 0;
    int code = sqlite3_exec(store->database, sql, NULL, NULL, NULL);
    return code == SQLITE_OK ? STORE_OK : query_fail_with_code(store, code);
}

void query_free_statements(struct store *store)
{
    for (size_t i = 0; i < STATEMENT_SLOTS; i++)
        sqlite3_finalize(store->statements[i].prepared);
}

void store_begin(struct store *store)
{
    /* So the database never has one game further on than another, whenever a backup or a power cut comes. */
    if (store->group_depth == 0)
        store_flush_keys(store);
    if (store->group_depth++ > 0)
        return;
    store->journal_before_group = store->journal;
    query_run(store, "BEGIN", NULL);
}

enum store_result store_commit(struct store *store)
{
    assert(store->group_depth > 0);
    if (store->group_depth > 1) {
        store->group_depth--;
        return store->group_result;
    }

    enum store_result result = query_run(store, "COMMIT", NULL);
    store->group_depth = 0;
    store->group_result = STORE_OK;
    if (result != STORE_OK) {
        store->journal = store->journal_before_group;
        if (!sqlite3_get_autocommit(store->database))
            query_run(store, "ROLLBACK", NULL);
    }
    return result;
}

enum store_result query_commit(struct store *store, enum store_result answer)
{
    enum store_result result = store_commit(store);
    return result == STORE_OK ? answer : result;
}
