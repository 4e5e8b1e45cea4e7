/* The words that a plan file, or a wizard, may use for monsters and items. */
#pragma once

#include "game/model/state.h"

/* As struct vocabulary describes it. */
bool vocabulary_knows(enum population_type type, const char *name, char nearest[POPULATION_NAME_SIZE]);
