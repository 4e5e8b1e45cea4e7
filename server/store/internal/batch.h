/* Journal entries as one checksummed blob: a row of the journal, or a save's tail. docs/storage.md has the format. */
#pragma once

#include "store/journal.h"

enum { BATCH_FORMAT = 1 };

/* Zeroed is empty. The owner frees `entries`. */
struct batch {
    int rules_version;
    struct journal_entry *entries;
    size_t count;
};

void batch_add(struct batch *batch, struct journal_entry entry);

/* Replaces the contents of `out`. */
void batch_encode(const struct journal_entry *entries, size_t count, int rules_version, struct buffer *out);
/* Replaces the contents of `out`. False, with no entries, if the blob is damaged. */
bool batch_decode(struct bytes blob, struct batch *out);
