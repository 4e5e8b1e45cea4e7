/* What comes of looking: discovered spaces, lighted rooms, noticed things and alarms. */
#pragma once

#include "game/model/state.h"

/* The hero has moved from that space. */
void discovery_follow_hero(struct game *game, struct hero *hero, struct point from);
/* Takes in everything afresh: on a new level, or with different eyes. */
void discovery_refresh(struct game *game, struct hero *hero);
/* A monster has left that space, or an item has come to it. */
void discovery_uncover(struct game *game, struct point at);
/* Ends each action: notes which monsters have come into view or left it. */
void discovery_watch_monsters(struct game *game, struct hero *hero);
/* The hero has touched it, if it is that near, and so knows where it is without seeing it. */
void discovery_feel(struct game *game, const struct hero *hero, struct character *monster, bool in_a_fight);
/* It has moved or changed, so touch and memory no longer tell of it. */
void discovery_forget(struct game *game, struct character *monster);
/* The hero has it to hand, and cannot mistake it. */
void discovery_handle_item(struct game *game, struct item *item);

/* Makes a space discovered and lighted, and no longer hidden. */
void discovery_reveal(struct game *game, struct point at);
/* Shows the items that `wanted` accepts, from anywhere. Returns whether there were any. */
bool discovery_detect(struct game *game, struct hero *hero, bool (*wanted)(const struct item *item));
/* Lights the rooms that the hero is in, dark or not. False in a hallway. */
bool discovery_light_room(struct game *game, struct hero *hero);
/* One try at each hidden neighbour. Returns whether any was found. */
bool discovery_search(struct game *game, struct hero *hero);
