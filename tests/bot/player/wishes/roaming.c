/* Wishes about getting somewhere. The game's own comforts do the walking. */
#include "tests/bot/player/wishes/wishes.h"

static bool knows_way_on(const struct bot *bot)
{
    return wishes_stairs_key(bot) && bot->chart.has_stairs && !bot->plans.stairs_barred;
}

/* Each time it takes the next of them, in case there are two. */
static bool step_on_trap(struct bot *bot)
{
    for (int turn = 1; turn <= DIRECTION_COUNT; turn++) {
        enum direction direction = direction_turn(bot->heading, turn);
        if (chart_ground(&bot->chart, point_step(bot->chart.hero, direction)) == GROUND_TRAP &&
            chart_allows_step(&bot->chart, bot->chart.hero, direction))
            return mind_step(bot, direction);
    }
    return false;
}

/* The game stops short of a monster or a known trap, and leaves the choice to the player. */
bool wish_to_get_past(struct bot *bot)
{
    if (bot->news & NEWS_MONSTER_AHEAD)
        return mind_type(bot, "<tab>");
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

bool wish_to_wait_it_out(struct bot *bot)
{
    return mind_is(bot, STATE_BLIND | STATE_CONFUSED | STATE_LEVITATING) && mind_type(bot, "99s");
}

bool wish_to_take_the_amulet(struct bot *bot)
{
    struct chart *chart = &bot->chart;
    if (!chart->has_amulet || mind_is(bot, STATE_AMULET) || bot->kit.count == KIT_SIZE)
        return false;
    if (point_equal(chart->hero, chart->amulet))
        return mind_type(bot, ",");
    chart_survey(chart, FOE_RANGE);
    const struct square *amulet = chart_reached(chart, chart->amulet);
    return amulet && mind_step(bot, amulet->first_step);
}

/* On the way down it leaves nothing unexplored, unless it is starving. On the way up there is nothing to stay for. */
bool wish_to_take_the_stairs(struct bot *bot)
{
    return knows_way_on(bot) && (bot->plans.explored || mind_is(bot, STATE_AMULET | STATE_WEAK)) &&
           mind_type(bot, "%s", wishes_stairs_key(bot));
}

bool wish_to_explore(struct bot *bot)
{
    return !bot->plans.explored && mind_type(bot, "x");
}
