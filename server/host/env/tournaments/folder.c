#include "host/env/tournaments/folder.h"

#include <dirent.h>
#include <errno.h>
#include <strings.h>
#include <sys/stat.h>

#include "common/file.h"
#include "common/memory.h"
#include "host/env/tournaments/wording.h"
#include "store/accounts.h"
#include "store/members.h"

enum { MOST_FILES = 100 };

static const char extension[] = ".tournament";

/* Editors and macOS leave hidden files beside the real ones. */
static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && entry->d_name[strlen(entry->d_name) - 1] != '~';
}

static const struct tournament *find_written(const struct tournament_folder *folder, const char *name)
{
    for (size_t i = 0; i < folder->count; i++)
        if (strcasecmp(folder->files[i].tournament.name, name) == 0)
            return &folder->files[i].tournament;
    return NULL;
}

static bool read_text(const char *path, struct buffer *text, struct problem *problem)
{
    /* A pipe would hold the server up for good. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return problem_set(problem, "%s: this is not an ordinary file", path);
    return file_read(path, TOURNAMENT_FILE_MOST_BYTES, text) || problem_set(problem, "%s: %s", path, strerror(errno));
}

/* One that is over may outlive its plan. */
static bool find_dungeon(struct tournament_file *file, const char *path, const struct catalog *catalog,
                         struct problem *problem)
{
    struct tournament *tournament = &file->tournament;
    const struct dungeon *dungeon =
        *tournament->dungeon ? catalog_find_known(catalog, tournament->dungeon) : catalog_offered(catalog, 0);
    if (!dungeon)
        return tournament_state(tournament) == TOURNAMENT_OVER ||
               problem_set(problem, "%s:%d: dungeon: \"%s\" is not built in, and the folder of plans has no %s.plan",
                           path, file->dungeon_line, tournament->dungeon, tournament->dungeon);
    text_copy(tournament->dungeon, sizeof tournament->dungeon, bytes_of(dungeon_name(dungeon)));
    tournament->edition = dungeon_edition(dungeon);
    return true;
}

static bool add_file(struct tournament_folder *folder, const char *path, struct bytes stem,
                     const struct settings *settings, const struct catalog *catalog, struct problem *problem)
{
    char name[NAME_SIZE];
    text_copy(name, sizeof name, stem);
    if (!text_is_name(stem))
        return problem_set(problem, "%s: a tournament is named after its file. " NAME_RULE, path);
    if (strcasecmp(name, DAILY_NAME) == 0 || find_written(folder, name))
        return problem_set(problem, "%s: another tournament has this name; rename the file", path);
    if (folder->count == MOST_FILES)
        return problem_set(problem, "%s: a folder has at most %d tournaments; results outlast their files", path,
                           MOST_FILES);

    folder->files = memory_grow(folder->files, folder->count, sizeof *folder->files);
    struct tournament_file *file = memset(&folder->files[folder->count++], 0, sizeof *file);
    struct buffer text = {0};
    bool is_right = read_text(path, &text, problem) &&
                    tournament_file_read(file, path, buffer_bytes(&text), settings->warn, problem) &&
                    find_dungeon(file, path, catalog, problem);
    buffer_free(&text);
    memcpy(file->tournament.name, name, sizeof name);
    if (!*file->tournament.title)
        memcpy(file->tournament.title, name, sizeof name);
    return is_right;
}

bool tournament_folder_read(struct tournament_folder *out, const struct settings *settings,
                            const struct catalog *catalog, struct problem *problem)
{
    *out = (struct tournament_folder){0};
    if (!catalog_find_known(catalog, settings->daily_dungeon)) {
        problem_set(problem, "daily_dungeon: \"%s\" is not built in, and is no plan file's name",
                    settings->daily_dungeon);
        return settings_blame(settings, settings->daily_dungeon, problem);
    }
    struct dirent **entries = NULL;
    int count = *settings->tournaments ? scandir(settings->tournaments, &entries, is_visible, alphasort) : 0;
    if (count < 0) {
        problem_set(problem, "%s: %s", settings->tournaments, strerror(errno));
        return settings_blame(settings, settings->tournaments, problem);
    }
    bool is_right = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name, *dot = strrchr(name, '.');
        struct buffer path = {0};
        buffer_printf(&path, "%s/%s", settings->tournaments, name);
        if (dot && strcasecmp(dot, extension) == 0)
            is_right = is_right && add_file(out, buffer_text(&path), (struct bytes){name, (size_t)(dot - name)},
                                            settings, catalog, problem);
        else if (!dot || strcasecmp(dot, ".plan") != 0)
            settings_warn(settings, settings->tournaments, "%s is passed over, since its name does not end in %s", name,
                          extension);
        buffer_free(&path);
        free(entries[i]);
    }
    free(entries);
    return is_right;
}

void tournament_folder_free(struct tournament_folder *folder)
{
    for (size_t i = 0; i < folder->count; i++)
        buffer_free(&folder->files[i].entrants);
    free(folder->files);
}

