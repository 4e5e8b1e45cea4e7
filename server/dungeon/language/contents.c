/* The statements that furnish a suite: its flooring, terrain and population. */
#include "dungeon/language/reader.h"

enum { MOST_IN_A_GROUP = 40, MOST_TERRAIN = 2000, MOST_GOLD = 99999 };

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

static bool expect_terrain(struct lexer *lexer, enum terrain *kind)
{
    struct word words[TERRAIN_COUNT + 5] = {{"pillar", TERRAIN_PILLAR}}, *next = words;
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_kinds[terrain].strewn)
            *next++ = (struct word){terrain_kinds[terrain].name, terrain};
    *next++ = (struct word){"pillars", TERRAIN_PILLAR};
    *next++ = (struct word){"braziers", TERRAIN_BRAZIER};
    *next++ = (struct word){"tall grass", TERRAIN_GRASS};
    int found;
    if (!lexer_expect_word(lexer, "a terrain", words, &found))
        return false;
    *kind = (enum terrain)found;
    return true;
}

bool reader_expect_details(struct reader *reader, struct population_group *group)
{
    struct lexer *lexer = &reader->lexer;
    enum population_type type = group->type;
    switch (type) {
    case POPULATION_AMULET: return true;
    case POPULATION_SIGN: return lexer_expect_text(lexer, "the sign's words", group->words, sizeof group->words);
    case POPULATION_TERRAIN: return expect_terrain(lexer, &group->terrain.kind);
    case POPULATION_GOLD:
        reader->plan->is_exact |= !lexer_at_end(lexer);
        lexer_take_phrase(lexer, "piles");
        lexer_take_phrase(lexer, "of");
        return lexer_at_end(lexer) ||
               lexer_expect_range(lexer, "an amount of gold", 1, MOST_GOLD, &group->gold.least, &group->gold.most);
    case POPULATION_BOSS:
        reader->suite.boss = group;
        return lexer_expect_title(lexer, "a name", group->boss.name, sizeof group->boss.name) &&
               (lexer_take_character(lexer, ',') ||
                lexer_fail_expecting(lexer, "a comma and its kind, as in \"boss Old Tusk, ogre\"")) &&
               reader_expect_things(reader, POPULATION_MONSTERS, group->kinds, &group->kind_count, 1);
    default:
        lexer_take_phrase(lexer, "of");
        return (lexer_at_end(lexer) && type != POPULATION_REWARD) ||
               reader_expect_things(reader, type == POPULATION_PACK ? POPULATION_MONSTERS : type, group->kinds,
                                    &group->kind_count, POPULATION_MAX_KINDS);
    }
}

bool reader_note_group(struct reader *reader, struct population_group *group)
{
    struct lexer *lexer = &reader->lexer;
    struct plan *plan = reader->plan;
    plan->is_exact |= group->type > POPULATION_TRAPS;
    if (group->type == POPULATION_ITEMS && group->kind_count == 1 && group->least > 0)
        reader_note_key(reader, &group->kinds[0]);
    bool falls = group->type == POPULATION_TERRAIN && terrain_kinds[group->terrain.kind].drops;
    for (int i = 0; group->type == POPULATION_TRAPS && i < group->kind_count; i++)
        falls |= strncmp(group->kinds[i].name, "trapdoor", strlen("trapdoor")) == 0;
    if (falls && !plan->fall_line)
        plan->fall_line = lexer->line;

    if (group->type == POPULATION_REWARD && (group->least < 2 || group->most > group->kind_count))
        return lexer_fail(lexer, "this offers %d of a list of %d; expected from 2 up to as many as are listed",
                          group->least < 2 ? group->least : group->most, group->kind_count);
    if ((group->type == POPULATION_BOSS || group->type == POPULATION_AMULET) && group->most > 1)
        return lexer_fail(lexer, "the drawing has %d of these; expected one", group->most);
    if (group->type != POPULATION_AMULET)
        return true;
    if (plan->amulet_line)
        return lexer_fail(lexer, "line %d has placed the Amulet already; expected only one", plan->amulet_line);
    if (reader->suite.whim || (reader->is_for_each_room && reader->suite.batch_rooms > 1))
        return lexer_fail(lexer, "the dungeon has exactly one Amulet; expected it for one room that is always built");
    plan->amulet_line = lexer->line;
    return true;
}

void reader_count_things(struct reader *reader, const struct population_group *group, int rooms)
{
    struct plan_draft *draft = &reader->draft;
    draft->thing_count += group->type == POPULATION_TERRAIN ? 0 : group->most * rooms;
    if (draft->thing_count > POPULATION_MAX_MARKS && !draft->overfull_line)
        draft->overfull_line = reader->lexer.line;
}

static bool expect_amount(struct lexer *lexer, struct population_group *group)
{
    enum population_type type = group->type;
    group->least = group->most = 1;
    if (type == POPULATION_BOSS || type == POPULATION_SIGN || type == POPULATION_AMULET)
        return true;
    const char *what = type == POPULATION_GOLD ? "a number of piles" : "a number";
    if (!lexer_expect_range(lexer, what, 0, type == POPULATION_TERRAIN ? MOST_TERRAIN : MOST_IN_A_GROUP, &group->least,
                            &group->most))
        return false;
    if (type != POPULATION_TERRAIN || !lexer_take_character(lexer, '%'))
        return true;
    group->terrain.in_percent = true;
    return group->most <= 100 ||
           lexer_fail(lexer, "%d%% is more than all the floor; expected at most 100%%", group->most);
}

bool read_population(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    struct suite_plan *suite = reader_suite(reader, reader->suite.number);
    if (suite->population.group_count == POPULATION_MAX_GROUPS)
        return lexer_fail(lexer, "suite \"%s\" is full; expected at most %d lines of things and terrain", suite->name,
                          POPULATION_MAX_GROUPS);
    struct population_group *group = reader_allocate(reader, sizeof *group);
    suite->population.groups[suite->population.group_count++] = group;
    group->type = reader->statement->population;
    suite->is_stocked |= group->type != POPULATION_TERRAIN;
    if (!expect_amount(lexer, group) || !reader_expect_details(reader, group) || !reader_note_group(reader, group))
        return false;
    const char *what =
        group->type == POPULATION_TERRAIN ? terrain_kinds[group->terrain.kind].name : reader->statement->keyword;
    struct step *step = reader_add_step(reader, STEP_POPULATION, "give %s%s its %s",
                                        reader->is_for_each_room ? "a room of " : "", suite->name, what);
    reader_count_things(reader, group, reader->is_for_each_room ? reader->suite.batch_rooms : 1);
    step->group = group;
    step->batch = reader->is_for_each_room ? reader->suite.batch : 0;
    return true;
}

bool read_with(struct reader *reader)
{
    if (!reader->suite.batch)
        return lexer_fail(&reader->lexer, "\"with\" stocks each room of the line above; expected a \"room\" first, "
                                          "other than a maze, with no \"use\" of several patterns between");
    reader->plan->is_exact = reader->is_for_each_room = true;
    bool is_sound = reader_read_statement(reader);
    reader->is_for_each_room = false;
    return is_sound;
}
