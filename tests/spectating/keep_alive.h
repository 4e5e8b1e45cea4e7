/* Keeps a hero alive for longer than any lasts unaided. */
#pragma once

#include "game/game.h"

/* Feeds the hero, and heals one who is badly hurt. */
void keep_hero_alive(struct game *game);
