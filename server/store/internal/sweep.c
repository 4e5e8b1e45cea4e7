#include "store/internal/sweep.h"

#include "store/internal/query.h"

enum store_result sweep_journal(struct store *store, int64_t most_batches)
{
    int64_t from = store->marks.swept_before, waiting = store->marks.trimmed_before - from;
    if (waiting <= 0)
        return STORE_OK;
    int64_t to = from + (waiting < most_batches ? waiting : most_batches);
    enum store_result result = query_run(store, "DELETE FROM journal WHERE position >= ? AND position < ?",
                                         WITH(sql_number(from), sql_number(to)));
    if (result == STORE_OK)
        store->marks.swept_before = to;
    return result;
}
