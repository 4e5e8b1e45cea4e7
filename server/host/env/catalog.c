#include "host/env/catalog.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>

#include "common/file.h"
#include "common/memory.h"
#include "game/game.h"
#include "host/env/config/values.h"

static const char extension[] = ".plan";
/* What the lobby and the ending list first, and where a new player starts from the lobby. */
static const char offered_first[] = "delve";
/* Hosts had files of this name before it was built in, and keep their own. */
static const char replaceable[] = "delve";

struct catalog {
    struct dungeon **dungeons;
    size_t count, builtin_count;
    size_t withheld_count; /* So many at the end are not offered. */
    bool is_in_hosts_order;
};

static bool fail_on_path(struct problem *problem, const char *path, const char *cause)
{
    struct buffer plain = {0};
    text_add_plain(&plain, bytes_of(path));
    problem_set(problem, "%s: %s", buffer_text(&plain), cause);
    buffer_free(&plain);
    return false;
}

static bool has_extension(const char *file)
{
    const char *dot = strrchr(file, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

/* The file's name without its folder and extension. */
static struct bytes stem_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    struct bytes stem = bytes_of(slash ? slash + 1 : path);
    if (has_extension(stem.data))
        stem.size -= strlen(extension);
    return stem;
}

static struct dungeon *read_plan_file(const char *path, struct problem *problem)
{
    char name[NAME_SIZE];
    text_copy(name, sizeof name, text_is_name(stem_of(path)) ? stem_of(path) : bytes_of("plan"));

    struct buffer text = {0};
    struct dungeon *dungeon = NULL;
    if (!file_read(path, DUNGEON_MAX_SOURCE_SIZE, &text))
        fail_on_path(problem, path, strerror(errno));
    else
        dungeon = dungeon_parse(name, path, buffer_bytes(&text), &game_vocabulary, problem);
    buffer_free(&text);
    if (dungeon && !dungeon_verify(dungeon, problem)) {
        dungeon_free(dungeon);
        return NULL;
    }
    return dungeon;
}

struct dungeon *catalog_read(const char *name_or_path, struct problem *problem)
{
    struct dungeon *builtin = dungeon_builtin(name_or_path);
    return builtin ? builtin : read_plan_file(name_or_path, problem);
}

static void add(struct catalog *catalog, struct dungeon *dungeon)
{
    catalog->dungeons = memory_grow(catalog->dungeons, catalog->count, sizeof(struct dungeon *));
    catalog->dungeons[catalog->count++] = dungeon;
}

static void withdraw_builtin(struct catalog *catalog, const char *name)
{
    for (size_t i = 0; i < catalog->builtin_count; i++)
        if (strcmp(dungeon_name(catalog->dungeons[i]), name) == 0) {
            dungeon_free(catalog->dungeons[i]);
            catalog->builtin_count--;
            catalog->count--;
            memmove(catalog->dungeons + i, catalog->dungeons + i + 1, (catalog->count - i) * sizeof(struct dungeon *));
        }
}

static bool add_file(struct catalog *catalog, const char *path, struct problem *problem)
{
    /* A pipe would hold the server up for good. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return fail_on_path(problem, path, "this is not an ordinary file");
    if (!text_is_name(stem_of(path)))
        return fail_on_path(problem, path, "a dungeon is named after its file. " NAME_RULE);

    char name[NAME_SIZE];
    text_copy(name, sizeof name, stem_of(path));
    if (strcasecmp(name, replaceable) == 0)
        withdraw_builtin(catalog, replaceable);
    if (catalog_find(catalog, name))
        return fail_on_path(problem, path, "another dungeon has this name; rename the file");
    struct dungeon *dungeon = read_plan_file(path, problem);
    if (dungeon)
        add(catalog, dungeon);
    return dungeon != NULL;
}

/* Editors and macOS leave hidden files beside the real ones. */
static int is_plan_file(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && has_extension(entry->d_name);
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    int order = strcasecmp((*a)->d_name, (*b)->d_name);
    return order != 0 ? order : strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_folder(struct catalog *catalog, const char *folder, struct problem *problem)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_plan_file, compare_names);
    if (count < 0)
        return fail_on_path(problem, folder, strerror(errno));

    bool all_good = true;
    for (int i = 0; i < count; i++) {
        struct buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, entries[i]->d_name);
        all_good = all_good && add_file(catalog, buffer_text(&path), problem);
        buffer_free(&path);
        free(entries[i]);
    }
    free(entries);
    return all_good;
}

