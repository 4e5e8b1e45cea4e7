#include "store/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/internal/files.h"
#include "store/internal/query.h"
#include "store/internal/tails.h"

/* A store's other fields are not needed for SQL. */
static bool connect_to(struct store *store, const char *path, int flags)
{
    errno = 0;
    int code = sqlite3_open_v2(path, &store->database, flags, STORE_VFS);
    return code == SQLITE_OK || problem_set(&store->error, "%s", query_explain_code(code));
}

static bool disconnect(struct store *store, bool succeeded, struct problem *problem)
{
    query_free_statements(store);
    sqlite3_close(store->database);
    buffer_free(&store->encoded);
    return succeeded || problem_set(problem, "%s", store_error(store));
}

/* Rows and not pages, which would bring along what has been deleted, and the write-ahead mode. It is one read
 * transaction. It waits because a checkpoint may hold a lock that a reader needs for a moment. */
static bool copy_rows(const char *from, const char *to, struct problem *problem)
{
    struct store source = {0};
    bool is_copied = connect_to(&source, from, SQLITE_OPEN_READONLY) &&
                     query_script(&source, "PRAGMA busy_timeout = 10000; PRAGMA synchronous = OFF") == STORE_OK &&
                     query_run(&source, "VACUUM INTO ?", WITH(sql_text(to))) == STORE_OK;
    return disconnect(&source, is_copied, problem);
}

/* The journal may still have a deleted account's keys, among others'. Tails have only those that a save needs. */
static bool empty_journal(const char *path, struct problem *problem)
{
    const char *settings = "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON";
    struct store copy = {0};
    bool is_empty = connect_to(&copy, path, SQLITE_OPEN_READWRITE) && query_script(&copy, settings) == STORE_OK &&
                    tails_find_journal(&copy) == STORE_OK && tails_take_journal(&copy) == STORE_OK;
    return disconnect(&copy, is_empty, problem);
}

static bool write_copy(const struct store *store, const char *path, struct problem *problem)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return problem_set(problem, "%s", errno == EEXIST ? "it already exists" : strerror(errno));
    close(file);
    /* SQLite could take a relative name for a URI. */
    char *absolute = realpath(path, NULL);
    bool is_written = absolute ? copy_rows(store->path, absolute, problem) && empty_journal(absolute, problem)
                               : problem_set(problem, "%s", strerror(errno));
    free(absolute);
    if (!is_written)
        unlink(path);
    return is_written;
}

bool store_backup(const struct store *store, const char *path, struct problem *problem)
{
    struct problem why;
    if (!store->path)
        return problem_set(problem, "a store in memory cannot be backed up");
    return write_copy(store, path, &why) || problem_set(problem, "cannot back up to %s: %s", path, why.text);
}
