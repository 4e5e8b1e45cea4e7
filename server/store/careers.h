/* What an account's ranked games add up to, leaving out those played in a party. Triggers keep the sums, so reading
 * them costs the same however many games there are. */
#pragma once

#include "store/record.h"

enum { CAREER_DEPTHS = 26, CAREER_KILLERS = 5 };

struct career {
    int64_t games, wins, turns, seconds_played;
    int64_t other_games;         /* Finished, but not counted. */
    int64_t streak, best_streak; /* Wins in a row. A loss that is struck still ends one. */
    int deepest;
    int64_t by_deepest[CAREER_DEPTHS + 1]; /* How many games got so far and no further. */
    struct killer {
        char cause[RECORD_CAUSE_SIZE]; /* Every hero's ghost is "a ghost" here. */
        int64_t deaths;
    } killers[CAREER_KILLERS]; /* The commonest first. */
    size_t killer_count;
};

enum store_result store_career(struct store *store, int64_t account, struct career *out);
/* Its ranked games that have a recording, the highest score first. */
enum store_result store_career_best(struct store *store, int64_t account, size_t limit, struct game_record *rows,
                                    size_t *count);
