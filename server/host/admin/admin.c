#include "host/admin/admin.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/admin/commands.h"
#include "host/admin/socket.h"
#include "host/live/room.h"
#include "host/live/terms.h"
#include "store/pruning.h"

static void answer_in_part(struct caller *caller, bool succeeded, const char *text, const char *next)
{
    struct buffer answer = {0};
    put_array(&answer, 3);
    put_bool(&answer, succeeded);
    put_binary(&answer, bytes_of(text));
    put_text(&answer, next);
    stream_write(caller->stream, buffer_bytes(&answer));
    buffer_free(&answer);
}

void admin_answer(struct caller *caller, bool succeeded, const char *text)
{
    answer_in_part(caller, succeeded, text, "");
}

void admin_answer_reload(struct admin *admin, bool succeeded, const char *text, const char *notes)
{
    /* With another to come, this one may have begun before the caller asked. */
    if (!admin->reload_caller || admin->wants_reload)
        return;
    struct buffer answer = {0};
    if (!succeeded)
        buffer_printf(&answer, "the old settings stay: %s", text);
    else
        buffer_printf(&answer, *text ? "Reloaded.\nThese changes need a restart: %s\n" : "Reloaded.%s\n", text);
    buffer_printf(&answer, "%s", notes);
    admin_answer(admin->reload_caller, succeeded, buffer_text(&answer));
    admin->reload_caller = NULL;
    buffer_free(&answer);
}

void admin_follow_deletion(struct admin *admin, bool has_pruned)
{
    struct store *store = admin->env->store;
    if (!admin->deletion_caller || (has_pruned && store_account_find_deleted(store, &(int64_t){0}) == STORE_OK))
        return;
    struct buffer answer = {0};
    if (has_pruned)
        buffer_printf(&answer, "Deleted %s, with any save, scores and recordings.\n", admin->deleted_name);
    else
        buffer_printf(&answer, "%s is deleted, but its games will go only later: %s", admin->deleted_name,
                      store_error(store));
    admin_answer(admin->deletion_caller, has_pruned, buffer_text(&answer));
    admin->deletion_caller = NULL;
    admin->rooms->score_changes++;
    buffer_free(&answer);
}

static const struct admin_command *read_order(const msgpack_object *request, struct admin_order *order)
{
    char name[ORDER_TEXT_SIZE];
    value_to_plain(value_at(request, 0), name, sizeof name);
    value_to_plain(value_at(request, 1), order->target, sizeof order->target);
    value_to_plain(value_at(request, 2), order->text, sizeof order->text);
    uint64_t duration;
    order->duration = value_to_u64(value_at(request, 3), &duration) ? (int64_t)duration : TERMS_NOT_GIVEN;
    value_to_int(value_at(request, 4), 1, INT_MAX, &order->uses);
    value_to_plain(value_at(request, 5), order->after, sizeof order->after);
    return command_find(name, &order->problem);
}

/* Returns false while more is to come. `*request` is NULL if what has come is none. */
static bool unpack_order(const struct caller *caller, const msgpack_object **request)
{
    struct bytes input = buffer_bytes(&caller->request);
    enum scan_status status = unpacker_take(admin_of(caller)->peers->net.unpacker, &(struct scanner){0}, &input,
                                            ADMIN_REQUEST_LIMITS, request);
    if (status != SCAN_COMPLETE)
        *request = NULL;
    return status != SCAN_INCOMPLETE;
}

static bool is_whole(struct caller *caller)
{
    return unpack_order(caller, &(const msgpack_object *){NULL});
}

static void serve_order(struct admin *admin, struct caller *caller)
{
    const msgpack_object *request;
    unpack_order(caller, &request);
    struct admin_order order = {.admin = admin, .env = admin->env, .caller = caller};
    const struct admin_command *command = read_order(request, &order);
    buffer_free(&caller->request);
    if (!command || !command->run(&order))
        admin_answer(caller, false, order.problem.text);
    else if (!order.is_answered_later)
        answer_in_part(caller, true, buffer_text(&order.output), order.next);
    buffer_free(&order.output);
}

void admin_serve_orders(struct admin *admin)
{
    struct caller *caller;
    TAILQ_FOREACH (caller, &admin->service.callers, link)
        if (!admin->reload_caller && !admin->deletion_caller && caller->has_asked && !caller->is_closing &&
            caller->request.size > 0)
            serve_order(admin, caller);
}

static void forget_caller(struct caller *caller)
{
    if (admin_of(caller)->reload_caller == caller)
        admin_of(caller)->reload_caller = NULL;
    if (admin_of(caller)->deletion_caller == caller)
        admin_of(caller)->deletion_caller = NULL;
    backup_forget_caller(caller);
}

static bool open_socket(struct admin *admin, struct problem *problem)
{
    static const struct service_events events = {.on_request = is_whole, .on_gone = forget_caller};
    admin->folder = open(admin->env->settings.data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    admin->is_open = admin->folder >= 0;
    if (!admin->is_open)
        return problem_set(problem, "%s", strerror(errno));
    struct address_list addresses = {1, .items = {admin_socket_address(admin->env->settings.data, admin->folder)}};
    mode_t mask = umask(0177);
    bool is_listening = service_open(&admin->service, &admin->env->loop, &addresses, &events, problem);
    umask(mask);
    return is_listening;
}

void admin_open(struct admin *admin)
{
    backup_remove_drafts(admin);
    struct problem problem;
    if (!open_socket(admin, &problem))
        log_line("admin-unavailable reason=%s", log_quoted(problem.text).text);
}

void admin_close(struct admin *admin)
{
    service_close(&admin->service);
    if (admin->is_open)
        close(admin->folder);
    admin->is_open = false;
}
