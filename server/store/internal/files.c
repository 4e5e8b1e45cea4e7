/* A commit only writes to the log, and another thread syncs it. A checkpoint must sync the log and then the database,
 * on the one connection that writes; done straight after that thread's sync, it finds little left to wait for. */
#include "store/internal/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "common/file.h"
#include "store/internal/query.h"

#define LOCK_FILE "/yendor.lock"

enum {
    WAL_BYTES_FOR_A_TICK = 256 << 10, /* Less is not worth a checkpoint. */
    WAL_BYTES_FOR_AN_EARLY_TICK = 1 << 20,
    WAL_MOST_BYTES = 64 << 20, /* More does not wait for a tick. */
    BATCHES_DELETED_A_TICK = 64,
};

static char *joined(const char *start, const char *end)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s%s", start, end);
    return buffer_take_text(&path);
}

/* 0 if there is no such file. */
static off_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

bool files_have_wal(const struct store *store)
{
    return store->wal_path && size_of(store->wal_path) > 0;
}

bool store_is_in_use(const char *folder)
{
    char *path = joined(folder, LOCK_FILE);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    if (file < 0)
        return false;
    bool is_locked = flock(file, LOCK_SH | LOCK_NB) != 0;
    close(file);
    return is_locked;
}

static bool take_lock(struct store *store, const char *folder, bool may_create)
{
    char *path = joined(folder, LOCK_FILE);
    store->lock_file = open(path, O_RDWR | O_CLOEXEC | (may_create ? O_CREAT : 0), 0600);
    bool locked =
        store->lock_file >= 0 ? flock(store->lock_file, LOCK_EX | LOCK_NB) == 0 : !may_create && errno == ENOENT;
    if (!locked)
        problem_set(&store->error, "%s", errno == EWOULDBLOCK ? "it is in use by another server" : strerror(errno));
    free(path);
    return locked;
}

static bool make_database_file(struct store *store)
{
    /* SQLite would take the first for a new database, and delete the second's log, which may be all that is left. */
    off_t size = size_of(store->path);
    if (size == 1)
        return problem_set(&store->error, "it is not a Yendor store");
    if (size == 0 && files_have_wal(store))
        return problem_set(&store->error,
                           STORE_FILE_NAME " is missing or empty, but its log " STORE_FILE_NAME "-wal is not");

    /* SQLite would let others read a file that it made. It gives its log the mode of this one. */
    int file = open(store->path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return problem_set(&store->error, "%s", strerror(errno));
    close(file);
    return true;
}

bool files_claim(struct store *store, const char *folder, bool may_create)
{
    char *absolute = file_make_folders(folder) ? realpath(folder, NULL) : NULL;
    if (!absolute)
        return problem_set(&store->error, "%s", strerror(errno));
    store->path = joined(absolute, "/" STORE_FILE_NAME);
    store->wal_path = joined(store->path, "-wal");
    store->open_batch.path = joined(store->path, "-keys");
    free(absolute);
    return take_lock(store, folder, may_create) && make_database_file(store);
}

static enum store_result checkpoint(struct store *store)
{
    int pages = 0, copied = 0;
    errno = 0;
    int code = sqlite3_wal_checkpoint_v2(store->database, NULL, SQLITE_CHECKPOINT_PASSIVE, &pages, &copied);
    if (code != SQLITE_OK)
        return query_fail_with_code(store, code);
    /* A backup holds on to the pages that it has yet to read. */
    if (copied == pages)
        store->wal_pages = 0;
    return STORE_OK;
}

static int after_commit(void *context, sqlite3 *database, const char *name, int wal_pages)
{
    struct store *store = context;
    store->counts.commits++;
    store->wal_pages = wal_pages;
    store->needs_sync = true;
    /* The commit stands whatever comes of this, and the next tick reports a failure. */
    if (wal_pages > WAL_MOST_BYTES / STORE_PAGE_BYTES)
        sqlite3_wal_checkpoint(database, name);
    return SQLITE_OK;
}

enum store_result files_start_wal(struct store *store)
{
    /* The last statement has SQLite create the log. */
    char settings[192];
    text_format(settings, sizeof settings,
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = %d;"
                "PRAGMA user_version",
                WAL_MOST_BYTES);
    enum store_result result = query_script(store, settings);
    if (result != STORE_OK)
        return result;
    sqlite3_wal_hook(store->database, after_commit, store);

    store->needs_sync = files_have_wal(store);
    store->wal_file = open(store->wal_path, O_RDWR | O_CLOEXEC);
    return store->wal_file < 0 ? query_fail(store, STORE_FAILED, strerror(errno)) : STORE_OK;
}

bool store_needs_sync(const struct store *store)
{
    return store->needs_sync;
}

bool store_sync_is_urgent(const struct store *store)
{
    /* Play writes the same few pages again and again, and pruning a new one each time, which a checkpoint must copy. */
    int bytes = store->is_pruning ? WAL_BYTES_FOR_A_TICK : WAL_BYTES_FOR_AN_EARLY_TICK;
    return store->wal_pages - store->wal_pages_at_tick > bytes / STORE_PAGE_BYTES;
}

bool store_sync(struct store *store, struct problem *problem)
{
    /* Cleared first, since a commit made during the sync may miss it. */
    store->needs_sync = false;
    if (store->wal_file < 0 || uv_fs_fdatasync(NULL, &(uv_fs_t){0}, store->wal_file, NULL) == 0)
        return true;
    /* The kernel does not try those pages again, but a checkpoint writes them anew. */
    store->needs_sync = true;
    store->needs_checkpoint = true;
    return problem_set(problem, "%s", query_explain_code(SQLITE_IOERR));
}

enum store_result store_tick(struct store *store)
{
    enum store_result result = STORE_OK;
    if (atomic_exchange(&store->needs_checkpoint, false) || store->wal_pages > WAL_BYTES_FOR_A_TICK / STORE_PAGE_BYTES)
        result = checkpoint(store);
    store->wal_pages_at_tick = store->wal_pages;
    return result == STORE_OK ? journal_delete_trimmed(store, BATCHES_DELETED_A_TICK) : result;
}
