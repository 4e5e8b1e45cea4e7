#include "store/journal.h"

#include "store/internal/open_batch.h"
#include "store/internal/query.h"

enum store_result store_journal_append(struct store *store, const struct journal_entry *entries, size_t count,
                                       int rules_version, int64_t *position)
{
    enum store_result result = open_batch_add(store, entries, count, rules_version);
    if (position)
        *position = store->journal_end;
    return result;
}

int64_t store_journal_end(const struct store *store)
{
    return store->journal_end;
}

void store_journal_trim(struct store *store, int64_t before)
{
    if (before > store->journal_end)
        before = store->journal_end;
    if (before > store->journal.trimmed_before)
        store->journal.trimmed_before = before;
}

void store_journal_move(struct store *store, int64_t before)
{
    if (before > store->journal.trimmed_before && before > store->journal.move_before)
        store->journal.move_before = before;
}

enum store_result journal_delete_trimmed(struct store *store, int64_t most_batches)
{
    int64_t from = store->journal.deleted_before, waiting = store->journal.trimmed_before - from;
    if (waiting <= 0)
        return STORE_OK;
    int64_t to = from + (waiting < most_batches ? waiting : most_batches);
    enum store_result result = query_run(store, "DELETE FROM journal WHERE position >= ? AND position < ?",
                                         WITH(sql_number(from), sql_number(to)));
    if (result == STORE_OK)
        store->journal.deleted_before = to;
    return result;
}
