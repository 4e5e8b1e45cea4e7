/* What a prompt lets the player choose among: items in the pack, and things on the map. */
#pragma once

#include "game/perception/targets.h"

/* Whether the item is of a sort that the command takes. */
bool choices_fit(const struct game *game, const struct hero *hero, const struct game_command *command,
                 const struct item *item);
/* Whether it is among those that the open prompt offers. */
bool choices_offer(const struct game *game, const struct hero *hero, const struct item *item);

/* What that command would do with an item of the pack, as "quaff"; NULL if it does not take it. */
const char *choices_action(const struct game *game, const struct hero *hero, enum command_id command,
                           const struct item *item);

/* Whether the open prompt is one that the order could have led to, as things now are. */
bool choices_are_open(const struct game *game, const struct hero *hero);
/* How far the order that is being aimed can strike. */
enum reach choices_reach(const struct hero *hero);

enum interest {
    INTEREST_TARGET, /* A monster that the order could be aimed at. */
    INTEREST_MONSTER,
    INTEREST_ANYTHING, /* A monster, an item, the stairs or a trap. */
};

/* The space of interest that follows the order's spot, nearest first and going round; that spot if there is no other.
 * `sense` is 1, or -1 for backwards. */
struct point choices_next(const struct game *game, const struct hero *hero, enum interest interest, int sense);
