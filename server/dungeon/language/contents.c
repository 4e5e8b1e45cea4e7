/* The statements that furnish a suite: its flooring, terrain and population. */
#include "dungeon/language/reader.h"

enum { MOST_IN_A_GROUP = 40, MOST_TERRAIN = 2000, MOST_PLUS = 9, MOST_IN_A_BUNDLE = 99, MOST_GOLD = 99999 };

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

static void note_exact(struct reader *reader, bool is_new)
{
    if (reader->plan && reader->suite.number)
        reader->plan->is_exact |= is_new;
}

/* LOCK_COUNT if it is no key. */
static int lock_for(const struct thing *thing)
{
    int lock = 0;
    while (lock < LOCK_COUNT && strcmp(thing->name, terrain_kinds[FIRST_LOCK + lock].key) != 0)
        lock++;
    return lock;
}

static bool take_habit(struct lexer *lexer, unsigned *habits)
{
    for (int i = 0; i < HABIT_COUNT; i++)
        if (lexer_take_phrase(lexer, habit_names[i])) {
            *habits |= 1U << i;
            return true;
        }
    return false;
}

/* As in "20 cursed -1 arrows". */
static bool expect_item_adjectives(struct lexer *lexer, struct thing *thing)
{
    if (lexer_at_number(lexer) && !lexer_expect_number(lexer, "a count", 1, MOST_IN_A_BUNDLE, &thing->count))
        return false;
    thing->cursed = lexer_take_phrase(lexer, "cursed");
    int sign = lexer_take_character(lexer, '+') ? 1 : lexer_take_character(lexer, '-') ? -1 : 0;
    if (sign && !lexer_expect_number(lexer, "a plus", 0, MOST_PLUS, &thing->plus))
        return false;
    thing->plus *= sign;
    thing->has_plus = sign != 0;
    thing->cursed |= lexer_take_phrase(lexer, "cursed");
    return true;
}

static bool expect_name(struct reader *reader, enum population_type type, char name[POPULATION_NAME_SIZE])
{
    struct lexer *lexer = &reader->lexer;
    const char *what = type == POPULATION_MONSTERS ? "a monster's name"
                       : type == POPULATION_TRAPS  ? "a kind of trap"
                                                   : "an item's name or category";
    char nearest[POPULATION_NAME_SIZE] = "";
    return lexer_expect_list_item(lexer, what, name, POPULATION_NAME_SIZE) &&
           (!reader->vocabulary || reader->vocabulary->knows(type, name, nearest) ||
            lexer_fail(lexer, "the game has no \"%s\"; expected %s. Did you mean \"%s\"?", name, what, nearest));
}

