/* Guesses where a hidden door or hallway is, from the shape of what the hero has seen and where they have searched. */
#pragma once

#include "game/perception/route.h"

/* The space from which searching is likeliest to pay, for the walk that it takes. Unless `thorough`, only a first try
 * at a really likely place will do. False if there is none. */
bool secrets_best_place(struct route *route, bool thorough, struct point *out);
