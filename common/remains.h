/* What a dead hero leaves for later games to find. The game makes it, and the store keeps it. */
#pragma once

#include "common/text.h"

enum { EPITAPH_SIZE = 80, REMAINS_PACK_SIZE = 1024 };

/* The words on the stone. */
struct inscription {
    int64_t game;         /* The one that they died in; 0, with no name, once that is not to be shown. */
    char name[NAME_SIZE]; /* These two are for the host to fill in. */
    char cause[EPITAPH_SIZE], epitaph[EPITAPH_SIZE];
};

struct prowess {
    int level, hit_points, armour;
    int damage; /* The mean of a blow. */
};

struct remains {
    int depth;
    struct inscription inscription;
    struct prowess prowess;
    char pack[REMAINS_PACK_SIZE]; /* The lasting name of each kind of item in it, and a comma after each. */
};
