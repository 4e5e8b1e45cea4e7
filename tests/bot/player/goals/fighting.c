/* Goals with a monster about. */
#include "tests/bot/player/goals/goals.h"

enum {
    PATIENCE = 8,         /* Turns to wait for a monster to come. */
    BOW_RANGE = 5,        /* From here, there is time to change weapons twice and still shoot. */
    LONGEST_FLIGHT = 150, /* Steps. */
    BARE_HANDED_MERIT = 5,
};

static double hit_chance(int level, int armour)
{
    return int_clamp(50 + 5 * (level - armour), 5, 100) / 100.0;
}

/* While it hallucinates, it takes every monster for one of middling strength at this depth. */
static struct species species_of(const struct bot *bot, const struct foe *foe)
{
    int depth = bot->vitals.depth;
    return bot_is(bot, STATE_HALLUCINATING) ? (struct species){.level = 1 + depth / 4, .armour = 5, .damage = 4 + depth}
                                            : *foe->species;
}

/* The hit points that killing it is likely to cost. */
static double price_of(const struct bot *bot, const struct foe *foe)
{
    struct species species = species_of(bot, foe);
    const struct thing *weapon = inventory_best(&bot->inventory, USE_WEAPON);
    double blow = (weapon ? weapon->merit : BARE_HANDED_MERIT) / 2.0 + int_max(bot->vitals.strength - 15, 0) / 2.0;
    double dealt = blow * hit_chance(bot->vitals.level + 1, species.armour);
    double turns = bot_is(bot, STATE_HULK) ? 0 : 4.5 * species.level * foe->health_percent / 100 / dealt;
    double taken = 0.6 * species.damage * hit_chance(species.level, bot->vitals.armour);
    return turns * taken / (foe->hampered ? 2 : 1);
}

static bool is_easy_prey(const struct bot *bot, const struct foe *foe)
{
    const struct readings *vitals = &bot->vitals;
    if (bot_is(bot, STATE_HULK))
        return true;
    return !foe->species->shunned && !bot_is(bot, STATE_HALLUCINATING) &&
           3 * vitals->hit_points >= 2 * vitals->max_hit_points && 3 * price_of(bot, foe) < vitals->hit_points;
}

static bool is_coming(const struct foe *foe)
{
    if (foe->distance == 1 && foe->species->pesters)
        return true;
    return foe->hostile && !foe->helpless && (!foe->species->rooted || foe->distance == 1);
}

static const struct foe *nearest_attacker(const struct bot *bot)
{
    for (int i = 0; i < bot->foes.count; i++)
        if (is_coming(&bot->foes.list[i]))
            return &bot->foes.list[i];
    return NULL;
}

static bool is_warded(const struct bot *bot)
{
    return bot->plans.warded && point_equal(bot->plans.ward, bot->map.hero);
}

/* Whether the next turn could well be the last. */
static bool is_at_bay(const struct bot *bot)
{
    int damage = 0;
    for (const struct foe *foe = bot->foes.list; foe < bot->foes.list + bot->foes.count; foe++)
        if (is_coming(foe) && foe->distance == 1)
            damage += species_of(bot, foe).damage;
    if (bot->news & NEWS_UNSEEN_ATTACKER)
        damage += bot->vitals.depth;
    const struct readings *vitals = &bot->vitals;
    return !is_warded(bot) && vitals->hit_points <= int_min(damage, 2 * vitals->max_hit_points / 3) &&
           vitals->hit_points <= int_max(3 * damage / 4, 8);
}

static bool is_outmatched(const struct bot *bot)
{
    double price = 0;
    for (const struct foe *foe = bot->foes.list; foe < bot->foes.list + bot->foes.count; foe++)
        if (is_coming(foe))
            price += price_of(bot, foe);
    return !is_warded(bot) && price > 0.7 * bot->vitals.hit_points;
}

static bool is_out_of_reach(const struct bot *bot, struct point at)
{
    for (const struct foe *foe = bot->foes.list; foe < bot->foes.list + bot->foes.count; foe++)
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
            if (point_equal(foe->at, at) || (is_coming(foe) && point_equal(point_step(foe->at, direction), at) &&
                                             known_map_allows_step(&bot->map, foe->at, direction)))
                return false;
    return true;
}

/* A monster that is giving chase cannot strike, and none follows by the stairs. */
bool try_to_flee(struct bot *bot)
{
    const char *key = goals_stairs_key(bot);
    struct known_map *map = &bot->map;
    if (!key || !map->has_stairs || bot_is(bot, STATE_HELD | STATE_LEVITATING) ||
        !(is_at_bay(bot) || is_outmatched(bot)))
        return false;
    if (point_equal(map->hero, map->stairs))
        return bot_type(bot, "%s", key);
    if (bot_is(bot, STATE_CONFUSED | STATE_BLIND | STATE_HULK) || bot->news & NEWS_UNSEEN_ATTACKER)
        return false;
    known_map_survey(map, LONGEST_FLIGHT);
    const struct square *stairs = known_map_reached(map, map->stairs);
    return stairs && is_out_of_reach(bot, point_step(map->hero, stairs->first_step)) &&
           bot_step(bot, stairs->first_step);
}

bool try_to_escape(struct bot *bot)
{
    if (!is_at_bay(bot))
        return false;
    enum ground ground = known_map_ground(&bot->map, bot->map.hero);
    if (!bot->plans.warded && (ground == GROUND_FLOOR || ground == GROUND_HALLWAY) &&
        bot_use(bot, 'd', inventory_best(&bot->inventory, USE_WARD))) {
        bot->plans.warded = true;
        bot->plans.ward = bot->map.hero;
        return true;
    }
    return bot_use(bot, 'r', inventory_best(&bot->inventory, USE_ESCAPE));
}

