#include "tests/spectating/keep_alive.h"

#include "game/model/state.h"

void keep_hero_alive(struct game *game)
{
    game->heroes->stomach = STOMACH_AT_START;
    if (game->heroes->body.hit_points < game->heroes->body.max_hit_points / 2)
        game->heroes->body.hit_points = game->heroes->body.max_hit_points;
}
