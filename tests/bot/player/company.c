/* Looking after the rest of a party. */
#include "tests/bot/player/bot.h"
#include "tests/bot/player/goals.h"

enum { FIT_TO_HELP = 60, MOST_RESCUES = 100 };

static const struct friend_fact *friend_who_is(const struct bot *bot, const char *state)
{
    const struct fact_rows *list = &bot->screen->facts.lists[FACT_FRIENDS];
    for (int i = 0; i < list->count; i++)
        if (text_is(list->friends[i].state, state))
            return &list->friends[i];
    return NULL;
}

bool bot_is_idle(const struct screen *screen)
{
    const struct vitals *vitals = &screen->facts.vitals;
    const struct fact_rows *list = &screen->facts.lists[FACT_FRIENDS];
    bool is_anyone_coming = false;
    for (int i = 0; i < list->count; i++)
        is_anyone_coming |= list->friends[i].hp > 0 && !text_is(list->friends[i].state, "stairs");
    return vitals_have(vitals, "waiting") || vitals_have(vitals, "fallen") ||
           (vitals_have(vitals, "stairs") && is_anyone_coming);
}

/* On the stairs it has a choice only when nobody is left to come, and goes back for an Amulet that was dropped. */
bool company_return(struct bot *bot)
{
    if (bot_is(bot, "stairs") && !bot_place(bot, "amulet") && bot->refusals[bot->goal] == 0)
        return bot_take_stairs(bot);
    return (bot_is(bot, "stairs") || bot_is(bot, "away")) && bot_type(bot, ".");
}

bool company_raise(struct bot *bot)
{
    return bot_is_offered(bot, '+') && bot_type(bot, "+y");
}

bool company_help(struct bot *bot)
{
    if (bot->screen->facts.lists[FACT_FRIENDS].count == 0 || bot_health(bot) < FIT_TO_HELP || bot_is_diving(bot))
        return false;
    EACH_MONSTER (monster, bot) {
        if (!text_is(monster->mood, "hostile") || handbook_says(monster, TRAIT_ROOTED) ||
            bot->visit.rescues++ > MOST_RESCUES)
            continue;
        /* A click on the monster itself would take one step only. */
        return point_range(bot->at, monster->at) <= 2
                   ? bot_type(bot, "<tab>")
                   : bot_click(bot,
                               (struct point){monster->at.x + (bot->at.x > monster->at.x ? 1 : -1), monster->at.y});
    }
    return false;
}

bool company_share_food(struct bot *bot)
{
    const struct friend_fact *friend = friend_who_is(bot, "hungry");
    if (!friend || bot_count(bot, USE_FOOD) == 0)
        return false;
    if (bot->refusals[bot->goal] == 0)
        return bot_type(bot, "G%d", friend->seat + 1);
    return bot_type(bot, "p%s%d", bot_best(bot, USE_FOOD)->fact->letter, friend->seat + 1);
}
