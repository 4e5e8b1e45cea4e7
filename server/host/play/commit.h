/* Keeps the promise that a turn anyone has seen is never lost.
 *
 * A key is played at once, but its frame waits. Before the loop sleeps again, the keys that came in this pass go
 * into the journal in one append, and only then do their frames leave. If the append fails, the frames go on waiting,
 * and no more keys are taken until it has succeeded. */
#pragma once

#include <uv.h>

#include "host/play/session.h"
#include "store/journal.h"

struct commit {
    struct buffer entries;         /* Of struct journal_entry. */
    struct session_list unstored;  /* Those with keys among the entries. */
    struct session_list unshown;   /* Those whose spectators are yet to have their frames. */
    struct session_list journaled; /* In the order of their first keys in the journal. */
    int unstored_count;
    uint64_t keys_stored;
    bool is_failing;
    struct problem trouble;
    uint64_t quiet_until; /* No line about the store is logged before then. */
    uv_prepare_t before_sleep;
};

void commit_init(struct host *host);
void commit_free(struct host *host);

/* Plays a key, and queues it for the journal, flushing if many games are waiting. Not while there is trouble. */
enum game_reply commit_press(struct session *session, struct chord chord, bool is_void);

/* Stores the queued keys and sends their frames now. It does nothing while there is trouble, but for a retry. */
void commit_flush(struct host *host);
void commit_retry(struct host *host);
/* Flushes if need be. False if the session still has unsent frames, so that its Screen may not be shown or saved. */
bool commit_settle(struct session *session);

/* What to tell players while keys cannot be stored, or NULL. */
const char *commit_trouble(const struct host *host);
/* Logs the store's last error, unless one was logged a moment ago. */
void commit_log_store_failure(struct host *host);

/* The session needs the journal no longer. */
void commit_forget(struct session *session);
/* Saves the game that has held on to the journal longest, if that is too long. Returns whether it did. */
bool commit_save_oldest(struct host *host);
void commit_trim_journal(struct host *host);
