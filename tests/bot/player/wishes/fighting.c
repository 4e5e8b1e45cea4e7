/* Wishes with a monster about. */
#include "tests/bot/player/wishes/wishes.h"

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
    return mind_is(bot, STATE_HALLUCINATING)
               ? (struct species){.level = 1 + depth / 4, .armour = 5, .damage = 4 + depth}
               : *foe->species;
}

/* The hit points that killing it is likely to cost. */
static double price_of(const struct bot *bot, const struct foe *foe)
{
    struct species species = species_of(bot, foe);
    const struct thing *weapon = kit_best(&bot->kit, USE_WEAPON);
    double blow = (weapon ? weapon->merit : BARE_HANDED_MERIT) / 2.0 + int_max(bot->vitals.strength - 15, 0) / 2.0;
    double dealt = blow * hit_chance(bot->vitals.level + 1, species.armour);
    double turns = mind_is(bot, STATE_HULK) ? 0 : 4.5 * species.level * foe->health_percent / 100 / dealt;
    double taken = 0.6 * species.damage * hit_chance(species.level, bot->vitals.armour);
    return turns * taken / (foe->hampered ? 2 : 1);
}

static bool is_easy_prey(const struct bot *bot, const struct foe *foe)
{
    const struct vitals *vitals = &bot->vitals;
    if (mind_is(bot, STATE_HULK))
        return true;
    return !foe->species->shunned && !mind_is(bot, STATE_HALLUCINATING) &&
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
    return bot->plans.warded && point_equal(bot->plans.ward, bot->chart.hero);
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
    const struct vitals *vitals = &bot->vitals;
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
                                             chart_allows_step(&bot->chart, foe->at, direction)))
                return false;
    return true;
}

/* A monster that is giving chase cannot strike, and none follows by the stairs. */
bool wish_to_flee(struct bot *bot)
{
    const char *key = wishes_stairs_key(bot);
    struct chart *chart = &bot->chart;
    if (!key || !chart->has_stairs || mind_is(bot, STATE_HELD | STATE_LEVITATING) ||
        !(is_at_bay(bot) || is_outmatched(bot)))
        return false;
    if (point_equal(chart->hero, chart->stairs))
        return mind_type(bot, "%s", key);
    if (mind_is(bot, STATE_CONFUSED | STATE_BLIND | STATE_HULK) || bot->news & NEWS_UNSEEN_ATTACKER)
        return false;
    chart_survey(chart, LONGEST_FLIGHT);
    const struct square *stairs = chart_reached(chart, chart->stairs);
    return stairs && is_out_of_reach(bot, point_step(chart->hero, stairs->first_step)) &&
           mind_step(bot, stairs->first_step);
}

bool wish_to_escape(struct bot *bot)
{
    if (!is_at_bay(bot))
        return false;
    enum ground ground = chart_ground(&bot->chart, bot->chart.hero);
    if (!bot->plans.warded && (ground == GROUND_FLOOR || ground == GROUND_HALLWAY) &&
        mind_use(bot, 'd', kit_best(&bot->kit, USE_WARD))) {
        bot->plans.warded = true;
        bot->plans.ward = bot->chart.hero;
        return true;
    }
    return mind_use(bot, 'r', kit_best(&bot->kit, USE_ESCAPE));
}

bool wish_to_heal(struct bot *bot)
{
    return is_at_bay(bot) && mind_use(bot, 'q', kit_best(&bot->kit, USE_HEAL));
}

bool wish_to_even_the_odds(struct bot *bot)
{
    const struct foe *foe = nearest_attacker(bot);
    if (!foe || mind_is(bot, STATE_HULK) || !(is_outmatched(bot) || is_at_bay(bot)))
        return false;
    if (foe->distance <= 2 && mind_use(bot, 'q', kit_best(&bot->kit, USE_BOOST)))
        return true;
    if (!foe->in_line || foe->hampered)
        return false;
    const struct thing *hex = kit_best(&bot->kit, USE_HEX);
    if (!hex)
        hex = kit_mystery(&bot->kit, SORT_WAND, false);
    return hex && mind_aim(bot, hex->sort == SORT_WAND ? 'z' : 't', hex, foe->aim);
}

