/* What a seasoned player knows before the game begins: how monsters fight, and what things are good for. */
#pragma once

#include "common/buffer.h"

struct species {
    int level, armour;
    int damage;   /* The most that it can do in a turn. */
    bool shunned; /* It costs more than hit points, so it is never sought out. */
    bool pesters; /* It bites even when calm. */
    bool flies, rooted, rusts;
};

/* `letter` is from A to Z. */
const struct species *handbook_species(char letter);

enum use {
    USE_NONE,
    USE_MYSTERY, /* Its kind is not known. */
    USE_AMULET,
    USE_FOOD,
    USE_ARMOUR,
    USE_WEAPON,
    USE_BOW,
    USE_ARROW,
    USE_MISSILE,
    USE_RING,
    USE_AT_ONCE,
    USE_IDENTIFY,
    USE_UNCURSE,
    USE_MAP,
    USE_RESTORE,
    USE_HEAL,
    USE_ESCAPE,
    USE_WARD,
    USE_BOOST, /* Taken before a hard fight. */
    USE_HEX,   /* Thrown or zapped at a monster. */
};

struct article {
    const char *words; /* Found in its name. */
    enum use use;
    int merit; /* Among others of its use: an armour's value, or twice a weapon's mean damage. */
};

/* Never NULL: whatever is not in the handbook is of no use. */
const struct article *handbook_article(const char *name);
