#include "store/store.h"

#include <errno.h>
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/memory.h"
#include "store/internal/compression.h"
#include "store/internal/files.h"
#include "store/internal/open_batch.h"
#include "store/internal/plans.h"
#include "store/internal/query.h"
#include "store/internal/schema.h"
#include "store/internal/tails.h"

enum { CACHE_KIB = 2048, MOST_PAGES = INT32_MAX };

/* Closing would copy a crashed server's log into the database, and one that we refuse must stay as it is. */
static void keep_wal_on_close(struct store *store, bool keep)
{
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)keep, NULL);
}

static bool connect_database(struct store *store)
{
    errno = 0;
    int code = sqlite3_open_v2(store->path ? store->path : ":memory:", &store->database,
                               SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, STORE_VFS);
    if (code != SQLITE_OK)
        return problem_set(&store->error, "%s", query_explain_code(code));
    sqlite3_extended_result_codes(store->database, true);
    /* Or a statement that can use a partial index would be planned again for each value that it is given. */
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_ENABLE_QPSG, 1, NULL);
    plans_add_function(store);
    keep_wal_on_close(store, files_have_wal(store));
    return query_script(store, "PRAGMA temp_store = MEMORY") == STORE_OK;
}

static enum store_result configure(struct store *store)
{
    /* Each commit writes whole pages, so they are small. Some builds of SQLite also write zeros over each freed one. */
    char settings[192];
    text_format(settings, sizeof settings,
                "PRAGMA page_size = %d; PRAGMA cache_size = -%d; PRAGMA secure_delete = FAST", STORE_PAGE_BYTES,
                CACHE_KIB);
    enum store_result result = query_script(store, settings);
    return result == STORE_OK && store->path ? files_start_wal(store) : result;
}

static enum store_result read_or_make_secret(struct store *store)
{
    randombytes_buf(store->secret, sizeof store->secret);
    struct query query = query_open(store, "SELECT secret FROM server", NULL);
    if (query_next(&query)) {
        struct bytes secret = query_take_bytes(&query);
        if (secret.size == sizeof store->secret)
            memcpy(store->secret, secret.data, secret.size);
        else
            query.result = query_fail(store, STORE_DAMAGED, "the store is damaged");
    }
    enum store_result result = query_close_found(&query);
    if (result != STORE_NOT_FOUND)
        return result;
    return query_run(store, "INSERT INTO server (secret, recording_bytes) VALUES (?, 0)",
                     WITH(sql_blob(store->secret, sizeof store->secret)));
}

static struct store *refuse(struct store *store, const char *folder, struct problem *problem)
{
    problem_set(problem, "cannot open the store in %s: %s", folder ? folder : "memory", store_error(store));
    store_close(store);
    return NULL;
}

/* Takes the folder's lock, and writes nothing to the database. */
static struct store *attach(const char *folder, bool may_create, struct problem *problem)
{
    signal(SIGXFSZ, SIG_IGN);
    struct store *store = memory_alloc(sizeof *store);
    store->lock_file = store->wal_file = store->open_batch.file = -1;
    compression_start(store);
    bool is_ready = (sodium_init() >= 0 || problem_set(&store->error, "libsodium cannot start")) &&
                    (!folder || files_claim(store, folder, may_create)) && connect_database(store) &&
                    schema_check(store) && open_batch_recover(store) == STORE_OK;
    return is_ready ? store : refuse(store, folder, problem);
}

static bool start(struct store *store)
{
    /* References are enforced only afterwards, so that a migration can rebuild a table without losing its children. */
    if (configure(store) != STORE_OK || schema_migrate(store, schema_migrations) != STORE_OK ||
        query_script(store, "PRAGMA foreign_keys = ON") != STORE_OK || read_or_make_secret(store) != STORE_OK ||
        tails_find_journal(store) != STORE_OK)
        return false;
    /* This alone may wait for room on the disk. */
    enum store_result result = tails_take_journal(store);
    if (result != STORE_OK && result != STORE_FAILED)
        return false;
    keep_wal_on_close(store, false);
    store->has_started = true;
    return true;
}

struct store *store_open(const char *folder, struct problem *problem)
{
    struct store *store = attach(folder, true, problem);
    return !store || start(store) ? store : refuse(store, folder, problem);
}

bool store_check_old_keys(const char *folder, int rules_version, bool drop, int64_t *games, struct problem *problem)
{
    *games = 0;
    struct store *store = attach(folder, drop, problem);
    if (store && (tails_count_old(store, rules_version, games) != STORE_OK ||
                  (drop && *games > 0 && (!start(store) || tails_drop_old(store, rules_version) != STORE_OK))))
        store = refuse(store, folder, problem);
    store_close(store);
    return store != NULL;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    if (store->group_depth > 0) {
        store->group_depth = 1;
        store->group_result = STORE_FAILED;
        store_commit(store);
    }
    if (store->has_started)
        store_flush_keys(store);
    journal_delete_trimmed(store, INT64_MAX);
    if (!store->journal.leftover_before)
        tails_take_journal(store);
    query_free_statements(store);
    /* This syncs, checkpoints and removes the log. If the disk is too full for that, the log stays, and is as good. */
    sqlite3_close(store->database);
    open_batch_free(store);
    if (store->wal_file >= 0)
        close(store->wal_file);
    if (store->lock_file >= 0)
        close(store->lock_file);
    compression_stop(store);
    buffer_free(&store->encoded);
    free(store->path);
    free(store->wal_path);
    free(store);
}

enum store_result store_limit_size(struct store *store, uint64_t bytes)
{
    uint64_t pages = bytes / STORE_PAGE_BYTES;
    if (bytes == 0 || pages > MOST_PAGES)
        pages = MOST_PAGES;
    char setting[64];
    text_format(setting, sizeof setting, "PRAGMA max_page_count = %d", pages > 0 ? (int)pages : 1);
    return query_script(store, setting);
}

const char *store_error(const struct store *store)
{
    return store->error.text;
}

const uint8_t *store_secret(const struct store *store)
{
    return store->secret;
}

const struct store_counts *store_counts(const struct store *store)
{
    return &store->counts;
}
