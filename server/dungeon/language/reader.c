/* Reads a plan file a statement at a time, and holds the statements about the file and its plans. */
#include "dungeon/language/reader.h"

#include "common/memory.h"
#include "dungeon/classic/classic.h"

enum { LANGUAGE_VERSION = 1, LEVEL_MIN_WIDTH = 20, LEVEL_MIN_HEIGHT = 10, DEFAULT_GRID_SIDE = 3 };

struct step *reader_add_step(struct reader *reader, enum step_kind kind, const char *name_format, ...)
{
    struct plan *plan = reader->plan;
    plan->steps = memory_grow(plan->steps, plan->step_count, sizeof *plan->steps);
    struct step *step = &plan->steps[plan->step_count++];
    *step = (struct step){
        .kind = kind, .line = reader->lexer.line, .region = reader->draft.region, .suite = reader->suite.number};
    va_list arguments;
    va_start(arguments, name_format);
    text_vformat(step->name, sizeof step->name, name_format, arguments);
    va_end(arguments);
    return step;
}

bool reader_expect_size(struct reader *reader, struct size least, struct size most, struct size *size)
{
    struct lexer *lexer = &reader->lexer;
    return lexer_expect_number(lexer, "a width", least.width, most.width, &size->width) &&
           (lexer_take_character(lexer, 'x') || lexer_fail_expecting(lexer, "\"x\" and a height, as in 30x12")) &&
           lexer_expect_number(lexer, "a height", least.height, most.height, &size->height);
}

static bool read_language(struct reader *reader)
{
    enum { LATEST_IMAGINABLE = 9999 };
    int version;
    return lexer_expect_number(&reader->lexer, "a version", 1, LATEST_IMAGINABLE, &version) &&
           (version <= LANGUAGE_VERSION ||
            lexer_fail(&reader->lexer, "language %d needs a later release of Yendor; expected %d", version,
                       LANGUAGE_VERSION));
}

static bool read_about(struct reader *reader)
{
    if (reader->book->description[0])
        return lexer_fail(&reader->lexer, "the dungeon already has a description; expected one \"about\"");
    return lexer_expect_text(&reader->lexer, "a description", reader->book->description, DESCRIPTION_SIZE);
}

static void set_size(struct reader *reader, struct size size)
{
    reader->plan->size = size;
    reader->draft.region = (struct rect){0, 0, size.width, size.height};
}

static void begin_plan(struct reader *reader)
{
    reader->plan = &reader->book->plans[reader->book->plan_count++];
    reader->plan->line = reader->lexer.line;
    reader->draft = (struct plan_draft){.grid = {DEFAULT_GRID_SIDE, DEFAULT_GRID_SIDE}};
    set_size(reader, (struct size){CLASSIC_WIDTH, CLASSIC_HEIGHT});
}

static bool end_plan(struct reader *reader)
{
    struct plan *plan = reader->plan;
    if (!reader->draft.is_classic && !reader_check_routes(reader))
        return false;
    if (reader->draft.has_depths)
        return true;
    if (reader->plan_for_rest)
        return lexer_fail_at(&reader->lexer, plan->line,
                             "neither this plan nor the one on line %d names its depths; expected \"depths\" in one",
                             reader->plan_for_rest->line);
    reader->plan_for_rest = plan;
    return true;
}

static bool read_plan(struct reader *reader)
{
    if (reader->plan && !end_plan(reader))
        return false;
    if (reader->book->plan_count == DUNGEON_DEPTH)
        return lexer_fail(&reader->lexer, "this is one plan too many; expected at most %d, one for each depth",
                          DUNGEON_DEPTH);
    begin_plan(reader);
    return lexer_expect_text(&reader->lexer, "a name for the plan", reader->plan->name, PLAN_NAME_SIZE);
}

static bool read_depths(struct reader *reader)
{
    const struct plan **by_depth = reader->book->by_depth;
    do {
        int first, last;
        if (!lexer_expect_range(&reader->lexer, "a depth", 1, DUNGEON_DEPTH, &first, &last))
            return false;
        for (int depth = first; depth <= last; depth++) {
            if (by_depth[depth] && by_depth[depth] != reader->plan)
                return lexer_fail(&reader->lexer,
                                  "depth %d already has the plan on line %d; expected one plan for each depth", depth,
                                  by_depth[depth]->line);
            by_depth[depth] = reader->plan;
        }
    } while (lexer_take_character(&reader->lexer, ',') || lexer_at_number(&reader->lexer));
    reader->draft.has_depths = true;
    return true;
}

static bool read_size(struct reader *reader)
{
    if (reader->draft.has_size || reader->plan->step_count > 0)
        return lexer_fail(&reader->lexer, "the size is settled by now; expected one \"size\", before any step");
    struct size size;
    if (!reader_expect_size(reader, (struct size){LEVEL_MIN_WIDTH, LEVEL_MIN_HEIGHT},
                            (struct size){LEVEL_MAX_WIDTH, LEVEL_MAX_HEIGHT}, &size))
        return false;
    set_size(reader, size);
    reader->draft.has_size = true;
    return true;
}

static bool read_classic(struct reader *reader)
{
    struct size size = reader->plan->size;
    if (reader->plan->step_count > 0)
        return lexer_fail(&reader->lexer, "\"classic\" builds a whole level; expected it in a plan of its own");
    if (size.width != CLASSIC_WIDTH || size.height != CLASSIC_HEIGHT)
        return lexer_fail(&reader->lexer, "a classic level is always %dx%d; expected no other size", CLASSIC_WIDTH,
                          CLASSIC_HEIGHT);
    for (int i = 0; i < CLASSIC_STEP_COUNT; i++)
        reader_add_step(reader, STEP_CLASSIC, "%s", classic_steps[i].name)->classic_step = i;
    reader->draft.is_classic = true;
    return true;
}

