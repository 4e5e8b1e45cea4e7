/* The lobby's Screen: a room with the banner in it, what the visitor can do, and a table. */
#pragma once

#include "host/views/lobby/visitor.h"

/* Marks only the cells and choices that differ from the last time. It leaves an open summary alone. */
void draw_lobby(struct visitor *visitor);

/* The key that is written on that cell, or 0. */
uint32_t draw_key_at(const struct visitor *visitor, struct point cell);
/* The index of the table's row on that cell; it may be outside the table. */
int draw_row_at(const struct visitor *visitor, struct point cell);
