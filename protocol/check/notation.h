/* Messages written as text, so that a case reads like the protocol's document, and can say what no encoder would.
 *
 * It is JSON, loosened to suit C strings: [7, 'games', {limit: 1, offset: null}]. A string takes either quote and any
 * bytes, a bare word is a string, and <c4 01 ff> stands for one value, byte for byte. */
#pragma once

#include "common/buffer.h"

/* Adds the msgpack of each value in `text`. The text is the program's own: it is trusted to be right. */
void notation_put(struct buffer *out, const char *text);
