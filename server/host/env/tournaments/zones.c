#include "host/env/tournaments/zones.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>

#include "common/memory.h"
#include "host/env/config/values.h"

enum { DAY_SECONDS = 24 * 60 * 60 };

static const struct {
    const char *zone, *any_season, *seasons[2];
} abbreviations[] = {
    {"Europe/London", "UK", {"BST"}},
    {"Europe/Lisbon", "", {"WET", "WEST"}},
    {"Europe/Berlin", "", {"CET", "CEST"}},
    {"Europe/Athens", "", {"EET", "EEST"}},
    {"Europe/Moscow", "MSK"},
    {"America/New_York", "ET Eastern", {"EST", "EDT"}},
    {"America/Chicago", "CT", {"CDT"}},
    {"America/Denver", "MT Mountain", {"MST", "MDT"}},
    {"America/Los_Angeles", "PT Pacific", {"PST", "PDT"}},
    {"Asia/Tokyo", "JST"},
    {"Asia/Seoul", "KST"},
    {"Australia/Sydney", "AET", {"AEST", "AEDT"}},
    {"Pacific/Auckland", "NZT", {"NZST", "NZDT"}},
};

static bool find_abbreviation(const char *word, struct zone *out)
{
    for (size_t i = 0; i < COUNT_OF(abbreviations); i++) {
        for (int j = 0; j < 2; j++)
            if (abbreviations[i].seasons[j] && strcasecmp(word, abbreviations[i].seasons[j]) == 0)
                out->season = abbreviations[i].seasons[j];
        if (out->season || words_include(abbreviations[i].any_season, word)) {
            text_format(out->name, sizeof out->name, "%s", abbreviations[i].zone);
            return true;
        }
    }
    return false;
}

/* The C library would quietly take any other name for UTC. */
static bool is_known(const char *name)
{
    char path[256];
    struct stat status;
    text_format(path, sizeof path, "%s/%s", getenv("TZDIR") ? getenv("TZDIR") : "/usr/share/zoneinfo", name);
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static const char *capitalised(char *name)
{
    for (char *at = name; *at; at++)
        *at = (char)(at == name || strchr("/_", at[-1]) ? toupper((uint8_t)*at) : tolower((uint8_t)*at));
    return name;
}

bool zone_find(const char *word, struct zone *out, struct problem *problem)
{
    *out = (struct zone){0};
    if (words_include("UTC GMT UT Z", word))
        return true;
    if (words_include("CST IST AST Central", word))
        return problem_set(problem,
                           "%s is ambiguous, since several countries use it; name the zone, as America/Chicago", word);
    if (!find_abbreviation(word, out)) {
        if (!strchr(word, '/') || strchr(word, '.'))
            return problem_set(problem, "\"%s\" is no month, and no time zone such as Europe/Berlin or UTC+2", word);
        text_copy(out->name, sizeof out->name, bytes_of(word));
    }
    return is_known(out->name) || is_known(capitalised(out->name)) ||
           problem_set(problem, "this system's tzdata has no time zone %s; an offset such as UTC+2 needs none",
                       out->name);
}

/* A moment at which the clocks show that, if they are then set as they are at `near`. */
static bool try_offset(int64_t shown, int64_t near, int64_t *out, struct tm *then)
{
    if (!localtime_r(&(time_t){near}, then))
        return false;
    long offset = then->tm_gmtoff;
    *out = shown - offset;
    return localtime_r(&(time_t){*out}, then) && then->tm_gmtoff == offset;
}

static bool resolve_locally(const struct zone *zone, int64_t shown, int64_t *out, struct problem *problem)
{
    int count = 0;
    for (int side = -1; side <= 1; side += 2) {
        int64_t moment;
        struct tm then;
        if (try_offset(shown, shown + (int64_t)side * DAY_SECONDS, &moment, &then) &&
            (!zone->season || strcmp(zone->season, then.tm_zone) == 0) && (count == 0 || moment != *out)) {
            *out = moment;
            count++;
        }
    }
    if (count == 0 && zone->season)
        return problem_set(
            problem, "%s is ambiguous, since %s is not on it at that date; name the zone, or an offset such as UTC+2",
            zone->season, zone->name);
    return count == 1 ||
           problem_set(problem, "the clocks of %s change that night, and %s; give an offset such as UTC+2", zone->name,
                       count ? "that time is ambiguous" : "skip that time");
}

bool zone_resolve(const struct zone *zone, int64_t shown, int64_t *out, struct problem *problem)
{
    *out = shown - zone->offset;
    if (!*zone->name)
        return true;
    /* It is left so, since the server uses local time for nothing else. */
    setenv("TZ", zone->name, true);
    tzset();
    return resolve_locally(zone, shown, out, problem);
}