struct catalog *catalog_load(const char *folder, struct problem *problem)
{
    struct catalog *catalog = memory_alloc(sizeof *catalog);
    for (int i = 0; dungeon_builtin_name(i); i++)
        add(catalog, dungeon_builtin(dungeon_builtin_name(i)));
    catalog->builtin_count = catalog->count;
    if (folder && *folder && !add_folder(catalog, folder, problem)) {
        catalog_free(catalog);
        return NULL;
    }
    return catalog;
}

static void pass_on_warning(void *settings, const char *text)
{
    ((const struct settings *)settings)->warn(text);
}

/* Moves the dungeon of that name forward to `*place`, and that on, unless it is before there already. */
static bool bring_forward(struct catalog *catalog, const char *name, size_t *place, const char *key,
                          struct problem *problem)
{
    const struct dungeon *wanted = catalog_find(catalog, name);
    if (!wanted) {
        problem_set(problem, "%s: \"%s\" is not one of", key, name);
        for (size_t i = 0; i < catalog_count(catalog); i++)
            problem_set(problem, "%s%s %s", problem->text, i ? "," : "", dungeon_name(catalog->dungeons[i]));
        return false;
    }
    for (size_t i = *place; i < catalog->count; i++)
        if (catalog->dungeons[i] == wanted) {
            struct dungeon *moved = catalog->dungeons[i];
            memmove(catalog->dungeons + *place + 1, catalog->dungeons + *place,
                    (i - *place) * sizeof(struct dungeon *));
            catalog->dungeons[(*place)++] = moved;
        }
    catalog->is_in_hosts_order = true;
    return true;
}

static bool arrange(struct catalog *catalog, const struct settings *settings, struct problem *problem)
{
    size_t offered = 0;
    const char *names = settings->dungeons;
    for (char name[SETTING_TEXT_SIZE]; words_take(&names, name);)
        if (!bring_forward(catalog, name, &offered, "dungeons", problem))
            return settings_blame(settings, settings->dungeons, problem);
    catalog->withheld_count = offered ? catalog->count - offered : 0;
    return !*settings->default_dungeon ||
           bring_forward(catalog, settings->default_dungeon, &(size_t){0}, "default_dungeon", problem) ||
           settings_blame(settings, settings->default_dungeon, problem);
}

struct catalog *catalog_load_configured(const struct settings *settings, struct problem *problem)
{
    struct catalog *catalog = catalog_load(settings->plans, problem);
    if (!catalog) {
        settings_blame(settings, settings->plans, problem);
        return NULL;
    }
    for (size_t i = catalog->builtin_count; settings->warn && i < catalog->count; i++) {
        if (strcasecmp(dungeon_name(catalog->dungeons[i]), replaceable) == 0)
            settings_warn(settings, settings->plans,
                          "delve.plan takes the place of the built-in dungeon of that name; rename it to offer both");
        dungeon_warn(catalog->dungeons[i], pass_on_warning, (void *)settings);
    }
    if (arrange(catalog, settings, problem))
        return catalog;
    catalog_free(catalog);
    return NULL;
}

void catalog_free(struct catalog *catalog)
{
    if (!catalog)
        return;
    for (size_t i = 0; i < catalog->count; i++)
        dungeon_free(catalog->dungeons[i]);
    free(catalog->dungeons);
    free(catalog);
}

size_t catalog_count(const struct catalog *catalog)
{
    return catalog->count - catalog->withheld_count;
}

const struct dungeon *catalog_at(const struct catalog *catalog, size_t index)
{
    return catalog->dungeons[index];
}

const struct dungeon *catalog_offered(const struct catalog *catalog, size_t index)
{
    size_t first = catalog->is_in_hosts_order ? 0 : catalog->builtin_count - 1;
    while (first > 0 && strcmp(dungeon_name(catalog->dungeons[first]), offered_first) != 0)
        first--;
    return catalog->dungeons[index == 0 ? first : index <= first ? index - 1 : index];
}

const struct dungeon *catalog_find_or_first(const struct catalog *catalog, const char *name)
{
    const struct dungeon *found = catalog_find(catalog, name);
    return found ? found : catalog_offered(catalog, 0);
}

static const struct dungeon *find_among(const struct catalog *catalog, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(dungeon_name(catalog->dungeons[i]), name) == 0)
            return catalog->dungeons[i];
    return NULL;
}

const struct dungeon *catalog_find(const struct catalog *catalog, const char *name)
{
    return find_among(catalog, catalog_count(catalog), name);
}

const struct dungeon *catalog_find_known(const struct catalog *catalog, const char *name)
{
    return find_among(catalog, catalog->count, name);
}
