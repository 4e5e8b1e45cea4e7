/* Lists of monsters, items and traps, wherever a statement has one. */
#include <limits.h>

#include "dungeon/language/reader.h"

enum { MOST_PLUS = 9, MOST_IN_A_BUNDLE = 99 };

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

static bool is_at_gold(struct lexer ahead)
{
    int amount;
    return (!lexer_at_number(&ahead) || lexer_expect_number(&ahead, "an amount", 0, INT_MAX, &amount)) &&
           lexer_take_phrase(&ahead, "gold");
}

/* As in "20 cursed -1 arrows". */
static bool expect_item_adjectives(struct lexer *lexer, struct thing *thing)
{
    if (is_at_gold(*lexer))
        return lexer_fail(lexer, "gold is not an item; expected it on a line of its own, as \"gold 1 of 50-80\"");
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

bool reader_expect_kind(struct reader *reader, enum population_type type, char name[POPULATION_NAME_SIZE])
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

bool reader_expect_things(struct reader *reader, enum population_type type, struct thing *things, int *count, int most)
{
    struct lexer *lexer = &reader->lexer;
    bool are_items = type == POPULATION_ITEMS || type == POPULATION_REWARD;
    do {
        if (*count == most)
            return lexer_fail(lexer, "this list is too long; expected at most %d kind%s", most, most > 1 ? "s" : "");
        struct thing *thing = &things[(*count)++];
        while (type == POPULATION_MONSTERS && take_habit(lexer, &thing->habits)) {
        }
        if ((are_items && !expect_item_adjectives(lexer, thing)) ||
            !reader_expect_kind(reader, are_items ? POPULATION_ITEMS : type, thing->name))
            return false;
        const char *excess = are_items && reader->vocabulary ? reader->vocabulary->objects_to(thing) : NULL;
        if (excess)
            return lexer_fail(lexer, "\"%s\" cannot have %s; expected it without", thing->name, excess);
        if (type == POPULATION_REWARD && lock_for(thing) < LOCK_COUNT)
            return lexer_fail(
                lexer, "a key belongs to one level, and must be there for the taking; expected it among items or loot");
        if (reader->suite.number)
            reader->plan->is_exact |= thing->habits || thing->count || thing->has_plus || thing->cursed ||
                                      type == POPULATION_TRAPS || lock_for(thing) < LOCK_COUNT;
    } while (lexer_take_character(lexer, ','));
    return true;
}

void reader_note_key(struct reader *reader, const struct thing *thing)
{
    if (reader->suite.whim == 0)
        reader_suite(reader, reader->suite.number)->keys |= 1U << lock_for(thing);
}
