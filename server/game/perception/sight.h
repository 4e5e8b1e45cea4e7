/* What a hero can see, and knows to be on the map. */
#pragma once

#include "game/model/state.h"

/* Whether what is on a space shows: it is next to the hero, or lighted and in the hero's room or in remote sight.
 * On a level with sightlines, it must be in the hero's own light or a light of the room, with nothing in the way. */
bool sight_covers(const struct game *game, const struct hero *hero, struct point at);
/* The same, for any hero. What one of a party sees is on the map of all. */
bool sight_of_party_covers(const struct game *game, struct point at);
/* All that the hero's own light can reach. */
struct rect sight_lamp_area(const struct game *game, const struct hero *hero);
/* Whether it is in the hero's own light, or lit and in the hero's room, whatever is in the way. */
bool sight_is_lit(const struct game *game, const struct hero *hero, struct point at);
/* Whether its terrain shows. A blind hero feels that of the nearest spaces. */
bool sight_shows_terrain(const struct game *game, struct point at);
/* Whether the hero's own eyes or magic show it, as itself or as the item that it poses as. */
bool sight_senses_monster(const struct game *game, const struct hero *hero, const struct character *monster);
/* Whether the hero is told what befalls it. One who looks on from off the map is told all that the party sees. */
bool sight_witnesses(const struct game *game, const struct hero *hero, const struct character *who);
/* Whether it is on the hero's map: they sense it, or a friend does. */
bool sight_shows_monster(const struct game *game, const struct hero *hero, const struct character *monster);
/* Whether the hero knows that it is there, as a monster: it shows, is felt, or is remembered. */
bool sight_knows_monster(const struct game *game, const struct hero *hero, const struct character *monster);
/* The monster that the hero knows to be on that space, or NULL. */
const struct character *sight_monster_at(const struct game *game, const struct hero *hero, struct point at);
/* Whether the hero knows that it never moves. */
bool sight_knows_rooted(const struct character *monster);
/* What the hero takes to be lying on that space, in sight or remembered. False if nothing. */
bool sight_item_at(const struct game *game, struct point at, struct item *out);
bool sight_knows_stairs(const struct game *game);
/* Whether it is known to lie on this level, and where. */
bool sight_knows_amulet(const struct game *game, struct point *at);

/* The stairs, and then in reading order the known items and the monsters that are only remembered. Returns how many. */
int sight_places(const struct game *game, struct point *out, int most);
