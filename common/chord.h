/* A key with the modifiers that were held: all that a client ever tells a game. */
#pragma once

#include <stdint.h>

#include "common/buffer.h"

/* Named keys follow the last code point. Journals store these values, so new ones go at the end. */
enum chord_key {
    CHORD_UP = 0x110000,
    CHORD_DOWN,
    CHORD_LEFT,
    CHORD_RIGHT,
    CHORD_HOME,
    CHORD_END,
    CHORD_PAGEUP,
    CHORD_PAGEDOWN,
    CHORD_CENTER,
    CHORD_ENTER,
    CHORD_ESCAPE,
    CHORD_BACKSPACE,
    CHORD_DELETE,
    CHORD_TAB,
    CHORD_CLICK,   /* These two point at a cell: to go there, attack or choose... */
    CHORD_INSPECT, /* ...or only to look. */
    CHORD_KEY_LIMIT
};

/* Shift goes only with named keys: a character is already as it was typed. */
enum { MOD_SHIFT = 1, MOD_CTRL = 2, MOD_ALT = 4, MOD_ALL = 7 };

struct chord {
    uint32_t key; /* A code point that is no control character, or an enum chord_key. */
    uint8_t mods;
    bool is_cautious; /* Pressed by a person whose hero is badly hurt. The host sets it; it is never sent. */
    uint16_t x, y;    /* The cell, for a key that points at one. */
};

enum { CHORD_TEXT_SIZE = 32, CHORD_MOST_COORDINATE = 1023 };

static inline bool chord_equal(struct chord a, struct chord b)
{
    return a.key == b.key && a.mods == b.mods && a.x == b.x && a.y == b.y;
}

/* That key with no modifier. */
static inline bool chord_is(struct chord chord, uint32_t key)
{
    return chord.key == key && chord.mods == 0;
}

/* Whether it would add a character to a line of text. */
static inline bool chord_is_character(struct chord chord)
{
    return chord.key < CHORD_UP && chord.mods == 0;
}

static inline bool chord_points(struct chord chord)
{
    return chord.key == CHORD_CLICK || chord.key == CHORD_INSPECT;
}

bool chord_is_valid(struct chord chord);

/* A key as the wire has it: one character, or a name such as "pageup". */
bool chord_key_parse(struct bytes text, uint32_t *key);
void chord_key_format(uint32_t key, char out[CHORD_TEXT_SIZE]);

/* Takes one chord off the front of a script such as "jj<enter><ctrl-d><shift-up><click-12,5>". A '<' that opens no such
 * name is itself, and so is "<lt>". A control character is the chord that a terminal sends it for. False when the
 * script is used up, or when what is left of it does not start with a key. */
bool chord_take(struct bytes *script, struct chord *out);
/* The chord for a character from a terminal: 13 is Enter, 4 is Ctrl-D. */
struct chord chord_from_character(uint32_t code_point);
