/* A level's spaces, which are too many to name one by one.
 *
 * They are stored in reading order as runs of equal spaces, five bytes each: length, terrain, disguise, flags and room.
 * Beside the runs are the names that the terrains' numbers and the flags' bits had when they were written. */
#pragma once

#include "snapshot/form.h"

/* The member `spaces` of a struct level, whose width and height have been read. */
extern const struct form form_grid;
