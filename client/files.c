#include "client/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "common/file.h"

#define LEDGER_LOCK "client.lock"

enum { PRIVATE_FILE = 0600 };

static bool cannot(const char *verb, const char *path, struct problem *problem)
{
    return problem_set(problem, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool data_path(const char *name, char out[PATH_MAX], struct problem *problem)
{
    const char *base = getenv("XDG_DATA_HOME"), *below = "";
    char home[PATH_MAX];
    /* The XDG specification has a relative path ignored. */
    if (!base || *base != '/') {
        if (uv_os_homedir(home, &(size_t){sizeof home}) < 0 || *home != '/')
            return problem_set(problem, "there is no home folder to keep data in; set HOME or XDG_DATA_HOME");
        base = home;
        below = "/.local/share";
    }
    return snprintf(out, PATH_MAX, "%s%s/yendor%s%s", base, below, *name ? "/" : "", name) < PATH_MAX ||
           problem_set(problem, "the path of the data folder is too long");
}

bool data_folder_make(struct problem *problem)
{
    char path[PATH_MAX];
    return data_path("", path, problem) && (file_make_folders(path) || cannot("make the folder", path, problem));
}

bool draft_start(struct draft *draft, const char *path, mode_t mode, struct problem *problem)
{
    *draft = (struct draft){.path = path};
    const char *slash = strrchr(path, '/');
    text_format(draft->temporary_path, PATH_MAX, "%.*s.yendor-%d-%" PRIu64, slash ? (int)(slash - path) + 1 : 0, path,
                (int)getpid(), uv_hrtime());
    int descriptor = open(draft->temporary_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    draft->file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    return draft->file || cannot("write", path, problem);
}

bool draft_write(struct draft *draft, struct bytes bytes, struct problem *problem)
{
    return bytes.size == 0 || fwrite(bytes.data, bytes.size, 1, draft->file) == 1 ||
           cannot("write", draft->path, problem);
}

void draft_discard(struct draft *draft)
{
    fclose(draft->file);
    unlink(draft->temporary_path);
}

bool draft_commit(struct draft *draft, struct problem *problem)
{
    if (fflush(draft->file) != 0 || ferror(draft->file) || fsync(fileno(draft->file)) != 0 ||
        rename(draft->temporary_path, draft->path) != 0) {
        cannot("write", draft->path, problem);
        draft_discard(draft);
        return false;
    }
    fclose(draft->file);
    return true;
}

/* Finds the key's value, and adds every other line to `others`. Hosts' and players' names ignore letter case. */
static enum ledger_result read_ledger(const char *path, const char *key, char *value, size_t size,
                                      struct buffer *others, struct problem *problem)
{
    FILE *file = fopen(path, "re");
    if (!file && (errno == ENOENT || errno == ENOTDIR))
        return LEDGER_ABSENT;
    enum ledger_result result = LEDGER_ABSENT;
    size_t key_size = strlen(key), capacity = 0;
    char *line = NULL;
    while (file && getline(&line, &capacity, file) > 0) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strncasecmp(line, key, key_size) == 0 && line[key_size] == '\t') {
            text_copy(value, size, bytes_of(line + key_size + 1));
            result = LEDGER_FOUND;
        } else {
            buffer_printf(others, "%s\n", line);
        }
    }
    if (!file || ferror(file)) {
        cannot("read", path, problem);
        result = LEDGER_UNREADABLE;
    }
    free(line);
    if (file)
        fclose(file);
    return result;
}

enum ledger_result ledger_get(const char *ledger, const char *key, char *value, size_t size, struct problem *problem)
{
    char path[PATH_MAX];
    *value = '\0';
    if (!data_path(ledger, path, problem))
        return LEDGER_ABSENT;
    struct buffer others = {0};
    enum ledger_result result = read_ledger(path, key, value, size, &others, problem);
    buffer_free(&others);
    return result;
}

bool ledger_set(const char *ledger, const char *key, const char *value, struct problem *problem)
{
    char path[PATH_MAX], lock_path[PATH_MAX], old_value[1];
    if (!data_folder_make(problem) || !data_path(ledger, path, problem) || !data_path(LEDGER_LOCK, lock_path, problem))
        return false;
    /* Or of two clients that wrote at once, one would undo the other's line. */
    int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    if (lock < 0)
        return cannot("write", lock_path, problem);
    flock(lock, LOCK_EX);

    struct buffer lines = {0};
    bool readable = read_ledger(path, key, old_value, sizeof old_value, &lines, problem) != LEDGER_UNREADABLE;
    if (value)
        buffer_printf(&lines, "%s\t%s\n", key, value);
    struct draft draft;
    bool written = readable && draft_start(&draft, path, PRIVATE_FILE, problem);
    if (written) {
        fputs(buffer_text(&lines), draft.file);
        written = draft_commit(&draft, problem);
    }
    buffer_free(&lines);
    close(lock);
    return written;
}
