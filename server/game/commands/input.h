/* Turns keys into orders. A prompt or a panel is a mode that waits for the next key, and one key goes to one mode. */
#pragma once

#include "game/model/state.h"

void input_press(struct game *game, struct hero *hero, struct chord chord);
/* After a friend's key, which may have changed what the hero's open prompt shows, or left it nothing to ask. */
void input_review(const struct game *game, struct hero *hero);
/* Starts an order, asking for whatever it needs. */
void input_begin(struct game *game, struct hero *hero, enum command_id command, int count);
/* Takes a key as if no menu were open. */
void input_choose(struct game *game, struct hero *hero, struct chord chord);
/* Gives the last order again. */
void input_repeat(struct game *game, struct hero *hero);

enum stride { STRIDE_NONE, STRIDE_STEP, STRIDE_RUN };
/* Whether the chord is a direction, and with shift. */
enum stride input_direction(const struct hero *hero, struct chord chord, enum direction *direction);
