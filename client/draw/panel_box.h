/* A panel as a box: wrapped to the room there is, and scrolled when that is too little. */
#pragma once

#include "client/draw/canvas.h"
#include "common/chord.h"

/* Zeroed is ready. */
struct scroll {
    char title[64]; /* Of the panel that it belongs to. */
    int top;
    int page, hidden; /* How many rows were shown, and how many not, when it was last drawn. */
};

/* Goes back to the top if another panel, or none, has taken the last one's place. */
void scroll_follow(struct scroll *scroll, const struct panel *panel);
/* Takes PgUp and PgDn while the panel overflows. False for a key that it leaves to the server. */
bool scroll_take_key(struct scroll *scroll, struct chord key);

/* The box goes in the middle of `area`, or to one side if that keeps `spare` in view. A `prompt`, if not NULL, ends the
 * panel and gets the cursor. */
void panel_box_draw(struct canvas *canvas, struct rect area, struct point spare, const struct panel *panel,
                    const char *prompt, struct scroll *scroll);
