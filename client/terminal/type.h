/* Which terminfo entry to draw by. */
#pragma once

#include "common/text.h"

/* TERM, or a common type if that is unknown. NULL if the terminal cannot show a game. It writes nothing to it. */
const char *terminal_type(struct problem *problem);
