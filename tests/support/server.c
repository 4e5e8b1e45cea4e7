#include "tests/support/server.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "common/memory.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"

#define LISTENING "listening on "

enum { MOST_ARGUMENTS = 64 };

static void stop_cleanly(struct process *process)
{
    kill(process->pid, SIGTERM);
    int status = process_wait(process);
    if (status != 0)
        FAIL("yendord ended with status %d:\n%s", status, process_errors(process));
}

static void stop_if_running(void *thing)
{
    struct process *process = thing;
    if (process->pid)
        stop_cleanly(process);
}

void server_restart(struct server *server)
{
    const char *arguments[MOST_ARGUMENTS] = {
        (YENDORD),   "--data", server->data, "--listen", server->address,     "--set",
        "auth=none", "--set",  "wizard=yes", "--set",    "keys_per_second=0",
    };
    size_t count = 0;
    while (arguments[count])
        count++;
    for (const char *const *setting = server->settings; setting && *setting; setting++) {
        REQUIRE(count + 2 < MOST_ARGUMENTS);
        arguments[count++] = "--set";
        arguments[count++] = *setting;
    }
    server->process = process_start(arguments);

    const char *line = process_read_line(server->process);
    if (!line || strncmp(line, LISTENING, strlen(LISTENING)) != 0)
        FAIL("yendord did not start:\n%s", server_log(server));
    server->address = line + strlen(LISTENING);
    test_defer(stop_if_running, server->process);
}

/* A list made by ARGS lasts only as long as its block, and a restart may come later. */
static const char *const *copy_settings(const char *const *settings)
{
    const char **copy = memory_alloc(MOST_ARGUMENTS * sizeof *copy);
    test_defer(free, copy);
    for (size_t i = 0; settings && settings[i]; i++) {
        REQUIRE(i + 1 < MOST_ARGUMENTS);
        copy[i] = test_format("%s", settings[i]);
    }
    return copy;
}

struct server *server_start_in(const char *data, const char *const *settings)
{
    struct server *server = memory_alloc(sizeof *server);
    test_defer(free, server);
    *server = (struct server){.data = data, .address = "127.0.0.1:0", .settings = copy_settings(settings)};
    server_restart(server);
    return server;
}

struct server *server_start(const char *const *settings)
{
    return server_start_in(test_format("%s/data", test_folder()), settings);
}

void server_stop(struct server *server)
{
    stop_cleanly(server->process);
}

void server_kill(struct server *server)
{
    kill(server->process->pid, SIGKILL);
    if (process_wait(server->process) != 128 + SIGKILL)
        FAIL("yendord had ended by itself:\n%s", server_log(server));
}

/* The limit stops every write to the database, but not to the short log, nor of a key. Keys are refused once the
 * database has been found to have no room for one, which a new game brings about at once. */
void server_fill_disk(const struct server *server)
{
    struct peer *latecomer = peer_logged_in(server->address, "latecomer");
    struct peer *filler = peer_playing(server->address, "filler", REQUEST(PLAY, .play.is_new = true));
    process_limit_file_size(server->process->pid, 4096);
    peer_press(filler, " ");
    peer_refused(latecomer, REQUEST(PLAY, .play.is_new = true), ERROR_UNAVAILABLE);
}

void server_free_disk(const struct server *server)
{
    process_limit_file_size(server->process->pid, RLIM_INFINITY);
}

const char *server_log(const struct server *server)
{
    return process_errors(server->process);
}

void server_await_log(const struct server *server, const char *part)
{
    int watcher = inotify_init1(IN_CLOEXEC);
    REQUIRE(inotify_add_watch(watcher, server->process->errors_path, IN_MODIFY) >= 0);
    for (const char *log; !strstr(log = server_log(server), part);) {
        char events[1024];
        await_readable(watcher, test_format("\"%s\" in the log:\n%s", part, log));
        REQUIRE(read(watcher, events, sizeof events) > 0);
    }
    close(watcher);
}

const char *server_web_address(const struct server *server)
{
    const char *line = strstr(server_log(server), "web address=");
    REQUIRE(line);
    line = strstr(line, "://") + strlen("://");
    return test_format("%.*s", (int)strcspn(line, "\n"), line);
}
