/* Rings. Most have no function of their own: the rule that a ring bends asks whether it is worn. */
#pragma once

#include "game/state.h"

extern const struct item_kind ring_kinds[RING_COUNT];

void ring_roll(struct rng *rng, struct item *ring);
int64_t ring_price(const struct item *ring);

bool ring_is_worn(const struct game *game, enum ring_id kind);
/* The pluses of those of that kind that are worn. */
int ring_bonus(const struct game *game, enum ring_id kind);
/* Its effect was plain, so the kind becomes known. */
void ring_shows_itself(struct game *game, enum ring_id kind);
/* It has just been put on. */
void ring_take_effect(struct game *game, struct item *ring);

/* Rolls how much more food the worn rings take this turn, which may be less than none. */
int rings_appetite(struct game *game);
/* Does what the worn rings do each turn. */
void rings_work(struct game *game);
