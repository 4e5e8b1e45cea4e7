/* A Screen's facts in a column beside the map. */
#pragma once

#include "client/draw/scene.h"

/* Including the gap before it. */
enum { SIDEBAR_LEAST_WIDTH = 20, SIDEBAR_MOST_WIDTH = 38 };

void sidebar_draw(struct canvas *canvas, const struct scene *scene, struct rect area);
