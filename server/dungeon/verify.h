/* Proves by building them that a file's plans fit their levels. */
#pragma once

#include "common/text.h"
#include "dungeon/plan.h"

bool verify_book(const struct plan_book *book, const char *file, struct problem *problem);
