/* Runs a program as a user would: on a pty, as the foreground job of a shell, with an emulator showing its output.
 * Link the library test_terminal. */
#pragma once

#include <termios.h>

#include "tests/support/process.h"
#include "tests/terminal/emulator.h"

struct tty {
    struct emulator *emulator;
    struct buffer output; /* Every byte that the program has written. */
    pid_t pid, shell;
    int master, slave, news;
    struct termios first_modes;
    bool stopped, ended;
    int status;
};

/* The terminal is 80x24. The program gets TERM=xterm-256color, LANG=C.UTF-8, USER=tester and an empty folder of its own
 * for data and settings, unless arguments before it, as for env(1), say otherwise. It is killed when the test ends. */
struct tty *tty_start(const char *const *arguments);

/* Sends bytes as a keyboard does: "\r" is Enter, "\003" is Ctrl-C and "\033OA" is the up arrow. */
void tty_type(struct tty *tty, const char *bytes);
void tty_resize(struct tty *tty, int width, int height);
/* As when a window is closed or a modem drops the line. */
void tty_hang_up(struct tty *tty);

/* The screen as it is now, until the test ends. Output comes in pieces, so wait for whatever must be on it. */
const char *tty_text(struct tty *tty);
/* Waits for more output, and fails the test if the program has ended instead. */
void tty_read(struct tty *tty, const char *awaited);
void tty_await(struct tty *tty, const char *part);
void tty_await_gone(struct tty *tty, const char *part);
/* Waits for the cursor to show, on that character, and returns where it is. */
struct point tty_await_cursor_on(struct tty *tty, unsigned code_point);

/* Returns the exit status, or 128 plus the signal that ended it. */
int tty_wait(struct tty *tty);
void tty_await_stop(struct tty *tty);
void tty_continue(struct tty *tty);

/* The modes are as they were at first, the main screen is back, the mouse is free, and the cursor shows. */
void assert_tty_restored(struct tty *tty);
