#include "host/admin/tool/call.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/un.h>
#include <unistd.h>

#include "host/admin/socket.h"
#include "protocol/put.h"
#include "protocol/value.h"

enum { READ_BYTES = 64 * 1024 };

static bool connect_in_folder(struct call *call, const char *data)
{
    call->folder = open(data, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (call->folder < 0)
        return false;
    struct address address = admin_socket_address(data, call->folder);
    struct sockaddr_un named = {.sun_family = AF_UNIX};
    text_copy(named.sun_path, sizeof named.sun_path, bytes_of(address.host));
    call->socket = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    return call->socket >= 0 && connect(call->socket, (struct sockaddr *)&named, sizeof named) == 0;
}

bool call_open(struct call *call, const char *data, struct problem *problem)
{
    *call = (struct call){-1, -1};
    if (connect_in_folder(call, data))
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
    if (call->socket >= 0)
        close(call->socket);
    if (call->folder >= 0)
        close(call->folder);
}

static bool send_order(const struct call *call, const char *command, const char *target, const char *text)
{
    struct buffer request = {0};
    put_array(&request, 3);
    put_text(&request, command);
    put_text(&request, target);
    put_text(&request, text);
    bool is_sent = send(call->socket, request.data, request.size, MSG_NOSIGNAL) == (ssize_t)request.size;
    buffer_free(&request);
    return is_sent;
}

/* NULL if none comes. It points into `received`. */
static const msgpack_object *await_answer(const struct call *call, struct unpacker *unpacker, struct buffer *received)
{
    struct scanner scanner = {0};
    const msgpack_object *answer = NULL;
    enum scan_status status = SCAN_INCOMPLETE;
    while (status == SCAN_INCOMPLETE) {
        ssize_t count = read(call->socket, buffer_reserve(received, READ_BYTES), READ_BYTES);
        if (count <= 0)
            return NULL;
        received->size += (size_t)count;
        struct bytes input = buffer_bytes(received);
        status = unpacker_take(unpacker, &scanner, &input, ADMIN_ANSWER_LIMITS, &answer);
    }
    return status == SCAN_COMPLETE ? answer : NULL;
}

bool call_ask(struct call *call, const char *command, const char *target, const char *text, struct buffer *output,
              struct problem *problem)
{
    struct unpacker *unpacker = unpacker_new();
    struct buffer received = {0};
    const msgpack_object *answer =
        send_order(call, command, target, text) ? await_answer(call, unpacker, &received) : NULL;
    bool succeeded = false;
    struct bytes words;
    if (!value_to_binary(value_at(answer, 1), &words) || !value_to_bool(value_at(answer, 0), &succeeded))
        problem_set(problem, "the server hung up without an answer");
    else if (succeeded)
        buffer_add(output, words.data, words.size);
    else
        text_copy(problem->text, sizeof problem->text, words);
    buffer_free(&received);
    unpacker_free(unpacker);
    return succeeded;
}
