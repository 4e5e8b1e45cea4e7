/* What the store's own files share. Nothing in this folder is for its callers. */
#pragma once

#include <sqlite3.h>
#include <stdatomic.h>
#include <zstd.h>

#include "store/internal/batch.h"
#include "store/store.h"

enum { STORE_PAGE_BYTES = 1024, STATEMENT_SLOTS = 256 };

struct statement {
    const char *sql;
    sqlite3_stmt *prepared;
};

/* Positions in the journal that go back with a group that is undone. */
struct journal_positions {
    int64_t leftover_before; /* Batches from an earlier run that are not in tails yet; 0 if there are none. */
    int64_t move_before;     /* Those, and this run's that are to go into tails as well; 0 likewise. */
    int64_t deleted_before;  /* This run's batches that have been deleted. */
    int64_t trimmed_before;  /* Those that may be. */
};

struct open_batch {
    struct batch keys;
    bool must_flush; /* Before it takes more: a crash left it, or the database had no room for it. */
    char *path;
    int file;
    int64_t file_end;
};

struct store {
    char *path, *wal_path; /* NULL for a scratch store. */
    int lock_file, wal_file;
    sqlite3 *database;
    struct statement statements[STATEMENT_SLOTS]; /* A hash table, by the address of the SQL. */

    int group_depth;
    enum store_result group_result;
    struct journal_positions journal, journal_before_group;
    int64_t journal_end; /* The open batch's position. */
    struct open_batch open_batch;
    bool has_started;

    int wal_pages, wal_pages_at_tick;
    bool is_pruning;
    atomic_bool needs_sync, needs_checkpoint;

    ZSTD_CCtx *compressor;
    ZSTD_DCtx *decompressor;
    struct buffer encoded; /* The blob that is being written. */

    uint8_t secret[STORE_SECRET_SIZE];
    struct store_counts counts;
    struct problem error;
};

/* Deletes batches that store_journal_trim has given up. Half a minute's worth at once would stall every player. */
enum store_result journal_delete_trimmed(struct store *store, int64_t most_batches);
