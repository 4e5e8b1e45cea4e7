/* Reads a plan file a statement at a time, and holds the statements about the file and its plans. */
#include "dungeon/language/reader.h"

#include "common/memory.h"
#include "dungeon/classic/classic.h"
#include "dungeon/language/edition.h"

enum { LANGUAGE_VERSION = 2, LEVEL_MIN_WIDTH = 20, LEVEL_MIN_HEIGHT = 10, DEFAULT_GRID_SIDE = 3 };

struct step *reader_add_step(struct reader *reader, enum step_kind kind, const char *name_format, ...)
{
    struct plan *plan = reader->plan;
    plan->steps = memory_grow(plan->steps, plan->step_count, sizeof *plan->steps);
    struct step *step = &plan->steps[plan->step_count++];
    *step = (struct step){.kind = kind,
                          .line = reader->lexer.line,
                          .region = reader->draft.region,
                          .suite = reader->suite.number,
                          .whim = reader->suite.whim};
    va_list arguments;
    va_start(arguments, name_format);
    text_vformat(step->name, sizeof step->name, name_format, arguments);
    va_end(arguments);
    return step;
}

void *reader_allocate(struct reader *reader, size_t size)
{
    struct plan_book *book = reader->book;
    book->blocks = memory_grow(book->blocks, (size_t)book->block_count, sizeof *book->blocks);
    return book->blocks[book->block_count++] = memory_alloc(size);
}

int reader_add_whim(struct reader *reader, struct whim whim)
{
    struct plan *plan = reader->plan;
    if (plan->whim_count == PLAN_MAX_WHIMS)
        return lexer_fail(&reader->lexer, "this plan leaves too much to chance; expected at most %d optional parts",
                          PLAN_MAX_WHIMS);
    whim.parent = reader->suite.whim;
    whim.die = whim.die ? whim.die : plan->whim_count + 1;
    plan->is_exact = true;
    plan->whims = memory_grow(plan->whims, (size_t)plan->whim_count, sizeof whim);
    plan->whims[plan->whim_count++] = whim;
    return plan->whim_count;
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
    reader->plan = reader->book->plans[reader->book->plan_count++] = reader_allocate(reader, sizeof *reader->plan);
    *reader->plan = reader->defaults;
    reader->plan->number = reader->book->plan_count;
    reader->plan->length = reader->book->length;
    reader->plan->line = reader->lexer.line;
    memset(reader->setting_lines, 0, sizeof reader->setting_lines);
    reader->draft = (struct plan_draft){.grid = {DEFAULT_GRID_SIDE, DEFAULT_GRID_SIDE}};
    set_size(reader, (struct size){CLASSIC_WIDTH, CLASSIC_HEIGHT});
}

/* Terrain, the start and things get their places after all doors have theirs, and in that order. */
static void put_stocking_last(struct reader *reader)
{
    static const struct population_group start = {POPULATION_START, 1, 1};
    struct plan *plan = reader->plan;
    int written = plan->step_count, kept = 0;
    set_size(reader, plan->size); /* No region confines these. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < written; i++) {
            struct step step = plan->steps[i];
            if (step.kind != STEP_POPULATION || (step.group->type == POPULATION_TERRAIN) != (pass == 0))
                continue;
            step.kind = STEP_STOCK;
            step.region = reader->draft.region;
            *reader_add_step(reader, STEP_STOCK, "stock") = step;
        }
        if (pass == 0 && !reader->draft.start_is_drawn) {
            struct step *step = reader_add_step(reader, STEP_STOCK, "find the hero a space");
            step->line = reader->draft.start_line ? reader->draft.start_line : plan->line;
            step->suite = reader->draft.start_suite;
            step->group = &start;
        }
    }
    for (int i = 0; i < plan->step_count; i++)
        if (plan->steps[i].kind != STEP_POPULATION)
            plan->steps[kept++] = plan->steps[i];
    plan->step_count = kept;
}

static bool end_plan(struct reader *reader)
{
    struct plan *plan = reader->plan;
    if (!reader->draft.is_classic && !reader_check_routes(reader))
        return false;
    if (plan->is_exact && reader->draft.overfull_line)
        return lexer_fail_at(&reader->lexer, reader->draft.overfull_line,
                             "this brings the plan to more things than a level holds; expected at most %d",
                             POPULATION_MAX_MARKS);
    if (plan->is_exact)
        put_stocking_last(reader);
    if (plan->depths)
        return true;
    if (plan->is_for_climbing)
        return lexer_fail_at(&reader->lexer, plan->line,
                             "this plan is for climbing, but at no depth; expected \"depths\"");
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
    if (reader->book->plan_count == BOOK_MAX_PLANS)
        return lexer_fail(&reader->lexer, "this is one plan too many; expected at most %d", BOOK_MAX_PLANS);
    begin_plan(reader);
    return lexer_expect_text(&reader->lexer, "a name for the plan", reader->plan->name, PLAN_NAME_SIZE);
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
    {"length", NULL, BEFORE_PLANS, read_length},
    {"climb", NULL, BEFORE_PLANS, read_climb},
    {"kit", NULL, BEFORE_PLANS, read_kit},
    {"difficulty", NULL, ANYWHERE, read_difficulty},
    {"light", NULL, ANYWHERE, read_light},
    {"wanderers", NULL, ANYWHERE, read_wanderers},
    {"pattern", NULL, ANYWHERE, read_pattern},
    {"plan", NULL, ANYWHERE, read_plan},
    {"depths", "depth", IN_PLAN, read_depths},
    {"climbing", NULL, IN_PLAN, read_climbing},
    {"arrival", NULL, IN_PLAN, read_arrival},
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
    {"terrain", NULL, IN_SUITE, read_population, POPULATION_TERRAIN},
    {"pack", NULL, IN_SUITE, read_population, POPULATION_PACK},
    {"reward", "rewards", IN_SUITE, read_population, POPULATION_REWARD},
    {"sign", NULL, IN_SUITE, read_population, POPULATION_SIGN},
    {"amulet", NULL, IN_SUITE, read_population, POPULATION_AMULET},
    {"boss", NULL, IN_SUITE, read_population, POPULATION_BOSS},
    {"strengths", "strength", IN_SUITE, read_strengths},
    {"loot", NULL, IN_SUITE, read_loot},
    {"with", NULL, IN_SUITE, read_with},
    {"use", NULL, IN_SUITE, read_use},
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
    if (reader->is_for_each_room && statement->read != read_population)
        return lexer_fail(lexer, "a room cannot come with \"%s\"; expected monsters, items, terrain or the like",
                          keyword);
    if (reader->is_in_pattern &&
        (statement->read == read_use || (statement->scope != IN_SUITE && statement->scope != IN_STEPS)))
        return lexer_fail(lexer, "a pattern takes no \"%s\"; expected rooms and what is in them, and then \"finish\"",
                          keyword);
    if (statement->scope == BEFORE_PLANS && reader->plan)
        return lexer_fail(lexer, "\"%s\" is about the whole dungeon; expected it before the first plan", keyword);
    if (statement->scope >= IN_PLAN && !reader->plan)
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

bool reader_read_statement(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    const struct statement *statement = reader->statement = expect_statement(lexer);
    if (!statement || !check_scope(reader, statement))
        return false;
    if (statement->read != read_about)
        edition_add_line(reader->book, lexer->folded);
    lexer_take_character(lexer, ':');
    if (!statement->read(reader))
        return false;
    /* An exact plan has one more at its end. */
    if (reader->plan && reader->plan->step_count + reader->plan->is_exact > PLAN_MAX_STEPS)
        return lexer_fail(lexer, "this plan is too long; expected at most %d steps", PLAN_MAX_STEPS);
    return lexer_at_end(lexer) || lexer_fail_expecting(lexer, "the end of the line");
}

