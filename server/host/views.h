/* Going from one view to another, and what the views' overlays have in common. */
#pragma once

#include "common/screen/glyph.h"
#include "common/screen/overlay.h"
#include "host/net/connection.h"

enum { STYLE_KEY = COLOUR_YELLOW | STYLE_BOLD, STYLE_ASIDE = COLOUR_DARK_GREY };

/* Stops what the connection was doing and begins this. The caller then sends its ok and its keyframe. */
void view_enter(struct connection *connection, const struct activity *activity, void *state);
/* Goes back to the lobby with these words, if it has been there, and otherwise ends the connection with them. */
void view_leave(struct connection *connection, const char *farewell);

/* Sets the overlay's prompt and panel, which is freed; NULL closes either. This answers a key. */
void view_show_overlay(struct connection *connection, const char *prompt, struct panel *panel);
/* Answers a key that did nothing. */
void view_ignore_key(struct connection *connection);
void view_ask(struct connection *connection, enum ask ask);

/* A list of these ends with a NULL `keys`. */
struct key_help {
    const char *keys, *what;
};
struct panel *view_help(const char *title, const struct key_help *help);
