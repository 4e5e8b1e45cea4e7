/* SQL with typed parameters, and the store's results for SQLite's.
 *
 *     struct query query = query_open(store, "SELECT reason FROM sanctions WHERE target = ?", WITH(sql_text(target)));
 *     if (query_next(&query))
 *         query_take_text(&query, reason, sizeof reason);
 *     return query_close_found(&query);
 *
 * The SQL must be a literal: it is prepared once, and known again by its address. A broken UNIQUE constraint is
 * STORE_TAKEN, and a broken reference STORE_NOT_FOUND. */
#pragma once

#include "store/internal/state.h"

/* A condition on `accounts`. A deleted one is renamed "(deleted ID)" at once, and removed later. */
#define NOT_DELETED "name NOT GLOB '(*'"

struct parameter {
    enum { PARAMETER_END, PARAMETER_NUMBER, PARAMETER_TEXT, PARAMETER_BLOB } type;
    int64_t number;
    struct bytes bytes; /* Borrowed until the query is closed. */
};

#define WITH(...) ((const struct parameter[]){__VA_ARGS__, {PARAMETER_END}})

static inline struct parameter sql_number(int64_t number)
{
    return (struct parameter){.type = PARAMETER_NUMBER, .number = number};
}

static inline struct parameter sql_text(const char *text)
{
    return (struct parameter){.type = PARAMETER_TEXT, .bytes = bytes_of(text)};
}

static inline struct parameter sql_blob(const void *data, size_t size)
{
    return (struct parameter){.type = PARAMETER_BLOB, .bytes = {size ? data : "", size}};
}

/* SQLite would take a count above INT64_MAX for a negative one, which means "none". */
static inline struct parameter sql_count(size_t count)
{
    return sql_number(count > INT64_MAX ? INT64_MAX : (int64_t)count);
}

struct query {
    struct store *store;
    sqlite3_stmt *statement;
    enum store_result result;
    size_t rows;
    int column;
};

/* `parameters` is WITH(...) or NULL. A failure shows as no rows, and in the result of closing. */
struct query query_open(struct store *store, const char *sql, const struct parameter *parameters);
bool query_next(struct query *query);
enum store_result query_close(struct query *query);
/* STORE_NOT_FOUND if there was no row. */
enum store_result query_close_found(struct query *query);

/* Each takes the row's next column. Bytes last until the query moves on. */
int64_t query_take_number(struct query *query);
struct bytes query_take_bytes(struct query *query);
void query_take_text(struct query *query, char *out, size_t size);
/* Takes the number of a blob's format. If that is later than `latest`, the query fails as STORE_TOO_NEW. */
bool query_take_format(struct query *query, const char *what, int latest);

/* Whole queries. The last two are STORE_NOT_FOUND if no row was changed, or found. */
enum store_result query_run(struct store *store, const char *sql, const struct parameter *parameters);
enum store_result query_change(struct store *store, const char *sql, const struct parameter *parameters);
enum store_result query_number(struct store *store, const char *sql, const struct parameter *parameters, int64_t *out);
/* Any number of statements, which need not be a literal and are not kept. */
enum store_result query_script(struct store *store, const char *sql);

/* Commits the innermost group. Returns its failure if it has one, and else `answer`. */
enum store_result query_commit(struct store *store, enum store_result answer);

/* Sets store_error, dooms any open group, and returns `result`. */
enum store_result query_fail(struct store *store, enum store_result result, const char *why);
/* The same for a code from SQLite. Clear errno before the call that gave it. */
enum store_result query_fail_with_code(struct store *store, int code);
const char *query_explain_code(int code);

void query_free_statements(struct store *store);
