#include "host/env/tournaments/dates.h"

#include <ctype.h>
#include <strings.h>
#include <time.h>

#include "common/utf8.h"
#include "host/env/clock.h"
#include "host/env/config/values.h"

#define EXAMPLE "write it as 2027-01-28 18:00 UTC"

enum { LONGEST = 120, MOST_DIGITS = 9, FIRST_YEAR = 1970, LAST_YEAR = 2200, MOST_HOURS_OF_OFFSET = 14 };

static const char *const months[] = {"January", "February",  "March",   "April",    "May",      "June", "July",
                                     "August",  "September", "October", "November", "December", NULL};
static const char *const weekdays[] = {"Sunday",   "Monday", "Tuesday",  "Wednesday",
                                       "Thursday", "Friday", "Saturday", NULL};

/* The parts may come in any order. Each number counts from 1, and is 0 until it has been read. */
struct reading {
    const char *at;
    int year, month, day, weekday;
    bool may_have_offset;
    struct written_date *date;
    struct problem *problem;
};

static bool fail_here(struct reading *reading, const char *start)
{
    return problem_set(reading->problem, "cannot read \"%s\" as part of a date; " EXAMPLE, start);
}

static bool fail_twice(struct reading *reading, const char *what)
{
    return problem_set(reading->problem, "this has more than one %s; " EXAMPLE, what);
}

static bool set_once(struct reading *reading, int *part, int value, const char *what)
{
    if (*part)
        return fail_twice(reading, what);
    *part = value;
    return value > 0 || problem_set(reading->problem, "there is no %s 0", what);
}

/* Returns how many digits it had. */
static int take_number(struct reading *reading, int *out)
{
    int digits = 0;
    for (*out = 0; isdigit((unsigned char)*reading->at) && digits < MOST_DIGITS; digits++)
        *out = 10 * *out + *reading->at++ - '0';
    return digits;
}

/* One of those signs, and then a number. */
static int take_number_after(struct reading *reading, const char *signs, int *out)
{
    *out = 0;
    if (!*reading->at || !strchr(signs, *reading->at) || !isdigit((unsigned char)reading->at[1]))
        return 0;
    reading->at++;
    return take_number(reading, out);
}

static bool take_word(struct reading *reading, const char *word)
{
    const char *start = reading->at + (*reading->at == ' ');
    if (strncasecmp(start, word, strlen(word)) != 0 || isalpha((uint8_t)start[strlen(word)]))
        return false;
    reading->at = start + strlen(word);
    return true;
}

static bool set_time(struct reading *reading, int hour, int minute, int second)
{
    struct written_date *date = reading->date;
    if (date->has_time)
        return fail_twice(reading, "time of day");
    if (minute > 59 || second > 59 || hour > 24 || (hour == 24 && minute + second > 0))
        return problem_set(reading->problem, "no clock shows %d:%02d:%02d", hour, minute, second);
    date->seconds = (hour * 60 + minute) * 60 + second;
    date->has_time = true;
    reading->may_have_offset = !date->has_zone;
    return true;
}

static bool refuse_midnight(struct reading *reading)
{
    return problem_set(reading->problem,
                       "midnight is ambiguous; write 00:00 for that day's start, or 24:00 for its end");
}

/* The hours to add for "am" or "pm"; -1 if neither follows. */
static int take_half_of_day(struct reading *reading)
{
    if (take_word(reading, "am") || take_word(reading, "a.m"))
        return 0;
    return take_word(reading, "pm") || take_word(reading, "p.m") ? 12 : -1;
}

static bool set_time_in_half(struct reading *reading, int half, int hour, int minute, int second)
{
    if (half < 0)
        return set_time(reading, hour, minute, second);
    if (hour < 1 || hour > 12)
        return problem_set(reading->problem, "with am or pm, the hour is from 1 to 12");
    return hour == 12 && half + minute == 0 ? refuse_midnight(reading)
                                            : set_time(reading, hour % 12 + half, minute, second);
}

