/* The dungeons that games in memory are played in. A game keeps the plan that it began with, whatever the host offers
 * by now, and games with the same plan share one copy. */
#pragma once

#include <sys/queue.h>

#include "dungeon/dungeon.h"

LIST_HEAD(shared_dungeons, shared_dungeon);

/* NULL if the text is no plan. Give each back once. */
const struct dungeon *dungeons_borrow(struct shared_dungeons *dungeons, const char *name, struct bytes source,
                                      struct problem *problem);
void dungeons_give_back(struct shared_dungeons *dungeons, const struct dungeon *dungeon);
