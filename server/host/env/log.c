#include "host/env/log.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/text.h"
#include "common/utf8.h"
#include "host/env/clock.h"

void log_line(const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);

    struct buffer line = {0};
    /* journald stamps lines itself. */
    if (!getenv("JOURNAL_STREAM"))
        buffer_printf(&line, "%s ", clock_date(clock_now(), "%FT%TZ").text);
    text_add_plain(&line, bytes_of(text));
    buffer_add(&line, "\n", 1);
    fwrite(line.data, 1, line.size, stderr);
    buffer_free(&line);
}

struct quoted log_quoted(const char *text)
{
    struct quoted quoted;
    struct buffer json = {0};
    /* Shortened before it is quoted, so that the closing quote is never what is lost. */
    for (struct bytes kept = bytes_of(text);; kept.size = utf8_size_less_one(kept)) {
        json.size = 0;
        text_add_json(&json, kept);
        if (json.size < sizeof quoted.text)
            break;
    }
    text_copy(quoted.text, sizeof quoted.text, buffer_bytes(&json));
    buffer_free(&json);
    return quoted;
}
