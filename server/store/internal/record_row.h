/* A game's record as a row of a query. */
#pragma once

#include "store/internal/query.h"
#include "store/record.h"

#define RECORD_COLUMNS                                                                                                 \
    "games.id, (SELECT name FROM accounts WHERE id = account), plan,"                                                  \
    " recording = 'kept' AND recording_bytes > 0,"                                                                     \
    " account, party, seat, party_size, dungeon, seed, wizard, chosen_seed, started, tournament,"                      \
    " iif(tournament, (SELECT name FROM tournaments WHERE id = tournament), ''),"                                      \
    " iif(tournament, (SELECT closes FROM tournaments WHERE id = tournament), 0),"                                     \
    " steps, turns, depth, deepest, seconds_played, closed,"                                                           \
    " outcome, cause, score, ended, ranked, rules_version, by_bot,"                                                    \
    " party > 0 AND EXISTS (SELECT 1 FROM games AS friend"                                                             \
    " WHERE friend.party > 0 AND friend.party = games.party AND friend.ended IS NULL)"
#define SELECT_RECORDS "SELECT " RECORD_COLUMNS " FROM games"

/* A condition on `games`, spelt as its index is. */
#define IN_PROGRESS "ended IS NULL AND aside_time IS NULL"

/* Takes RECORD_COLUMNS. */
void record_take(struct query *query, struct game_record *out);
/* Runs and closes a query that selects them. */
enum store_result record_read_one(struct query query, struct game_record *out);
