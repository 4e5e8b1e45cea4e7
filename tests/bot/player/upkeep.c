/* Looking after the pack, when nothing is attacking. */
#include "tests/bot/player/goals.h"

enum { ROOMY_PACK = 24, GOOD_WEAPON = 15, GOOD_ARMOUR = 6, PLENTY_OF_MEALS = 3 };
enum { BEARABLE_SAPPING = 2, LEVEL_TO_EXPERIMENT = 3, HALF_FED = 35 };

bool upkeep_eat(struct bot *bot)
{
    return bot_is_offered(bot, 'e') && bot_command(bot, 'e', bot_best(bot, USE_FOOD));
}

bool upkeep_wield(struct bot *bot)
{
    const struct thing *held = bot_in_use(bot, "weapon");
    struct thing *best = bot_best(bot, USE_WEAPON);
    return best != held && !(held && held->fact->cursed) && bot_command(bot, 'w', best);
}

bool upkeep_dress(struct bot *bot)
{
    const struct thing *worn = bot_in_use(bot, "armour");
    struct thing *best = bot_best(bot, USE_ARMOUR);
    if (worn && best && (worn->fact->cursed || best->merit <= worn->merit))
        return false;
    return bot_command(bot, 'W', best);
}

/* All rings but one cost food. */
static bool is_worth_wearing(struct bot *bot, const struct thing *ring)
{
    return ring->use == USE_RING && ring->fact->identified && ring->fact->plus >= 0 &&
           (text_is(ring->fact->kind, "slow digestion") || (bot_is(bot, "amulet") && bot->vitals.food > HALF_FED) ||
            bot_count(bot, USE_FOOD) >= (bot_is_diving(bot) ? 1 : PLENTY_OF_MEALS));
}

bool upkeep_choose_rings(struct bot *bot)
{
    struct thing *spare = NULL, *worst = NULL;
    int worn = 0;
    EACH_THING (ring, bot) {
        bool is_worn = strstr(ring->fact->use, "hand");
        worn += is_worn;
        if (is_worn && !is_worth_wearing(bot, ring))
            return bot_command(bot, 'R', ring);
        if (is_worn && (!worst || ring->merit < worst->merit))
            worst = ring;
        if (!is_worn && is_worth_wearing(bot, ring) && (!spare || ring->merit > spare->merit))
            spare = ring;
    }
    if (worn < 2)
        return bot_command(bot, 'P', spare);
    return spare && spare->merit > worst->merit && bot_command(bot, 'R', worst);
}

static int mystery_of(struct bot *bot, const struct thing *thing)
{
    const char *category = thing->fact->category;
    if (thing->fact->identified || thing->use == USE_NONE)
        return 0;
    if (thing->use == USE_ARMOUR)
        return thing->merit >= bot->vitals.armour ? 5 : 0;
    if (text_is(category, "ring") || text_is(category, "wand"))
        return thing->use == USE_MYSTERY || thing->use == USE_RING ? 4 : 0;
    return thing->use != USE_MYSTERY ? 0 : text_is(category, "scroll") ? 3 : 2;
}

struct thing *upkeep_greatest_mystery(struct bot *bot)
{
    struct thing *best = NULL;
    EACH_THING (thing, bot)
        if (mystery_of(bot, thing) > (best ? mystery_of(bot, best) : 0))
            best = thing;
    return best;
}

/* Enchantments wait for gear that deserves them, but not for ever. */
static bool deserves(struct bot *bot, const char *use, int merit)
{
    const struct thing *gear = bot_in_use(bot, use);
    return gear && (gear->merit >= merit || gear->fact->cursed || bot->vitals.level >= SEASONED_LEVEL);
}

bool upkeep_improve(struct bot *bot)
{
    bool is_cursed = false;
    EACH_THING (thing, bot)
        is_cursed |= thing->fact->cursed && *thing->fact->use;
    if (bot_is_diving(bot) && !bot_place(bot, "stairs") && bot_consume(bot, bot_best(bot, USE_MAP)))
        return true;
    /* Restoring is worth most after the last rattlesnake, and gaining when there is nothing to restore. */
    int sapped = bot->vitals.max_strength - bot->vitals.strength;
    bool is_late = bot->vitals.level > SEASONED_LEVEL || bot_is_diving(bot);
    return (upkeep_greatest_mystery(bot) && bot_consume(bot, bot_best(bot, USE_IDENTIFY))) ||
           (sapped > (is_late ? 0 : BEARABLE_SAPPING) && bot_consume(bot, bot_best(bot, USE_RESTORE))) ||
           ((sapped == 0 || is_late) && bot_consume(bot, bot_best(bot, USE_STRENGTH))) ||
           bot_consume(bot, bot_best(bot, USE_AT_ONCE)) ||
           (is_cursed && bot_consume(bot, bot_best(bot, USE_UNCURSE))) ||
           (deserves(bot, "weapon", GOOD_WEAPON) && bot_consume(bot, bot_best(bot, USE_ON_WEAPON))) ||
           (deserves(bot, "armour", GOOD_ARMOUR) && bot_consume(bot, bot_best(bot, USE_ON_ARMOUR)));
}

/* Only in full health and alone, and not before the hero can stand a spell of blindness or sleep. */
bool upkeep_experiment(struct bot *bot)
{
    if (bot_health(bot) < HEALTHY || bot->vitals.level < LEVEL_TO_EXPERIMENT ||
        bot->screen->facts.lists[FACT_MONSTERS].count > 0)
        return false;
    /* Restore strength gives no sign to one who has lost none. */
    EACH_THING (thing, bot)
        if (thing->use == USE_MYSTERY && thing->uses == 1 && text_is(thing->fact->category, "potion") &&
            bot->vitals.strength < bot->vitals.max_strength)
            return bot_consume(bot, thing);
    return bot_consume(bot, bot_untried(bot, "scroll")) || bot_consume(bot, bot_untried(bot, "potion"));
}

/* Less goes first. */
static int worth_of(struct bot *bot, const struct thing *thing)
{
    switch (thing->use) {
    case USE_NONE: return 0;
    case USE_WEAPON:
    case USE_BOW:
    case USE_ARMOUR: return thing == bot_best(bot, thing->use) ? 40 : 1;
    case USE_MISSILE:
    case USE_ARROW: return 2 + int_min(thing->fact->count, 15);
    case USE_UNCURSE:
    case USE_IDENTIFY: return 12;
    case USE_MYSTERY: return thing->uses ? 8 : 20;
    case USE_RING:
    case USE_HEX: return 15 + thing->merit;
    case USE_KEEP: return 100;
    default: return 50;
    }
}

bool upkeep_make_room(struct bot *bot)
{
    if (bot->screen->facts.lists[FACT_PACK].count <= ROOMY_PACK)
        return false;
    struct thing *least = NULL;
    EACH_THING (thing, bot)
        if (!*thing->fact->use && (!least || worth_of(bot, thing) < worth_of(bot, least)))
            least = thing;
    return bot_command(bot, 'd', least);
}
