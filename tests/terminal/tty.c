#include "tests/terminal/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/memory.h"
#include "tests/support/test.h"

enum { WIDTH = 80, HEIGHT = 24, CANNOT_RUN = 127, BY_SIGNAL = 128 };

static _Noreturn void become_job(const char *const *arguments, const char *data_home)
{
    static const char *const inherited[] = {"LC_ALL", "LC_CTYPE", "NO_COLOR", "LINES", "COLUMNS"};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        unsetenv(inherited[i]);
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
    setenv("USER", "tester", true);
    setenv("XDG_DATA_HOME", data_home, true);
    setenv("XDG_CONFIG_HOME", data_home, true);
    while (strchr(*arguments, '='))
        putenv((char *)*arguments++);
    execvp(*arguments, (char *const *)arguments);
    perror(*arguments);
    _exit(CANNOT_RUN);
}

/* Only a job with a parent in its session can be stopped from the terminal. This one reports the job's id and then each
 * change of its state. It passes on no hang-up, so the job has to notice that by itself. */
static _Noreturn void become_shell(const char *const *arguments, const char *data_home, int slave, int news)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    /* Or it would hold the test's ptys and sockets open. */
    int report = dup2(news, STDERR_FILENO + 1);
    fcntl(report, F_SETFD, FD_CLOEXEC);
    closefrom(report + 1);

    pid_t job = fork();
    if (job == 0)
        become_job(arguments, data_home);
    for (int word = job; write(report, &word, sizeof word) > 0 && waitpid(job, &word, WUNTRACED) == job;)
        continue;
    pause();
    _exit(0);
}

static void tty_free(void *thing)
{
    struct tty *tty = thing;
    if (!tty->ended)
        kill(tty->pid, SIGKILL);
    kill(tty->shell, SIGKILL);
    waitpid(tty->shell, NULL, 0);
    tty_hang_up(tty);
    close(tty->slave);
    close(tty->news);
    buffer_free(&tty->output);
    free(tty);
}

struct tty *tty_start(const char *const *arguments)
{
    const char *data_home = test_folder();
    int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), news[2];
    REQUIRE(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0 && pipe2(news, O_CLOEXEC) == 0);
    struct tty started = {emulator_new(WIDTH, HEIGHT), .master = master, .news = news[0]};
    started.slave = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    REQUIRE(started.slave >= 0 && tcgetattr(started.slave, &started.first_modes) == 0);
    tty_resize(&started, WIDTH, HEIGHT);

    started.shell = fork();
    REQUIRE(started.shell >= 0);
    if (started.shell == 0)
        become_shell(arguments, data_home, started.slave, news[1]);
    close(news[1]);
    REQUIRE(read(started.news, &started.pid, sizeof started.pid) == sizeof started.pid && started.pid > 0);

    struct tty *tty = memory_alloc(sizeof *tty);
    *tty = started;
    test_defer(tty_free, tty);
    return tty;
}

void tty_type(struct tty *tty, const char *bytes)
{
    REQUIRE(write(tty->master, bytes, strlen(bytes)) == (ssize_t)strlen(bytes));
}

static bool is_readable(int descriptor)
{
    return poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, 0) == 1;
}

static void take_output(struct tty *tty)
{
    char block[4096];
    for (ssize_t count; is_readable(tty->master) && (count = read(tty->master, block, sizeof block)) > 0;) {
        buffer_add(&tty->output, block, (size_t)count);
        emulator_feed(tty->emulator, (struct bytes){block, (size_t)count});
    }
}

void tty_resize(struct tty *tty, int width, int height)
{
    take_output(tty);
    emulator_resize(tty->emulator, width, height);
    struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    REQUIRE(ioctl(tty->master, TIOCSWINSZ, &size) == 0);
}

void tty_hang_up(struct tty *tty)
{
    if (tty->master >= 0)
        close(tty->master);
    tty->master = -1;
}

const char *tty_text(struct tty *tty)
{
    return test_format("%s", emulator_text(tty->emulator));
}

void tty_read(struct tty *tty, const char *awaited)
{
    if (tty->ended)
        FAIL("the program ended with status %d, before %s:\n%s", tty->status, awaited, tty_text(tty));
    struct pollfd sources[] = {{tty->master, POLLIN, 0}, {tty->news, POLLIN, 0}};
    if (poll(sources, COUNT_OF(sources), PATIENCE_MILLISECONDS) <= 0)
        FAIL("gave up waiting for %s, at:\n%s", awaited, tty_text(tty));
    if (sources[1].revents) {
        int status;
        REQUIRE(read(tty->news, &status, sizeof status) == sizeof status);
        tty->stopped = WIFSTOPPED(status);
        tty->ended = !tty->stopped;
        tty->status = WIFSIGNALED(status) ? BY_SIGNAL + WTERMSIG(status) : WEXITSTATUS(status);
    }
    take_output(tty);
}

void tty_await(struct tty *tty, const char *part)
{
    const char *awaited = test_format("\"%s\"", part);
    while (!strstr(emulator_text(tty->emulator), part))
        tty_read(tty, awaited);
}

void tty_await_gone(struct tty *tty, const char *part)
{
    const char *awaited = test_format("the end of \"%s\"", part);
    while (strstr(emulator_text(tty->emulator), part))
        tty_read(tty, awaited);
}

struct point tty_await_cursor_on(struct tty *tty, unsigned code_point)
{
    while (!emulator_shows_cursor(tty->emulator) ||
           emulator_cell(tty->emulator, emulator_cursor(tty->emulator)).code_point != code_point)
        tty_read(tty, "the cursor");
    return emulator_cursor(tty->emulator);
}

int tty_wait(struct tty *tty)
{
    while (!tty->ended)
        tty_read(tty, "its end");
    return tty->status;
}

void tty_await_stop(struct tty *tty)
{
    while (!tty->stopped)
        tty_read(tty, "it to stop");
}

void tty_continue(struct tty *tty)
{
    tty->stopped = false;
    kill(tty->pid, SIGCONT);
}

void assert_tty_restored(struct tty *tty)
{
    struct termios modes;
    REQUIRE(tcgetattr(tty->slave, &modes) == 0);
    assert_int_equal(modes.c_iflag, tty->first_modes.c_iflag);
    assert_int_equal(modes.c_oflag, tty->first_modes.c_oflag);
    assert_int_equal(modes.c_lflag, tty->first_modes.c_lflag);
    assert_false(emulator_on_alternate_screen(tty->emulator));
    assert_false(emulator_reports_mouse(tty->emulator));
    assert_true(emulator_shows_cursor(tty->emulator));
}
