#include "game/world/arrival.h"

#include "game/check.h"
#include "game/turn.h"
#include "game/world/populate.h"
#include "game/world/sight.h"

static const char *const depth_milestones[DUNGEON_DEPTH + 1] = {
    [5] = "reached level 5",
    [10] = "reached level 10",
    [15] = "reached level 15",
    [20] = "reached level 20",
    [DUNGEON_DEPTH] = "reached the bottom of the dungeon",
};

void arrival_clear_level(struct game *game)
{
    for (int i = 0; i < game->monster_count; i++)
        item_list_destroy(game, &game->monsters[i].pack);
    item_list_destroy(game, &game->floor);
    free(game->monsters);
    free(game->traps);
    if (game->level)
        level_free(game->level);
    game->level = NULL;
    game->monsters = NULL;
    game->traps = NULL;
    game->monster_count = game->trap_count = 0;
}

/* Forgets all that names a place on the old level. */
static void forget_places(struct game *game)
{
    game->input.order = game->input.last_order = (struct order){0};
    game->hero.conditions[CONDITION_STUCK] = 0;
    game->scratch.trail_length = game->scratch.foe = 0;
    game->scratch.all_stale = game->scratch.disturbed = true;
    game->scratch.sighted = false;
}

void arrival_at_depth(struct game *game, int depth)
{
    arrival_clear_level(game);
    forget_places(game);
    game->level = dungeon_build(game->dungeon, game->seed, depth, game->variants[depth]);
    populate_level(game);
    game->visits[depth] = int_min(game->visits[depth] + 1, CHECK_NUMBER_LIMIT);
    if (depth > game->deepest) {
        game->deepest = depth;
        game->scratch.milestone = depth_milestones[depth];
    }
    turn_wind_wanderer_clock(game);
    sight_refresh(game);
    game->scratch.sighted = false;
}
