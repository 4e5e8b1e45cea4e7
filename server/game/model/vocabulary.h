/* The words that a plan file, or a wizard, may use for monsters, items and traps. */
#pragma once

#include "game/model/state.h"

/* As struct vocabulary describes it. */
bool vocabulary_knows(enum population_type type, const char *name, char nearest[POPULATION_NAME_SIZE]);

const char *vocabulary_objects_to(const struct thing *thing);
/* Each takes a plural too. */
bool vocabulary_find_category(const char *name, enum category *category);
bool vocabulary_find_trap(const char *name, enum trap_id *kind);
