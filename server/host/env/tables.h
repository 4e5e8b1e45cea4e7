/* Which score table is meant, and what people call it. */
#pragma once

#include "dungeon/dungeon.h"
#include "store/scores.h"

/* The table that a lone person's game in this dungeon goes to. */
struct table_key tables_key_of(const struct dungeon *dungeon);
