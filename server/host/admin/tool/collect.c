#include "host/admin/tool/collect.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/memory.h"
#include "host/admin/backup.h"

/* The server's own syncs may have to wait for ours, so each of ours is short. */
enum { BYTES_A_SYNC = 2 << 20 };

static bool fail_on(const char *path, struct problem *problem)
{
    return problem_set(problem, "cannot back up to %s: %s", path,
                       errno == EEXIST ? "it already exists" : strerror(errno));
}

bool collection_start(struct collection *collection, const char *path, struct problem *problem)
{
    *collection = (struct collection){.file = STDOUT_FILENO};
    if (strcmp(path, "-") == 0)
        return !isatty(STDOUT_FILENO) ||
               problem_set(problem, "a backup is not for a terminal; send it to a file or a pipe");
    struct stat status;
    if (lstat(path, &status) == 0) {
        errno = EEXIST;
        return fail_on(path, problem);
    }
    text_format(collection->partial, sizeof collection->partial, "%s.partial-XXXXXX", path);
    collection->file = mkostemp(collection->partial, O_CLOEXEC);
    return collection->file >= 0 || fail_on(path, problem);
}

/* A pipe cannot be synced. */
static bool write_and_sync(int file, const char *data, ssize_t size)
{
    for (ssize_t count; size > 0; data += count, size -= count)
        if ((count = write(file, data, (size_t)size)) < 0)
            return false;
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

static bool copy_draft(int data_folder, int to)
{
    /* This may be root, in a folder that the server's user owns. */
    int from = openat(data_folder, BACKUP_DRAFT_NAME, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (from < 0)
        return false;
    char *piece = memory_alloc(BYTES_A_SYNC);
    ssize_t count;
    while ((count = read(from, piece, BYTES_A_SYNC)) > 0 && write_and_sync(to, piece, count))
        continue;
    free(piece);
    close(from);
    return count == 0;
}

bool collection_finish(struct collection *collection, int data_folder, const char *path, struct problem *problem)
{
    if (!*collection->partial)
        return copy_draft(data_folder, collection->file) || fail_on("standard output", problem);
    if (!copy_draft(data_folder, collection->file) || !file_give_new_name(collection->partial, path))
        return fail_on(path, problem);
    file_sync_parent(path);
    return true;
}

void collection_free(struct collection *collection)
{
    if (!*collection->partial)
        return;
    close(collection->file);
    unlink(collection->partial);
}
