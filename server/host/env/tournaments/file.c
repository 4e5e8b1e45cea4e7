#include "host/env/tournaments/file.h"

#include <strings.h>

#include "common/memory.h"
#include "common/utf8.h"
#include "host/env/clock.h"
#include "host/env/config/file.h"
#include "host/env/config/values.h"
#include "host/env/tournaments/dates.h"

enum { MOST_TRIES = 1000 };

const char *const seeds_names[] = {"shared", "own", NULL};
const char *const ranking_names[] = {"score", "deepest", "turns", NULL};
const char *const spectators_names[] = {"nobody", "finished", "anyone", NULL};

enum field { NAME, OPENS, CLOSES, ZONE, DUNGEON, ENTRANTS, TRIES, SEEDS, RANKING, SPECTATORS, FIELD_COUNT };
static const char *const field_names[] = {"name",  "opens", "closes",  "zone",       "dungeon", "entrants",
                                          "tries", "seeds", "ranking", "spectators", NULL};

struct reading {
    struct tournament_file *file;
    struct config_form form;
    int line, lines[FIELD_COUNT];
    struct written_date dates[FIELD_COUNT]; /* The zone may come after them. */
    struct zone zone;
    int entrant_count;
    bool is_for_anyone;
};

static bool read_ranking(const char *text, int *out, struct problem *problem)
{
    static const char *const in_full[] = {"best score",    "depth",         "fewest turns to win",
                                          "highest score", "deepest level", "fewest turns"};
    for (size_t i = 0; i < COUNT_OF(in_full); i++)
        if (strcasecmp(text, in_full[i]) == 0)
            text = ranking_names[i % (RANKING_BY_TURNS + 1)];
    return choice_read(ranking_names, "this", text, out, problem);
}

static bool read_tries(const char *text, int *out, struct problem *problem)
{
    uint64_t number = TRIES_WITHOUT_LIMIT;
    if (!words_include("any unlimited", text) && (!text_to_number(text, MOST_TRIES, &number) || number == 0))
        return problem_set(problem, "found \"%.60s\"; expected a number from 1 to %d, or any", text, MOST_TRIES);
    *out = (int)number;
    return true;
}

static bool read_text(const char *text, char *out, size_t size, struct problem *problem)
{
    text_copy(out, size, bytes_of(text));
    return strlen(text) < size || problem_set(problem, "this is too long; expected at most %zu bytes", size - 1);
}

static struct bytes take_name(struct bytes *text)
{
    enum { NO_BREAK_SPACE = 0xa0 };
    struct bytes name = {text->data, 0};
    while (text->size > 0) {
        int32_t code_point = utf8_take(text);
        if (code_point == ' ' || code_point == ',' || code_point == ';' || code_point == NO_BREAK_SPACE)
            break;
        name.size = (size_t)(text->data - name.data);
    }
    return name;
}

static bool read_entrants(struct reading *reading, const char *text, struct problem *problem)
{
    bool is_anyone = words_include("anyone anybody everyone everybody all any *", text);
    reading->is_for_anyone |= is_anyone;
    int earlier = reading->entrant_count;
    for (struct bytes rest = bytes_of(is_anyone ? "" : text); rest.size > 0;) {
        struct bytes name = take_name(&rest);
        if (name.size == 0)
            continue;
        if (!text_is_name(name))
            return problem_set(problem, "\"%.*s\" is no name. " NAME_RULE, (int)name.size, name.data);
        if (++reading->entrant_count > MOST_ENTRANTS)
            return problem_set(problem, "a list has at most %d names", MOST_ENTRANTS);
        buffer_printf(&reading->file->entrants, "%s%.*s ", reading->entrant_count == 1 ? " " : "", (int)name.size,
                      name.data);
    }
    if (!is_anyone && reading->entrant_count == earlier)
        return problem_set(problem, "expected names, or anyone");
    return !reading->is_for_anyone || reading->entrant_count == 0 ||
           problem_set(problem, "expected either anyone or names, not both");
}

static bool read_field(struct reading *reading, enum field field, const char *text, struct problem *problem)
{
    struct tournament *tournament = &reading->file->tournament;
    switch (field) {
    case NAME: return read_text(text, tournament->title, sizeof tournament->title, problem);
    case ZONE: return date_read_zone(text, &reading->zone, problem);
    case DUNGEON: return read_text(text, tournament->dungeon, sizeof tournament->dungeon, problem);
    case ENTRANTS: return read_entrants(reading, text, problem);
    case TRIES: return read_tries(text, &tournament->tries, problem);
    case SEEDS: return choice_read(seeds_names, "this", text, &tournament->seeds, problem);
    case RANKING: return read_ranking(text, &tournament->ranking, problem);
    case SPECTATORS: return choice_read(spectators_names, "this", text, &tournament->spectators, problem);
    default: return date_read(text, &reading->dates[field], problem);
    }
}

