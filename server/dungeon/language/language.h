/* The language of plan files, which docs/plans.md describes.
 *
 * A save keeps its dungeon as text, so a later release may add statements but must go on reading these. */
#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/plan.h"

/* Fills a zeroed book, which the caller frees whether or not the text had a mistake. `file` is plain text. */
bool plan_book_read(struct plan_book *book, const char *file, struct bytes text, const struct vocabulary *vocabulary,
                    struct problem *problem);
void plan_book_free(struct plan_book *book);
