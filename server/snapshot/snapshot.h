/* A game as bytes, for a save.
 *
 * A snapshot is a msgpack map that names its fields and its content, so that it outlives new fields, new kinds of
 * thing and reordered tables. It leaves out the dungeon, which the caller keeps beside it. */
#pragma once

#include "game/game.h"

/* Adds the snapshot to `out`. */
void snapshot_write(const struct game *game, struct buffer *out);

/* Any bytes give either NULL and a problem, or a game that is safe to play and draw, which the caller frees.
 * `dungeon` is the one that the game began with, and must outlive it. */
struct game *snapshot_read(struct bytes snapshot, const struct dungeon *dungeon, struct problem *problem);