static bool set_date(struct reading *reading, int year, int month, int day)
{
    return set_once(reading, &reading->year, year, "year") && set_once(reading, &reading->month, month, "month") &&
           set_once(reading, &reading->day, day, "day");
}

static bool set_numeric_date(struct reading *reading, int first, int second, int third)
{
    if (first >= FIRST_YEAR)
        return set_date(reading, first, second, third);
    if (third < FIRST_YEAR)
        return problem_set(reading->problem, "without a year of four digits this is ambiguous; " EXAMPLE);
    if (first != second && first >= 1 && first <= 12 && second >= 1 && second <= 12)
        return problem_set(reading->problem, "this is ambiguous; write %d %s %d or %d %s %d", first, months[second - 1],
                           third, second, months[first - 1], third);
    return first > 12 ? set_date(reading, third, second, first) : set_date(reading, third, first, second);
}

static bool read_numbers(struct reading *reading)
{
    const char *start = reading->at;
    int first, second, third;
    int digits = take_number(reading, &first);
    char sign = *reading->at;
    int second_digits = take_number_after(reading, "-/.:h", &second);
    int third_digits = second_digits ? take_number_after(reading, (char[]){sign, '\0'}, &third) : 0;
    if (third_digits && strchr("-/.", sign))
        return set_numeric_date(reading, first, second, third);
    if (second_digits) {
        if (second_digits != 2 || !strchr(".:h", sign))
            return fail_here(reading, start);
        if (third_digits)
            take_number_after(reading, ".", &(int){0});
        return set_time_in_half(reading, take_half_of_day(reading), first, second, third_digits ? third : 0);
    }
    int half = take_half_of_day(reading);
    if (half >= 0 || take_word(reading, "h"))
        return set_time_in_half(reading, half, first, 0, 0);
    if (digits == 4 && !reading->year)
        return set_once(reading, &reading->year, first, "year");
    if (digits > 2 || reading->day)
        return fail_here(reading, start);
    return set_once(reading, &reading->day, first, "day");
}

/* "+2", "-05:00" or "+0530". */
static bool read_offset(struct reading *reading)
{
    const char *start = reading->at;
    int hours, minutes;
    if (take_number_after(reading, "+-", &hours) == 4) {
        minutes = hours % 100;
        hours /= 100;
    } else {
        take_number_after(reading, ":", &minutes);
    }
    if (hours > MOST_HOURS_OF_OFFSET || minutes > 59)
        return fail_here(reading, start);
    if (reading->date->has_zone && !reading->may_have_offset)
        return fail_twice(reading, "time zone");
    reading->date->zone = (struct zone){.offset = (*start == '-' ? -60 : 60) * (hours * 60 + minutes)};
    reading->date->has_zone = true;
    reading->may_have_offset = false;
    return true;
}

/* Counted from 1, by three or more of its first letters; 0 if it is none of them. */
static int place_among(const char *const *names, const char *word)
{
    for (int i = 0; names[i] && strlen(word) >= 3; i++)
        if (strncasecmp(names[i], word, strlen(word)) == 0)
            return i + 1;
    return 0;
}

static bool read_word(struct reading *reading)
{
    size_t size = 0;
    while (isalpha((uint8_t)reading->at[size]))
        size++;
    if (reading->at[size] == '/' && isalpha((uint8_t)reading->at[size + 1]))
        size = strcspn(reading->at, " ,)]");
    char word[ZONE_NAME_SIZE];
    text_copy(word, sizeof word, (struct bytes){reading->at, size});
    reading->at += size;

    if (words_include("t at on the of st nd rd th time", word))
        return true;
    if (words_include("noon midday", word))
        return set_time(reading, 12, 0, 0);
    if (words_include("midnight", word))
        return refuse_midnight(reading);
    if (words_include("now today tonight tomorrow yesterday next this last in", word))
        return problem_set(reading->problem, "\"%s\" is ambiguous, since it depends on when it is read; " EXAMPLE,
                           word);
    if (place_among(months, word))
        return set_once(reading, &reading->month, place_among(months, word), "month");
    if (place_among(weekdays, word))
        return set_once(reading, &reading->weekday, place_among(weekdays, word), "weekday");

    struct written_date *date = reading->date;
    bool had_zone = date->has_zone;
    if (!zone_find(word, &date->zone, reading->problem))
        return false;
    date->has_zone = true;
    reading->may_have_offset = !*date->zone.name;
    return !had_zone || fail_twice(reading, "time zone");
}

