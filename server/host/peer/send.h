/* Writing to a peer. Answers always go; frames and overlays are left out for one that has fallen behind, which gets a
 * keyframe instead once it has read what was queued. */
#pragma once

#include "host/peer/menu.h"
#include "host/peer/peer.h"
#include "protocol/frame.h"
#include "protocol/overlay_codec.h"

enum { NOTICE_SIZE = 256 };

/* Sends its own ok and returns true, or else returns false and leaves the error to its caller. */
typedef bool request_handler(struct peer *peer, const struct request *request, struct refusal *refusal);

/* Fill the fields with put_name, and send nothing else in between. */
struct container send_ok_open(struct peer *peer, enum message_type request);
void send_ok_close(struct peer *peer, struct container *fields);
void send_ok(struct peer *peer, enum message_type request);
void send_error(struct peer *peer, int request, const struct refusal *refusal);

/* Frames that are encoded already, and may be going to others too. Whoever is getting these is not idle. */
void send_frames(struct peer *peer, struct bytes frames);
/* The Screen's marked changes. */
void send_changes(struct peer *peer, const struct screen *screen, const struct view *view);
/* Always goes, and ends being behind. */
void send_keyframe(struct peer *peer, const struct screen *screen, const struct view *view);
/* Has its view send a keyframe, if it is behind. */
void send_catch_up(struct peer *peer);

void send_overlay(struct peer *peer, const struct overlay_change *change);
/* Sets the overlay's prompt, panel and choices, and frees the panel; NULL closes. Each of these three answers a key. */
void send_menu(struct peer *peer, const char *prompt, struct menu *menu);
void send_ask(struct peer *peer, enum ask ask);
void send_nothing(struct peer *peer);
/* Sets the standing line, or clears it with NULL; sent only if it changes. A pause in play shows in its place. */
void send_notice(struct peer *peer, const char *text);
void send_notice_again(struct peer *peer);
/* A line from the server, among the chat. */
void send_announcement(struct peer *peer, const char *format, ...) __attribute__((format(printf, 2, 3)));
