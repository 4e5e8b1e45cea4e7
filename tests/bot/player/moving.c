/* Getting through the dungeon, which the game's own commands do most of. */
#include "common/memory.h"
#include "tests/bot/player/goals.h"

enum { HUNGRY_PERCENT = 15, HALF_HEALTHY = 50, SHORT_WALK = 8, SPARE_MEALS = 2, MOST_VIGILS = 60 };

static bool is_short_of_food(struct bot *bot)
{
    return bot_count(bot, USE_FOOD) == 0 && bot->vitals.food <= HUNGRY_PERCENT;
}

bool moving_rest(struct bot *bot)
{
    bool is_impaired =
        bot_is(bot, "confused") || bot_is(bot, "blind") || bot_is(bot, "hallucinating") || bot_is(bot, "levitating");
    if (!bot_is_offered(bot, 'Z') || (bot->visit.restless_keys > 0 && !bot->is_lazy) ||
        (!is_impaired && bot_health(bot) >= (is_short_of_food(bot) ? HALF_HEALTHY : HEALTHY)))
        return false;
    /* The stairs are the safest bed. */
    const struct place_fact *stairs = bot_place(bot, "stairs");
    if (!bot->is_lazy && !is_impaired && stairs && !bot_is_on_ward(bot) && !bot_is_on_stairs(bot) &&
        (bot_is_diving(bot) || point_range(stairs->at, bot->at) <= SHORT_WALK) && bot->refusals[bot->goal] == 0)
        return bot_click(bot, stairs->at);
    return bot_type(bot, "Z");
}

/* On a scroll of scare monster every wanderer is experience for nothing, as long as the food lasts. */
bool moving_camp(struct bot *bot)
{
    if (!bot_is_on_ward(bot) || bot_is(bot, "amulet") || bot_count(bot, USE_FOOD) < SPARE_MEALS ||
        bot->visit.vigils++ > MOST_VIGILS)
        return false;
    return bot_type(bot, "100s");
}

bool moving_fetch_amulet(struct bot *bot)
{
    const struct place_fact *amulet = bot_place(bot, "amulet");
    return amulet && bot_click(bot, amulet->at);
}

/* Roughly in points of armour, doubled. */
static int gain_from(struct bot *bot, const struct place_fact *reward)
{
    struct article article = handbook_article_named(reward->name);
    const struct thing *best = bot_best(bot, article.use);
    switch (article.use) {
    case USE_WEAPON: return article.merit - (best ? best->merit : 0);
    case USE_ARMOUR: return 2 * (article.merit - (best ? best->merit : 0));
    case USE_RING: return article.merit / 2;
    case USE_NONE: return 0;
    default: return 3;
    }
}

bool moving_claim_reward(struct bot *bot)
{
    const struct fact_rows *list = &bot->screen->facts.lists[FACT_PLACES];
    const struct place_fact *best = NULL;
    for (int i = 0; i < list->count; i++)
        if (text_is(list->places[i].category, "reward") &&
            (!best || gain_from(bot, &list->places[i]) > gain_from(bot, best) ||
             (gain_from(bot, &list->places[i]) == gain_from(bot, best) && list->places[i].at.x < best->at.x)))
            best = &list->places[i];
    return best && (point_equal(best->at, bot->at) ? bot_type(bot, ",") : bot_click(bot, best->at));
}

bool moving_explore(struct bot *bot)
{
    bool knows_way_on = bot_is_offered(bot, '>') || bot_is_offered(bot, '<');
    if (knows_way_on && (bot->is_lazy ? bot_is(bot, "amulet") : bot_is_diving(bot) && !bot_place(bot, "food")))
        return false;
    return bot_type(bot, "x");
}

/* One that was left alive goes back to its post, which may be out of sight of where it was. */
bool moving_seek_boss(struct bot *bot)
{
    static const int sweep[] = {0, 9, -9, 18, -18};
    struct point at = bot->visit.lair;
    if (at.x == 0)
        return false;
    if (bot->refusals[bot->goal] > 0)
        bot->visit.sweeps = (bot->visit.sweeps + 1) % (int)COUNT_OF(sweep);
    at.x = int_clamp(at.x + sweep[bot->visit.sweeps], 0, bot->ground.bounds.width - 1);
    return bot_click(bot, at);
}

/* Asked again, x takes risks and searches. */
bool moving_search(struct bot *bot)
{
    return bot_type(bot, "x");
}
