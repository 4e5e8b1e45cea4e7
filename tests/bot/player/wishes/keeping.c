/* Wishes about the hero's health and belongings. */
#include "tests/bot/player/wishes/wishes.h"

enum { SPARE_SLOTS = 3, HANDS = 2, RESTED_PERCENT = 90, RESTED_PERCENT_WITHOUT_FOOD = 50 };

static bool is_rested(const struct bot *bot)
{
    int enough =
        kit_best(&bot->kit, USE_FOOD) || mind_is(bot, STATE_AMULET) ? RESTED_PERCENT : RESTED_PERCENT_WITHOUT_FOOD;
    return 100 * bot->vitals.hit_points >= enough * bot->vitals.max_hit_points;
}

static bool is_at_leisure(const struct bot *bot)
{
    return bot->chart.monster_count == 0 && is_rested(bot);
}

bool wish_to_eat(struct bot *bot)
{
    return mind_is(bot, STATE_HUNGRY) && mind_use(bot, 'e', kit_best(&bot->kit, USE_FOOD));
}

static bool change_to_best(struct bot *bot, char command, enum use use)
{
    const struct thing *best = kit_best(&bot->kit, use), *current = kit_in_use(&bot->kit, use);
    return best != current && !(current && current->cursed) && mind_use(bot, command, best);
}

bool wish_to_wield(struct bot *bot)
{
    const struct thing *bow = kit_in_use(&bot->kit, USE_BOW);
    return !(bow && bow->cursed) && change_to_best(bot, 'w', USE_WEAPON);
}

bool wish_to_wear(struct bot *bot)
{
    return bot->chart.monster_count == 0 && change_to_best(bot, 'W', USE_ARMOUR);
}

bool wish_to_put_on_a_ring(struct bot *bot)
{
    const struct thing *spare = NULL, *worn = NULL;
    int worn_count = 0;
    for (const struct thing *thing = bot->kit.things; thing < bot->kit.things + bot->kit.count; thing++) {
        worn_count += thing->sort == SORT_RING && thing->in_use;
        if (thing->use == USE_RING && thing->in_use && !thing->cursed)
            worn = thing;
        else if (thing->use == USE_RING && !thing->in_use && (!spare || thing->merit > spare->merit))
            spare = thing;
    }
    /* Rings eat, so they come off when the food runs out. */
    if (!kit_best(&bot->kit, USE_FOOD))
        return mind_use(bot, 'R', worn);
    return worn_count < HANDS && mind_use(bot, 'P', spare);
}

static bool is_cursed(const struct kit *kit)
{
    for (int i = 0; i < kit->count; i++)
        if (kit->things[i].cursed && kit->things[i].in_use)
            return true;
    return false;
}

/* The cures for curses and weakness do nothing until they are needed, so they hide among the things tried in vain. */
bool wish_to_be_cured(struct bot *bot)
{
    const struct kit *kit = &bot->kit;
    if (mind_is(bot, STATE_BLIND) && mind_use(bot, 'q', kit_best(kit, USE_HEAL)))
        return true;
    if (bot->vitals.lost_strength > 0 &&
        (mind_use(bot, 'q', kit_best(kit, USE_RESTORE)) || mind_use(bot, 'q', kit_mystery(kit, SORT_POTION, true))))
        return true;
    return is_cursed(kit) &&
           (mind_use(bot, 'r', kit_best(kit, USE_UNCURSE)) || mind_use(bot, 'r', kit_mystery(kit, SORT_SCROLL, true)));
}

bool wish_to_rest(struct bot *bot)
{
    return !is_rested(bot) && !mind_is(bot, STATE_HUNGRY) && mind_type(bot, "Z");
}

bool wish_to_improve(struct bot *bot)
{
    const struct thing *thing = kit_best(&bot->kit, USE_AT_ONCE);
    return thing && mind_use(bot, thing->sort == SORT_POTION ? 'q' : 'r', thing);
}

/* Scrolls first, since one of them may name a potion. */
bool wish_to_experiment(struct bot *bot)
{
    const struct kit *kit = &bot->kit;
    if (!is_at_leisure(bot))
        return false;
    if (kit_best(kit, USE_MYSTERY) && mind_use(bot, 'r', kit_best(kit, USE_IDENTIFY)))
        return true;
    /* A potion may cost hundreds of turns of blindness, so it waits for food in hand and a few levels of experience. */
    enum { LEAST_LEVEL = 3 };
    return bot->vitals.level >= LEAST_LEVEL &&
           (mind_use(bot, 'r', kit_mystery(kit, SORT_SCROLL, false)) ||
            (kit_best(kit, USE_FOOD) && mind_use(bot, 'q', kit_mystery(kit, SORT_POTION, false))));
}

static int worth_keeping(const struct kit *kit, const struct thing *thing)
{
    enum { JUNK, SPARE, HANDY, PRECIOUS, INDISPENSABLE };
    switch (thing->use) {
    case USE_NONE: return thing->in_use ? INDISPENSABLE : JUNK;
    case USE_WEAPON:
    case USE_BOW:
    case USE_ARROW:
    case USE_MISSILE:
    case USE_ARMOUR: return thing->in_use ? INDISPENSABLE : thing == kit_best(kit, thing->use) ? PRECIOUS : SPARE;
    case USE_AMULET:
    case USE_FOOD: return INDISPENSABLE;
    case USE_HEAL:
    case USE_ESCAPE: return PRECIOUS;
    default: return thing->in_use ? INDISPENSABLE : HANDY;
    }
}

bool wish_to_travel_light(struct bot *bot)
{
    const struct kit *kit = &bot->kit;
    if (kit->count <= KIT_SIZE - SPARE_SLOTS)
        return false;
    if (bot->news & NEWS_NO_ROOM_HERE)
        return false;
    const struct thing *least = kit->things;
    for (const struct thing *thing = kit->things; thing < kit->things + kit->count; thing++)
        if (worth_keeping(kit, thing) < worth_keeping(kit, least))
            least = thing;
    return mind_use(bot, 'd', least);
}
