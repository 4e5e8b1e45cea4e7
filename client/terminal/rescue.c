#include "client/terminal/rescue.h"

#include <curses.h>
#include <signal.h>
#include <term.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/text.h"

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
    rescue_disarm();
    raise(number);
}

static int add_byte(int byte)
{
    if (rescue.size < sizeof rescue.sequence)
        rescue.sequence[rescue.size++] = (char)byte;
    return byte;
}

void rescue_arm(int output)
{
    rescue.output = output;
    rescue.size = 0;
    reset_shell_mode();
    tcgetattr(output, &rescue.modes);
    reset_prog_mode();

    const char *capabilities[] = {exit_attribute_mode, cursor_normal, keypad_local, exit_ca_mode};
    for (size_t i = 0; i < COUNT_OF(capabilities); i++)
        if (capabilities[i])
            tputs(capabilities[i], 1, add_byte);
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash}, &rescue.earlier[i]);
}

void rescue_disarm(void)
{
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &rescue.earlier[i], NULL);
}
