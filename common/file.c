#include "common/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/utf8.h"

bool file_read(const char *path, size_t most, struct buffer *out)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    char *end = buffer_reserve(out, most + 1);
    out->size += fread(end, 1, most + 1, file);
    int error = ferror(file) ? errno : 0;
    fclose(file);
    errno = error;
    return error == 0;
}

/* A line at a time, since the file may be a terminal or a pipe that stays open. */
static bool read_line(const char *path, char *line, size_t size)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    int error = !fgets(line, (int)size, file) && ferror(file) ? errno : 0;
    fclose(file);
    errno = error;
    return error == 0;
}

bool file_read_password(const char *path, char *out, size_t size, struct problem *problem)
{
    struct buffer space = {0};
    /* One byte more shows a password that is too long. */
    char *line = memset(buffer_reserve(&space, size + 1), 0, size + 1);
    bool is_usable =
        read_line(path, line, size + 1) || problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    struct bytes password = {line, strcspn(line, "\r\n")};
    if (is_usable && (password.size == 0 || password.size >= size || !utf8_is_valid(password)))
        is_usable =
            problem_set(problem, "%s: its first line must be a password of 1 to %zu bytes of UTF-8", path, size - 1);
    text_copy(out, size, password);
    explicit_bzero(line, size + 1);
    buffer_free(&space);
    return is_usable;
}

bool file_make_folders(const char *folder)
{
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/", folder) >= (int)sizeof path) {
        errno = ENAMETOOLONG;
        return false;
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, S_IRWXU) == 0)
            file_sync_parent(path);
        else if (errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

/* Some file systems can refuse to replace a file only the one way, and some only the other. */
bool file_give_new_name(const char *draft, const char *path)
{
    return renameat2(AT_FDCWD, draft, AT_FDCWD, path, RENAME_NOREPLACE) == 0 ||
           (errno != EEXIST && link(draft, path) == 0);
}

void file_sync_parent(const char *path)
{
    char copy[PATH_MAX];
    text_copy(copy, sizeof copy, bytes_of(path));
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void file_print_error(FILE *file, const char *program, const char *text)
{
    struct buffer plain = {0};
    text_add_plain(&plain, bytes_of(text));
    fprintf(file, "%s: %s\n", program, buffer_text(&plain));
    buffer_free(&plain);
}
