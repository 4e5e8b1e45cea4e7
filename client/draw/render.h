/* The one renderer: a game, the lobby and a replay are all drawn here alike. */
#pragma once

#include "client/draw/scene.h"

/* Draws on a blank canvas, and notes in the scene what the player has now been shown. Returns when the picture will
 * next change by itself, or NEVER. */
uint64_t render_scene(struct canvas *canvas, struct scene *scene, uint64_t now);
