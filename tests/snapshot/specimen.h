/* Games with a good deal in them, to save and load. */
#pragma once

#include "snapshot/snapshot.h"
#include "tests/game/monkey.h"
#include "tests/support/test.h"

/* It lasts until the test ends. */
const struct dungeon *dungeon_called(const char *name);

/* A monkey's key, but now and then that of any command at all, so that rare prompts open too. */
struct chord specimen_chord(const struct game *game, struct rng *rng);
/* A wizard game with a full pack, still going on after so many such keys. The caller frees it. */
struct game *specimen_new(const struct dungeon *dungeon, uint64_t seed, int keys);

/* The bytes last until the test ends. */
struct bytes snapshot_of(const struct game *game);
/* Fails the test if it cannot. The caller frees the game. */
struct game *load(struct bytes snapshot, const struct dungeon *dungeon);