static bool read_part(struct reading *reading)
{
    const char *at = reading->at;
    if (isdigit((unsigned char)*at))
        return read_numbers(reading);
    if (isalpha((uint8_t)*at))
        return read_word(reading);
    if ((*at == '+' || (*at == '-' && reading->may_have_offset)) && isdigit((unsigned char)at[1]))
        return read_offset(reading);
    reading->at++;
    return strchr(" ,.-/()[]@", *at) || fail_here(reading, at);
}

/* Word processors and web pages bring other spaces and dashes. */
static void simplify(struct bytes text, char out[LONGEST + 1])
{
    size_t size = 0;
    while (text.size > 0) {
        int32_t c = utf8_take(&text);
        if (c == '\t' || c == 0xa0 || (c >= 0x2000 && c <= 0x200b) || c == 0x202f)
            c = ' ';
        else if ((c >= 0x2010 && c <= 0x2014) || c == 0x2212)
            c = '-';
        if (c != ' ' || (size > 0 && out[size - 1] != ' '))
            out[size++] = (char)(c >= ' ' && c <= '~' ? c : '?');
    }
    out[size] = '\0';
}

static bool read_parts(struct reading *reading, const char *text)
{
    char simple[LONGEST + 1] = "";
    *reading->date = (struct written_date){0};
    if (strlen(text) > LONGEST)
        return problem_set(reading->problem, "this is too long for a date; " EXAMPLE);
    simplify(bytes_of(text), simple);
    bool is_right = true;
    for (reading->at = simple; is_right && *reading->at;)
        is_right = read_part(reading);
    reading->at = NULL;
    return is_right;
}

bool date_read(const char *text, struct written_date *out, struct problem *problem)
{
    struct reading reading = {.date = out, .problem = problem};
    if (!read_parts(&reading, text))
        return false;
    if (!reading.day || !reading.month || !reading.year)
        return problem_set(problem, "without a %s this is ambiguous; " EXAMPLE,
                           !reading.day     ? "day"
                           : !reading.month ? "month"
                                            : "year");
    if (reading.year < FIRST_YEAR || reading.year > LAST_YEAR)
        return problem_set(problem, "the year must be from %d to %d", FIRST_YEAR, LAST_YEAR);
    if (reading.month > 12)
        return problem_set(problem, "there is no month %d; " EXAMPLE, reading.month);
    struct tm parts = {.tm_year = reading.year - 1900, .tm_mon = reading.month - 1, .tm_mday = reading.day};
    out->day = (int)(timegm(&parts) / (DAY / SECOND));
    if (parts.tm_mday != reading.day)
        return problem_set(problem, "%s %d has no day %d", months[reading.month - 1], reading.year, reading.day);
    return !reading.weekday || reading.weekday == parts.tm_wday + 1 ||
           problem_set(problem, "%d %s %d is a %s, not a %s", reading.day, months[reading.month - 1], reading.year,
                       weekdays[parts.tm_wday], weekdays[reading.weekday - 1]);
}

bool date_read_zone(const char *text, struct zone *out, struct problem *problem)
{
    struct written_date date;
    struct reading reading = {.date = &date, .problem = problem, .may_have_offset = true};
    if (!read_parts(&reading, text))
        return false;
    *out = date.zone;
    return (date.has_zone && !date.has_time && !reading.day && !reading.month && !reading.year) ||
           problem_set(problem, "a zone is written as Europe/Berlin or UTC+2");
}
