#include "host/env/log.h"

#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/text.h"
#include "common/utf8.h"
#include "host/env/clock.h"

enum { MOST_KEPT_BYTES = 256 * 1024, LAST_WAIT = SECOND };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct buffer kept;
static uint64_t lines_lost;

/* journald stamps lines itself. Its variable names the stream, since a process that it did not start may inherit it. */
static bool goes_to_journald(void)
{
    const char *named = getenv("JOURNAL_STREAM");
    struct stat file;
    char ours[64];
    if (!named || fstat(STDERR_FILENO, &file) != 0)
        return false;
    text_format(ours, sizeof ours, "%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
    return strcmp(named, ours) == 0;
}

static void keep_line(const char *text)
{
    if (!goes_to_journald())
        buffer_printf(&kept, "%s ", clock_date(clock_now(), "%FT%TZ").text);
    text_add_plain(&kept, bytes_of(text));
    buffer_add(&kept, "\n", 1);
}

/* Other processes share the descriptor, so it is left blocking. One that is ready takes PIPE_BUF bytes at once. */
static void write_kept(int patience)
{
    size_t taken = 0;
    while (taken < kept.size && poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, patience) == 1) {
        size_t size = kept.size - taken < PIPE_BUF ? kept.size - taken : PIPE_BUF;
        ssize_t written = write(STDERR_FILENO, kept.data + taken, size);
        if (written <= 0)
            break;
        taken += (size_t)written;
    }
    if (taken == kept.size)
        buffer_free(&kept);
    else
        buffer_drop_front(&kept, taken);
}

static void flush(int patience)
{
    write_kept(patience);
    if (lines_lost == 0 || kept.size > 0)
        return;
    char text[64];
    text_format(text, sizeof text, "log-lines-lost count=%" PRIu64, lines_lost);
    lines_lost = 0;
    keep_line(text);
    write_kept(patience);
}

void log_line(const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);

    pthread_mutex_lock(&lock);
    if (kept.size < MOST_KEPT_BYTES && lines_lost == 0)
        keep_line(text);
    else
        lines_lost++;
    flush(0);
    pthread_mutex_unlock(&lock);
}

void log_retry(void)
{
    pthread_mutex_lock(&lock);
    flush(0);
    pthread_mutex_unlock(&lock);
}

void log_finish(void)
{
    flush(LAST_WAIT);
    buffer_free(&kept);
}

struct quoted log_quoted(const char *text)
{
    struct quoted quoted;
    struct buffer json = {0};
    /* Shortened before it is quoted, so that the closing quote is never what is lost. */
    for (struct bytes part = bytes_of(text);; part.size = utf8_size_less_one(part)) {
        json.size = 0;
        text_add_json(&json, part);
        if (json.size < sizeof quoted.text)
            break;
    }
    text_copy(quoted.text, sizeof quoted.text, buffer_bytes(&json));
    buffer_free(&json);
    return quoted;
}
