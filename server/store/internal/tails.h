/* Turns the journal that a crash left behind into tails, so that a game is replayed only when its player is back. */
#pragma once

#include "store/internal/batch.h"
#include "store/internal/state.h"

/* Notes what the journal holds when the store opens. */
enum store_result tails_find_journal(struct store *store);
/* Moves all that is to be moved, a slice to a commit. No tail is complete while `leftover_before` is set. */
enum store_result tails_take_journal(struct store *store);
/* The same for a slice that is short enough to do between two keys. Fails unless every tail is then complete. */
enum store_result tails_complete(struct store *store);

struct tail {
    struct batch keys;
    bool is_cut;
    bool is_damaged;
};

/* Empty if the game has none. The caller frees `out->keys.entries`. */
enum store_result tails_read(struct store *store, int64_t game, uint32_t snapshot_step, struct tail *out);

/* For store_check_old_keys. The first only reads, and takes a store of any version. */
enum store_result tails_count_old(struct store *store, int rules_version, int64_t *count);
enum store_result tails_drop_old(struct store *store, int rules_version);
