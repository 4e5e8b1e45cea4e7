#include "tests/support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/memory.h"
#include "tests/support/test.h"

enum { CANNOT_RUN = 127, BY_SIGNAL = 128 };

void await_readable(int descriptor, const char *what)
{
    if (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, PATIENCE_MILLISECONDS) != 1)
        FAIL("gave up waiting for %s", what);
}

static void process_free(void *thing)
{
    struct process *process = thing;
    if (process->pid) {
        kill(process->pid, SIGKILL);
        waitpid(process->pid, NULL, 0);
    }
    close(process->output_pipe);
    buffer_free(&process->output);
    free(process);
}

static _Noreturn void become(const char *const *arguments, int output, const char *errors_path)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(open(errors_path, O_WRONLY | O_APPEND | O_CLOEXEC), STDERR_FILENO);
    while (strchr(*arguments, '='))
        putenv((char *)*arguments++);
    execvp(*arguments, (char *const *)arguments);
    perror(*arguments);
    _exit(CANNOT_RUN);
}

struct process *process_start(const char *const *arguments)
{
    const char *errors_path = test_format("%s/errors", test_folder());
    test_write_file(errors_path, "");
    int ends[2];
    REQUIRE(pipe2(ends, O_CLOEXEC) == 0);
    pid_t pid = fork();
    REQUIRE(pid >= 0);
    if (pid == 0)
        become(arguments, ends[1], errors_path);
    close(ends[1]);

    struct process *process = memory_alloc(sizeof *process);
    *process = (struct process){.pid = pid, .output_pipe = ends[0], .errors_path = errors_path};
    test_defer(process_free, process);
    return process;
}

static bool read_more(struct process *process)
{
    enum { BLOCK = 4096 };
    await_readable(process->output_pipe, "a program's output");
    ssize_t count = read(process->output_pipe, buffer_reserve(&process->output, BLOCK), BLOCK);
    process->output.size += count > 0 ? (size_t)count : 0;
    return count > 0;
}

const char *process_read_line(struct process *process)
{
    do {
        const char *line = buffer_text(&process->output) + process->output_taken;
        const char *end = strchr(line, '\n');
        if (end) {
            process->output_taken += (size_t)(end - line) + 1;
            return test_format("%.*s", (int)(end - line), line);
        }
    } while (read_more(process));
    return NULL;
}

const char *process_errors(const struct process *process)
{
    return test_read_file(process->errors_path);
}

int process_wait(struct process *process)
{
    while (read_more(process))
        continue;
    int status;
    REQUIRE(waitpid(process->pid, &status, 0) == process->pid);
    process->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : BY_SIGNAL + WTERMSIG(status);
}

struct run_result process_run(const char *const *arguments)
{
    struct process *process = process_start(arguments);
    int status = process_wait(process);
    return (struct run_result){status, buffer_text(&process->output), process_errors(process)};
}

void process_limit_file_size(pid_t process, rlim_t bytes)
{
    REQUIRE(prlimit(process, RLIMIT_FSIZE, &(struct rlimit){bytes, RLIM_INFINITY}, NULL) == 0);
}
