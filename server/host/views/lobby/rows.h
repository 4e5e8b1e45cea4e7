/* How the rows of each of the lobby's pages look. */
#pragma once

#include "host/views/lobby/text_writer.h"
#include "host/views/lobby/visitor.h"

void rows_draw_headings(struct text_writer *writer, const struct visitor *visitor);
/* One of the visitor's table. */
void rows_draw(struct text_writer *writer, const struct visitor *visitor, size_t index);
/* A line more about the selected game. */
void rows_draw_details(struct text_writer *writer, const struct visitor *visitor);
/* What to show in place of an empty table. */
const char *rows_why_none(const struct visitor *visitor);

/* How long ago that was, in a column as for writer_column. */
void rows_draw_age(struct text_writer *writer, int width, int64_t time);