static const struct statement statements[] = {
    {"language", NULL, ANYWHERE, read_language},
    {"about", NULL, ANYWHERE, read_about},
    {"plan", NULL, ANYWHERE, read_plan},
    {"depths", "depth", IN_PLAN, read_depths},
    {"size", NULL, IN_PLAN, read_size},
    {"classic", NULL, IN_PLAN, read_classic},
    {"grid", NULL, IN_STEPS, read_grid},
    {"region", "subregion", IN_STEPS, read_region},
    {"suite", NULL, BETWEEN_SUITES, read_suite},
    {"room", "rooms", IN_SUITE, read_room},
    {"flooring", "floor", IN_SUITE, read_flooring},
    {"monsters", "monster", IN_SUITE, read_population, POPULATION_MONSTERS},
    {"items", "item", IN_SUITE, read_population, POPULATION_ITEMS},
    {"gold", NULL, IN_SUITE, read_population, POPULATION_GOLD},
    {"traps", "trap", IN_SUITE, read_population, POPULATION_TRAPS},
    {"finish", NULL, IN_SUITE, read_finish},
    {"link", NULL, BETWEEN_SUITES, read_link},
    {"stairs", "stairway", IN_STEPS, read_stairs},
    {"start", NULL, IN_STEPS, read_start},
};

static const struct statement *expect_statement(struct lexer *lexer)
{
    struct word words[2 * COUNT_OF(statements) + 1] = {0}, *next = words;
    for (int i = 0; i < (int)COUNT_OF(statements); i++) {
        *next++ = (struct word){statements[i].keyword, i};
        if (statements[i].other_spelling)
            *next++ = (struct word){statements[i].other_spelling, i};
    }
    int found;
    return lexer_expect_word(lexer, "a statement", words, &found) ? &statements[found] : NULL;
}

static bool check_scope(struct reader *reader, const struct statement *statement)
{
    struct lexer *lexer = &reader->lexer;
    const char *keyword = statement->keyword;
    if (statement->scope != ANYWHERE && !reader->plan)
        return lexer_fail(lexer, "\"%s\" belongs in a plan; expected \"plan NAME\" first", keyword);
    if (statement->scope >= IN_STEPS && reader->draft.is_classic)
        return lexer_fail(lexer, "a classic plan takes no \"%s\"; expected another \"plan\" first", keyword);
    if (statement->scope == IN_SUITE && !reader->suite.number)
        return lexer_fail(lexer, "\"%s\" belongs in a suite%s; expected \"suite NAME\" first", keyword,
                          reader->plan->suite_count ? ", and a finished one never changes" : "");
    if (statement->scope == BETWEEN_SUITES && reader->suite.number)
        return lexer_fail(lexer, "suite \"%s\" is still open; expected \"finish\" before \"%s\"",
                          reader_suite(reader, reader->suite.number)->name, keyword);
    return true;
}

static bool read_statement(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    const struct statement *statement = reader->statement = expect_statement(lexer);
    if (!statement || !check_scope(reader, statement))
        return false;
    lexer_take_character(lexer, ':');
    if (!statement->read(reader))
        return false;
    if (reader->plan && reader->plan->step_count > PLAN_MAX_STEPS)
        return lexer_fail(lexer, "this plan is too long; expected at most %d steps", PLAN_MAX_STEPS);
    return lexer_at_end(lexer) || lexer_fail_expecting(lexer, "the end of the line");
}

/* Depths that no plan names go to the plan that names none, or else to the classic one. */
static bool serve_other_depths(struct reader *reader)
{
    bool any = false;
    for (int depth = 1; depth <= DUNGEON_DEPTH; depth++) {
        if (reader->book->by_depth[depth])
            continue;
        if (!reader->plan_for_rest) {
            reader->lexer.line = 0;
            begin_plan(reader);
            text_format(reader->plan->name, PLAN_NAME_SIZE, "Classic");
            read_classic(reader);
            reader->plan_for_rest = reader->plan;
        }
        reader->book->by_depth[depth] = reader->plan_for_rest;
        any = true;
    }
    return any || !reader->plan_for_rest ||
           lexer_fail_at(&reader->lexer, reader->plan_for_rest->line,
                         "other plans take every depth; expected one to be left for this plan");
}

bool plan_book_read(struct plan_book *book, const char *file, struct bytes text, const struct vocabulary *vocabulary,
                    struct problem *problem)
{
    struct reader reader = {.vocabulary = vocabulary, .book = book};
    struct lexer *lexer = &reader.lexer;
    if (!lexer_start(lexer, file, text, &book->warnings, problem))
        return false;
    if (text.size > DUNGEON_MAX_SOURCE_SIZE)
        return lexer_fail_at(lexer, 1, "this file is too large; expected at most %d KiB",
                             DUNGEON_MAX_SOURCE_SIZE / 1024);
    while (lexer->unread.size > 0)
        if (!lexer_next_line(lexer) || (!lexer_at_end(lexer) && !read_statement(&reader)))
            return false;
    if (!reader.plan)
        return lexer_fail_at(lexer, 1, "this file has no plan; expected \"plan NAME\" and its steps");
    return end_plan(&reader) && serve_other_depths(&reader);
}

void plan_book_free(struct plan_book *book)
{
    for (int i = 0; i < book->plan_count; i++) {
        free(book->plans[i].steps);
        free(book->plans[i].suites);
    }
    buffer_free(&book->warnings);
}
