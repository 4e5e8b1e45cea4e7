/* Turns a terminal's bytes into chords.
 *
 * ncurses knows only the sequences in one TERM's entry, and passes any other on as loose letters, which a game would
 * obey. This reads every sequence by its grammar, whatever TERM says, and drops those that it has no key for. */
#pragma once

#include "common/chord.h"

/* The mouse gives CHORD_CLICK and CHORD_INSPECT, at a cell of the terminal, and these two, which are never sent. */
enum { WHEEL_UP = CHORD_KEY_LIMIT, WHEEL_DOWN };

/* Zeroed is ready. */
struct keyboard {
    struct buffer pending;
};

void keyboard_feed(struct keyboard *keyboard, struct bytes bytes);
/* False when no whole key is left. */
bool keyboard_next(struct keyboard *keyboard, struct chord *out);

/* After keyboard_next gave false: how long to wait for the rest of what is left, or 0 if nothing is. */
int keyboard_patience_milliseconds(const struct keyboard *keyboard);
/* For when that time is up. True if Escape was left, alone or before one character, which is the next key. */
bool keyboard_give_up(struct keyboard *keyboard, struct chord *out);

void keyboard_free(struct keyboard *keyboard);
