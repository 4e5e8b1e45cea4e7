#include "client/net/trace.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>
#include <uv.h>

#include "common/memory.h"
#include "protocol/request.h"

struct trace {
    const char *path;
    FILE *file;
    struct unpacker *unpacker;
    uint64_t start;
    int error;
};

struct trace *trace_open(const char *path, struct problem *problem)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file) {
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    struct trace *trace = memory_alloc(sizeof *trace);
    *trace = (struct trace){path, file, unpacker_new(), uv_hrtime()};
    return trace;
}

bool trace_close(struct trace *trace, struct problem *problem)
{
    if (!trace)
        return true;
    fclose(trace->file);
    bool whole = !trace->error || problem_set(problem, "cannot write %s: %s", trace->path, strerror(trace->error));
    unpacker_free(trace->unpacker);
    free(trace);
    return whole;
}

static void add_value(struct buffer *out, const msgpack_object *value);

static void add_map(struct buffer *out, const msgpack_object_map *map)
{
    static const char *const secrets[] = {"password", "new_password", "token"};
    buffer_printf(out, "{");
    for (uint32_t i = 0; i < map->size; i++) {
        const msgpack_object_kv *field = &map->ptr[i];
        buffer_printf(out, "%s", i > 0 ? "," : "");
        /* JSON names a field only by a string, and so does the protocol. */
        if (field->key.type == MSGPACK_OBJECT_STR)
            add_value(out, &field->key);
        else
            buffer_printf(out, "\"?%" PRIu32 "\"", i);
        buffer_printf(out, ":");
        if (value_to_word(&field->key, secrets, COUNT_OF(secrets), &(int){0}))
            buffer_printf(out, "\"(hidden)\"");
        else
            add_value(out, &field->val);
    }
    buffer_printf(out, "}");
}

static void add_array(struct buffer *out, const msgpack_object *array)
{
    buffer_printf(out, "[");
    for (size_t i = 0; i < value_count(array); i++) {
        buffer_printf(out, "%s", i > 0 ? "," : "");
        add_value(out, value_at(array, i));
    }
    buffer_printf(out, "]");
}

static void add_binary(struct buffer *out, const msgpack_object_bin *binary)
{
    buffer_printf(out, "{\"bin\":\"");
    for (uint32_t i = 0; i < binary->size; i++)
        buffer_printf(out, "%02x", (unsigned char)binary->ptr[i]);
    buffer_printf(out, "\"}");
}

static void add_value(struct buffer *out, const msgpack_object *value)
{
    switch (value->type) {
    case MSGPACK_OBJECT_BOOLEAN: buffer_printf(out, "%s", value->via.boolean ? "true" : "false"); return;
    case MSGPACK_OBJECT_POSITIVE_INTEGER: buffer_printf(out, "%" PRIu64, value->via.u64); return;
    case MSGPACK_OBJECT_NEGATIVE_INTEGER: buffer_printf(out, "%" PRId64, value->via.i64); return;
    case MSGPACK_OBJECT_STR: text_add_json(out, (struct bytes){value->via.str.ptr, value->via.str.size}); return;
    case MSGPACK_OBJECT_BIN: add_binary(out, &value->via.bin); return;
    case MSGPACK_OBJECT_ARRAY: add_array(out, value); return;
    case MSGPACK_OBJECT_MAP: add_map(out, &value->via.map); return;
    default: break;
    }
    if ((value->type == MSGPACK_OBJECT_FLOAT32 || value->type == MSGPACK_OBJECT_FLOAT64) && isfinite(value->via.f64))
        buffer_printf(out, "%.17g", value->via.f64);
    else
        buffer_printf(out, "null");
}

static void write_line(struct trace *trace, struct buffer *fields)
{
    double seconds = (double)(uv_hrtime() - trace->start) / 1e9;
    if (fprintf(trace->file, "{\"time\":%.6f,%s}\n", seconds, buffer_text(fields)) < 0 || fflush(trace->file) != 0)
        trace->error = errno;
    buffer_free(fields);
}

static const char *type_name(int type)
{
    static const char *const replies[] = {"ok", "error", "frame", "bye", "overlay"};
    if (type >= REPLY_OK && type < REPLY_OK + (int)COUNT_OF(replies))
        return replies[type - REPLY_OK];
    return request_name(type) ? request_name(type) : "unknown";
}

void trace_message(struct trace *trace, const char *direction, struct bytes message)
{
    struct message decoded;
    if (!trace ||
        message_take(trace->unpacker, &(struct scanner){0}, &message, REPLY_LIMITS, &decoded) != SCAN_COMPLETE)
        return;
    struct buffer fields = {0};
    buffer_printf(&fields, "\"event\":\"%s\",\"type\":\"%s\",\"size\":%zu,\"message\":", direction,
                  type_name(decoded.type), decoded.bytes.size);
    add_value(&fields, decoded.array);
    write_line(trace, &fields);
}

void trace_event(struct trace *trace, const char *event, const char *detail)
{
    if (!trace)
        return;
    struct buffer fields = {0};
    buffer_printf(&fields, "\"event\":\"%s\",\"detail\":", event);
    text_add_json(&fields, bytes_of(detail));
    write_line(trace, &fields);
}
