/* The journal's newest batch, while keys are still being added to it.
 *
 * A commit for each key would write a whole page, and bring a checkpoint that much nearer. So a key is first written to
 * a small file beside the database, which outlasts a crash just as well, and the batch becomes a row at
 * store_flush_keys. */
#pragma once

#include "store/internal/state.h"

/* Takes in what a crash left in the file, unless the journal has it already. Writes nothing. */
enum store_result open_batch_recover(struct store *store);
enum store_result open_batch_add(struct store *store, const struct journal_entry *entries, size_t count,
                                 int rules_version);
/* Removes the file, unless its keys are nowhere else. */
void open_batch_free(struct store *store);
