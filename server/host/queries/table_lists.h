/* The lists of tournaments and of score tables, and which table a request for scores means. */
#pragma once

#include "host/queries/lists.h"
#include "store/scores.h"

lister list_tournaments, list_tables;

bool table_lists_choose(struct env *env, const struct request *request, struct table_key *out, struct refusal *refusal);
