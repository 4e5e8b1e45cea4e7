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

/* One line and no more, since the file may be a terminal or a pipe that stays open. */
bool file_read_password(const char *path, char *out, size_t size, struct problem *problem)
{
    FILE *file = fopen(path, "re");
    size_t length = 0;
    for (int byte; file && length < size && (byte = fgetc(file)) > 0 && byte != '\r' && byte != '\n';)
        out[length++] = (char)byte;
    bool is_read = (file && !ferror(file)) || problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    if (file)
        fclose(file);
    out[length < size ? length : 0] = '\0';
    return is_read &&
           ((*out && utf8_is_valid(bytes_of(out))) ||
            problem_set(problem, "%s: its first line must be a password of 1 to %zu bytes of UTF-8", path, size - 1));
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

/* The name is claimed first, since rename would replace a file, and some file systems have no links. */
bool file_give_new_name(const char *draft, const char *path)
{
    int claim = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (claim < 0)
        return false;
    close(claim);
    if (rename(draft, path) == 0)
        return true;
    unlink(path);
    return false;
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
