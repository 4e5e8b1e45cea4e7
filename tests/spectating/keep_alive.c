#include "tests/spectating/keep_alive.h"

#include "game/characters/upkeep.h"
#include "game/state.h"

void keep_hero_alive(struct game *game)
{
    game->player.stomach = STOMACH_AT_START;
    if (game->hero.hit_points < game->hero.max_hit_points / 2)
        game->hero.hit_points = game->hero.max_hit_points;
}
