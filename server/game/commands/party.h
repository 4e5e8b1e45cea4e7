/* What only the hero of a party does, and when they may. */
#pragma once

#include "game/model/party.h"

/* Takes an event from the host, or a key from a hero who is away. False if the chord is an ordinary key. */
bool party_take_event(struct game *game, struct hero *hero, struct chord chord);
/* For a complete order from a hero who is off the map or must wait: does what its key does then, if anything, and
 * returns true. False if the order is to be carried out as usual. */
bool party_diverts_order(struct game *game, struct hero *hero);

/* Each says why there is no use in asking any further, and returns true. */
bool party_cannot_give(struct game *game, struct hero *hero);
bool party_cannot_raise(struct game *game, struct hero *hero);

/* To the friend in reach, if there is just one. False if the player must choose. */
bool party_give_to_only_friend(struct game *game, struct hero *hero);
/* To the friend whose number this is. */
void party_give_to(struct game *game, struct hero *hero, struct chord chord);
void party_raise(struct game *game, struct hero *hero);
void party_mark(struct game *game, struct hero *hero);
/* Changes places with a friend who is next to the hero. Says why not, and returns false, if that cannot be. */
bool party_make_way(struct game *game, struct hero *hero, struct hero *other);
/* For a hero who takes the stairs while friends are still on the map: waits there, and returns true. */
bool party_waits_on_stairs(struct game *game, struct hero *hero);
