#include "client/terminal/terminfo.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "common/memory.h"

const char *terminfo_choose(struct problem *problem)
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

bool terminfo_has_mouse(void)
{
    return key_mouse != NULL;
}

static const int crashes[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};

/* A signal handler can be given nothing. */
static struct {
    int output;
    struct termios modes;
    char sequence[256];
    size_t size;
    struct sigaction earlier[COUNT_OF(crashes)];
} rescue;

static void on_crash(int number)
{
    tcsetattr(rescue.output, TCSANOW, &rescue.modes);
    ssize_t written = write(rescue.output, rescue.sequence, rescue.size);
    (void)written;
    terminfo_release_crashes();
    raise(number);
}

static int add_byte(int byte)
{
    if (rescue.size < sizeof rescue.sequence)
        rescue.sequence[rescue.size++] = (char)byte;
    return byte;
}

void terminfo_catch_crashes(int output)
{
    rescue.output = output;
    rescue.size = 0;
    reset_shell_mode();
    tcgetattr(output, &rescue.modes);
    reset_prog_mode();

    const char *capabilities[] = {key_mouse ? MOUSE_OFF : NULL, exit_attribute_mode, cursor_normal, keypad_local,
                                  exit_ca_mode};
    for (size_t i = 0; i < COUNT_OF(capabilities); i++)
        if (capabilities[i])
            tputs(capabilities[i], 1, add_byte);
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash}, &rescue.earlier[i]);
}

void terminfo_release_crashes(void)
{
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &rescue.earlier[i], NULL);
}
