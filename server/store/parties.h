/* Parties. Each hero of one has a row of `games`, and so an account, a recording and an end of their own.
 *
 * The save that they share belongs to the *keeper*: the first of those rows that is still in progress. So whoever ends
 * the keeper's row puts a snapshot for the next in the same group. */
#pragma once

#include "common/join_code.h"
#include "store/saves.h"

enum { PARTY_MOST_SEATS = 4 };

/* As store_game_start, for the first seat. The party's number is that row's. */
enum store_result store_party_start(struct store *store, struct game_record *record, const char *code,
                                    struct bytes plan, const struct save_point *first);
/* Adds a row like the keeper's for that account. STORE_TAKEN if the seat is, or if the account has one. */
enum store_result store_party_add_seat(struct store *store, int64_t keeper, int64_t account, int seat, int64_t now,
                                       struct game_record *out);
/* Takes back the newest, for a hero whom the game turns out not to have. */
enum store_result store_party_remove_seat(struct store *store, const struct game_record *record);

/* All that still have a row, finished or not, in order. */
struct party_seats {
    int count;
    struct game_record records[PARTY_MOST_SEATS];
    bool is_set_aside;
};
/* Both are STORE_NOT_FOUND if there is none. */
enum store_result store_party_seats(struct store *store, int64_t party, struct party_seats *out);
enum store_result store_party_find(struct store *store, const char *code, int64_t *party);
enum store_result store_party_code(struct store *store, int64_t party, char out[JOIN_CODE_SIZE]);

/* NULL if the account has none. */
const struct game_record *party_seats_find(const struct party_seats *seats, int64_t account);

/* The one that holds the party's place in a table; NULL if it has none. */
const struct game_record *party_seats_find_ranked(const struct party_seats *seats);

/* As "Ada, Bob". */
enum { PARTY_NAMES_SIZE = PARTY_MOST_SEATS * (NAME_SIZE + 1) };
void party_seats_names(const struct party_seats *seats, char out[PARTY_NAMES_SIZE]);

/* Whether the row has a place in a table, or ended with the one that holds its party's. */
bool store_game_is_ranked(struct store *store, const struct game_record *record);

/* The rows of the game with that number, or with a row of that id. A game played alone has one. */
enum store_result store_game_heroes(struct store *store, int64_t game, struct party_seats *out);

/* As party_seats_names, for any game. It gives the row's own name if the others cannot be read. */
void store_game_names(struct store *store, const struct game_record *record, char out[PARTY_NAMES_SIZE]);

/* The account's seats in games that are going on, the newest first. */
enum store_result store_party_seats_of_account(struct store *store, int64_t account, struct store_page page,
                                               struct game_record *rows, size_t *count);
