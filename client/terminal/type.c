#include "client/terminal/type.h"

#include <curses.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

#include "common/memory.h"

const char *terminal_type(struct problem *problem)
{
    /* One that this machine has never heard of is nearly always some newer kind of xterm. */
    const char *types[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (!types[i] || !*types[i] || setupterm(types[i], STDIN_FILENO, &(int){0}) != OK)
            continue;
        bool can_draw = cursor_address != NULL;
        del_curterm(cur_term);
        if (can_draw)
            return types[i];
        problem_set(problem, "a \"%s\" terminal cannot move its cursor; set TERM, or use --keys", types[i]);
        return NULL;
    }
    problem_set(problem, "this system describes no terminal that will do; install its terminfo files (ncurses-base)");
    return NULL;
}
