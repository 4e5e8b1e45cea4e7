/* Patterns: the lines of a suite, written once and read again wherever they are used. */
#include "dungeon/language/reader.h"

/* Bounds the work of reading a file. */
enum { MOST_KIB_READ_AGAIN = 512 };

static struct pattern *find_pattern(struct reader *reader, const char *name)
{
    for (int i = 0; i < reader->pattern_count; i++)
        if (strcmp(reader->patterns[i].name, name) == 0)
            return &reader->patterns[i];
    return NULL;
}

bool read_pattern(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    struct pattern pattern = {.line = lexer->line, .text = lexer->unread};
    if (reader->suite.number)
        return lexer_fail(lexer, "a suite is still open; expected \"finish\" before \"pattern\"");
    if (!lexer_expect_name(lexer, "a one-word name", pattern.name, sizeof pattern.name))
        return false;
    if (!lexer_at_end(lexer))
        return lexer_fail_expecting(lexer, "the end of the line");
    if (find_pattern(reader, pattern.name))
        return lexer_fail(lexer, "line %d has a pattern \"%s\" already; expected a new name",
                          find_pattern(reader, pattern.name)->line, pattern.name);
    if (reader->pattern_count == MOST_PATTERNS)
        return lexer_fail(lexer, "this is one pattern too many; expected at most %d", MOST_PATTERNS);

    /* A line that cannot be read as a statement may be a row of a drawing. */
    while (lexer->unread.size > 0) {
        pattern.text.size = (size_t)(lexer->unread.data - pattern.text.data);
        if (!lexer_next_line(lexer))
            continue;
        if (lexer_take_phrase(lexer, "finish")) {
            reader->patterns[reader->pattern_count++] = pattern;
            return true;
        }
        if (lexer_take_phrase(lexer, "plan") || lexer_take_phrase(lexer, "suite") ||
            lexer_take_phrase(lexer, "pattern"))
            break;
    }
    return lexer_fail_at(lexer, pattern.line, "pattern \"%s\" is never finished; expected \"finish\"", pattern.name);
}

static bool read_again(struct reader *reader, struct pattern *pattern)
{
    struct lexer *lexer = &reader->lexer, outer = *lexer;
    reader->bytes_read_again += pattern->text.size;
    if (reader->bytes_read_again / 1024 >= MOST_KIB_READ_AGAIN)
        return lexer_fail(lexer,
                          "this file uses patterns too often; expected at most %d KiB of them, counting each use",
                          MOST_KIB_READ_AGAIN);
    lexer->unread = pattern->text;
    lexer->line = pattern->line;
    pattern->is_used = reader->is_in_pattern = true;
    while (lexer->unread.size > 0)
        if (!lexer_next_line(lexer) || (!lexer_at_end(lexer) && !reader_read_statement(reader))) {
            struct problem cause = *lexer->problem;
            return problem_set(lexer->problem, "%s (used on line %d)", cause.text, outer.line);
        }
    reader->is_in_pattern = false;
    *lexer = outer;
    return true;
}

/* Each starts from the suite as it is now. A boss is closed to them, since only one of them is built. */
static bool read_alternatives(struct reader *reader, struct pattern **patterns, int count)
{
    struct suite_draft *suite = &reader->suite, before = *suite;
    struct plan_draft *plan = &reader->draft, plan_before = *plan;
    int flooring_line = before.flooring_line, thing_count = 0;
    for (int i = 0, die = 0; i < count; i++) {
        suite->flooring_line = before.flooring_line;
        suite->batch = before.batch;
        suite->batch_rooms = before.batch_rooms;
        suite->boss = NULL;
        plan->thing_count = plan_before.thing_count;
        suite->whim = reader_add_whim(reader, (struct whim){WHIM_PATTERN, die, .sides = count, .least = i, .most = i});
        die = die ? die : suite->whim;
        if (!suite->whim || !read_again(reader, patterns[i]))
            return false;
        flooring_line = int_max(flooring_line, suite->flooring_line);
        thing_count = int_max(thing_count, plan->thing_count);
        suite->whim = before.whim;
        plan->region = plan_before.region;
        plan->grid = plan_before.grid;
    }
    suite->flooring_line = flooring_line;
    suite->batch = suite->room_count == before.room_count ? before.batch : 0;
    suite->boss = NULL;
    plan->thing_count = thing_count;
    return true;
}

/* "use shrine", or "use shrine, library, armoury" for one of those. */
bool read_use(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    struct pattern *patterns[USE_MAX_PATTERNS];
    int count = 0;
    do {
        char name[SUITE_NAME_SIZE];
        if (count == USE_MAX_PATTERNS)
            return lexer_fail(lexer, "this list is too long; expected at most %d patterns", USE_MAX_PATTERNS);
        if (!lexer_expect_name(lexer, "a pattern's name", name, sizeof name))
            return false;
        patterns[count] = find_pattern(reader, name);
        if (!patterns[count++])
            return lexer_fail(lexer, "no pattern above is called \"%s\"; expected \"pattern %s\" first", name, name);
    } while (lexer_take_character(lexer, ',') || lexer_take_phrase(lexer, "or"));
    reader->plan->is_exact = true;
    return count == 1 ? read_again(reader, patterns[0]) : read_alternatives(reader, patterns, count);
}
