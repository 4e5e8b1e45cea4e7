#include "dungeon/population.h"

const char *const habit_names[HABIT_COUNT] = {"wary",    "timid", "summoning",    "guarding",
                                              "hunting", "swift", "regenerating", "fireproof"};