/* Depths that no plan names go to the plan that names none, or else to the classic one. */
static bool serve_other_depths(struct reader *reader)
{
    const struct plan_book *book = reader->book;
    uint32_t others = (UINT32_C(2) << book->length) - 2;
    for (int i = 0; i < book->plan_count; i++)
        others &= book->plans[i]->is_for_climbing ? others : ~book->plans[i]->depths;
    if (!others)
        return !reader->plan_for_rest ||
               lexer_fail_at(&reader->lexer, reader->plan_for_rest->line,
                             "other plans take every depth; expected one to be left for this plan");
    if (!reader->plan_for_rest) {
        reader->lexer.line = 0;
        begin_plan(reader);
        text_format(reader->plan->name, PLAN_NAME_SIZE, "Classic");
        read_classic(reader);
        reader->plan_for_rest = reader->plan;
    }
    reader->plan_for_rest->depths = others;
    return true;
}

static bool check_whole(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    const struct plan_book *book = reader->book;
    uint32_t bottom = UINT32_C(1) << book->length;
    for (int i = 0; i < book->plan_count; i++) {
        const struct plan *plan = book->plans[i];
        if (plan->fall_line && plan->depths & bottom)
            return lexer_fail_at(
                lexer, plan->fall_line,
                "this plan serves depth %d, and there is nothing below that to fall to; expected no chasm or trapdoor",
                book->length);
        if (plan->amulet_line && (plan->depths != bottom || plan->is_for_climbing))
            return lexer_fail_at(
                lexer, plan->amulet_line,
                "the Amulet lies at depth %d; expected it in a plan for the way down to that depth alone",
                book->length);
        if (plan->is_for_climbing && !(plan->depths & book->climb & ~bottom))
            lexer_warn_at(lexer, plan->line,
                          "the way up passes through none of this plan's depths; expected one above the bottom, and in "
                          "any \"climb\"");
    }
    for (const struct pattern *pattern = reader->patterns; pattern < reader->patterns + reader->pattern_count;
         pattern++)
        if (!pattern->is_used)
            lexer_warn_at(lexer, pattern->line,
                          "pattern \"%s\" is neither built nor checked; expected \"use %s\" in a suite", pattern->name,
                          pattern->name);
    return true;
}

bool plan_book_read(struct plan_book *book, const char *file, struct bytes text, const struct vocabulary *vocabulary,
                    struct problem *problem)
{
    struct reader reader = {.vocabulary = vocabulary, .book = book};
    struct lexer *lexer = &reader.lexer;
    book->length = DUNGEON_DEPTH;
    book->climb = UINT32_MAX;
    if (!lexer_start(lexer, file, text, &book->warnings, problem))
        return false;
    if (text.size > DUNGEON_MAX_SOURCE_SIZE)
        return lexer_fail_at(lexer, 1, "this file is too large; expected at most %d KiB",
                             DUNGEON_MAX_SOURCE_SIZE / 1024);
    while (lexer->unread.size > 0)
        if (!lexer_next_line(lexer) || (!lexer_at_end(lexer) && !reader_read_statement(&reader)))
            return false;
    if (!reader.plan)
        return lexer_fail_at(lexer, 1, "this file has no plan; expected \"plan NAME\" and its steps");
    return end_plan(&reader) && serve_other_depths(&reader) && check_whole(&reader);
}

void plan_book_free(struct plan_book *book)
{
    for (int i = 0; i < book->plan_count; i++) {
        free(book->plans[i]->steps);
        free(book->plans[i]->suites);
        free(book->plans[i]->whims);
    }
    for (int i = 0; i < book->block_count; i++)
        free(book->blocks[i]);
    free(book->blocks);
    buffer_free(&book->warnings);
}
