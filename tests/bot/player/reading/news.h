/* Reads the messages. */
#pragma once

#include "common/screen/screen.h"

enum news {
    NEWS_PACK_CHANGED = 1,
    NEWS_EXPLORED = 2,
    NEWS_NO_WAY = 4,
    NEWS_TRAP_AHEAD = 8,
    NEWS_MONSTER_AHEAD = 16,
    NEWS_THREATENED = 32,
    NEWS_OUT_OF_REACH = 64,
    NEWS_UNSEEN_ATTACKER = 128,
    NEWS_KILL = 256,
    NEWS_TELEPORTED = 512,
    NEWS_NO_ROOM_HERE = 1024,
    NEWS_ANY = 2048,
};

/* What the last key's messages told. `bearing` is set with NEWS_UNSEEN_ATTACKER. */
unsigned news_read(const struct screen *screen, enum direction *bearing);
