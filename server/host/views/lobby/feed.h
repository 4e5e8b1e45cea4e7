/* The feed of milestones and deaths: a page of its own, and a few lines under the live games while there is room. */
#pragma once

#include "host/views/lobby/text_writer.h"
#include "host/views/lobby/visitor.h"

/* For the page of live games, once its table is filled. */
void feed_fill_spare_rows(struct visitor *visitor);
/* From the writer's row down. */
void feed_draw_spare_rows(struct text_writer *writer, const struct visitor *visitor);

void feed_draw_row(struct text_writer *writer, const struct news *news);
/* Watches the game if it is being played, and otherwise replays that moment. */
void feed_open(struct visitor *visitor, const struct news *news);
