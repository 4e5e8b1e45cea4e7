/* How a hero of a party leaves the map, and comes back to it. Nothing can befall one who is off it. */
#pragma once

#include "game/model/party.h"

/* To the stairs, away, or among the fallen. */
void presence_leave(struct game *game, struct hero *hero, enum presence presence);
/* To where the hero was, or the nearest free space. False if there is none. */
bool presence_return(struct game *game, struct hero *hero);
/* The hero's player has gone, or has been passed over too often. */
void presence_lift(struct game *game, struct hero *hero);
/* Gives a space of their own to all who have come to a new level on the same one. */
void presence_spread_out(struct game *game);
/* While a friend is on the map, a fall leads to the nearest firm ground, and not to the level below. */
void presence_climb_out(struct game *game, struct hero *hero);
/* Brings a hero who has just been added into the party, as seasoned as the least of it. */
void presence_join(struct game *game, struct hero *hero);

/* What bringing back a fallen hero takes from the most hit points of each of the two, for good. */
int presence_price_of_raising(const struct hero *hero);
void presence_raise(struct game *game, struct hero *hero, struct hero *fallen);
