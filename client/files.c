#include "client/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "common/file.h"

static bool cannot(const char *verb, const char *path, struct problem *problem)
{
    return problem_set(problem, "cannot %s %s: %s", verb, path, strerror(errno));
}

static bool xdg_path(const char *variable, const char *in_home, const char *name, char out[PATH_MAX],
                     struct problem *problem)
{
    const char *base = getenv(variable), *below = "";
    char home[PATH_MAX];
    /* The XDG specification has a relative path ignored. */
    if (!base || *base != '/') {
        if (uv_os_homedir(home, &(size_t){sizeof home}) < 0 || *home != '/')
            return problem_set(problem, "there is no home folder to keep data in; set HOME or %s", variable);
        base = home;
        below = in_home;
    }
    return snprintf(out, PATH_MAX, "%s%s/yendor%s%s", base, below, *name ? "/" : "", name) < PATH_MAX ||
           problem_set(problem, "the path of the data folder is too long");
}

bool data_path(const char *name, char out[PATH_MAX], struct problem *problem)
{
    return xdg_path("XDG_DATA_HOME", "/.local/share", name, out, problem);
}

bool config_path(const char *name, char out[PATH_MAX], struct problem *problem)
{
    return xdg_path("XDG_CONFIG_HOME", "/.config", name, out, problem);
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
