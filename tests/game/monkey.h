/* Random play that gets everywhere: chords of every kind, weighted towards those that answer the open prompt. */
#pragma once

#include "game/game.h"
#include "game/model/state.h"

/* The built-in dungeon for a seed: mostly `classic`, often `delve`, and now and then the slow `suites`. */
const char *monkey_dungeon(uint64_t seed);
struct chord monkey_chord(const struct game *game, struct rng *rng);
/* Fills the pack with random items, and makes the hero strong enough to last a while at that depth. */
void monkey_equip(struct game *game, struct rng *rng);
/* The same two, for any hero of a party. */
struct chord monkey_chord_for(const struct game *game, const struct hero *hero, struct rng *rng);
void monkey_equip_hero(struct game *game, struct hero *hero, struct rng *rng);
/* Plays wizard games at every depth of the built-in dungeons, checking the invariants after each chord. */
void monkey_rampage(int chords);
