/* What the tests of a running server share. */
#pragma once

#include <sqlite3.h>

#include "common/memory.h"
#include "common/rng.h"
#include "game/game.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

#define SEEDED(number) REQUEST(PLAY, .play.seed = number_of(number))
#define WIZARD(number) REQUEST(PLAY, .play.seed = number_of(number), .play.wizard = true)

/* So many keys drawn from `choices`, until the test ends. */
char *random_keys(struct rng *rng, const char *choices, int count);

/* Presses keys that take more than ten turns, and quits. */
void play_a_little_and_quit(struct peer *player);

/* The rows of a list, until the peer reads again. */
const msgpack_object *list_rows(struct peer *peer, const struct request *list);

/* Runs SQL on a stopped server's store, and returns the first column of its last row, or 0. */
int64_t store_sql(const struct server *server, const char *sql);

/* A game played in this process, with no server and no interruption, as an account's first. */
struct twin {
    struct dungeon *dungeon;
    struct game *game;
    struct screen screen;
};
struct twin *twin_new(const char *name, uint64_t seed, bool wizard);
void twin_press(struct twin *twin, const char *keys);
