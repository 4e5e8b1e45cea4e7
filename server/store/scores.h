/* Score tables, and other lists of finished games. A page costs about the same wherever it is, in a list of any length.
 */
#pragma once

#include "store/record.h"

/* Who is ranked together. A party's division is its size. */
enum { DIVISION_PEOPLE, DIVISION_BOTS, DIVISION_COUNT = 5 };
/* The bit of an account's preferences by which it says that it is a bot. It counts when a game ends. */
enum { ACCOUNT_IS_BOT = 4 };

/* What the games of one table have in common. Zeroed fields are the usual: no tournament, any rules, people. */
struct table_key {
    int64_t tournament; /* With this, only the division counts. */
    char dungeon[RECORD_DUNGEON_SIZE];
    int64_t edition; /* Of its plan: see dungeon_edition. */
    int rules;       /* A game is in the table of the rules that it ended under, and in that of any. */
    int division;
};

/* Ranked games, best first; of two as good, the earlier to end. A table that nobody has played in is empty. */
enum store_result store_scores_of_table(struct store *store, const struct table_key *key, struct store_page page,
                                        struct game_record *rows, size_t *count);
enum store_result store_table_size(struct store *store, const struct table_key *key, int64_t *games);

struct score_table {
    int64_t id;
    struct table_key key;
    int64_t games;
    int64_t last_ended; /* When a game last came into it. */
};
enum store_result store_table_get(struct store *store, int64_t id, struct score_table *out);
/* The tables outside tournaments that have games, of one dungeon in any letter case, or of all for NULL: by dungeon,
 * and then with the plan that was last played first. That of one rules version is left out if no other has been played.
 */
enum store_result store_tables_list(struct store *store, const char *dungeon, struct store_page page,
                                    struct score_table *rows, size_t *count);

/* A game's place in its table of any rules, counted from 1. STORE_NOT_FOUND if it has none. */
struct rank {
    int64_t place;
    struct score_table table;
};
enum store_result store_score_rank(struct store *store, int64_t game, struct rank *out);

/* Takes a finished game out of its tables, or puts it back. */
enum store_result store_game_set_ranked(struct store *store, int64_t game, bool ranked);

/* Ranked or not, the last to end first. */
enum store_result store_scores_of_account(struct store *store, int64_t account, struct store_page page,
                                          struct game_record *rows, size_t *count);
enum store_result store_scores_recent(struct store *store, struct store_page page, struct game_record *rows,
                                      size_t *count);
