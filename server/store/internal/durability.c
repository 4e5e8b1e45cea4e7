/* A commit only writes to the log, and another thread syncs it. A checkpoint must sync the log and then the database,
 * on the one connection that writes; done straight after that thread's sync, it finds little left to wait for. */
#include "store/internal/durability.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/internal/folder.h"
#include "store/internal/query.h"
#include "store/internal/tails.h"

enum {
    WAL_BYTES_FOR_A_TICK = 256 << 10, /* Less is not worth a checkpoint. */
    WAL_BYTES_FOR_AN_EARLY_TICK = 2 << 20,
    WAL_MOST_BYTES = 64 << 20, /* More does not wait for a tick. */
    BATCHES_DELETED_A_TICK = 1024,
};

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

enum store_result durability_start(struct store *store)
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

    char *path = folder_wal_path(store);
    store->wal_file = open(path, O_RDWR | O_CLOEXEC);
    if (store->wal_file < 0)
        result = query_fail(store, STORE_FAILED, strerror(errno));
    free(path);
    store->needs_sync = folder_has_wal(store);
    return result;
}

bool store_needs_sync(const struct store *store)
{
    return store->needs_sync;
}

bool store_sync_is_urgent(const struct store *store)
{
    return store->wal_pages - store->wal_pages_at_tick > WAL_BYTES_FOR_AN_EARLY_TICK / STORE_PAGE_BYTES;
}

bool store_sync(struct store *store, struct problem *problem)
{
    /* Cleared first, since a commit made during the sync may miss it. */
    store->needs_sync = false;
    if (store->wal_file < 0 || fdatasync(store->wal_file) == 0)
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
    if (result == STORE_OK)
        result = journal_delete_trimmed(store, BATCHES_DELETED_A_TICK);
    return result == STORE_OK ? tails_take_journal(store) : result;
}
