/* What the hero sees, and what comes of seeing it: discovery, light and alarms. */
#pragma once

#include "game/state.h"

/* Whether what is on a space shows: it is next to the hero, or lighted and in the hero's room or in remote sight. */
bool sight_covers(const struct game *game, struct point at);
/* Whether its terrain shows. */
bool sight_shows_terrain(const struct game *game, struct point at);
/* Whether it is on the hero's map, by eye or by magic, as itself or as the item that it poses as. */
bool sight_shows_monster(const struct game *game, const struct character *monster);
/* The monster that the hero knows to be on that space, or NULL. */
struct character *sight_monster_at(const struct game *game, struct point at);
/* Whether the hero would say that an item is on that space, in sight or remembered. */
bool sight_knows_item_at(const struct game *game, struct point at);

/* The hero has moved from that space. */
void sight_follow_hero(struct game *game, struct point from);
/* Takes in everything afresh: on a new level, or with different eyes. */
void sight_refresh(struct game *game);
/* A monster has left that space, or an item has come to it. */
void sight_uncover(struct game *game, struct point at);
/* Ends each action: notes which monsters have come into view or left it. */
void sight_watch_monsters(struct game *game);

/* Makes a space discovered and lighted, and no longer hidden. */
void sight_reveal(struct game *game, struct point at);
/* Makes an item's space discovered and lighted, with remote sight. */
void sight_detect(struct game *game, struct item *item);
/* Lights the rooms that the hero is in, dark or not. False in a hallway. */
bool sight_light_room(struct game *game);
/* One try at each hidden neighbour. Returns whether any was found. */
bool sight_search(struct game *game);
