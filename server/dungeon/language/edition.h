/* A plan file's edition: a hash of what it says, which comments, blanks, case, line endings and "about" leave alone.
 *
 * Stores hold editions, so the same file must give the same number in every release. */
#pragma once

#include "dungeon/plan.h"

/* `line` is as the lexer folds it. */
void edition_add_line(struct plan_book *book, const char *line);
void edition_add_bytes(struct plan_book *book, const char *bytes, size_t size);
