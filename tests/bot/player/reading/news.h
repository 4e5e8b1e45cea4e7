/* Reads the messages. */
#pragma once

#include "common/screen/screen.h"

enum news {
    NEWS_PACK_CHANGED = 1 << 0,
    NEWS_EXPLORED = 1 << 1,
    NEWS_NO_WAY = 1 << 2,
    NEWS_TRAP_AHEAD = 1 << 3,
    NEWS_MONSTER_AHEAD = 1 << 4,
    NEWS_THREATENED = 1 << 5,
    NEWS_UNSEEN_ATTACKER = 1 << 6,
    NEWS_KILL = 1 << 7,
    NEWS_TELEPORTED = 1 << 8,
    NEWS_NO_ROOM_HERE = 1 << 9,
    NEWS_UNSEEN_STRUCK = 1 << 10,
    NEWS_ATTACKED = 1 << 11, /* Told by a miss, or by the loss of hit points. */
    NEWS_ANY = 1 << 12,
};

/* What the last key's messages told. `bearing` is set with NEWS_UNSEEN_ATTACKER. */
unsigned news_read(const struct screen *screen, enum direction *bearing);