void tournament_folder_print(const struct tournament_folder *folder, struct buffer *out)
{
    for (const struct tournament_file *file = folder->files; file < folder->files + folder->count; file++) {
        const struct tournament *tournament = &file->tournament;
        buffer_printf(out, "# %s%s: %s\n#   from %s to %s (%s)\n#   %s\n#   Entrants:%.*s\n", tournament->name,
                      extension, tournament->title, tournament_date(tournament->opens).text,
                      tournament_date(tournament->closes).text, tournament_timing(tournament).text,
                      tournament_terms(tournament).text, file->entrants.size ? (int)file->entrants.size - 1 : INT_MAX,
                      file->entrants.size ? file->entrants.data : " anyone");
    }
}

static void note_fixed_terms(const struct tournament *stored, const struct tournament *written, struct buffer *notes)
{
    const struct {
        const char *name;
        bool differs;
    } terms[] = {
        {"opens", stored->opens != written->opens},
        {"dungeon and plan", strcasecmp(stored->dungeon, written->dungeon) != 0 || stored->edition != written->edition},
        {"tries", stored->tries != written->tries},
        {"seeds", stored->seeds != written->seeds},
        {"ranking", stored->ranking != written->ranking},
        {"spectators", stored->spectators != written->spectators},
    };
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (terms[i].differs)
            buffer_printf(notes, "%s has been played in, so it keeps its old %s\n", stored->name, terms[i].name);
}

/* A slip of the pen would otherwise lock its owner out, and let in whoever registers it. */
static void note_stranger(struct store *store, const struct tournament_file *file, struct buffer *notes)
{
    enum { MOST_NAMED = 5 };
    int strangers = 0;
    for (size_t at = 1; at < file->entrants.size && strangers < MOST_NAMED;) {
        char name[NAME_SIZE];
        const char *start = file->entrants.data + at, *end = memchr(start, ' ', file->entrants.size - at);
        text_copy(name, sizeof name, (struct bytes){start, (size_t)(end - start)});
        at += strlen(name) + 1;
        if (store_member_find_by_any_name(store, name, &(struct account){0}) == STORE_NOT_FOUND) {
            buffer_printf(notes, "%s lists %s, who has no account yet\n", file->tournament.name, name);
            strangers++;
        }
    }
}

static bool describes(const struct tournament *written, const struct tournament *stored)
{
    return strcasecmp(written->name, stored->name) == 0 && stored->opens < written->closes &&
           written->opens < stored->closes;
}

static void adopt_file(struct tournament_file *file, const struct catalog *catalog, struct store *store,
                       struct buffer *notes)
{
    struct tournament written = file->tournament, stored;
    int64_t now = clock_now();
    bool has_begun =
        store_tournament_find(store, written.name, written.closes, &stored) == STORE_OK && describes(&written, &stored);
    if (has_begun && stored.closes <= now) {
        if (written.closes > stored.closes)
            buffer_printf(notes, "%s is over and stays so; to hold it again, let it open after %s\n", stored.name,
                          tournament_date(stored.closes).text);
        return;
    }
    const struct dungeon *dungeon = catalog_find_known(catalog, written.dungeon);
    if (has_begun) {
        note_fixed_terms(&stored, &written, notes);
        written.id = stored.id;
        /* Games that have been ranked stay ranked. */
        written.closes = written.closes > now ? written.closes : now;
    }
    if (written.closes > now)
        note_stranger(store, file, notes);
    store_tournament_put(store, &written, buffer_text(&file->entrants),
                         dungeon ? dungeon_source(dungeon) : bytes_of(""));
}

/* One that has not begun is stored anew, and clients may know it by its id. */
static void recall_id(struct tournament *written, struct store *store)
{
    struct tournament stored;
    if (store_tournament_find(store, written->name, INT64_MAX, &stored) == STORE_OK && !stored.has_begun)
        written->id = stored.id;
}

/* To end one here would give its seeds away for a file that was only mislaid. */
static void note_orphans(const struct tournament_folder *folder, struct store *store, struct buffer *notes)
{
    struct tournament rows[MOST_FILES];
    size_t count;
    store_tournaments_list(store, clock_now(), (struct store_page){MOST_FILES}, rows, &count);
    for (const struct tournament *stored = rows; stored < rows + count; stored++) {
        const struct tournament *written = find_written(folder, stored->name);
        if (tournament_state(stored) == TOURNAMENT_OPEN && stored->has_begun &&
            !(written && describes(written, stored)))
            buffer_printf(notes, "%s has %s, but has been played in, so it goes on until %s\n", stored->name,
                          written ? "other dates in its file" : "no file", tournament_date(stored->closes).text);
    }
}

enum store_result tournament_folder_adopt(struct tournament_folder *folder, const struct catalog *catalog,
                                          struct store *store, struct buffer *notes)
{
    store_begin(store);
    for (size_t i = 0; i < folder->count; i++)
        recall_id(&folder->files[i].tournament, store);
    store_tournaments_withdraw(store);
    /* New ones come last, or they might take the others' ids. */
    for (int is_new = 0; is_new <= 1; is_new++)
        for (size_t i = 0; i < folder->count; i++)
            if (is_new == !folder->files[i].tournament.id)
                adopt_file(&folder->files[i], catalog, store, notes);
    note_orphans(folder, store, notes);
    return store_commit(store);
}
