/* Removing what could take long to remove: old recordings, and all that an account has. */
#pragma once

#include "store/store.h"

/* Frees the name and revokes the logins at once, and leaves the rest to store_prune. A ban on the name stays. */
enum store_result store_account_delete(struct store *store, int64_t account);
/* STORE_OK while a deleted account has yet to be pruned, and then STORE_NOT_FOUND. */
enum store_result store_account_find_deleted(struct store *store, int64_t *account);

/* On the recordings of finished games, compressed. 0 sets no bound. */
struct recording_bounds {
    int64_t ended_since;
    uint64_t most_bytes, most_bytes_an_account;
};
/* Removes deleted accounts with their games, and then recordings to keep within the bounds; their scores stay. The
 * oldest go first, but an account that has over a tenth of `most_bytes` makes room out of its own. One call does about
 * a millisecond's work, and sets `more` if it stopped for that reason. */
enum store_result store_prune(struct store *store, struct recording_bounds bounds, bool *more);
