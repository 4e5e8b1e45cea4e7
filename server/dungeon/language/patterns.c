/* Patterns: the lines of a suite, written once and read again wherever they are used. */
#include "dungeon/building/builder.h"
#include "dungeon/language/reader.h"

/* Bounds the work of reading a file. */
enum { MOST_USES = 400 };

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
        if (lexer_next_line(lexer) && lexer_take_phrase(lexer, "finish")) {
            reader->patterns[reader->pattern_count++] = pattern;
            return true;
        }
    }
    return lexer_fail_at(lexer, pattern.line, "pattern \"%s\" is never finished; expected \"finish\"", pattern.name);
}

static bool read_again(struct reader *reader, struct pattern *pattern)
{
    struct lexer *lexer = &reader->lexer, outer = *lexer;
    if (++reader->use_count > MOST_USES)
        return lexer_fail(lexer, "this file uses patterns too often; expected at most %d uses", MOST_USES);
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

/* "use shrine", or "use shrine, library, armoury" for one of those. */
bool read_use(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    struct pattern *patterns[RESERVE_DICE_COUNT];
    int count = 0;
    do {
        char name[SUITE_NAME_SIZE];
        if (count == RESERVE_DICE_COUNT)
            return lexer_fail(lexer, "this list is too long; expected at most %d patterns", RESERVE_DICE_COUNT);
        if (!lexer_expect_name(lexer, "a pattern's name", name, sizeof name))
            return false;
        patterns[count] = find_pattern(reader, name);
        if (!patterns[count++])
            return lexer_fail(lexer, "no pattern above is called \"%s\"; expected \"pattern %s\" first", name, name);
    } while (lexer_take_character(lexer, ',') || lexer_take_phrase(lexer, "or"));
    reader->plan->is_exact = true;
    if (count == 1)
        return read_again(reader, patterns[0]);

    struct suite_draft *suite = &reader->suite, before = *suite;
    struct rect region = reader->draft.region;
    for (int i = 0, die = 0, flooring_line = before.flooring_line; i < count; i++) {
        suite->flooring_line = before.flooring_line;
        suite->whim = reader_add_whim(
            reader, (struct whim){.die = die, .sides = count, .least = i, .most = i, .is_alternative = true});
        die = die ? die : suite->whim;
        if (!suite->whim || !read_again(reader, patterns[i]))
            return false;
        flooring_line = int_max(flooring_line, suite->flooring_line);
        *suite = (struct suite_draft){suite->number,     suite->outer_region, suite->extent,
                                      suite->room_count, flooring_line,       before.whim};
        reader->draft.region = region;
    }
    return true;
}
