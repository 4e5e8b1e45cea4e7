#include "host/app/check.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/env/catalog.h"
#include "host/env/config/paths.h"
#include "host/env/tournaments/folder.h"
#include "host/net/certificate.h"
#include "host/net/listener.h"
#include "store/store.h"

enum { LIST_COUNT = 4 }; /* listen, gateway, metrics and web. */

struct path {
    char text[PATH_MAX];
};

static struct path folder_of(const char *path)
{
    struct path copy, folder;
    text_copy(copy.text, sizeof copy.text, bytes_of(path));
    text_copy(folder.text, sizeof folder.text, bytes_of(dirname(copy.text)));
    return folder;
}

static bool is_missing(const char *path)
{
    return lstat(path, &(struct stat){0}) != 0 && errno == ENOENT;
}

/* By trying, since access() tells root that it may write anywhere. */
static bool can_add_to(const char *folder)
{
    char probe[PATH_MAX];
    text_format(probe, sizeof probe, "%s/.check-XXXXXX", folder);
    return mkdtemp(probe) && rmdir(probe) == 0;
}

/* A start makes the data folder and those above it. */
static bool has_folder_yet_to_be_made(const struct settings *settings, const char *path)
{
    struct path folder = folder_of(path);
    size_t length = strlen(folder.text);
    return strncmp(folder.text, settings->data, length) == 0 && strchr("/", settings->data[length]) &&
           is_missing(folder.text);
}

static bool check_data(const struct settings *settings, struct problem *problem)
{
    struct path nearest;
    text_copy(nearest.text, sizeof nearest.text, bytes_of(settings->data));
    while (is_missing(nearest.text))
        nearest = folder_of(nearest.text);
    if (can_add_to(nearest.text))
        return true;
    problem_set(problem, "cannot keep data in %s: %s", settings->data, strerror(errno));
    return settings_blame(settings, settings->data, problem);
}

/* It is not opened, since closing a pipe would send its reader away. */
static bool can_append(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT && path[strlen(path) - 1] != '/' && can_add_to(folder_of(path).text);
    errno = EISDIR;
    return !S_ISDIR(status.st_mode) && access(path, W_OK) == 0;
}

static bool check_xlog_file(const struct settings *settings, const char *setting, struct problem *problem)
{
    char path[PATH_MAX];
    path_in_data(settings, setting, path);
    if (!*setting || has_folder_yet_to_be_made(settings, path) || can_append(path))
        return true;
    problem_set(problem, "cannot write %s: %s", path, strerror(errno));
    return settings_blame(settings, setting, problem);
}

/* Binding shows this too, but not beside a server that has the address already. */
static bool check_for_twins(const struct listeners *sets, struct problem *problem)
{
    char seen[LIST_COUNT * MOST_LISTENERS][ADDRESS_TEXT_SIZE];
    size_t count = 0;
    for (const struct listeners *set = sets; set < sets + LIST_COUNT; set++)
        for (int i = 0; i < set->count; i++, count++) {
            address_format(&set->items[i].address, seen[count]);
            for (size_t earlier = 0; earlier < count; earlier++)
                if (strcmp(seen[earlier], seen[count]) == 0)
                    return problem_set(problem, "cannot listen on %s twice", seen[count]);
        }
    return true;
}

static bool check_addresses(const struct settings *settings, struct problem *problem)
{
    const struct address_list *lists[LIST_COUNT] = {&settings->listen, &settings->gateway, &settings->metrics,
                                                    &settings->web};
    const struct listener model = {.may_be_in_use = store_is_in_use(settings->data)};
    struct listeners sets[LIST_COUNT] = {0};
    uv_loop_t loop;
    if (uv_loop_init(&loop) < 0)
        return problem_set(problem, "libuv cannot start");
    bool is_right = true;
    for (size_t i = 0; is_right && i < LIST_COUNT; i++) {
        struct address_list tried = {0};
        for (const struct address *each = lists[i]->items; each < lists[i]->items + lists[i]->count; each++)
            if (!each->is_unix || !has_folder_yet_to_be_made(settings, each->host))
                tried.items[tried.count++] = *each;
        is_right = listeners_open(&sets[i], &loop, &tried, &model, problem);
    }
    is_right = is_right && check_for_twins(sets, problem);
    for (size_t i = 0; i < LIST_COUNT; i++)
        listeners_close(&sets[i]);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return is_right;
}

bool check_start(const struct settings *settings, struct buffer *report, struct problem *problem)
{
    struct catalog *catalog = catalog_load_configured(settings, problem);
    struct tournament_folder tournaments = {0};
    bool is_right = catalog && tournament_folder_read(&tournaments, settings, catalog, problem) &&
                    check_data(settings, problem) && certificate_check(settings, problem) &&
                    check_xlog_file(settings, settings->xlogfile, problem) &&
                    check_xlog_file(settings, settings->livelog, problem) && check_addresses(settings, problem);
    if (is_right) {
        settings_print(settings, report);
        tournament_folder_print(&tournaments, report);
    }
    tournament_folder_free(&tournaments);
    catalog_free(catalog);
    return is_right;
}
