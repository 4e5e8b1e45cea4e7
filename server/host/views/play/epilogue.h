/* What a player is shown over the last Screen: their rank, the summary, and the way into the next game.
 * It is all the player's own, so spectators and the recording have only the game's panel. */
#pragma once

#include "host/live/room.h"

/* Opens it if the game is over, and renews it once a score that had to wait is stored. */
void epilogue_refresh(struct live_room *room);
void epilogue_close(struct live_room *room);

/* Its player has gone on to a new party, which the friends who are still at this ending are offered. */
void epilogue_invite_friends(const struct live_room *room, const char *code);

/* These need it open. `prompt` takes the place of the usual one, unless it is NULL. */
void epilogue_show(struct live_room *room, const char *prompt);
/* After a keyframe of the game's own Screen. */
void epilogue_turn_to_start(struct live_room *room);
void epilogue_press(struct live_room *room, struct chord chord);
