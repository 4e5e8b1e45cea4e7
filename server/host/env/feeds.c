#include "host/env/feeds.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "host/env/config/paths.h"
#include "host/env/log.h"

enum { MOST_WAITING_BYTES = 1 << 20 };

/* `*file` is -1 if the feed is off. A pipe that nobody reads must fail, not hold up the server. */
static bool open_file(const struct settings *settings, const char *setting, int *file, struct problem *problem)
{
    *file = -1;
    if (!*setting)
        return true;
    char path[PATH_MAX];
    path_in_data(settings, setting, path);
    *file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0644);
    if (*file >= 0)
        return true;
    problem_set(problem, "cannot write %s: %s", path, strerror(errno));
    return settings_blame(settings, setting, problem);
}

static void use_file(struct feed *feed, int file)
{
    if (feed->is_open)
        close(feed->file);
    feed->file = file;
    feed->is_open = file >= 0;
    if (!feed->is_open)
        buffer_free(&feed->waiting);
}

bool feeds_open(struct feeds *feeds, const struct settings *settings, struct problem *problem)
{
    int xlogfile, livelog;
    if (!open_file(settings, settings->xlogfile, &xlogfile, problem))
        return false;
    if (!open_file(settings, settings->livelog, &livelog, problem)) {
        if (xlogfile >= 0)
            close(xlogfile);
        return false;
    }
    use_file(&feeds->xlogfile, xlogfile);
    use_file(&feeds->livelog, livelog);
    return true;
}

void feed_add(struct feed *feed, struct bytes line)
{
    if (feed->is_open && feed->waiting.size < MOST_WAITING_BYTES)
        buffer_add(&feed->waiting, line.data, line.size);
}

/* A full disk may take part of a line, which is then taken back. Returns how much stays written. */
static size_t keep_whole_lines(const struct feed *feed, size_t written)
{
    size_t whole = bytes_through_last((struct bytes){feed->waiting.data, written}, '\n').size;
    if (whole == written)
        return written;
    off_t end = lseek(feed->file, 0, SEEK_CUR);
    return ftruncate(feed->file, end - (off_t)(written - whole)) == 0 ? whole : written;
}

static void write_waiting(struct feed *feed)
{
    if (feed->waiting.size == 0)
        return;
    ssize_t written = write(feed->file, feed->waiting.data, feed->waiting.size);
    int error = written < 0 ? errno : ENOSPC;
    if (written > 0)
        buffer_drop_front(&feed->waiting, keep_whole_lines(feed, (size_t)written));
    if (feed->waiting.size > 0 && !feed->is_failing)
        log_line("feed-failed reason=%s", log_quoted(strerror(error)).text);
    feed->is_failing = feed->waiting.size > 0;
}

void feed_flush(struct feed *feed)
{
    if (!feed->is_failing)
        write_waiting(feed);
}

void feeds_retry(struct feeds *feeds)
{
    if (feeds->xlogfile.is_failing)
        write_waiting(&feeds->xlogfile);
    if (feeds->livelog.is_failing)
        write_waiting(&feeds->livelog);
}

void feeds_close(struct feeds *feeds)
{
    feeds_retry(feeds);
    use_file(&feeds->xlogfile, -1);
    use_file(&feeds->livelog, -1);
}
