/* Whose time a monster keeps, when there are several heroes.
 *
 * Each monster notes which heroes have spent a turn since it last acted. One that is fighting acts when all whom it
 * fights have done so, and until then none of them may spend another. Any other keeps time with its quarry alone. */
#pragma once

#include "game/model/party.h"

/* Notes that the hero has spent a turn; NULL if one has only left the map. Returns the hero against whom the monster
 * acts now, or NULL if it is not its time. */
struct hero *rounds_give_turn(struct game *game, const struct hero *hero, struct character *monster);
/* Makes the hero its quarry, unless it has a fight on its hands. */
void rounds_set_on(struct game *game, const struct hero *hero, struct character *monster);
/* The hero has attacked it, from however far. */
void rounds_note_attack(struct game *game, const struct hero *hero, struct character *monster);
/* Notes that the hero has spent a turn, and returns whether the dungeon's clock ticks. It keeps up with the fastest. */
bool rounds_tick(struct game *game, const struct hero *hero);

/* The friends who must move before this hero can again. Nobody waits for one who has moved later, so there is always
 * somebody who does not wait. */
seat_set rounds_awaited_by(const struct game *game, const struct hero *hero);
/* Whether any monster is fighting the hero. One who waits though none is has left a fight, or attacks from outside. */
bool rounds_is_fought(const struct game *game, const struct hero *hero);
/* Whether the hero shares a fight with a friend who is not standing by. */
bool rounds_has_partner(const struct game *game, const struct hero *hero);
