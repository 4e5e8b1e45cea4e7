#include "tests/hangout/nurse.h"

#include "game/characters/upkeep.h"
#include "game/state.h"

void nurse_hero(struct game *game)
{
    game->player.stomach = STOMACH_AT_START;
    if (game->hero.hit_points < game->hero.max_hit_points / 2)
        game->hero.hit_points = game->hero.max_hit_points;
}
