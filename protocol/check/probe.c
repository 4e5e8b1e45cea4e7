#include "protocol/check/probe.h"

#include "protocol/check/notation.h"
#include "protocol/json.h"

static bool is_text(const msgpack_object *value)
{
    return value && value->type == MSGPACK_OBJECT_STR;
}

static bool has_only_plain_text(const msgpack_object *value)
{
    if (is_text(value))
        return text_is_plain((struct bytes){value->via.str.ptr, value->via.str.size});
    for (size_t i = 0; i < value_count(value); i++)
        if (!has_only_plain_text(value_at(value, i)))
            return false;
    for (size_t i = 0; value_is_map(value) && i < value->via.map.size; i++)
        if (!has_only_plain_text(&value->via.map.ptr[i].key) || !has_only_plain_text(&value->via.map.ptr[i].val))
            return false;
    return true;
}

static bool is_map_or_absent(const msgpack_object *value)
{
    return !value_is_given(value) || value_is_map(value);
}

static bool check_frame(const msgpack_object *fields, struct problem *expected)
{
    if (!is_map_or_absent(fields))
        return problem_set(expected, "a frame's fields in a map (frame-form)");
    const msgpack_object *ending = value_field(fields, "end"), *messages = value_field(fields, "messages");
    if (ending && !is_text(value_field(ending, "outcome")))
        return problem_set(expected, "an outcome in a frame's end (frame-form)");
    if (!value_field(fields, "size"))
        return true;
    if (!is_text(value_field(value_field(fields, "view"), "kind")))
        return problem_set(expected, "a view with a kind in every keyframe (frame-form)");
    for (size_t i = 0; i < value_count(messages); i++)
        if (!value_to_u64(value_at(value_at(messages, i), 2), &(uint64_t){0}))
            return problem_set(expected, "a step with each message of a keyframe (frame-form)");
    return true;
}

/* What every message must keep to, beyond what a forgiving client needs. The problem names the rule. */
static bool check_form(const struct message *message, struct problem *expected)
{
    if (!has_only_plain_text(message->array))
        return problem_set(expected, "only UTF-8 text with no control character (server-text)");
    switch (message->type) {
    case REPLY_OK:
        return is_map_or_absent(value_at(message->array, 2)) ||
               problem_set(expected, "an ok's fields in a map (server-messages)");
    case REPLY_OVERLAY:
        return is_map_or_absent(value_at(message->array, 1)) ||
               problem_set(expected, "an overlay's fields in a map (overlay-form)");
    case REPLY_FRAME: return check_frame(value_at(message->array, 5), expected);
    default: return true;
    }
}

enum { HANG_UP_MILLISECONDS = 500, MOST_BYTES_SHOWN = 48 };

static void release(void *thing)
{
    struct probe *probe = thing;
    channel_close(&probe->channel);
    buffer_free(&probe->received);
    inbox_free(&probe->inbox);
    unpacker_free(probe->unpacker);
    screen_free(&probe->screen);
    overlay_free(&probe->overlay);
}

static _Noreturn void fail_in_silence(struct probe *probe, const char *event, const char *text, const char *expected)
{
    trial_note(probe->trial, probe->number, event, text);
    probe->trial->met_silence = true;
    trial_fail(probe->trial, "%s", expected);
}

struct probe *probe_connect(struct trial *trial)
{
    struct probe *probe = trial_alloc(trial, sizeof *probe, release);
    struct problem problem;
    probe->trial = trial;
    probe->number = ++trial->connection_count;
    probe->unpacker = unpacker_new();
    if (!channel_open(&probe->channel, &trial->options->target, trial_deadline(trial), &problem))
        fail_in_silence(probe, "failed", problem.text, "a connection");
    return probe;
}

struct probe *probe_greeted(struct trial *trial)
{
    struct probe *probe = probe_connect(trial);
    probe_ask(probe, "[1, 1, {client: 'yendor-check " YENDOR_VERSION "'}]");
    return probe;
}

bool probe_says_off(const struct probe *probe, const char *field)
{
    bool is_on;
    return value_to_bool(value_field(probe->reply.fields, field), &is_on) && !is_on;
}

void probe_hang_up(struct probe *probe)
{
    trial_note(probe->trial, probe->number, "sent", "(the end of the connection)");
    shutdown(probe->channel.socket, SHUT_WR);
    int64_t deadline = channel_now() + HANG_UP_MILLISECONDS;
    inbox_keep(&probe->inbox);
    while (channel_read(&probe->channel, &probe->received, deadline) == CHANNEL_OK)
        probe->received.size = 0;
}

static void add_hex(struct buffer *out, struct bytes bytes)
{
    buffer_printf(out, "%zu byte%s:", bytes.size, bytes.size == 1 ? "" : "s");
    for (size_t i = 0; i < bytes.size && i < MOST_BYTES_SHOWN; i++)
        buffer_printf(out, " %02x", (uint8_t)bytes.data[i]);
    buffer_printf(out, "%s", bytes.size > MOST_BYTES_SHOWN ? " …" : "");
}

