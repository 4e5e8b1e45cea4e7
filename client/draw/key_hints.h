/* The choices that no line of a panel stands for, as "x Explore". A click on one sends its key. */
#pragma once

#include "client/draw/scene.h"

/* All of them, in even columns where they fit those. */
struct rows key_hints_wrap(const struct scene *scene, int width, enum charset charset);
/* One line: as many of the first as fit, and the last, which is where a server puts the way to more or the way out. */
struct strip key_hints_line(const struct scene *scene, int width, enum charset charset);
