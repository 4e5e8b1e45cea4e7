/* Deletes the batches that store_journal_trim has given up. Half a minute's worth at once would stall every player. */
#pragma once

#include "store/internal/state.h"

/* Appends delete twice as fast as they add; ticks finish the job once the server is quiet. */
enum { APPENDS_BETWEEN_SWEEPS = 128, SWEEP_FOR_APPENDS = 2 * APPENDS_BETWEEN_SWEEPS, SWEEP_FOR_A_TICK = 1024 };

enum store_result sweep_journal(struct store *store, int64_t most_batches);
