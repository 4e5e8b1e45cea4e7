#include "tests/hosting/hosting.h"

#include <signal.h>

#include "common/memory.h"

#define LISTENING "listening on "

enum { MOST_ARGUMENTS = 32 };

static const char *next_listener(struct process *process)
{
    const char *line = process_read_line(process);
    if (!line)
        FAIL("yendord did not start:\n%s", process_errors(process));
    return line + strlen(LISTENING);
}

const char *gateway_of(struct server *server)
{
    return next_listener(server->process);
}

static void say_hello(struct peer *peer, const char *address)
{
    struct bytes from = address ? bytes_of(address) : (struct bytes){0};
    peer_send(peer, REQUEST(HELLO, .hello = {number_of(PROTOCOL_VERSION), .peer = from}));
}

struct peer *visitor(const char *gateway, const char *address)
{
    struct peer *peer = peer_connect(gateway);
    say_hello(peer, address);
    peer_await(peer, REPLY_OK);
    return peer;
}

const char *turned_away(struct peer *peer, const char *address, enum error_code code)
{
    say_hello(peer, address);
    assert_int_equal(peer_read(peer), REPLY_ERROR);
    assert_string_equal(error_code_names[peer->reply.error], error_code_names[code]);
    assert_int_equal(peer_read(peer), 0);
    peer_close(peer);
    return peer->reply.text;
}

static struct request *login_request(const char *name, const char *password, bool is_new)
{
    struct request *request = memory_alloc(sizeof *request);
    test_defer(free, request);
    *request = *REQUEST(LOGIN, .login = {bytes_of(name), bytes_of(password), .is_new = is_new});
    return request;
}

const struct request *registering(const char *name, const char *password)
{
    return login_request(name, password, true);
}

const struct request *logging_in(const char *name, const char *password)
{
    return login_request(name, password, false);
}

static struct process *start_joined(const char *const *first, const char *const *second)
{
    const char *arguments[MOST_ARGUMENTS] = {0};
    size_t count = 0;
    while (*first)
        arguments[count++] = *first++;
    while (second && *second && count + 1 < MOST_ARGUMENTS)
        arguments[count++] = *second++;
    return process_start(arguments);
}

static void stop_cleanly(void *server)
{
    server_stop(server);
}

struct server *server_configured(const char *text, const char *const *arguments)
{
    struct server *server = memory_alloc(sizeof *server);
    test_defer(free, server);
    server->data = test_format("%s/data", test_folder());
    const char *file = test_format("%s.conf", server->data);
    test_write_file(file, text);
    server->process = start_joined(ARGS((YENDORD), "--config", file, "--data", server->data), arguments);
    server->address = next_listener(server->process);
    test_defer(stop_cleanly, server);
    return server;
}

const char *server_reconfigure(struct server *server, const char *text)
{
    test_write_file(test_format("%s.conf", server->data), text);
    /* The log is opened for appending, so it starts afresh. */
    test_write_file(server->process->errors_path, "");
    kill(server->process->pid, SIGHUP);
    server_await_log(server, " reload");
    return strstr(server_log(server), " reload") + 1;
}

struct rlimit server_limit_memory(const struct server *server, int spare_mebibytes)
{
    const char *status = test_read_file(test_format("/proc/%d/status", server->process->pid));
    const char *in_use = strstr(status, "VmSize:");
    REQUIRE(in_use);
    struct rlimit before, tight;
    REQUIRE(prlimit(server->process->pid, RLIMIT_AS, NULL, &before) == 0);
    tight = (struct rlimit){(strtoull(in_use + strlen("VmSize:"), NULL, 10) + spare_mebibytes * 1024) * 1024,
                            before.rlim_max};
    REQUIRE(prlimit(server->process->pid, RLIMIT_AS, &tight, NULL) == 0);
    return before;
}

static const char *run_admin(const struct server *server, const char *const *words, bool must_succeed)
{
    struct process *process = start_joined(ARGS((YENDORD), "admin", "--data", server->data), words);
    int status = process_wait(process);
    if ((status == 0) != must_succeed || status > 2)
        FAIL("admin %s ended with status %d:\n%s", *words, status, process_errors(process));
    return must_succeed ? buffer_text(&process->output) : process_errors(process);
}

const char *admin(const struct server *server, const char *const *words)
{
    return run_admin(server, words, true);
}

const char *admin_fails(const struct server *server, const char *const *words)
{
    return run_admin(server, words, false);
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}
