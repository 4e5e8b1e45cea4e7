/* Writing to a connection. Answers always go; frames and overlays are left out for one that has fallen behind, which
 * gets a keyframe instead once it has read what was queued. */
#pragma once

#include "host/net/connection.h"
#include "protocol/frame.h"
#include "protocol/overlay_codec.h"

/* Fill the fields with put_name, and send nothing else in between. */
struct container send_ok_open(struct connection *connection, enum message_type request);
void send_ok_close(struct connection *connection, struct container *fields);
void send_ok(struct connection *connection, enum message_type request);

/* Why a request cannot be served. */
struct refusal {
    enum error_code code;
    struct problem why;
};
/* Both return false, so that a function can fail in one statement. */
bool refuse(struct refusal *refusal, enum error_code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool refuse_for_store(struct refusal *refusal, struct host *host);

void send_error(struct connection *connection, int request, enum error_code code, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void send_bye(struct connection *connection, enum bye_code code, const char *text);

/* Frames that are encoded already, and may be going to others too. Whoever is getting these is not idle. */
void send_frames(struct connection *connection, struct bytes frames);
/* The Screen's marked changes. */
void send_changes(struct connection *connection, const struct screen *screen, const struct view *view);
/* Always goes, and ends being behind. */
void send_keyframe(struct connection *connection, const struct screen *screen, const struct view *view);
/* Has its activity send a keyframe, if it is behind. */
void send_catch_up(struct connection *connection);

void send_overlay(struct connection *connection, const struct overlay_change *change);
/* Sets the standing line, or clears it with NULL; sent only if it changes. Trouble with the store shows in its place.
 */
void send_notice(struct connection *connection, const char *text);
void send_notice_again(struct connection *connection);
/* A line from the server, among the chat. */
void send_announcement(struct connection *connection, const char *format, ...) __attribute__((format(printf, 2, 3)));
