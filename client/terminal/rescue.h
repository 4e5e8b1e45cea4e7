/* Gives the terminal back even when the program crashes, which is no time to call curses. */
#pragma once

/* Call it when curses has just started, with the terminal's descriptor. */
void rescue_arm(int output);
void rescue_disarm(void);
