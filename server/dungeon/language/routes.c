/* The statements that make the way through a level: suites, the links between them, the start and the stairway. */
#include "common/memory.h"
#include "dungeon/language/reader.h"

static int find_suite(const struct reader *reader, const char *name)
{
    for (int number = 1; number <= reader->plan->suite_count; number++)
        if (strcmp(reader_suite(reader, number)->name, name) == 0)
            return number;
    return 0;
}

static bool expect_suite(struct reader *reader, int *number)
{
    char name[SUITE_NAME_SIZE];
    if (!lexer_expect_name(&reader->lexer, "a suite's name", name, sizeof name))
        return false;
    *number = find_suite(reader, name);
    if (*number)
        return true;

    struct buffer names = {0};
    for (int other = 1; other <= reader->plan->suite_count; other++)
        buffer_printf(&names, "%s%s", other > 1 ? ", " : " ", reader_suite(reader, other)->name);
    lexer_fail(&reader->lexer, "no suite above is called \"%s\"; expected %s%s", name,
               names.size ? "one of" : "a \"suite\" first", buffer_text(&names));
    buffer_free(&names);
    return false;
}

bool read_suite(struct reader *reader)
{
    struct plan *plan = reader->plan;
    struct suite_plan suite = {.line = reader->lexer.line};
    if (!lexer_expect_name(&reader->lexer, "a one-word name", suite.name, sizeof suite.name))
        return false;
    int namesake = find_suite(reader, suite.name);
    if (namesake)
        return lexer_fail(&reader->lexer, "suite \"%s\" of line %d is finished, and never changes; expected a new name",
                          suite.name, reader_suite(reader, namesake)->line);
    if (plan->suite_count == PLAN_MAX_SUITES)
        return lexer_fail(&reader->lexer, "this plan has too many suites; expected at most %d", PLAN_MAX_SUITES);

    plan->suites = memory_grow(plan->suites, plan->suite_count, sizeof suite);
    plan->suites[plan->suite_count++] = suite;
    reader->suite = (struct suite_draft){.number = plan->suite_count, .outer_region = reader->draft.region};
    reader->draft.group[plan->suite_count] = plan->suite_count;
    reader_add_step(reader, STEP_SUITE, "begin %s", suite.name);
    return true;
}

static bool check_floor(struct reader *reader, int number, const char *thing)
{
    const struct suite_plan *suite = reader_suite(reader, number);
    return suite->has_floor ||
           lexer_fail(&reader->lexer,
                      "suite \"%s\" has no floor for %s; expected a room in it first, other than a maze", suite->name,
                      thing);
}

bool read_finish(struct reader *reader)
{
    struct suite_draft *draft = &reader->suite;
    const struct suite_plan *suite = reader_suite(reader, draft->number);
    if (draft->room_count == 0)
        return lexer_fail(&reader->lexer, "suite \"%s\" is empty; expected a \"room\" in it", suite->name);
    if (suite->population.group_count > 0 && !check_floor(reader, draft->number, "its population"))
        return false;
    if (draft->flooring_line && !suite->has_floor)
        lexer_warn_at(&reader->lexer, draft->flooring_line,
                      "suite \"%s\" is only maze, so its flooring never shows; expected a room in it", suite->name);

    reader_add_step(reader, STEP_FINISH, "finish %s", suite->name)->region =
        rect_around(draft->extent, reader->draft.region);
    reader->draft.region = draft->outer_region;
    *draft = (struct suite_draft){0};
    return true;
}

static bool add_link(struct reader *reader, int from, int to, bool hidden)
{
    if (from == to)
        return lexer_fail(&reader->lexer, "a suite cannot be linked to itself; expected two different suites");
    struct step *step = reader_add_step(reader, STEP_LINK, "link %s to %s%s", reader_suite(reader, from)->name,
                                        reader_suite(reader, to)->name, hidden ? " by a hidden door" : "");
    step->suite = from;
    step->link_to.suite = to;
    step->link_to.hidden = hidden;

    int *group = reader->draft.group, absorbed = group[to];
    for (int number = 1; number <= reader->plan->suite_count; number++)
        if (group[number] == absorbed)
            group[number] = group[from];
    return true;
}

/* As "hall to vault hidden", or "hall to east, west". */
bool read_link(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    int from, to;
    if (!expect_suite(reader, &from))
        return false;
    if (!lexer_take_phrase(lexer, "to"))
        return lexer_fail_expecting(lexer, "\"to\" and another suite");
    do {
        if (!expect_suite(reader, &to) || !add_link(reader, from, to, lexer_take_phrase(lexer, "hidden")))
            return false;
    } while (lexer_take_character(lexer, ','));
    return lexer_at_end(lexer) || lexer_fail_expecting(lexer, "\"hidden\", a comma or the end of the line");
}

/* By itself it means the open suite; "in NAME" names any. */
static bool read_landmark(struct reader *reader, enum step_kind kind, const char *thing, int *line)
{
    if (*line)
        return lexer_fail(&reader->lexer, "line %d has placed %s already; expected only one", *line, thing);
    *line = reader->lexer.line;

    int number = reader->suite.number;
    if (lexer_take_phrase(&reader->lexer, "in")) {
        if (!expect_suite(reader, &number))
            return false;
    } else if (!number) {
        return lexer_fail_expecting(&reader->lexer, "\"in\" and a suite's name");
    }
    if (!check_floor(reader, number, thing))
        return false;
    reader_add_step(reader, kind, "place %s in %s", thing, reader_suite(reader, number)->name)->suite = number;
    return true;
}

bool read_stairs(struct reader *reader)
{
    return read_landmark(reader, STEP_STAIRS, "the stairway", &reader->draft.stairs_line);
}

bool read_start(struct reader *reader)
{
    return read_landmark(reader, STEP_START, "the start", &reader->draft.start_line);
}

bool reader_check_routes(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    const struct plan *plan = reader->plan;
    if (reader->suite.number) {
        const struct suite_plan *open = reader_suite(reader, reader->suite.number);
        return lexer_fail_at(lexer, open->line, "suite \"%s\" is never finished; expected \"finish\"", open->name);
    }
    if (plan->suite_count == 0)
        return lexer_fail_at(lexer, plan->line, "this plan builds nothing; expected a \"suite\", or \"classic\"");
    for (int number = 2; number <= plan->suite_count; number++)
        if (reader->draft.group[number] != reader->draft.group[1])
            return lexer_fail_at(lexer, reader_suite(reader, number)->line,
                                 "suite \"%s\" cannot be reached from \"%s\"; expected a \"link\" that leads to it",
                                 reader_suite(reader, number)->name, reader_suite(reader, 1)->name);
    return reader->draft.stairs_line ||
           lexer_fail_at(lexer, plan->line, "this plan has no stairway; expected \"stairs\" in one of its suites");
}
