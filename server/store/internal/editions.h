/* The SQL function plan_edition(text), which is dungeon_edition of that plan, or 0 if it is none. */
#pragma once

#include <sqlite3.h>

void editions_add_function(sqlite3 *database);
