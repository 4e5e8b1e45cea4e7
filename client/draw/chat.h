/* Chat, near the bottom. Every row starts with a mark that the speaker cannot choose, so with or without colour no line
 * can pass for the game's or the server's. */
#pragma once

#include "client/draw/scene.h"

/* Recent lines stay in `area`. New ones that need more run on upwards for a while, as far as row `ceiling` and around
 * the `hero`. Returns when the first of those is due to go. */
uint64_t chat_draw(struct canvas *canvas, const struct scene *scene, struct rect area, int ceiling, struct point hero,
                   uint64_t now);
