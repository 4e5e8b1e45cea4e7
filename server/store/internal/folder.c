#include "store/internal/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/memory.h"

#define LOCK_FILE_NAME "yendor.lock"

static char *joined(const char *start, const char *end)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s%s", start, end);
    return buffer_take_text(&path);
}

/* 0 if there is no such file. */
static off_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

char *folder_wal_path(const struct store *store)
{
    return joined(store->path, "-wal");
}

bool folder_has_wal(const struct store *store)
{
    char *path = folder_wal_path(store);
    bool has_wal = size_of(path) > 0;
    free(path);
    return has_wal;
}

static bool take_lock(struct store *store, const char *folder, struct problem *problem)
{
    char *path = joined(folder, "/" LOCK_FILE_NAME);
    store->lock_file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    bool locked = store->lock_file >= 0 && flock(store->lock_file, LOCK_EX | LOCK_NB) == 0;
    if (!locked)
        problem_set(problem, "%s", errno == EWOULDBLOCK ? "it is in use by another server" : strerror(errno));
    free(path);
    return locked;
}

static bool make_database_file(const struct store *store, struct problem *problem)
{
    /* SQLite would take the first for a new database, and delete the second's log, which may be all that is left. */
    off_t size = size_of(store->path);
    if (size == 1)
        return problem_set(problem, "it is not a Yendor store");
    if (size == 0 && folder_has_wal(store))
        return problem_set(problem, STORE_FILE_NAME " is missing or empty, but its log " STORE_FILE_NAME "-wal is not");

    /* SQLite would let others read a file that it made. It gives its log the mode of this one. */
    int file = open(store->path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return problem_set(problem, "%s", strerror(errno));
    close(file);
    return true;
}

bool folder_claim(struct store *store, const char *folder, struct problem *problem)
{
    char *absolute = file_make_folders(folder) ? realpath(folder, NULL) : NULL;
    if (!absolute)
        return problem_set(problem, "%s", strerror(errno));
    store->path = joined(absolute, "/" STORE_FILE_NAME);
    free(absolute);
    return take_lock(store, folder, problem) && make_database_file(store, problem);
}
