/* Ordered lists of games, in which any row is quickly found by its number, and any game's number by its row.
 *
 * The view `game_listings` says which lists a game is in and where, and triggers keep `listings` equal to it. SQLite
 * walks past each row of an offset, so a list is also cut into `bands` of under 2,048 rows, whose sizes are kept. */
#pragma once

#include "store/record.h"

/* A positive list is a score table's id, and a negative one an account's. */
enum { LIST_OF_RECENT = 0 };

enum store_result listings_read(struct store *store, int64_t list, struct store_page page, struct game_record *rows,
                                size_t *count);
/* Counted from 1. STORE_NOT_FOUND if the game is not in the list. */
enum store_result listings_place(struct store *store, int64_t list, int64_t game, int64_t *out);
