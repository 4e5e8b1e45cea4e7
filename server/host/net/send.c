#include "host/net/send.h"

#include "common/memory.h"
#include "host/host.h"

static struct buffer *new_draft(struct connection *connection)
{
    struct buffer *draft = &connection->host->connections.draft;
    draft->size = 0;
    return draft;
}

static void send_bytes(struct connection *connection, struct bytes bytes)
{
    connection->host->metrics.bytes_sent += bytes.size;
    stream_write(connection->stream, bytes);
}

static void send_draft(struct connection *connection)
{
    send_bytes(connection, buffer_bytes(&connection->host->connections.draft));
}

struct container send_ok_open(struct connection *connection, enum message_type request)
{
    return reply_open_ok(new_draft(connection), request);
}

void send_ok_close(struct connection *connection, struct container *fields)
{
    put_close_map(fields);
    send_draft(connection);
}

void send_ok(struct connection *connection, enum message_type request)
{
    struct container fields = send_ok_open(connection, request);
    send_ok_close(connection, &fields);
}

bool refuse(struct refusal *refusal, enum error_code code, const char *format, ...)
{
    refusal->code = code;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(refusal->why.text, sizeof refusal->why.text, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_for_store(struct refusal *refusal, struct host *host)
{
    commit_log_store_failure(host);
    return refuse(refusal, ERROR_UNAVAILABLE, "The server cannot do that now: %s. Nothing is lost; try again later.",
                  store_error(host->store));
}

void send_error(struct connection *connection, int request, enum error_code code, const char *format, ...)
{
    struct problem why;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(why.text, sizeof why.text, format, arguments);
    va_end(arguments);
    reply_encode_error(new_draft(connection), request, code, why.text);
    send_draft(connection);
}

void send_bye(struct connection *connection, enum bye_code code, const char *text)
{
    reply_encode_bye(new_draft(connection), code, text);
    send_draft(connection);
}

static bool keeps_up(struct connection *connection)
{
    if (stream_unsent(connection->stream) > (size_t)connection->host->settings.max_queued_bytes)
        connection->is_behind = true;
    return !connection->is_behind;
}

void send_frames(struct connection *connection, struct bytes frames)
{
    if (!keeps_up(connection))
        return;
    connection->last_active = uv_now(&connection->host->loop);
    send_bytes(connection, frames);
}

void send_changes(struct connection *connection, const struct screen *screen, const struct view *view)
{
    if (!keeps_up(connection))
        return;
    frame_encode_changes(new_draft(connection), screen, view);
    send_draft(connection);
}

void send_keyframe(struct connection *connection, const struct screen *screen, const struct view *view)
{
    connection->is_behind = false;
    frame_encode_keyframe(new_draft(connection), screen, view);
    send_draft(connection);
}

void send_catch_up(struct connection *connection)
{
    if (!connection->is_behind)
        return;
    if (connection->activity)
        connection->activity->catch_up(connection);
    else
        connection->is_behind = false;
    send_notice_again(connection);
}

void send_overlay(struct connection *connection, const struct overlay_change *change)
{
    if (!keeps_up(connection))
        return;
    overlay_encode(new_draft(connection), change);
    send_draft(connection);
}

void send_notice_again(struct connection *connection)
{
    const char *trouble = commit_trouble(connection->host);
    send_overlay(connection,
                 &(struct overlay_change){.parts = OVERLAY_NOTICE, .notice = trouble ? trouble : connection->notice});
}

void send_notice(struct connection *connection, const char *text)
{
    if (text && connection->notice ? strcmp(text, connection->notice) == 0 : text == connection->notice)
        return;
    free(connection->notice);
    connection->notice = text ? memory_copy_text(text) : NULL;
    send_notice_again(connection);
}

void send_announcement(struct connection *connection, const char *format, ...)
{
    struct buffer text = {0}, plain = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    text_add_plain(&plain, buffer_bytes(&text));
    send_overlay(connection, &(struct overlay_change){.speaker = "", .chat = buffer_text(&plain)});
    buffer_free(&text);
    buffer_free(&plain);
}
