/* The audience panel, where a player sees who watches, mutes them, or closes the game. */
#pragma once

#include "host/live/room.h"

enum { GUEST_LIST_LETTERS = 26 };

/* Who has which letter. It is fixed while the panel is open, so that a key never mutes whoever has just come in. */
struct guest_list {
    int count;
    char names[GUEST_LIST_LETTERS][NAME_SIZE];
};

/* Those who spoke last come first, then the muted, then whoever else is there. Release it with free(). */
struct guest_list *guest_list_new(const struct live_room *room);

/* Takes over the preferences of the player's account. */
void audience_panel_load(struct live_room *room);

/* These two need the room's guest list. */
void audience_panel(struct menu *menu, const struct live_room *room);
/* False for a key that closes the panel. */
bool audience_panel_press(struct live_room *room, struct chord chord);

/* What a spectator sees of it. */
void audience_panel_for_spectator(struct menu *menu, const struct live_room *room, const struct peer *reader);