static bool set_field(void *context, const char *name, const char *written, struct problem *problem)
{
    struct reading *reading = context;
    char *value = memory_copy_text(written);
    for (char *tab = value; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    int field;
    bool is_right = false;
    if (!text_is_plain(bytes_of(name)) || !text_is_plain(bytes_of(value))) {
        problem_set(problem, "this line is not plain text; save the file as UTF-8");
    } else if (choice_read(field_names, "a key", name, &field, problem)) {
        if (reading->lines[field] && field != ENTRANTS)
            problem_set(problem, "line %d has set it already", reading->lines[field]);
        else if (!*value)
            problem_set(problem, "it has no value");
        else
            is_right = read_field(reading, (enum field)field, value, problem);
        if (!is_right)
            problem_set(problem, "%s: %s", field_names[field], problem->text);
        reading->lines[field] = reading->line;
    }
    free(value);
    return is_right;
}

static bool is_prose(const char *name)
{
    return strcasecmp(name, field_names[NAME]) == 0;
}

static bool blame(const struct reading *reading, enum field field, struct problem *problem)
{
    return problem_set(problem, "%s:%d: %s: %s", reading->form.file, reading->lines[field], field_names[field],
                       problem->text);
}

/* A day without a time is taken whole. */
static bool settle_date(const struct reading *reading, enum field field, int64_t *out, struct problem *problem)
{
    const struct written_date *date = &reading->dates[field];
    if (!reading->lines[field])
        return problem_set(problem, "%s:1: this file lacks a line such as: %s = 2027-01-28 18:00 UTC",
                           reading->form.file, field_names[field]);
    if (date->has_time && !date->has_zone && !reading->lines[ZONE] && reading->form.warn) {
        struct problem doubt = {"no time zone is given, so this is UTC"};
        blame(reading, field, &doubt);
        reading->form.warn(doubt.text);
    }
    int64_t shown = (int64_t)(date->day + (field == CLOSES && !date->has_time)) * (DAY / SECOND) + date->seconds;
    if (!zone_resolve(date->has_zone ? &date->zone : &reading->zone, shown, out, problem))
        return blame(reading, field, problem);
    *out *= SECOND;
    return true;
}

static bool check_whole(const struct reading *reading, struct problem *problem)
{
    const struct tournament *tournament = &reading->file->tournament;
    if (!reading->lines[ZONE] && reading->dates[OPENS].has_zone != reading->dates[CLOSES].has_zone) {
        enum field bare = reading->dates[OPENS].has_zone ? CLOSES : OPENS;
        const struct zone *other = &reading->dates[bare == OPENS ? CLOSES : OPENS].zone;
        problem_set(problem, "this is ambiguous, since only the other date has a time zone");
        if (*other->name || other->offset)
            return blame(reading, bare, problem);
    }
    problem_set(problem, "%s is not after the opening", clock_date(tournament->closes, "%F %R UTC").text);
    if (tournament->closes <= tournament->opens)
        return blame(reading, CLOSES, problem);
    problem_set(problem, "with any number of tries, nobody has ever finished");
    return tournament->spectators != SPECTATORS_FINISHED || tournament->tries != TRIES_WITHOUT_LIMIT ||
           blame(reading, SPECTATORS, problem);
}

bool tournament_file_read(struct tournament_file *out, const char *path, struct bytes text,
                          void (*warn)(const char *text), struct problem *problem)
{
    *out = (struct tournament_file){.tournament.tries = 1};
    if (text.size > TOURNAMENT_FILE_MOST_BYTES)
        return problem_set(problem, "%s:1: this file is too large; expected at most %d KiB", path,
                           TOURNAMENT_FILE_MOST_BYTES / 1024);
    struct reading reading = {out, {path, &reading.line, &reading, set_field, is_prose, .warn = warn}};
    bool is_right = config_read_lines(&reading.form, text, problem) &&
                    settle_date(&reading, OPENS, &out->tournament.opens, problem) &&
                    settle_date(&reading, CLOSES, &out->tournament.closes, problem) && check_whole(&reading, problem);
    out->dungeon_line = reading.lines[DUNGEON];
    return is_right;
}
