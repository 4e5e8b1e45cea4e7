/* What needs a terminal's description without curses: choosing one, and giving the terminal back in a crash. */
#pragma once

#include "common/text.h"

/* TERM, or a common type if that is unknown. NULL if the terminal cannot show a game. It writes nothing to it. */
const char *terminfo_choose(struct problem *problem);

/* Whether the terminal that curses has started on has a mouse. Terminfo has no common way to ask for its reports. */
bool terminfo_has_mouse(void);
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"

/* Call it when curses has just started, with the terminal's descriptor. */
void terminfo_catch_crashes(int output);
void terminfo_release_crashes(void);
