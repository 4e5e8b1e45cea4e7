/* A panel as a box: wrapped to the room there is, and scrolled when that is too little. */
#pragma once

#include "client/draw/canvas.h"
#include "common/chord.h"

/* Zeroed is ready. */
struct scroll {
    char title[64]; /* Of the panel that it belongs to. */
    bool is_open;
    int top;
    int page, hidden; /* How many rows were shown, and how many not, when it was last drawn. */
};

/* Goes to where a panel opens if another panel, or none, has taken the last one's place. */
void scroll_follow(struct scroll *scroll, const struct panel *panel);
/* Takes PgUp and PgDn while the panel overflows. False for a key that it leaves to the server. */
bool scroll_take_key(struct scroll *scroll, struct chord key);

/* Down, or up if negative. False if the panel does not overflow. */
bool scroll_by(struct scroll *scroll, int rows);

struct panel_box {
    const struct panel *panel;
    const char *prompt;              /* Unless it is NULL, it ends the panel and gets the cursor. */
    const struct fact_rows *choices; /* A click on the line of one sends its key. */
    struct rect area;
    /* The box goes in the middle of the area, or to one side if that keeps the hero in view. With a cursor in the area
     * it goes in a corner, and never covers that. */
    struct point hero, cursor;
};

void panel_box_draw(struct canvas *canvas, const struct panel_box *box, struct scroll *scroll);