/* Notes the messages as JSON, and any rest as bytes. Returns the type of the first, or 0. */
static int note_sent(struct probe *probe, struct bytes bytes)
{
    struct unpacker *unpacker = unpacker_new();
    struct buffer text = {0};
    struct message message;
    int first_type = 0;
    for (struct bytes rest = bytes;
         message_take(unpacker, &(struct scanner){0}, &rest, REQUEST_LIMITS, &message) == SCAN_COMPLETE; bytes = rest) {
        first_type = text.size ? first_type : message.type;
        buffer_printf(&text, "%s", text.size ? " " : "");
        json_add_value(&text, message.array, JSON_HIDE_SECRETS);
        if (probe->encoding) {
            buffer_printf(&text, " in %s, ", probe->encoding->name);
            add_hex(&text, message.bytes);
        }
    }
    if (bytes.size > 0) {
        buffer_printf(&text, "%s", text.size ? " and " : "");
        add_hex(&text, bytes);
    }
    trial_note(probe->trial, probe->number, "sent", buffer_text(&text));
    buffer_free(&text);
    unpacker_free(unpacker);
    return first_type;
}

int probe_write(struct probe *probe, struct bytes bytes)
{
    if (probe->encoding) {
        struct buffer *rewritten = trial_buffer(probe->trial);
        encoding_rewrite(rewritten, bytes, probe->encoding);
        bytes = buffer_bytes(rewritten);
    }
    int type = note_sent(probe, bytes);
    /* A server that has closed may have said why, so that is left for the next read to find. */
    if (channel_write(&probe->channel, bytes, trial_deadline(probe->trial)) == CHANNEL_TIMED_OUT)
        fail_in_silence(probe, "failed", "to send it in time", "the server to read");
    return type;
}

__attribute__((format(printf, 2, 0))) static struct bytes pack(struct trial *trial, const char *format,
                                                               va_list arguments)
{
    struct buffer *text = trial_buffer(trial), *packed = trial_buffer(trial);
    buffer_vprintf(text, format, arguments);
    notation_put(packed, buffer_text(text));
    return buffer_bytes(packed);
}

int probe_send(struct probe *probe, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct bytes packed = pack(probe->trial, format, arguments);
    va_end(arguments);
    return probe_write(probe, packed);
}

int probe_send_request(struct probe *probe, const struct request *request)
{
    struct buffer *packed = trial_buffer(probe->trial);
    request_encode(packed, request);
    return probe_write(probe, buffer_bytes(packed));
}

static void apply(struct probe *probe, const struct message *message)
{
    struct trial *trial = probe->trial;
    struct problem problem;
    EXPECT(trial, check_form(message, &problem), "%s", problem.text);
    if (message->type == REPLY_FRAME) {
        screen_settle(&probe->screen);
        EXPECT(trial, frame_apply(message, &probe->screen, &probe->view, &problem),
               "a frame that a client can apply (frame-form), but %s", problem.text);
        probe->frames++;
        probe->frame_bytes += message->bytes.size;
    } else if (message->type == REPLY_OVERLAY) {
        EXPECT(trial, overlay_apply(message, &probe->overlay, &problem),
               "an overlay whose fields have their types (overlay-form)");
        probe->overlays++;
    } else if (message->type == REPLY_OK || message->type == REPLY_ERROR || message->type == REPLY_BYE) {
        EXPECT(trial, reply_decode(message, &probe->reply), "an ok, error or bye with all its parts (server-messages)");
    }
}

static _Noreturn void fail_on_bytes(struct probe *probe, struct bytes bytes)
{
    struct buffer *text = trial_buffer(probe->trial);
    add_hex(text, bytes);
    buffer_printf(text, ", as text ");
    text_add_json(text, (struct bytes){bytes.data, bytes.size < MOST_BYTES_SHOWN ? bytes.size : MOST_BYTES_SHOWN});
    trial_note(probe->trial, probe->number, "received", buffer_text(text));
    trial_fail(probe->trial, "a whole array that starts with a type, of at most 1 MiB and 8 levels (server-messages)");
}

/* False if the server has closed the connection instead. */
static bool receive_message(struct probe *probe, int64_t deadline, const char *awaited, struct message *out)
{
    for (;;) {
        struct bytes unread = probe->inbox.unread;
        enum scan_status scan = inbox_next(&probe->inbox, probe->unpacker, REPLY_LIMITS, out);
        if (scan == SCAN_COMPLETE)
            return true;
        if (scan != SCAN_INCOMPLETE)
            fail_on_bytes(probe, unread);

        inbox_keep(&probe->inbox);
        probe->received.size = 0;
        enum channel_status status = channel_read(&probe->channel, &probe->received, deadline);
        if (status == CHANNEL_TIMED_OUT)
            fail_in_silence(probe, "received", unread.size ? "(only part of a message in time)" : "(no more in time)",
                            awaited);
        if (status == CHANNEL_CLOSED && unread.size > 0)
            fail_on_bytes(probe, probe->inbox.unread);
        if (status == CHANNEL_CLOSED)
            return false;
        inbox_add(&probe->inbox, buffer_bytes(&probe->received));
    }
}

