/* The text around the map, which runs on over it when it must: messages and the prompt above, and chat below. */
#pragma once

#include "client/draw/scene.h"

/* Earlier messages where there is room, and the newest in full. What does not fit in `area` runs on down to the row
 * before `limit`, and around the `hero`. A `prompt`, if not NULL, gets the cursor. Returns the row after the last that
 * it used. */
int messages_draw(struct canvas *canvas, const struct scene *scene, const char *prompt, struct rect area, int limit,
                  struct point hero);

/* Recent lines stay in `area`. New ones that need more run on upwards for a while, as far as row `ceiling` and around
 * the `hero`. Returns when the first of those is due to go. */
uint64_t chat_draw(struct canvas *canvas, const struct scene *scene, struct rect area, int ceiling, struct point hero,
                   uint64_t now);
