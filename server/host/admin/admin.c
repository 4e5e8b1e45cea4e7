#include "host/admin/admin.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/admin/commands.h"
#include "host/admin/socket.h"
#include "host/host.h"
#include "host/log.h"

void admin_answer(struct caller *caller, bool succeeded, const char *text)
{
    struct buffer answer = {0};
    put_array(&answer, 2);
    put_bool(&answer, succeeded);
    put_binary(&answer, bytes_of(text));
    stream_write(caller->stream, buffer_bytes(&answer));
    buffer_free(&answer);
}

static const struct command *read_order(const msgpack_object *request, struct order *order)
{
    char name[ORDER_TEXT_SIZE];
    value_to_plain(value_at(request, 0), name, sizeof name);
    value_to_plain(value_at(request, 1), order->target, sizeof order->target);
    value_to_plain(value_at(request, 2), order->text, sizeof order->text);
    return command_find(name, &order->problem);
}

static bool take_order(struct host *host, struct caller *caller)
{
    struct bytes input = buffer_bytes(&caller->request);
    const msgpack_object *request = NULL;
    enum scan_status status =
        unpacker_take(host->connections.unpacker, &(struct scanner){0}, &input, ADMIN_REQUEST_LIMITS, &request);
    if (status == SCAN_INCOMPLETE)
        return false;

    struct order order = {.host = host, .caller = caller};
    const struct command *command = read_order(status == SCAN_COMPLETE ? request : NULL, &order);
    commit_flush(host);
    if (!command || !command->run(&order))
        admin_answer(caller, false, order.problem.text);
    else if (!order.is_answered_later)
        admin_answer(caller, true, buffer_text(&order.output));
    buffer_free(&order.output);
    return true;
}

static bool open_socket(struct host *host, struct problem *problem)
{
    static const struct service_events events = {.on_request = take_order, .on_gone = backup_forget_caller};
    struct admin *admin = &host->admin;
    admin->folder = open(host->settings.data, O_PATH | O_DIRECTORY | O_CLOEXEC);
    admin->is_open = admin->folder >= 0;
    if (!admin->is_open)
        return problem_set(problem, "%s", strerror(errno));
    struct address_list addresses = {1, {admin_socket_address(host->settings.data, admin->folder)}};
    mode_t mask = umask(0177);
    bool is_listening = service_open(&admin->service, host, &addresses, &events, problem);
    umask(mask);
    return is_listening;
}

void admin_open(struct host *host)
{
    backup_remove_drafts(host);
    struct problem problem;
    if (!open_socket(host, &problem))
        log_line("admin-unavailable reason=%s", log_quoted(problem.text).text);
}

void admin_close(struct admin *admin)
{
    service_close(&admin->service);
    if (admin->is_open)
        close(admin->folder);
    admin->is_open = false;
}
