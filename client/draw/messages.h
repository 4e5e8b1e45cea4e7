/* The top of the terminal: earlier messages where there is room, the newest in full, and then the prompt. */
#pragma once

#include "client/draw/scene.h"

/* What does not fit in `area` runs on over the map, down to the row before `limit` and around the `hero`. A `prompt`,
 * if not NULL, gets the cursor. Returns the row after the last that it used. */
int messages_draw(struct canvas *canvas, const struct scene *scene, const char *prompt, struct rect area, int limit,
                  struct point hero);
