/* Goals about getting somewhere. The game's own comforts do the walking. */
#include "tests/bot/player/goals/goals.h"

static bool knows_way_on(const struct bot *bot)
{
    return goals_stairs_key(bot) && bot->map.has_stairs && !bot->plans.stairs_barred;
}

/* Each time it takes the next of them, in case there are two. */
static bool step_on_trap(struct bot *bot)
{
    for (int turn = 1; turn <= DIRECTION_COUNT; turn++) {
        enum direction direction = direction_turn(bot->heading, turn);
        if (known_map_ground(&bot->map, point_step(bot->map.hero, direction)) == GROUND_TRAP &&
            known_map_allows_step(&bot->map, bot->map.hero, direction))
            return bot_step(bot, direction);
    }
    return false;
}

/* The game stops short of a monster or a known trap, and leaves the choice to the player. */
bool try_to_get_past(struct bot *bot)
{
    if (bot->news & NEWS_MONSTER_AHEAD)
        return bot_type(bot, "<tab>");
    if (!(bot->news & NEWS_TRAP_AHEAD))
        return false;
    /* A teleport trap cannot be crossed, so every other time it looks for another way. */
    if (!bot->plans.explored && (knows_way_on(bot) || ++bot->plans.traps_met % 2 == 0)) {
        bot->plans.explored = true;
        return false;
    }
    bot->plans.has_hunch = false;
    return step_on_trap(bot);
}

bool try_to_wait_it_out(struct bot *bot)
{
    return bot_is(bot, STATE_BLIND | STATE_CONFUSED | STATE_LEVITATING) && bot_type(bot, "99s");
}

bool try_to_take_the_amulet(struct bot *bot)
{
    struct known_map *map = &bot->map;
    if (!map->has_amulet || bot_is(bot, STATE_AMULET) || bot->inventory.count == KIT_SIZE)
        return false;
    if (point_equal(map->hero, map->amulet))
        return bot_type(bot, ",");
    known_map_survey(map, FOE_RANGE);
    const struct square *amulet = known_map_reached(map, map->amulet);
    return amulet && bot_step(bot, amulet->first_step);
}

/* On the way down it leaves nothing unexplored, unless it is starving. On the way up there is nothing to stay for. */
bool try_to_take_the_stairs(struct bot *bot)
{
    return knows_way_on(bot) && (bot->plans.explored || bot_is(bot, STATE_AMULET | STATE_WEAK)) &&
           bot_type(bot, "%s", goals_stairs_key(bot));
}

bool try_to_explore(struct bot *bot)
{
    return !bot->plans.explored && bot_type(bot, "x");
}
