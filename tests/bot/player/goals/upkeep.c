/* Goals about the hero's health and belongings. */
#include "tests/bot/player/goals/goals.h"

enum { SPARE_SLOTS = 3, HANDS = 2, RESTED_PERCENT = 90, RESTED_PERCENT_WITHOUT_FOOD = 50 };

static bool is_rested(const struct bot *bot)
{
    int enough = inventory_best(&bot->inventory, USE_FOOD) || bot_is(bot, STATE_AMULET) ? RESTED_PERCENT
                                                                                        : RESTED_PERCENT_WITHOUT_FOOD;
    return 100 * bot->vitals.hit_points >= enough * bot->vitals.max_hit_points;
}

static bool is_at_leisure(const struct bot *bot)
{
    return bot->map.monster_count == 0 && is_rested(bot);
}

bool try_to_eat(struct bot *bot)
{
    return bot_is(bot, STATE_HUNGRY) && bot_use(bot, 'e', inventory_best(&bot->inventory, USE_FOOD));
}

static bool change_to_best(struct bot *bot, char command, enum use use)
{
    const struct thing *best = inventory_best(&bot->inventory, use), *current = inventory_in_use(&bot->inventory, use);
    return best != current && !(current && current->cursed) && bot_use(bot, command, best);
}

bool try_to_wield(struct bot *bot)
{
    const struct thing *bow = inventory_in_use(&bot->inventory, USE_BOW);
    return !(bow && bow->cursed) && change_to_best(bot, 'w', USE_WEAPON);
}

bool try_to_wear(struct bot *bot)
{
    return bot->map.monster_count == 0 && change_to_best(bot, 'W', USE_ARMOUR);
}

bool try_to_put_on_a_ring(struct bot *bot)
{
    const struct thing *spare = NULL, *worn = NULL;
    int worn_count = 0;
    for (const struct thing *thing = bot->inventory.things; thing < bot->inventory.things + bot->inventory.count;
         thing++) {
        worn_count += thing->sort == SORT_RING && thing->in_use;
        if (thing->use == USE_RING && thing->in_use && !thing->cursed)
            worn = thing;
        else if (thing->use == USE_RING && !thing->in_use && (!spare || thing->merit > spare->merit))
            spare = thing;
    }
    /* Rings eat, so they come off when the food runs out. */
    if (!inventory_best(&bot->inventory, USE_FOOD))
        return bot_use(bot, 'R', worn);
    return worn_count < HANDS && bot_use(bot, 'P', spare);
}

static bool is_cursed(const struct inventory *inventory)
{
    for (int i = 0; i < inventory->count; i++)
        if (inventory->things[i].cursed && inventory->things[i].in_use)
            return true;
    return false;
}

/* The cures for curses and weakness do nothing until they are needed, so they hide among the things tried in vain. */
bool try_to_be_cured(struct bot *bot)
{
    const struct inventory *inventory = &bot->inventory;
    if (bot_is(bot, STATE_BLIND) && bot_use(bot, 'q', inventory_best(inventory, USE_HEAL)))
        return true;
    if (bot->vitals.lost_strength > 0 && (bot_use(bot, 'q', inventory_best(inventory, USE_RESTORE)) ||
                                          bot_use(bot, 'q', inventory_mystery(inventory, SORT_POTION, true))))
        return true;
    return is_cursed(inventory) && (bot_use(bot, 'r', inventory_best(inventory, USE_UNCURSE)) ||
                                    bot_use(bot, 'r', inventory_mystery(inventory, SORT_SCROLL, true)));
}

bool try_to_rest(struct bot *bot)
{
    return !is_rested(bot) && !bot_is(bot, STATE_HUNGRY) && bot_type(bot, "Z");
}

bool try_to_improve(struct bot *bot)
{
    const struct thing *thing = inventory_best(&bot->inventory, USE_AT_ONCE);
    return thing && bot_use(bot, thing->sort == SORT_POTION ? 'q' : 'r', thing);
}

/* Scrolls first, since one of them may name a potion. */
bool try_to_experiment(struct bot *bot)
{
    const struct inventory *inventory = &bot->inventory;
    if (!is_at_leisure(bot))
        return false;
    if (inventory_best(inventory, USE_MYSTERY) && bot_use(bot, 'r', inventory_best(inventory, USE_IDENTIFY)))
        return true;
    /* A potion may cost hundreds of turns of blindness, so it waits for food in hand and a few levels of experience. */
    enum { LEAST_LEVEL = 3 };
    return bot->vitals.level >= LEAST_LEVEL && (bot_use(bot, 'r', inventory_mystery(inventory, SORT_SCROLL, false)) ||
                                                (inventory_best(inventory, USE_FOOD) &&
                                                 bot_use(bot, 'q', inventory_mystery(inventory, SORT_POTION, false))));
}

static int worth_keeping(const struct inventory *inventory, const struct thing *thing)
{
    enum { JUNK, SPARE, HANDY, PRECIOUS, INDISPENSABLE };
    switch (thing->use) {
    case USE_NONE: return thing->in_use ? INDISPENSABLE : JUNK;
    case USE_WEAPON:
    case USE_BOW:
    case USE_ARROW:
    case USE_MISSILE:
    case USE_ARMOUR:
        return thing->in_use ? INDISPENSABLE : thing == inventory_best(inventory, thing->use) ? PRECIOUS : SPARE;
    case USE_AMULET:
    case USE_FOOD: return INDISPENSABLE;
    case USE_HEAL:
    case USE_ESCAPE: return PRECIOUS;
    default: return thing->in_use ? INDISPENSABLE : HANDY;
    }
}

bool try_to_travel_light(struct bot *bot)
{
    const struct inventory *inventory = &bot->inventory;
    if (inventory->count <= KIT_SIZE - SPARE_SLOTS)
        return false;
    if (bot->news & NEWS_NO_ROOM_HERE)
        return false;
    const struct thing *least = inventory->things;
    for (const struct thing *thing = inventory->things; thing < inventory->things + inventory->count; thing++)
        if (worth_keeping(inventory, thing) < worth_keeping(inventory, least))
            least = thing;
    return bot_use(bot, 'd', least);
}
