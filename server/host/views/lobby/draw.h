/* The lobby's Screen: a room with the banner in it, what the visitor can do, and a table. */
#pragma once

#include "host/views/lobby/visitor.h"

/* Marks only the cells that differ from the last time. */
void draw_lobby(struct visitor *visitor);
