/* Turns keys into orders. A prompt or a panel is a mode that waits for the next key, and one key goes to one mode. */
#pragma once

#include "common/chord.h"
#include "game/commands/commands.h"

enum { INPUT_TEXT_SIZE = 32 };

struct input {
    enum mode mode;
    struct order order;         /* The one that is being put together. */
    struct order last_order;    /* For the command that repeats it. */
    char text[INPUT_TEXT_SIZE]; /* As typed so far. */
};

struct input_mode {
    const char *name;
    /* Escape never gets here, unless the mode `takes_escape`: it cancels. */
    void (*press)(struct game *game, struct chord chord);
    bool takes_escape;
    /* What it shows. Either may be NULL. */
    struct phrase (*prompt)(const struct game *game);
    struct panel *(*panel)(const struct game *game);
    bool has_cursor; /* At the order's spot. */
};
extern const struct input_mode input_modes[MODE_COUNT];

void input_press(struct game *game, struct chord chord);
void input_open(struct game *game, enum mode mode);

/* Starts an order, asking for whatever it needs. */
void input_begin(struct game *game, enum command_id command, int count);
/* The order has its item, if it needs one: asks for the rest, or carries it out. */
void input_continue(struct game *game);
/* The order is complete. */
void input_finish(struct game *game);
/* Gives the last order again. */
void input_repeat(struct game *game);

enum stride { STRIDE_NONE, STRIDE_STEP, STRIDE_RUN };
/* Whether the chord is a direction, and with shift. */
enum stride input_direction(const struct game *game, struct chord chord, enum direction *direction);

/* Whether an item is among those that the open prompt offers. */
bool input_offers(const struct game *game, const struct item *item);
/* That item has left the pack, so no order may name it. */
void input_forget_letter(struct game *game, char letter);
/* Whether the mode is one that the order could have led to. */
bool input_suits_order(const struct game *game);
