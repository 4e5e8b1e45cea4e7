#include "store/journal.h"

#include "store/internal/batch.h"
#include "store/internal/query.h"
#include "store/internal/sweep.h"

enum store_result store_journal_append(struct store *store, const struct journal_entry *entries, size_t count,
                                       int rules_version, int64_t *position)
{
    int64_t place = store->journal_end++;
    if (position)
        *position = place;
    /* If this fails, it is for the append to say whether the keys can be stored. */
    if (place % APPENDS_BETWEEN_SWEEPS == 0)
        sweep_journal(store, SWEEP_FOR_APPENDS);

    batch_encode(entries, count, rules_version, &store->encoded);
    return query_run(store, "INSERT INTO journal (position, batch) VALUES (?, ?)",
                     WITH(sql_number(place), sql_blob(store->encoded.data, store->encoded.size)));
}

int64_t store_journal_end(const struct store *store)
{
    return store->journal_end;
}

void store_journal_trim(struct store *store, int64_t before)
{
    if (before > store->journal_end)
        before = store->journal_end;
    if (before > store->marks.trimmed_before)
        store->marks.trimmed_before = before;
}
