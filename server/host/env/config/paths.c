#include "host/env/config/paths.h"

#include <strings.h>
#include <unistd.h>
#include <uv.h>

void path_in_data(const struct settings *settings, const char *path, char out[PATH_MAX])
{
    text_format(out, PATH_MAX, "%s%s%s", *path == '/' ? "" : settings->data, *path == '/' ? "" : "/", path);
}

/* Returns false if it means just what it says. */
static bool find_meaning(const struct key *key, const char *path, char meant[PATH_MAX])
{
    char home[PATH_MAX];
    if (path[0] == '~' && (!path[1] || path[1] == '/') && uv_os_homedir(home, &(size_t){sizeof home}) == 0) {
        text_format(meant, PATH_MAX, "%s%s", home, path + 1);
        return true;
    }
    bool is_on = false;
    if (!key->is_in_data ||
        (strcasecmp(path, "none") != 0 && !flag_kind.read(&is_on, key, path, &(struct problem){""})))
        return false;
    text_copy(meant, PATH_MAX, bytes_of(is_on ? key->fallback : ""));
    return true;
}

bool path_settle(struct settings *settings, const struct key *key, struct problem *problem)
{
    char *path = (char *)settings + key->offset, meant[PATH_MAX], in_data[PATH_MAX];
    if (find_meaning(key, path, meant)) {
        /* Release 1.0.0 took every path to the letter, and what it made there must not be left behind. */
        path_in_data(settings, path, in_data);
        if (access(key->is_in_data ? in_data : path, F_OK) != 0)
            return path_kind.read(path, key, meant, problem) || settings_blame(settings, path, problem);
        settings_warn(settings, path, "%s = %s is taken as ./%s, since that exists; write %s = ./%s or %s = %s",
                      key->name, path, path, key->name, path, key->name, *meant ? meant : "''");
    } else if (*path && (strchr("~-%", *path) || strchr(path, '$'))) {
        settings_warn(settings, path, "%s = %s is taken to the letter, as a name; only ~/ is expanded", key->name,
                      path);
    }
    return true;
}
