/* How many columns of a terminal text takes, whatever the process's locale. */
#pragma once

#include <stdint.h>

#include "common/buffer.h"

/* 0 for a combining mark, 2 for a wide character, and otherwise 1. */
int width_of_code_point(uint32_t code_point);
/* The text is plain. */
int width_of_text(struct bytes text);
/* Whether each of its characters could have a cell of a DisplayMap. */
bool width_is_narrow(struct bytes text);