/* With nothing left to lose, anything untried may help. */
bool wish_to_gamble(struct bot *bot)
{
    return is_at_bay(bot) && is_outmatched(bot) &&
           (mind_use(bot, 'q', kit_mystery(&bot->kit, SORT_POTION, false)) ||
            mind_use(bot, 'r', kit_mystery(&bot->kit, SORT_SCROLL, false)));
}

/* What rusts does no other harm, so it is best met with no armour on. */
bool wish_to_spare_the_armour(struct bot *bot)
{
    const struct foe *foe = nearest_attacker(bot);
    const struct thing *armour = kit_in_use(&bot->kit, USE_ARMOUR);
    if (!foe || !foe->species->rusts || foe->distance > 2 || bot->foes.count > 1 || !armour || armour->cursed ||
        mind_is(bot, STATE_HALLUCINATING | STATE_HULK))
        return false;
    bot->kit.stale = true;
    return mind_type(bot, "T");
}

bool wish_to_shoot(struct bot *bot)
{
    const struct foe *foe = nearest_attacker(bot);
    if (!foe || !foe->in_line || foe->distance < 2 || mind_is(bot, STATE_CONFUSED))
        return false;
    const struct thing *arrows = kit_best(&bot->kit, USE_ARROW), *weapon = kit_in_use(&bot->kit, USE_WEAPON);
    if (arrows && kit_in_use(&bot->kit, USE_BOW))
        return foe->distance > 2 && mind_aim(bot, 't', arrows, foe->aim);
    if (mind_aim(bot, 't', kit_best(&bot->kit, USE_MISSILE), foe->aim))
        return true;
    if (mind_is(bot, STATE_HULK))
        return mind_aim(bot, 't', arrows, foe->aim);
    return arrows && foe->distance >= BOW_RANGE && !foe->species->flies && !(weapon && weapon->cursed) &&
           mind_use(bot, 'w', kit_best(&bot->kit, USE_BOW));
}

bool wish_to_strike(struct bot *bot)
{
    /* Even a helpless monster keeps its grip. */
    const struct foe *foe = mind_is(bot, STATE_HELD) && bot->foes.count > 0 ? bot->foes.list : nearest_attacker(bot);
    if (!foe || foe->distance > 1)
        return false;
    bot->plans.turns_waited = 0;
    return mind_step(bot, foe->way);
}

/* A calm monster strikes only because the hero is in its way, but goes on doing so. */
bool wish_to_make_way(struct bot *bot)
{
    const struct foe *foe = bot->foes.list;
    if (!(bot->news & NEWS_ATTACKED) || bot->foes.count == 0 || foe->distance > 1 || foe->helpless)
        return false;
    for (int turn = 1; turn < DIRECTION_COUNT && !is_easy_prey(bot, foe) && !mind_is(bot, STATE_HELD); turn++) {
        enum direction aside = direction_turn(foe->way, turn);
        struct point to = point_step(bot->chart.hero, aside);
        if (aside != direction_turn(foe->way, 4) && chart_allows_step(&bot->chart, bot->chart.hero, aside) &&
            chart_ground(&bot->chart, to) != GROUND_TRAP && !chart_has_monster(&bot->chart, to))
            return mind_step(bot, aside);
    }
    return mind_step(bot, foe->way);
}

/* Even a miss tells where it came from. */
bool wish_to_strike_the_unseen(struct bot *bot)
{
    if (bot->news & NEWS_UNSEEN_ATTACKER)
        return mind_step(bot, bot->unseen_bearing);
    return bot->news & NEWS_UNSEEN_STRUCK && mind_step(bot, bot->heading);
}

/* Whoever waits gets the first blow. */
bool wish_to_stand_ground(struct bot *bot)
{
    if (!nearest_attacker(bot) && !(bot->news & NEWS_THREATENED))
        return false;
    /* Once it loses patience it still waits every other turn, in case there is no way to the monster. */
    if (++bot->plans.turns_waited <= PATIENCE || bot->plans.turns_waited % 2)
        return mind_type(bot, "s");
    return mind_type(bot, "<tab>");
}

/* Experience is worth having, when it comes cheap. */
bool wish_to_hunt(struct bot *bot)
{
    const struct foe *foe = bot->foes.list;
    return bot->foes.count > 0 && foe->distance == 1 && is_easy_prey(bot, foe) && mind_step(bot, foe->way);
}
