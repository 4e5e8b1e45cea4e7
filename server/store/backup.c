#include "store/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "store/internal/files.h"
#include "store/internal/query.h"

/* A checkpoint may hold a lock that a reader needs for a moment. */
enum { BUSY_WAIT_MS = 10000 };

/* In one step, so in one read transaction, which sees none of the commits made meanwhile. */
static int copy_pages(sqlite3 *source, sqlite3 *copy)
{
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", source, "main");
    if (!backup)
        return sqlite3_errcode(copy);
    int code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    return code == SQLITE_DONE ? SQLITE_OK : code;
}

static bool copy_database(const char *from, const char *to, struct problem *problem)
{
    sqlite3 *source = NULL, *copy = NULL;
    errno = 0;
    int code = sqlite3_open_v2(from, &source, SQLITE_OPEN_READONLY, STORE_VFS);
    if (code == SQLITE_OK)
        code = sqlite3_busy_timeout(source, BUSY_WAIT_MS);
    if (code == SQLITE_OK)
        code = sqlite3_open_v2(to, &copy, SQLITE_OPEN_READWRITE, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_exec(copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF", NULL, NULL, NULL);
    if (code == SQLITE_OK)
        code = copy_pages(source, copy);
    if (code != SQLITE_OK)
        problem_set(problem, "%s", query_explain_code(code));
    sqlite3_close(copy);
    sqlite3_close(source);
    return code == SQLITE_OK;
}

static bool write_then_rename(const struct store *store, char *draft, const char *path, struct problem *problem)
{
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0)
        return problem_set(problem, "%s", strerror(errno));
    bool written = copy_database(store->path, draft, problem);
    if (written && (fsync(file) != 0 || !file_give_new_name(draft, path)))
        written = problem_set(problem, "%s", strerror(errno));
    close(file);
    unlink(draft);
    file_sync_parent(path);
    return written;
}

bool store_backup(const struct store *store, const char *path, struct problem *problem)
{
    struct stat status;
    if (!store->path)
        return problem_set(problem, "a store in memory cannot be backed up");
    if (lstat(path, &status) == 0)
        return problem_set(problem, "cannot back up to %s: it already exists", path);

    /* The "./" keeps SQLite from taking a name for a URI. */
    struct buffer name = {0};
    buffer_printf(&name, "%s%s.partial-XXXXXX", path[0] == '/' ? "" : "./", path);
    char *draft = buffer_take_text(&name);
    struct problem why;
    bool written = write_then_rename(store, draft, path, &why);
    free(draft);
    return written || problem_set(problem, "cannot back up to %s: %s", path, why.text);
}