bool try_to_heal(struct bot *bot)
{
    return is_at_bay(bot) && bot_use(bot, 'q', inventory_best(&bot->inventory, USE_HEAL));
}

bool try_to_even_the_odds(struct bot *bot)
{
    const struct foe *foe = nearest_attacker(bot);
    if (!foe || bot_is(bot, STATE_HULK) || !(is_outmatched(bot) || is_at_bay(bot)))
        return false;
    if (foe->distance <= 2 && bot_use(bot, 'q', inventory_best(&bot->inventory, USE_BOOST)))
        return true;
    if (!foe->in_line || foe->hampered)
        return false;
    const struct thing *hex = inventory_best(&bot->inventory, USE_HEX);
    if (!hex)
        hex = inventory_mystery(&bot->inventory, SORT_WAND, false);
    return hex && bot_aim(bot, hex->sort == SORT_WAND ? 'z' : 't', hex, foe->aim);
}

/* With nothing left to lose, anything untried may help. */
bool try_to_gamble(struct bot *bot)
{
    return is_at_bay(bot) && is_outmatched(bot) &&
           (bot_use(bot, 'q', inventory_mystery(&bot->inventory, SORT_POTION, false)) ||
            bot_use(bot, 'r', inventory_mystery(&bot->inventory, SORT_SCROLL, false)));
}

/* What rusts does no other harm, so it is best met with no armour on. */
bool try_to_spare_the_armour(struct bot *bot)
{
    const struct foe *foe = nearest_attacker(bot);
    const struct thing *armour = inventory_in_use(&bot->inventory, USE_ARMOUR);
    if (!foe || !foe->species->rusts || foe->distance > 2 || bot->foes.count > 1 || !armour || armour->cursed ||
        bot_is(bot, STATE_HALLUCINATING | STATE_HULK))
        return false;
    bot->inventory.stale = true;
    return bot_type(bot, "T");
}

bool try_to_shoot(struct bot *bot)
{
    const struct foe *foe = nearest_attacker(bot);
    if (!foe || !foe->in_line || foe->distance < 2 || bot_is(bot, STATE_CONFUSED))
        return false;
    const struct thing *arrows = inventory_best(&bot->inventory, USE_ARROW),
                       *weapon = inventory_in_use(&bot->inventory, USE_WEAPON);
    if (arrows && inventory_in_use(&bot->inventory, USE_BOW))
        return foe->distance > 2 && bot_aim(bot, 't', arrows, foe->aim);
    if (bot_aim(bot, 't', inventory_best(&bot->inventory, USE_MISSILE), foe->aim))
        return true;
    if (bot_is(bot, STATE_HULK))
        return bot_aim(bot, 't', arrows, foe->aim);
    return arrows && foe->distance >= BOW_RANGE && !foe->species->flies && !(weapon && weapon->cursed) &&
           bot_use(bot, 'w', inventory_best(&bot->inventory, USE_BOW));
}

bool try_to_strike(struct bot *bot)
{
    /* Even a helpless monster keeps its grip. */
    const struct foe *foe = bot_is(bot, STATE_HELD) && bot->foes.count > 0 ? bot->foes.list : nearest_attacker(bot);
    if (!foe || foe->distance > 1)
        return false;
    bot->plans.turns_waited = 0;
    return bot_step(bot, foe->way);
}

/* A calm monster strikes only because the hero is in its way, but goes on doing so. */
bool try_to_make_way(struct bot *bot)
{
    const struct foe *foe = bot->foes.list;
    if (!(bot->news & NEWS_ATTACKED) || bot->foes.count == 0 || foe->distance > 1 || foe->helpless)
        return false;
    for (int turn = 1; turn < DIRECTION_COUNT && !is_easy_prey(bot, foe) && !bot_is(bot, STATE_HELD); turn++) {
        enum direction aside = direction_turn(foe->way, turn);
        struct point to = point_step(bot->map.hero, aside);
        if (aside != direction_turn(foe->way, 4) && known_map_allows_step(&bot->map, bot->map.hero, aside) &&
            known_map_ground(&bot->map, to) != GROUND_TRAP && !known_map_has_monster(&bot->map, to))
            return bot_step(bot, aside);
    }
    return bot_step(bot, foe->way);
}

/* Even a miss tells where it came from. */
bool try_to_strike_the_unseen(struct bot *bot)
{
    if (bot->news & NEWS_UNSEEN_ATTACKER)
        return bot_step(bot, bot->unseen_bearing);
    return bot->news & NEWS_UNSEEN_STRUCK && bot_step(bot, bot->heading);
}

/* Whoever waits gets the first blow. */
bool try_to_stand_ground(struct bot *bot)
{
    if (!nearest_attacker(bot) && !(bot->news & NEWS_THREATENED))
        return false;
    /* Once it loses patience it still waits every other turn, in case there is no way to the monster. */
    if (++bot->plans.turns_waited <= PATIENCE || bot->plans.turns_waited % 2)
        return bot_type(bot, "s");
    return bot_type(bot, "<tab>");
}

/* Experience is worth having, when it comes cheap. */
bool try_to_hunt(struct bot *bot)
{
    const struct foe *foe = bot->foes.list;
    return bot->foes.count > 0 && foe->distance == 1 && is_easy_prey(bot, foe) && bot_step(bot, foe->way);
}
