/* What is on the map, in plain words, and only as far as the hero knows it. */
#pragma once

#include "game/model/state.h"

/* The monster, item or stairway on a space: "a bat". False if the hero knows of none there. */
bool describe_thing(const struct game *game, const struct hero *hero, struct point at, struct phrase *out);
/* A sentence on all that is on any space. */
struct phrase describe_space(const struct game *game, const struct hero *hero, struct point at);
/* One word. */
const char *describe_mood(const struct game *game, const struct hero *hero, const struct character *monster);
const char *describe_trap(const struct trap *trap);
