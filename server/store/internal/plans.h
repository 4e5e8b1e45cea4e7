/* The texts of plans, each kept once. */
#pragma once

#include "store/store.h"

/* Finds the plan's number, storing it if it is new, and mending it if it is damaged. Call it within a group. */
int64_t plans_keep(struct store *store, struct bytes plan);
/* Adds its text. */
enum store_result plans_read(struct store *store, int64_t plan, struct buffer *out);

/* Gives SQL the function plan_edition(text), which is dungeon_edition of that plan, or 0 if it is none. */
void plans_add_function(struct store *store);
