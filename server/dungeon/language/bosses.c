/* The statements that say more of the boss above them. */
#include "dungeon/language/reader.h"

static bool expect_boss(struct reader *reader)
{
    return reader->suite.boss || lexer_fail(&reader->lexer,
                                            "\"%s\" is about a boss; expected a \"boss\" above it in this suite, with "
                                            "no \"use\" of several patterns between",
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
        if (word == SUMMONS ? *boss->summons : word < SUMMONS && *figures[word])
            return lexer_fail(lexer, "this boss has its %s already; expected it once", word_for(words, word));
        if (word >= FIRST_HABIT)
            reader->suite.boss->kinds[0].habits |= 1U << (word - FIRST_HABIT);
        else if (word == SUMMONS ? !reader_expect_kind(reader, POPULATION_MONSTERS, boss->summons)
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
        reader_note_key(reader, &boss->loot[i]);
    return true;
}
