/* What a seasoned player knows that the Screen does not say: what things are good for, and a few monsters' ways. */
#pragma once

#include "common/screen/facts.h"

enum trait {
    TRAIT_RUSTS = 1,
    TRAIT_ROOTED = 2,
    TRAIT_ROBS = 4,  /* Of more than hit points. */
    TRAIT_ALOOF = 8, /* Does its harm from afar, so it is no use waiting for it. */
    TRAIT_FIREPROOF = 16,
    TRAIT_PLODS = 32,
};

bool handbook_says(const struct monster_fact *monster, enum trait trait);

/* It has a name of its own, and a key. */
bool handbook_is_boss(const struct monster_fact *monster);

enum use {
    USE_NONE,
    USE_MYSTERY, /* Its kind is not known. */
    USE_KEEP,
    USE_FOOD,
    USE_ARMOUR,
    USE_WEAPON,
    USE_BOW,
    USE_ARROW,
    USE_MISSILE,
    USE_RING,
    USE_AT_ONCE,
    USE_STRENGTH,
    USE_ON_WEAPON,
    USE_ON_ARMOUR,
    USE_IDENTIFY,
    USE_UNCURSE,
    USE_MAP,
    USE_RESTORE,
    USE_HEAL,
    USE_ESCAPE,
    USE_WARD,
    USE_BOOST, /* Taken before a hard fight. */
    USE_HEX,   /* Thrown or zapped at a monster, once in a fight. */
    USE_BOLT,
};

struct article {
    const char *category, *kind;
    enum use use;
    int merit; /* Among others of its use: an armour's value, or twice a weapon's mean damage. */
};

/* From its name alone, which is all that the Screen gives of an item on the floor. */
struct article handbook_article_named(const char *name);
bool handbook_can_rust(const struct item_fact *armour);
/* With the item's known pluses in its merit. What is not in the handbook is kept, unless it is magic. */
struct article handbook_article(const struct item_fact *item);
