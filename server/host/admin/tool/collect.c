#include "host/admin/tool/collect.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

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

static void sync_folder_of(const char *path)
{
    char copy[PATH_MAX];
    text_copy(copy, sizeof copy, bytes_of(path));
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool collection_finish(struct collection *collection, int data_folder, const char *path, struct problem *problem)
{
    /* Some file systems can refuse to replace a file only the one way, and some only the other. */
    if (!copy_draft(data_folder, collection->file) ||
        (renameat2(AT_FDCWD, collection->partial, AT_FDCWD, path, RENAME_NOREPLACE) != 0 &&
         link(collection->partial, path) != 0))
        return fail_on(path, problem);
    sync_folder_of(path);
    return true;
}

void collection_free(struct collection *collection)
{
    close(collection->file);
    unlink(collection->partial);
}
