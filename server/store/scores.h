/* Lists of finished games. A page costs the same however many games there are. An offset costs a step for each row that
 * it skips, but in a ranked table only for those with nearly the same score as the page's first. */
#pragma once

#include "store/record.h"

/* Ranked games, best first; of two with one score, the earlier to end. Daily games are in their day's table alone. */
enum store_result store_scores_of_dungeon(struct store *store, const char *dungeon, struct store_page page,
                                          struct game_record *rows, size_t *count);
enum store_result store_scores_of_day(struct store *store, int day, struct store_page page, struct game_record *rows,
                                      size_t *count);

/* A ranked game's place in its table, counted from 1. Counting stops at so many better games of nearly its score. */
enum { RANK_MOST_WALKED = 5000 };
struct rank {
    int64_t place, total;
    bool may_be_lower;
};
enum store_result store_score_rank(struct store *store, const struct game_record *game, struct rank *out);

/* Ranked or not, the last to end first. */
enum store_result store_scores_of_account(struct store *store, int64_t account, struct store_page page,
                                          struct game_record *rows, size_t *count);
enum store_result store_scores_recent(struct store *store, struct store_page page, struct game_record *rows,
                                      size_t *count);

/* A try is over once its game has been finished, discarded or set aside. */
enum daily_try { DAILY_UNTRIED, DAILY_PLAYING, DAILY_OVER };
enum store_result store_daily_try(struct store *store, int64_t account, int day, enum daily_try *out);