int probe_read(struct probe *probe, int64_t deadline, const char *awaited)
{
    struct message message;
    if (channel_now() > deadline)
        fail_in_silence(probe, "received", "(no more in time)", awaited);
    if (!receive_message(probe, deadline, awaited, &message)) {
        trial_note(probe->trial, probe->number, "received", "(the end of the connection)");
        return PROBE_CLOSED;
    }
    struct buffer text = {0};
    json_add_value(&text, message.array, JSON_HIDE_SECRETS);
    trial_note(probe->trial, probe->number, "received", buffer_text(&text));
    buffer_free(&text);
    apply(probe, &message);
    return message.type;
}

int probe_await_answer(struct probe *probe, const char *awaited)
{
    for (int64_t deadline = trial_deadline(probe->trial);;) {
        int type = probe_read(probe, deadline, awaited);
        if (type == REPLY_OK || type == REPLY_ERROR || type == REPLY_BYE || type == PROBE_CLOSED)
            return type;
    }
}

/* The answer that is wanted, as the transcript would show it. ERROR_OTHER stands for an ok. */
static struct problem describe_answer(int request, enum error_code code)
{
    struct problem answer;
    if (code == ERROR_OTHER)
        problem_set(&answer, "[32, %d, …]", request);
    else
        problem_set(&answer, "[33, %d, \"%s\", …]", request, error_code_names[code]);
    return answer;
}

void probe_judge_error(struct probe *probe, int answer, int request, enum error_code code)
{
    const struct reply *reply = &probe->reply;
    if (answer == REPLY_ERROR && reply->error == ERROR_LIMIT && code != ERROR_LIMIT)
        trial_skip(probe->trial, "one of the server's limits is in the way: %s", reply->text);
    if (answer == REPLY_ERROR && reply->error == ERROR_DENIED && code != ERROR_DENIED && probe->is_shut_out &&
        request != REQUEST_LOGIN)
        trial_skip(probe->trial, "the server shows nothing before a login");
    if (answer == REPLY_OK && (request == REQUEST_HELLO || request == REQUEST_LOGIN))
        probe->is_shut_out = probe_says_off(probe, "guests");
    bool is_right = answer == (code ? REPLY_ERROR : REPLY_OK) && reply->request == request && reply->error == code;
    struct problem wanted = describe_answer(request, code);
    EXPECT(probe->trial, is_right, "%s", wanted.text);
}

const msgpack_object *probe_judge_ok(struct probe *probe, int answer, int request)
{
    probe_judge_error(probe, answer, request, ERROR_OTHER);
    return probe->reply.fields;
}

int probe_await_offered(struct probe *probe, const char *awaited, const char *what)
{
    int answer = probe_await_answer(probe, awaited);
    if (answer == REPLY_ERROR && probe->reply.error == ERROR_UNAVAILABLE)
        trial_skip(probe->trial, "the server offers no %s: %s", what, probe->reply.text);
    return answer;
}

void probe_expect_error(struct probe *probe, int request, enum error_code code)
{
    struct problem wanted = describe_answer(request, code);
    probe_judge_error(probe, probe_await_answer(probe, wanted.text), request, code);
}

const msgpack_object *probe_expect_ok(struct probe *probe, int request)
{
    probe_expect_error(probe, request, ERROR_OTHER);
    return probe->reply.fields;
}

void probe_expect_close(struct probe *probe)
{
    static const char wanted[] = "the server to close the connection, and say no more";
    EXPECT(probe->trial, probe_read(probe, trial_deadline(probe->trial), wanted) == PROBE_CLOSED, "%s", wanted);
}

void probe_expect_rejection(struct probe *probe, enum error_code code)
{
    probe_expect_error(probe, 0, code);
    probe_expect_close(probe);
}

void probe_expect_bye(struct probe *probe, enum bye_code code)
{
    struct problem wanted;
    problem_set(&wanted, "[35, \"%s\", …]", bye_code_names[code]);
    int answer = probe_await_answer(probe, wanted.text);
    EXPECT(probe->trial, answer == REPLY_BYE && probe->reply.bye == code, "%s", wanted.text);
    probe_expect_close(probe);
}

const msgpack_object *probe_ask(struct probe *probe, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct bytes packed = pack(probe->trial, format, arguments);
    va_end(arguments);
    return probe_expect_ok(probe, probe_write(probe, packed));
}

void probe_refused(struct probe *probe, enum error_code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct bytes packed = pack(probe->trial, format, arguments);
    va_end(arguments);
    probe_expect_error(probe, probe_write(probe, packed), code);
}

void probe_skip_unless_known(struct probe *probe, const char *request)
{
    int type = probe_send(probe, "%s", request), answer = probe_await_offered(probe, "an answer", request_name(type));
    if (answer == REPLY_ERROR && probe->reply.error == ERROR_INVALID)
        trial_skip(probe->trial, "the server has no %s request", request_name(type));
    probe_judge_error(probe, answer, type, ERROR_STATE);
}

void probe_sync(struct probe *probe)
{
    probe_ask(probe, "[8]");
}
