#include "game/turn.h"

#include "game/characters/mind.h"
#include "game/characters/monster.h"
#include "game/characters/upkeep.h"
#include "game/world/place.h"
#include "game/world/sight.h"

enum { WANDERER_LEAST_TURNS = 71, WANDERER_MOST_TURNS = 118, WANDERER_CROWD = 100 };

void turn_wind_wanderer_clock(struct game *game)
{
    game->wanderer_clock = rng_between(&game->rng, WANDERER_LEAST_TURNS, WANDERER_MOST_TURNS);
}

static void tick_wanderer_clock(struct game *game)
{
    if (--game->wanderer_clock > 0)
        return;
    turn_wind_wanderer_clock(game);
    struct point at;
    if (game->monster_count >= WANDERER_CROWD ||
        !place_find(game, &game->rng, (struct place_wish){.unseen = true}, &at))
        return;
    enum monster_id kind = monster_random_kind(&game->rng, game->level->depth, true);
    struct character *wanderer = monster_add(game, &game->rng, kind, at);
    if (wanderer)
        monster_set_hunting(game, wanderer);
}

static void run_world(struct game *game)
{
    mind_move_monsters(game);
    if (!game_is_over(game))
        upkeep_hero(game);
    if (!game_is_over(game))
        tick_wanderer_clock(game);
    game->turns++;
    game->player.actions_taken = 0;
    game->scratch.turns++;
    game->scratch.hero_conditions = conditions_of(&game->hero);
}

void turn_spend(struct game *game)
{
    game->player.actions_taken++;
    while (!game_is_over(game) && game->player.actions_taken >= character_actions(game, &game->hero))
        run_world(game);
    sight_watch_monsters(game);
}

bool turn_may_go_on(const struct game *game)
{
    return !game_is_over(game) && !game->scratch.disturbed && game->scratch.turns < MOST_TURNS_OF_A_KEY;
}
