/* The store: one SQLite file that holds all that a server remembers. This header opens it, groups writes and keeps them
 * durable; each of the others in this folder has some of its contents.
 *
 * Every call belongs to one thread, unless it says otherwise. The store reads no clock: times are Unix milliseconds,
 * passed in. Ids are positive and never used twice. */
#pragma once

#include <stdint.h>

#include "common/text.h"

#define STORE_FILE_NAME "yendor.db"

struct store;

enum store_result {
    STORE_OK,
    STORE_NOT_FOUND, /* These two are answers: nothing has changed, and a group goes on. */
    STORE_TAKEN,
    STORE_DAMAGED, /* What is stored cannot be read, and trying again will not help. */
    STORE_TOO_NEW, /* It is in a format that only a later version reads. */
    STORE_FAILED,  /* The disk is full or failing. Nothing has changed; try again later. */
};

/* Makes the folder and the store if need be, and locks them. A store that is in use, newer, foreign or corrupt is
 * refused untouched, with NULL. A NULL folder gives a scratch store in memory.
 * From here on the process ignores SIGXFSZ, so that a limit on file size is a failed write like any other. */
struct store *store_open(const char *folder, struct problem *problem);
/* Whether a server has it open. */
bool store_is_in_use(const char *folder);
/* Undoes an open group, finishes trimming the journal and syncs. No store_sync or store_backup may be running. */
void store_close(struct store *store);

/* The cause of the last failure, fit for a log and for a player: "the disk is full". */
const char *store_error(const struct store *store);

/* Each write is atomic and committed by itself, unless it comes between these two. If one in a group fails, all of the
 * group is undone, ids that it gave out included, and every call fails until store_commit, which returns that failure.
 * So a caller need only check the commit. Groups nest. */
void store_begin(struct store *store);
enum store_result store_commit(struct store *store);

/* Puts the latest keys into the database, where a sync or a backup will find them. Not in a group. */
enum store_result store_flush_keys(struct store *store);

/* A commit outlives the process at once, and a power cut after the next store_sync. About once a second, if
 * store_needs_sync, run store_sync on another thread; then, needed or not, call store_tick. */
bool store_needs_sync(const struct store *store);
/* Under heavy load, whether so much has been written since the last tick that those two should not wait for the second
 * to end. The tick's stall grows with what it has to do, so ask after each pass of the loop. */
bool store_sync_is_urgent(const struct store *store);
/* Only waits for the disk. Safe on any thread while the store is in use, one at a time. */
bool store_sync(struct store *store, struct problem *problem);
/* Housekeeping, outside any group: it is cheapest straight after a sync. A failure loses nothing. */
enum store_result store_tick(struct store *store);

/* Fails any write that would grow the store's file past this size, or past its present one if that is greater; 0 for
 * no limit. It lasts until the store is closed. */
enum store_result store_limit_size(struct store *store, uint64_t bytes);

/* Random, and the same for the life of the store. */
enum { STORE_SECRET_SIZE = 32 };
const uint8_t *store_secret(const struct store *store);

/* Since the store was opened. */
struct store_counts {
    uint64_t commits, failures;
    uint64_t chunk_reads;
    uint64_t damaged_batches; /* In a journal left by a crash. Worth a line in the log after store_open. */
};
const struct store_counts *store_counts(const struct store *store);

/* Part of a list. A function that takes one fills up to `limit` rows of the caller's array, and sets `count`. */
struct store_page {
    size_t limit, offset;
};
