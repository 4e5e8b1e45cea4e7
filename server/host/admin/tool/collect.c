#include "host/admin/tool/collect.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "host/admin/backup.h"

enum { COPY_BYTES = 64 << 20 };

static bool fail_on(const char *path, struct problem *problem)
{
    return problem_set(problem, "cannot back up to %s: %s", path,
                       errno == EEXIST ? "it already exists" : strerror(errno));
}

bool collection_start(struct collection *collection, const char *path, struct problem *problem)
{
    struct stat status;
    if (lstat(path, &status) == 0) {
        errno = EEXIST;
        return fail_on(path, problem);
    }
    text_format(collection->partial, sizeof collection->partial, "%s.partial-XXXXXX", path);
    collection->file = mkostemp(collection->partial, O_CLOEXEC);
    return collection->file >= 0 || fail_on(path, problem);
}

static bool copy_draft(int data_folder, int to)
{
    /* This may be root, in a folder that the server's user owns. */
    int from = openat(data_folder, BACKUP_DRAFT_NAME, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (from < 0)
        return false;
    ssize_t count;
    while ((count = sendfile(to, from, NULL, COPY_BYTES)) > 0)
        continue;
    close(from);
    return count == 0 && fsync(to) == 0;
}

bool collection_finish(struct collection *collection, int data_folder, const char *path, struct problem *problem)
{
    if (!copy_draft(data_folder, collection->file) || !file_give_new_name(collection->partial, path))
        return fail_on(path, problem);
    file_sync_parent(path);
    return true;
}

void collection_free(struct collection *collection)
{
    close(collection->file);
    unlink(collection->partial);
}
