/* The statements that make the way through a level: suites, their links and locks, the start and the stairway. */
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
    lexer_take_character(&reader->lexer, ',');
    if (!lexer_take_phrase(&reader->lexer, "chance"))
        return true;
    int percent;
    if (!lexer_expect_number(&reader->lexer, "a percentage", 1, 99, &percent))
        return false;
    lexer_take_character(&reader->lexer, '%');
    reader->suite.whim =
        reader_add_whim(reader, (struct whim){WHIM_SUITE, .sides = 100, .least = 100 - percent, .most = 99});
    return (reader_suite(reader, plan->suite_count)->whim = reader->suite.whim) != 0;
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

/* "locked brass", if that comes next. */
static bool expect_any_lock(struct reader *reader, int suite, enum terrain *lock)
{
    struct lexer *lexer = &reader->lexer;
    if (!lexer_take_phrase(lexer, "locked"))
        return true;
    struct word metals[LOCK_COUNT + 1] = {0};
    for (int i = 0; i < LOCK_COUNT; i++)
        metals[i] = (struct word){terrain_kinds[FIRST_LOCK + i].name, FIRST_LOCK + i};
    int found;
    (void)(lexer_take_phrase(lexer, "by") || lexer_take_phrase(lexer, "with"));
    if (!lexer_expect_word(lexer, "a kind of lock", metals, &found) ||
        !check_floor(reader, suite, "a locked door to lead to"))
        return false;
    lexer_take_phrase(lexer, "key");
    *lock = (enum terrain)found;
    reader->plan->is_exact = true;
    return true;
}

static bool add_link(struct reader *reader, int from, int to)
{
    enum terrain lock = 0;
    bool hidden = lexer_take_phrase(&reader->lexer, "hidden");
    if (!expect_any_lock(reader, to, &lock))
        return false;
    hidden = hidden || (lock && lexer_take_phrase(&reader->lexer, "hidden"));
    if (from == to)
        return lexer_fail(&reader->lexer, "a suite cannot be linked to itself; expected two different suites");
    struct step *step = reader_add_step(reader, STEP_LINK, "link %s to %s%s", reader_suite(reader, from)->name,
                                        reader_suite(reader, to)->name,
                                        hidden ? " by a hidden door"
                                        : lock ? " by a locked door"
                                               : "");
    step->suite = from;
    step->link_to.suite = to;
    step->link_to.hidden = hidden;
    step->link_to.lock = lock;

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
        if (!expect_suite(reader, &to) || !add_link(reader, from, to))
            return false;
    } while (lexer_take_character(lexer, ','));
    return lexer_at_end(lexer) || lexer_fail_expecting(lexer, "\"hidden\", \"locked\", a comma or the end of the line");
}

static const char *landmark_name(enum step_kind kind)
{
    return kind == STEP_STAIRS ? "the stairway" : "the start";
}

bool reader_claim_landmark(struct reader *reader, enum step_kind kind, int suite)
{
    int *line = kind == STEP_STAIRS ? &reader->draft.stairs_line : &reader->draft.start_line;
    if (*line)
        return lexer_fail(&reader->lexer, "line %d has placed %s already; expected only one", *line,
                          landmark_name(kind));
    if (reader->suite.whim || reader_suite(reader, suite)->whim)
        return lexer_fail(&reader->lexer, "every level needs %s; expected it where nothing is left to chance",
                          landmark_name(kind));
    *line = reader->lexer.line;
    if (kind == STEP_START)
        reader->draft.start_suite = suite;
    return check_floor(reader, suite, landmark_name(kind));
}

/* By itself it means the open suite; "in NAME" names any. */
static bool read_landmark(struct reader *reader, enum step_kind kind)
{
    int number = reader->suite.number;
    if (lexer_take_phrase(&reader->lexer, "in")) {
        if (!expect_suite(reader, &number))
            return false;
    } else if (!number) {
        return lexer_fail_expecting(&reader->lexer, "\"in\" and a suite's name");
    }
    if (!reader_claim_landmark(reader, kind, number))
        return false;
    reader_add_step(reader, kind, "place %s in %s", landmark_name(kind), reader_suite(reader, number)->name)->suite =
        number;
    return true;
}

bool read_stairs(struct reader *reader)
{
    return read_landmark(reader, STEP_STAIRS);
}

bool read_start(struct reader *reader)
{
    return read_landmark(reader, STEP_START);
}
