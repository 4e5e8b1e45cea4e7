#include "game/rules/world/arrival.h"

#include "game/rules/characters/hero.h"
#include "game/rules/items/item.h"
#include "game/rules/party/presence.h"
#include "game/rules/party/scaling.h"
#include "game/rules/turn.h"
#include "game/rules/world/discovery.h"
#include "game/rules/world/ground.h"
#include "game/rules/world/populate.h"

static const char *const depth_milestones[DUNGEON_DEPTH + 1] = {
    [5] = "reached level 5",
    [10] = "reached level 10",
    [15] = "reached level 15",
    [20] = "reached level 20",
};

void arrival_clear_level(struct game *game)
{
    for (int i = 0; i < game->monster_count; i++) {
        item_list_destroy(game, &game->monsters[i]->pack);
        free(game->monsters[i]);
    }
    item_list_destroy(game, &game->floor);
    free(game->floor_index);
    free(game->monsters);
    free(game->traps);
    free(game->signs);
    game->signs = NULL;
    level_free(game->level);
    game->level = NULL;
    game->floor_index = NULL;
    game->monsters = NULL;
    game->traps = NULL;
    game->monster_count = game->trap_count = game->sign_count = 0;
}

/* The hero forgets all that names a place on the old level, and looks about the new one. */
static void arrive(struct game *game, struct hero *hero)
{
    if (hero_has_ended(hero) && game_is_party(game)) {
        hero->input.order = hero->input.last_order = (struct game_order){0};
        return;
    }
    if (game_is_party(game) && !hero->this_key.is_own) {
        hero_set_mode(hero, MODE_COMMAND);
        tell(game, hero, TONE_HEADING, "The party comes to level %d.", game->level->depth);
        hero->alarm_step = game->step;
    }
    hero->awaits = 0;
    hero->owes_round = false;
    hero->input.order = hero->input.last_order = (struct game_order){0};
    hero->body.conditions[CONDITION_STUCK] = 0;
    hero->this_key.trail_length = 0;
    hero->this_key.foe = NULL;
    hero->this_key.disturbed = true;
    if (game->level->depth > game->deepest)
        hero->this_key.milestone =
            game_is_at_bottom(game) ? "reached the bottom of the dungeon" : depth_milestones[game->level->depth];
    if (game->level->depth > game->deepest && hero->this_key.milestone)
        timeline_note(game, hero, "%s", hero->this_key.milestone);
    hero_feed_by_amulet(game, hero);
    if (*game_rules(game)->arrival && !game->is_revisit)
        tell(game, hero, TONE_MAGIC, "%s", game_rules(game)->arrival);
    discovery_refresh(game, hero);
    hero->this_key.sighted = false;
}

/* Their keys are treasure too, and are not there a second time. */
static void open_locks(struct level *level)
{
    for (struct space *space = level->spaces; space < level->spaces + level->width * level->height; space++)
        if (terrain_is_lock(space->terrain))
            space->terrain = TERRAIN_DOOR;
}

static void build(struct game *game, int depth)
{
    bool climbs = party_has_amulet(game) && dungeon_has_climbing_plan(game->dungeon, depth);
    game->level =
        dungeon_build(game->dungeon, game->seed, depth, game->variants[depth] + (climbs ? VARIANT_CLIMBING : 0));
    game->is_revisit = climbs ? game->climbed >> depth & 1 : game->visits[depth] > 0;
    game->climbed |= (uint32_t)climbs << depth;
    game->is_mapped = game->has_fire = false;
    game->keys = game->marked_by = 0;
    game->marked = (struct point){0, 0};
    if (!game->level->has_sightlines)
        return;
    if (game->is_revisit)
        open_locks(game->level);
    ground_cast_glow(game, map_bounds(game->level));
}

void arrival_at_depth(struct game *game, int depth)
{
    arrival_clear_level(game);
    game->stale.all = true;
    build(game, depth);
    EACH_HERO (hero, game)
        if (hero->presence == PRESENCE_ON_STAIRS)
            hero->presence = PRESENCE_ON_MAP;
    populate_level(game);
    if (game_is_party(game)) {
        presence_spread_out(game);
        scaling_fill_level(game);
    }
    turn_wind_wanderer_clock(game);
    EACH_HERO (hero, game)
        arrive(game, hero);
    game->visits[depth] = int_min(game->visits[depth] + 1, NUMBER_LIMIT);
    game->deepest = int_max(game->deepest, depth);
}
