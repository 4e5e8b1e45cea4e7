#include "host/env/duration.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "common/memory.h"
#include "host/env/clock.h"
#include "host/env/config/values.h"

enum { MOST_YEARS = 100, WORD_SIZE = 32, SECONDS_MATTER = 5 * MINUTE };

static const struct unit {
    int64_t length;
    const char *spellings;
    const char *name; /* NULL for one that is only read. */
} units[] = {
    {INT64_C(365) * DAY, "y yr yrs year years", "year"},
    {INT64_C(30) * DAY, "mo mos month months", NULL},
    {INT64_C(7) * DAY, "w wk wks week weeks", NULL},
    {DAY, "d day days", "day"},
    {HOUR, "h hr hrs hour hours", "hour"},
    {MINUTE, "m min mins minute minutes", "minute"},
    {SECOND, "s sec secs second seconds", "second"},
};

/* A run of digits and points, or else of letters. Empty where neither comes next. */
static void take_word(const char **text, char word[WORD_SIZE])
{
    *text += strspn(*text, " \t,");
    size_t size = strspn(*text, "0123456789.");
    if (size == 0)
        while (isalpha((unsigned char)(*text)[size]))
            size++;
    text_copy(word, WORD_SIZE, (struct bytes){*text, size});
    *text += size;
}

/* Takes a count and its unit, and returns their length; 0 if they are not there. */
static double take_term(const char **text, char unit[WORD_SIZE])
{
    char number[WORD_SIZE], *end;
    take_word(text, number);
    if (words_include("and", number))
        take_word(text, number);
    take_word(text, unit);
    double count = strtod(number, &end);
    if (*end || isalpha((unsigned char)*number))
        count = words_include("a an one", number);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (words_include(units[i].spellings, unit))
            return count * (double)units[i].length;
    return 0;
}

bool duration_parse(const char *text, int64_t *out, struct problem *problem)
{
    double total = 0;
    bool is_for_ever = words_include("ever good forever always permanent permanently", text);
    for (const char *rest = text; !is_for_ever && (total == 0 || rest[strspn(rest, " \t")]);) {
        char unit[WORD_SIZE];
        double length = take_term(&rest, unit);
        if (strcmp(unit, "M") == 0 && total == 0)
            return problem_set(problem, "\"%s\" could be minutes or months; write min or mo", text);
        if (length < SECOND)
            return problem_set(problem, "\"%s\" is no length of time, such as " DURATION_EXAMPLES, text);
        total += length;
    }
    if (total > MOST_YEARS * (double)units[0].length)
        return problem_set(problem, "\"%s\" is over %d years; for no end, write --for ever", text, MOST_YEARS);
    *out = (int64_t)total;
    return true;
}

struct wording duration_format(int64_t duration)
{
    struct wording out = {""};
    int64_t left = duration < SECONDS_MATTER ? duration + SECOND - 1 : (duration + MINUTE - 1) / MINUTE * MINUTE;
    int written = 0;
    for (const struct unit *unit = units; unit < units + COUNT_OF(units) && written < 2; unit++) {
        int64_t count = left / unit->length;
        if (!unit->name || (count == 0 && written == 0))
            continue;
        size_t size = strlen(out.text);
        if (count > 0)
            text_format(out.text + size, sizeof out.text - size, "%s%" PRId64 " %s%s", size ? " " : "", count,
                        unit->name, count == 1 ? "" : "s");
        left %= unit->length;
        written++;
    }
    return out;
}
