/* The audience panel, where a player sees who watches, mutes them, or closes the game. */
#pragma once

#include "host/play/session.h"

/* An account's preferences. They are stored, so a bit keeps its meaning. */
enum { PREFERS_NO_SPECTATORS = 1, PREFERS_NO_CHAT = 2 };

enum { GUEST_LIST_LETTERS = 26 };

/* Who has which letter. It is fixed while the panel is open, so that a key never mutes whoever has just come in. */
struct guest_list {
    int count;
    char names[GUEST_LIST_LETTERS][NAME_SIZE];
};

/* Those who spoke last come first, then the muted, then whoever else is there. Release it with free(). */
struct guest_list *guest_list_new(const struct session *session);

/* Takes over the preferences of the player's account. */
void privacy_load(struct session *session);

/* These two need the session's guest list. */
struct panel *privacy_panel(const struct session *session);
/* False for a key that closes the panel. */
bool privacy_press(struct session *session, struct chord chord);

/* What a spectator sees of it. */
struct panel *privacy_public_panel(const struct session *session, const struct connection *reader);
