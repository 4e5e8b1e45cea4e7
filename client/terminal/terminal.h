/* The user's terminal, by way of curses: canvases out, chords in. There is only one. */
#pragma once

#include <uv.h>

#include "client/draw/canvas.h"
#include "common/chord.h"

struct terminal;

/* Whether there is one to ask a question on. Standard output may be a pipe. */
bool terminal_is_there(void);

/* Takes over the screen. A key that comes stops the loop, for its runner to fetch. NULL if it cannot be used. */
struct terminal *terminal_open(uv_loop_t *loop, enum charset charset, struct problem *problem);
/* Puts everything back as it was. The loop frees the terminal. */
void terminal_close(struct terminal *terminal);

/* From the next showing on, clicks and the wheel come as keys. */
void terminal_use_mouse(struct terminal *terminal);
/* What the picture that was last shown has a click on that cell send. */
struct chord terminal_click_at(const struct terminal *terminal, struct point at);

/* False when none is waiting. */
bool terminal_next_key(struct terminal *terminal, struct chord *out);
bool terminal_has_hung_up(const struct terminal *terminal);

/* A blank canvas of the terminal's present size, to draw on and then show. */
struct canvas *terminal_canvas(struct terminal *terminal);
void terminal_show(struct terminal *terminal);
/* Has the next showing trust nothing of what is on the screen. */
void terminal_forget(struct terminal *terminal);

/* Gives the terminal back to the shell, stops this process's group, and returns when that is continued. */
void terminal_suspend(struct terminal *terminal);
