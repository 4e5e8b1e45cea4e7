/* The statements that furnish a suite: its flooring and its population. */
#include "dungeon/language/reader.h"

enum { MOST_IN_A_GROUP = 40 };

/* Not black, which would make a floor look like rock. */
static const struct word colours[] = {
    {"grey", COLOUR_GREY},
    {"white", COLOUR_WHITE},
    {"dark grey", COLOUR_DARK_GREY},
    {"brown", COLOUR_BROWN},
    {"yellow", COLOUR_YELLOW},
    {"red", COLOUR_RED},
    {"green", COLOUR_GREEN},
    {"blue", COLOUR_BLUE},
    {"magenta", COLOUR_MAGENTA},
    {"cyan", COLOUR_CYAN},
    {"bright red", COLOUR_BRIGHT_RED},
    {"bright green", COLOUR_BRIGHT_GREEN},
    {"bright blue", COLOUR_BRIGHT_BLUE},
    {"bright magenta", COLOUR_BRIGHT_MAGENTA},
    {"bright cyan", COLOUR_BRIGHT_CYAN},
    {"gray", COLOUR_GREY},
    {"dark gray", COLOUR_DARK_GREY},
    {NULL, 0},
};

bool read_flooring(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    const char *suite = reader_suite(reader, reader->suite.number)->name;
    if (reader->suite.flooring_line)
        return lexer_fail(lexer, "suite \"%s\" has its flooring from line %d; expected only one", suite,
                          reader->suite.flooring_line);
    reader->suite.flooring_line = lexer->line;

    struct word patterns[FLOORING_GLYPH_COUNT + 1] = {0};
    for (int i = 0; i < FLOORING_GLYPH_COUNT; i++)
        patterns[i] = (struct word){flooring_glyphs[i].name, i};
    int colour, pattern = 0;
    if (!lexer_expect_word(lexer, "a colour", colours, &colour) ||
        (!lexer_at_end(lexer) && !lexer_expect_word(lexer, "a pattern", patterns, &pattern)))
        return false;
    reader_add_step(reader, STEP_FLOORING, "floor %s with %s %s", suite, word_for(colours, colour),
                    patterns[pattern].text)
        ->flooring = glyph_make(flooring_glyphs[pattern].code_point, colour);
    return true;
}

static bool expect_kinds(struct reader *reader, struct population_group *group)
{
    struct lexer *lexer = &reader->lexer;
    const char *what = group->type == POPULATION_MONSTERS ? "a monster's name" : "an item's name or category";
    do {
        if (group->kind_count == POPULATION_MAX_KINDS)
            return lexer_fail(lexer, "this list is too long; expected at most %d kinds", POPULATION_MAX_KINDS);
        char *kind = group->kinds[group->kind_count++], nearest[POPULATION_NAME_SIZE] = "";
        if (!lexer_expect_list_item(lexer, what, kind, POPULATION_NAME_SIZE))
            return false;
        if (reader->vocabulary && !reader->vocabulary->knows(group->type, kind, nearest))
            return lexer_fail(lexer, "the game has no \"%s\"; expected %s. Did you mean \"%s\"?", kind, what, nearest);
    } while (lexer_take_character(lexer, ','));
    return true;
}

bool read_population(struct reader *reader)
{
    enum population_type type = reader->statement->population;
    struct lexer *lexer = &reader->lexer;
    struct suite_plan *suite = reader_suite(reader, reader->suite.number);
    if (suite->population.group_count == POPULATION_MAX_GROUPS)
        return lexer_fail(lexer, "suite \"%s\" is full; expected at most %d lines of monsters, items, gold and traps",
                          suite->name, POPULATION_MAX_GROUPS);
    struct population_group *group = &suite->population.groups[suite->population.group_count++];
    group->type = type;
    if (!lexer_expect_range(lexer, "a number", 0, MOST_IN_A_GROUP, &group->least, &group->most))
        return false;
    bool has_kinds = (type == POPULATION_MONSTERS || type == POPULATION_ITEMS) && !lexer_at_end(lexer);
    if (has_kinds && !expect_kinds(reader, group))
        return false;
    reader_add_step(reader, STEP_POPULATION, "give %s its %s", suite->name, reader->statement->keyword);
    return true;
}