/* POPULATION_REWARD is for items that may not be keys. */
bool reader_expect_things(struct reader *reader, enum population_type type, struct thing *things, int *count, int most)
{
    struct lexer *lexer = &reader->lexer;
    bool are_items = type == POPULATION_ITEMS || type == POPULATION_REWARD;
    do {
        if (*count == most)
            return lexer_fail(lexer, "this list is too long; expected at most %d kinds", most);
        struct thing *thing = &things[(*count)++];
        while (type == POPULATION_MONSTERS && take_habit(lexer, &thing->habits)) {
        }
        if ((are_items && !expect_item_adjectives(lexer, thing)) ||
            !expect_name(reader, are_items ? POPULATION_ITEMS : type, thing->name))
            return false;
        const char *excess = are_items && reader->vocabulary ? reader->vocabulary->objects_to(thing) : NULL;
        if (excess)
            return lexer_fail(lexer, "\"%s\" cannot have %s; expected it without", thing->name, excess);
        if (type == POPULATION_REWARD && lock_for(thing) < LOCK_COUNT)
            return lexer_fail(
                lexer, "a key belongs to one level, and must be there for the taking; expected it among items or loot");
        note_exact(reader, thing->habits || thing->count || thing->has_plus || thing->cursed ||
                               type == POPULATION_TRAPS || lock_for(thing) < LOCK_COUNT);
    } while (lexer_take_character(lexer, ','));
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
        note_exact(reader, !lexer_at_end(lexer));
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

static void note_key(struct reader *reader, const struct thing *thing)
{
    if (reader->suite.whim == 0)
        reader_suite(reader, reader->suite.number)->keys |= 1U << lock_for(thing);
}

bool reader_note_group(struct reader *reader, struct population_group *group)
{
    struct lexer *lexer = &reader->lexer;
    struct plan *plan = reader->plan;
    note_exact(reader, group->type > POPULATION_TRAPS);
    if (group->type == POPULATION_ITEMS && group->kind_count == 1 && group->least > 0)
        note_key(reader, &group->kinds[0]);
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
    plan->amulet_line = lexer->line;
    return true;
}

static bool expect_amount(struct lexer *lexer, struct population_group *group)
{
    enum population_type type = group->type;
    group->least = group->most = 1;
    if (type == POPULATION_BOSS || type == POPULATION_SIGN || type == POPULATION_AMULET)
        return true;
    if (!lexer_expect_range(lexer, "a number", 0, type == POPULATION_TERRAIN ? MOST_TERRAIN : MOST_IN_A_GROUP,
                            &group->least, &group->most))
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
        return lexer_fail(lexer, "suite \"%s\" is full; expected at most %d lines of monsters, items, gold and traps",
                          suite->name, POPULATION_MAX_GROUPS);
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
    step->group = group;
    step->batch = reader->is_for_each_room ? reader->suite.batch : 0;
    return true;
}

bool read_with(struct reader *reader)
{
    if (!reader->suite.batch)
        return lexer_fail(&reader->lexer,
                          "\"with\" stocks each room of the line above; expected a \"room\" first, other than a maze");
    reader->plan->is_exact = reader->is_for_each_room = true;
    bool is_sound = reader_read_statement(reader);
    reader->is_for_each_room = false;
    return is_sound;
}

static bool expect_boss(struct reader *reader)
{
    return reader->suite.boss ||
           lexer_fail(&reader->lexer, "\"%s\" is about a boss; expected a \"boss\" above it in this suite",
                      reader->statement->keyword);
}

/* As "health 40, armour 5, swift, summons jackal". */
bool read_strengths(struct reader *reader)
{
    enum { HEALTH, LEVEL, ARMOUR, DAMAGE, SUMMONS, FIRST_HABIT };
    static const int mosts[] = {[HEALTH] = 9999, [LEVEL] = 30, [ARMOUR] = 30, [DAMAGE] = 99};
    struct word words[FIRST_HABIT + HABIT_COUNT + 2] = {
        {"health", HEALTH}, {"level", LEVEL}, {"armour", ARMOUR}, {"damage", DAMAGE}, {"summons", SUMMONS}};
    for (int i = 0; i < HABIT_COUNT; i++)
        words[FIRST_HABIT + i] = (struct word){habit_names[i], FIRST_HABIT + i};
    words[FIRST_HABIT + HABIT_COUNT] = (struct word){"armor", ARMOUR};
    struct lexer *lexer = &reader->lexer;
    if (!expect_boss(reader))
        return false;
    struct boss *boss = &reader->suite.boss->boss;
    int *const figures[] = {
        [HEALTH] = &boss->health, [LEVEL] = &boss->level, [ARMOUR] = &boss->armour, [DAMAGE] = &boss->damage};
    do {
        int word;
        if (!lexer_expect_word(lexer, "a strength", words, &word))
            return false;
        lexer_take_character(lexer, '+');
        if (word >= FIRST_HABIT)
            reader->suite.boss->kinds[0].habits |= 1U << (word - FIRST_HABIT);
        else if (word == SUMMONS ? !expect_name(reader, POPULATION_MONSTERS, boss->summons)
                                 : !lexer_expect_number(lexer, "a number", 1, mosts[word], figures[word]))
            return false;
    } while (lexer_take_character(lexer, ','));
    return true;
}

bool read_loot(struct reader *reader)
{
    if (!expect_boss(reader))
        return false;
    struct boss *boss = &reader->suite.boss->boss;
    if (!reader_expect_things(reader, POPULATION_ITEMS, boss->loot, &boss->loot_count, POPULATION_MAX_KINDS))
        return false;
    for (int i = 0; i < boss->loot_count; i++)
        note_key(reader, &boss->loot[i]);
    return true;
}
