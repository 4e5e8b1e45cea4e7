/* Which score table is meant, and what people call it. */
#pragma once

#include "host/env/catalog.h"
#include "host/env/wording.h"
#include "store/scores.h"

/* The table that a lone person's game in this dungeon goes to. */
struct table_key tables_key_of(const struct dungeon *dungeon);

/* Whether it is of a dungeon whose plan has since been changed, or that is no longer offered. */
bool tables_is_retired(const struct catalog *catalog, const struct table_key *key);

/* As the protocol has them. */
extern const char *const division_names[DIVISION_COUNT];
/* To follow the name of a dungeon or a tournament: ", bots", ", parties of 2, rules 1", or nothing. */
struct wording tables_qualifier(const struct table_key *key);
/* "classic, bots", or "caves until 2027-01-08" for one that is retired. */
struct wording tables_label(const struct catalog *catalog, const struct score_table *table);
