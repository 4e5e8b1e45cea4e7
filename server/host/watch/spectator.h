/* One connection that watches: taking a seat, and what it is shown. It only ever reads a session's game. */
#pragma once

#include "host/lobby/lobby.h"
#include "host/net/send.h"
#include "host/play/session.h"

/* The same as the player's. */
enum { KEY_CHAT = '"', KEY_AUDIENCE = '|' };
enum { NOTICE_SIZE = 256 };

/* Whether the connection could take a seat there now. */
bool spectator_may_join(struct connection *connection, struct session *session, struct refusal *refusal);
/* Gives up any seat for one that spectator_may_join has just allowed, or for none. Show it next. */
void spectator_seat(struct spectator *spectator, struct session *session);

/* The Screen, the notice, and whatever it has open. */
void spectator_show_whole(struct spectator *spectator);
void spectator_show_notice(struct spectator *spectator);
void spectator_show_overlay(struct spectator *spectator);

void spectator_note_state(struct spectator *spectator, enum show_state state);
/* TV moves on; any other spectator leaves the view, and is freed. */
void spectator_send_away(struct spectator *spectator, const char *why);
