#include "host/env/xlog_files.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "host/env/config/paths.h"
#include "host/env/log.h"

enum { MOST_WAITING_BYTES = 1 << 20 };

/* `*file` is -1 if the file is off. A pipe that nobody reads must fail, not hold up the server. */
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

static void use_file(struct xlog_file *file, int descriptor)
{
    if (file->is_open)
        close(file->descriptor);
    file->descriptor = descriptor;
    file->is_open = descriptor >= 0;
    if (!file->is_open)
        buffer_free(&file->waiting);
}

bool xlog_files_open(struct xlog_files *xlog_files, const struct settings *settings, struct problem *problem)
{
    int xlogfile, livelog;
    if (!open_file(settings, settings->xlogfile, &xlogfile, problem))
        return false;
    if (!open_file(settings, settings->livelog, &livelog, problem)) {
        if (xlogfile >= 0)
            close(xlogfile);
        return false;
    }
    use_file(&xlog_files->xlogfile, xlogfile);
    use_file(&xlog_files->livelog, livelog);
    return true;
}

void xlog_file_add(struct xlog_file *file, struct bytes line)
{
    if (file->is_open && file->waiting.size < MOST_WAITING_BYTES)
        buffer_add(&file->waiting, line.data, line.size);
}

/* A full disk may take part of a line, which is then taken back. Returns how much stays written. */
static size_t keep_whole_lines(const struct xlog_file *file, size_t written)
{
    size_t whole = bytes_through_last((struct bytes){file->waiting.data, written}, '\n').size;
    if (whole == written)
        return written;
    off_t end = lseek(file->descriptor, 0, SEEK_CUR);
    return ftruncate(file->descriptor, end - (off_t)(written - whole)) == 0 ? whole : written;
}

static void write_waiting(struct xlog_file *file)
{
    if (file->waiting.size == 0)
        return;
    ssize_t written = write(file->descriptor, file->waiting.data, file->waiting.size);
    int error = written < 0 ? errno : ENOSPC;
    if (written > 0)
        buffer_drop_front(&file->waiting, keep_whole_lines(file, (size_t)written));
    if (file->waiting.size > 0 && !file->is_failing)
        log_line("feed-failed reason=%s", log_quoted(strerror(error)).text);
    file->is_failing = file->waiting.size > 0;
}

void xlog_file_flush(struct xlog_file *file)
{
    if (!file->is_failing)
        write_waiting(file);
}

void xlog_files_retry(struct xlog_files *xlog_files)
{
    if (xlog_files->xlogfile.is_failing)
        write_waiting(&xlog_files->xlogfile);
    if (xlog_files->livelog.is_failing)
        write_waiting(&xlog_files->livelog);
}

void xlog_files_close(struct xlog_files *xlog_files)
{
    xlog_files_retry(xlog_files);
    use_file(&xlog_files->xlogfile, -1);
    use_file(&xlog_files->livelog, -1);
}
