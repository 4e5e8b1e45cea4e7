/* What needs a terminal's description without curses: choosing one, and giving the terminal back in a crash. */
#pragma once

#include "common/text.h"

/* TERM, or a common type if that is unknown. NULL if the terminal cannot show a game. It writes nothing to it. */
const char *terminfo_choose(struct problem *problem);

/* Call it when curses has just started, with the terminal's descriptor. */
void terminfo_catch_crashes(int output);
void terminfo_release_crashes(void);
