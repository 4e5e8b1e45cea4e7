#include "protocol/check/trial.h"

#include <stdlib.h>

#include "common/memory.h"

struct belonging {
    void *thing;
    void (*release)(void *);
    struct belonging *earlier;
};

void *trial_alloc(struct trial *trial, size_t size, void (*release)(void *))
{
    struct belonging *belonging = memory_alloc(sizeof *belonging);
    *belonging = (struct belonging){memory_alloc(size), release, trial->belongings};
    trial->belongings = belonging;
    return belonging->thing;
}

static void release_buffer(void *buffer)
{
    buffer_free(buffer);
}

struct buffer *trial_buffer(struct trial *trial)
{
    return trial_alloc(trial, sizeof(struct buffer), release_buffer);
}

void trial_run(struct trial *trial, trial_steps *steps)
{
    trial->milliseconds = -channel_now();
    if (setjmp(trial->verdict) == 0)
        steps(trial);
    for (struct belonging *last; (last = trial->belongings); free(last)) {
        trial->belongings = last->earlier;
        if (last->release)
            last->release(last->thing);
        free(last->thing);
    }
    trial->milliseconds += channel_now();
}

static void copy_plain(char *out, size_t size, struct buffer *text)
{
    struct buffer plain = {0};
    text_add_plain(&plain, buffer_bytes(text));
    text_copy(out, size, buffer_bytes(&plain));
    buffer_free(&plain);
}

void trial_end(struct trial *trial, enum result result, const char *format, ...)
{
    struct buffer *reason = trial_buffer(trial);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(reason, format, arguments);
    va_end(arguments);
    trial->result = result;
    copy_plain(trial->reason.text, sizeof trial->reason.text, reason);
    longjmp(trial->verdict, 1);
}

/* The start of the character that holds that byte. */
static size_t character_start(const char *text, size_t index)
{
    while (index > 0 && ((uint8_t)text[index] & 0xc0) == 0x80)
        index--;
    return index;
}

void trial_note(struct trial *trial, int connection, const char *event, const char *text)
{
    /* A frame's step is at its start, and its fields are at its end. */
    enum { HEAD = 100, TAIL = 400 };
    struct buffer line = {0};
    size_t size = strlen(text);
    buffer_printf(&line, "#%d %-9s", connection, event);
    if (size > HEAD + TAIL)
        buffer_printf(&line, "%.*s … %s", (int)character_start(text, HEAD), text,
                      text + character_start(text, size - TAIL));
    else
        buffer_printf(&line, "%s", text);

    if (trial->line_count == TRANSCRIPT_LINES) {
        memmove(trial->transcript, trial->transcript + 1, --trial->line_count * sizeof *trial->transcript);
        trial->lines_dropped++;
    }
    copy_plain(trial->transcript[trial->line_count++], TRANSCRIPT_LINE_SIZE, &line);
    buffer_free(&line);
}

int64_t trial_deadline(const struct trial *trial)
{
    return channel_now() + trial->options->timeout_seconds * INT64_C(1000);
}
