#include "tests/bot/player/handbook.h"

#include "common/memory.h"

/* clang-format off */
static const struct species bestiary['Z' + 1] = {
    ['A'] = {5, 8, 0, .shunned = true, .rusts = true},
    ['B'] = {1, 7, 2, .pesters = true, .flies = true},
    ['C'] = {4, 6, 12},                  ['D'] = {10, 11, 46},
    ['E'] = {1, 3, 2},                   ['F'] = {8, 7, 8, .shunned = true, .rooted = true},
    ['G'] = {13, 8, 27, .flies = true},  ['H'] = {1, 5, 8},
    ['I'] = {1, 1, 4},                   ['J'] = {15, 4, 32},
    ['K'] = {1, 3, 3, .flies = true},    ['L'] = {3, 2, 1},
    ['M'] = {8, 8, 34},                  ['N'] = {3, 1, 0, .shunned = true},
    ['O'] = {1, 4, 8},                   ['P'] = {8, 7, 16},
    ['Q'] = {3, 7, 10},                  ['R'] = {2, 7, 6, .shunned = true},
    ['S'] = {1, 3, 3},                   ['T'] = {6, 6, 28},
    ['U'] = {7, 12, 36},                 ['V'] = {8, 9, 10, .shunned = true},
    ['W'] = {5, 6, 6, .shunned = true},  ['X'] = {7, 3, 16},
    ['Y'] = {4, 4, 12},                  ['Z'] = {2, 2, 8},
};

/* The first that fits is taken. */
static const struct article articles[] = {
    {"Amulet", USE_AMULET, 0}, {"ration", USE_FOOD, 0}, {"plum", USE_FOOD, 0},

    {"leather armour", USE_ARMOUR, 2}, {"ring mail", USE_ARMOUR, 3},  {"studded leather", USE_ARMOUR, 3},
    {"scale mail", USE_ARMOUR, 4},     {"chain mail", USE_ARMOUR, 5}, {"splint mail", USE_ARMOUR, 6},
    {"banded mail", USE_ARMOUR, 6},    {"plate mail", USE_ARMOUR, 7},

    {"two-handed sword", USE_WEAPON, 20}, {"long sword", USE_WEAPON, 15}, {"mace", USE_WEAPON, 10},
    {"spear", USE_WEAPON, 8},             {"short bow", USE_BOW, 0},      {"arrow", USE_ARROW, 8},
    {"shuriken", USE_MISSILE, 10},        {"dagger", USE_MISSILE, 5},     {"dart", USE_MISSILE, 4},

    {"of protection", USE_RING, 5}, {"of increase damage", USE_RING, 4}, {"of slow digestion", USE_RING, 6},
    {"of dexterity", USE_RING, 3},  {"of maintain armour", USE_RING, 2}, {"of add strength", USE_RING, 1},

    {"of gain strength", USE_AT_ONCE, 0},  {"of raise level", USE_AT_ONCE, 0},    {"of enchant", USE_AT_ONCE, 0},
    {"of protect armour", USE_AT_ONCE, 0}, {"of confuse monster", USE_AT_ONCE, 0},
    {"of identify", USE_IDENTIFY, 0},      {"of remove curse", USE_UNCURSE, 0},   {"of magic mapping", USE_MAP, 0},
    {"of restore strength", USE_RESTORE, 0},

    {"of extra healing", USE_HEAL, 2},     {"of healing", USE_HEAL, 1},
    {"of banishment", USE_ESCAPE, 3},      {"scroll of teleportation", USE_ESCAPE, 2},
    {"scrolls of teleportation", USE_ESCAPE, 2}, {"of hold monster", USE_ESCAPE, 1},
    {"of scare monster", USE_WARD, 0},     {"of hulk", USE_BOOST, 2},

    {"of teleport away", USE_HEX, 9}, {"of slow monster", USE_HEX, 8},  {"of fire", USE_HEX, 7},
    {"of cold", USE_HEX, 7},          {"of lightning", USE_HEX, 7},     {"of polymorph", USE_HEX, 6},
    {"of paralysis", USE_HEX, 5},     {"of blindness", USE_HEX, 4},     {"of hallucination", USE_HEX, 4},
    {"of confusion", USE_HEX, 3},     {"of poison", USE_HEX, 2},
};
/* clang-format on */

const struct species *handbook_species(char letter)
{
    return &bestiary[(int)letter];
}

/* As a word or its plural, so that "ration" is not found in "regeneration". */
static bool mentions(const char *name, const char *words)
{
    const char *found = strstr(name, words);
    return found && (found == name || found[-1] == ' ');
}

const struct article *handbook_article(const char *name)
{
    static const struct article useless = {"", USE_NONE, 0};
    for (size_t i = 0; i < COUNT_OF(articles); i++)
        if (mentions(name, articles[i].words))
            return &articles[i];
    return &useless;
}
