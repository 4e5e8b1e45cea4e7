#include "host/admin/tool/call.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "protocol/put.h"
#include "protocol/value.h"

bool call_open(struct call *call, const char *data, struct problem *problem)
{
    *call = (struct call){open(data, O_RDONLY | O_DIRECTORY | O_CLOEXEC), {.socket = -1}};
    if (call->folder >= 0 &&
        channel_open(&call->channel, &(struct target){admin_socket_address(data, call->folder)}, INT64_MAX, problem))
        return true;
    if (errno == ENOENT || errno == ECONNREFUSED)
        problem_set(problem, "no server is running in %s", data);
    else if (errno == EACCES)
        problem_set(problem, "only its owner and root may manage the server in %s", data);
    else
        problem_set(problem, "cannot reach the server in %s: %s", data, strerror(errno));
    call_close(call);
    return false;
}

void call_close(struct call *call)
{
    channel_close(&call->channel);
    if (call->folder >= 0)
        close(call->folder);
}

static bool send_order(struct call *call, const struct call_order *order)
{
    struct buffer request = {0};
    put_array(&request, 6);
    put_text(&request, order->command);
    put_text(&request, order->target);
    put_text(&request, order->text);
    put_int(&request, order->duration);
    put_int(&request, order->uses);
    put_text(&request, order->after);
    bool is_sent = channel_write(&call->channel, buffer_bytes(&request), INT64_MAX) == CHANNEL_OK;
    buffer_free(&request);
    return is_sent;
}

/* NULL if none comes. It points into `received`. */
static const msgpack_object *await_answer(struct call *call, struct unpacker *unpacker, struct buffer *received)
{
    struct scanner scanner = {0};
    const msgpack_object *answer = NULL;
    enum scan_status status = SCAN_INCOMPLETE;
    while (status == SCAN_INCOMPLETE && channel_read(&call->channel, received, INT64_MAX) == CHANNEL_OK) {
        struct bytes input = buffer_bytes(received);
        status = unpacker_take(unpacker, &scanner, &input, ADMIN_ANSWER_LIMITS, &answer);
    }
    return status == SCAN_COMPLETE ? answer : NULL;
}

bool call_ask(struct call *call, struct call_order *order, struct buffer *output, struct problem *problem)
{
    struct unpacker *unpacker = unpacker_new();
    struct buffer received = {0};
    const msgpack_object *answer = send_order(call, order) ? await_answer(call, unpacker, &received) : NULL;
    bool succeeded = false;
    struct bytes words;
    if (!value_to_binary(value_at(answer, 1), &words) || !value_to_bool(value_at(answer, 0), &succeeded))
        problem_set(problem, "the server hung up without an answer");
    else if (succeeded)
        buffer_add(output, words.data, words.size);
    else
        text_copy(problem->text, sizeof problem->text, words);
    *order->after = '\0';
    value_to_plain(value_at(answer, 2), order->after, sizeof order->after);
    buffer_free(&received);
    unpacker_free(unpacker);
    return succeeded;
}
