#include "client/trace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
#include <uv.h>

#include "common/memory.h"
#include "protocol/json.h"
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

static void write_line(struct trace *trace, struct buffer *fields)
{
    double seconds = (double)(uv_hrtime() - trace->start) / 1e9;
    if (fprintf(trace->file, "{\"time\": %.6f, %s}\n", seconds, buffer_text(fields)) < 0 || fflush(trace->file) != 0)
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
    buffer_printf(&fields, "\"event\": \"%s\", \"type\": \"%s\", \"size\": %zu, \"message\": ", direction,
                  type_name(decoded.type), decoded.bytes.size);
    json_add_value(&fields, decoded.array, JSON_HIDE_SECRETS);
    write_line(trace, &fields);
}

void trace_event(struct trace *trace, const char *event, const char *detail)
{
    if (!trace)
        return;
    struct buffer fields = {0};
    buffer_printf(&fields, "\"event\": \"%s\", \"detail\": ", event);
    text_add_json(&fields, bytes_of(detail));
    write_line(trace, &fields);
}
