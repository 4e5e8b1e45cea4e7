/* Monsters: weighing them up, fighting them and getting away. */
#include "tests/bot/player/goals.h"

/* What a fight is likely to cost, as a percentage of the hit points that are left. */
enum { DANGER_SLIGHT = 7, DANGER_REAL = 30, DANGER_GRAVE = 65, DANGER_DEADLY = 120 };
enum { NEAR = 8, BOLT_RANGE = 6, LEAST_BOW_RANGE = 5, MOST_WAITS = 12, MOST_FLIGHTS = 400, MOST_CHASES = 150 };
enum { MEMORY_OF_A_FOE = 6, PATIENCE = 6, BLOWS_OF_A_FIGHT = 3 }; /* Keys. */
enum { FAILING = 20, HURT = 40, WOUNDED = 60 };                   /* Percentages of the hit points. */

static bool is_in_melee(const struct bot *bot)
{
    EACH_MONSTER (monster, bot)
        if (!text_is(monster->mood, "calm") && bot_can_strike(bot, monster->at))
            return true;
    return false;
}

static bool is_after_bot(const struct bot *bot, const struct monster_fact *monster)
{
    bool is_beset = !bot_is_offered(bot, 'x');
    int range = point_range(bot->at, monster->at);
    if (text_is(monster->mood, "unseen"))
        return is_beset;
    if (handbook_says(monster, TRAIT_ROOTED))
        return range == 1 && bot_is(bot, "held");
    /* One that is calm strikes whoever is in its way, and goes on doing so. */
    if (text_is(monster->mood, "calm"))
        return bot->vitals.hp < bot->old_vitals.hp && bot_can_strike(bot, monster->at) && !is_in_melee(bot);
    int reach = handbook_says(monster, TRAIT_ALOOF) ? BOLT_RANGE : 2;
    return text_is(monster->mood, "hostile") && (range <= reach || (is_beset && (range <= NEAR || !bot->foe)));
}

static int danger_of(const struct bot *bot, const struct monster_fact *monster)
{
    static const int dangers[] = {0, DANGER_SLIGHT, DANGER_REAL, DANGER_GRAVE, DANGER_DEADLY};
    /* What cannot be seen is judged by its blows. */
    return monster->threat ? dangers[monster->threat] : 100 * BLOWS_OF_A_FIGHT * bot->fight.worst_blow / bot->vitals.hp;
}

static bool holds_bow(struct bot *bot)
{
    const struct thing *held = bot_in_use(bot, "weapon");
    return held && held->use == USE_BOW;
}

/* A foe that is out of sight, and was neither killed nor left far behind, is still there. */
static void remember_foe(struct bot *bot)
{
    struct fight *fight = &bot->fight;
    if (bot->foe) {
        fight->last_foe = *bot->foe;
        fight->keys_unseen = 0;
    } else if (fight->has_fled && fight->keys_unseen++ < MEMORY_OF_A_FOE && point_range(bot->at, bot->was_at) <= 1 &&
               bot->vitals.experience == bot->old_vitals.experience) {
        if (point_range(fight->last_foe.at, bot->at) > 2)
            fight->last_foe.at = bot->was_at;
        bot->foe = &fight->last_foe;
        bot->danger = int_min(fight->danger, danger_of(bot, bot->foe));
    } else {
        fight->has_fled = false;
    }
}

static bool is_foe_in_sight(const struct bot *bot)
{
    return bot->foe && bot->foe_count > 0;
}

void fighting_size_up(struct bot *bot)
{
    bot->fight.worst_blow = int_max(bot->fight.worst_blow, bot->old_vitals.hp - bot->vitals.hp);
    bot->foe = NULL;
    bot->foe_count = bot->danger = 0;
    bot->faces_boss = false;
    EACH_MONSTER (monster, bot) {
        if (handbook_is_boss(monster)) {
            bot->visit.lair = monster->at;
            bot->visit.sweeps = 0;
        }
        if (!is_after_bot(bot, monster))
            continue;
        if (!bot->foe || (bot_can_strike(bot, monster->at) && !bot_can_strike(bot, bot->foe->at)))
            bot->foe = monster;
        bot->foe_count++;
        bot->faces_boss |= handbook_is_boss(monster);
        bot->danger += danger_of(bot, monster);
        if (!holds_bow(bot) && monster->threat == THREAT_DEADLY && bot_health(bot) >= HEALTHY &&
            bot->vitals.level >= SEASONED_LEVEL)
            bot->visit.is_outmatched = true;
    }
    remember_foe(bot);
    /* The Screen judges a fight by what is in hand, and the bow will be put away in time. */
    if (holds_bow(bot))
        bot->danger = int_min(bot->danger, bot->fight.danger);
    else
        bot->fight.danger = bot->danger;
    if (!bot->foe && bot->vitals.hp < bot->old_vitals.hp)
        bot->visit.restless_keys = MEMORY_OF_A_FOE;
    else if (bot->visit.restless_keys > 0)
        bot->visit.restless_keys--;
    bot->calm_keys = bot->foe ? 0 : bot->calm_keys + 1;
    if (bot->calm_keys > 2)
        bot->fight = (struct fight){0};
}

/* One more round could be the last. */
static bool is_desperate(const struct bot *bot)
{
    return is_foe_in_sight(bot) && !bot_is_on_ward(bot) && bot->danger >= DANGER_GRAVE &&
           point_range(bot->at, bot->foe->at) <= 2 &&
           (bot->vitals.hp <= bot->fight.worst_blow * 6 / 5 ||
            bot_health(bot) <= (bot->danger >= DANGER_DEADLY ? HURT : FAILING));
}

bool fighting_leave(struct bot *bot)
{
    bool has_nothing_to_gain = bot->foe && bot_is(bot, "amulet") && bot->danger >= DANGER_REAL;
    return bot_is_on_stairs(bot) && (is_desperate(bot) || has_nothing_to_gain) && bot_take_stairs(bot);
}

/* A scroll that is dropped in a doorway, on the stairs or on another item lands to one side. */
static bool lay_ward(struct bot *bot)
{
    const struct fact_rows *places = &bot->screen->facts.lists[FACT_PLACES];
    for (int i = 0; i < places->count; i++)
        if (point_equal(places->places[i].at, bot->at))
            return false;
    for (enum direction side = NORTH; side <= EAST; side += 2)
        if (strchr("-|",
                   glyph_ascii(glyph_code_point(display_map_get(&bot->screen->map, point_step(bot->at, side))))) &&
            ground_exposure(&bot->ground, bot->at) <= 2)
            return false;
    if (!bot_command(bot, 'd', bot_best(bot, USE_WARD)))
        return false;
    bot->visit.has_ward = true;
    bot->visit.ward = bot->at;
    return true;
}

bool fighting_survive(struct bot *bot)
{
    if (!is_desperate(bot))
        return false;
    /* Healing is no use against what takes it back at once. */
    bool healing_helps = bot->fight.worst_blow < 2 * bot->vitals.level + 4 && bot_health(bot) < WOUNDED;
    return (healing_helps && bot_consume(bot, bot_best(bot, USE_HEAL))) || lay_ward(bot) ||
           bot_consume(bot, bot_best(bot, USE_ESCAPE)) ||
           (bot_health(bot) < WOUNDED && bot_consume(bot, bot_best(bot, USE_HEAL))) ||
           (bot->danger >= DANGER_DEADLY &&
            (bot_consume(bot, bot_untried(bot, "potion")) || bot_consume(bot, bot_untried(bot, "scroll"))));
}

/* False if there is no outrunning them. */
static bool survey(struct bot *bot)
{
    struct point foes[FACT_MOST_ROWS];
    int count = 0;
    EACH_MONSTER (monster, bot) {
        if (is_after_bot(bot, monster) || point_range(bot->at, monster->at) == 1)
            foes[count++] = monster->at;
    }
    if (!is_foe_in_sight(bot))
        foes[count++] = bot->fight.last_foe.at;
    if (bot_is_on_ward(bot) || bot_is(bot, "confused") || bot_is(bot, "held") || bot_is(bot, "stuck") ||
        bot->visit.flights > MOST_FLIGHTS)
        return false;
    ground_survey(&bot->ground, bot->at, foes, count);
    return true;
}

static bool run_to(struct bot *bot, struct point at)
{
    const struct square *square = ground_at(&bot->ground, at);
    if (square->steps == 0 || square->steps == GROUND_FAR)
        return false;
    bot->visit.flights++;
    bot->fight.has_fled = true;
    return bot_click(bot, point_step(bot->at, square->first));
}

/* A monster that has to step after the hero cannot strike as well, and wounds heal on the run. */
bool fighting_flee(struct bot *bot)
{
    if (!bot->foe || bot->danger < DANGER_GRAVE || bot_is_on_stairs(bot) || !survey(bot))
        return false;
    /* A boss has to be fought some time, and heals when it is left. Nobody outruns an arrow. */
    if ((bot->faces_boss || handbook_says(bot->foe, TRAIT_ALOOF)) && bot_health(bot) > HURT && !bot_is(bot, "amulet"))
        return false;
    const struct place_fact *stairs = bot_place(bot, "stairs");
    if (bot->visit.has_ward && run_to(bot, bot->visit.ward))
        return true;
    if (stairs && run_to(bot, stairs->at))
        return true;
    return bot_health(bot) < HEALTHY && run_to(bot, ground_refuge(&bot->ground));
}

bool fighting_use_magic(struct bot *bot)
{
    if (!is_foe_in_sight(bot) || bot->danger < (bot->faces_boss ? DANGER_GRAVE : DANGER_DEADLY) ||
        bot_is_on_ward(bot) ||
        (bot_is_on_stairs(bot) && bot_is_diving(bot) && (bot_is_offered(bot, '>') || bot_is_offered(bot, '<'))))
        return false;
    int range = point_range(bot->at, bot->foe->at);
    if (range <= 2 && bot_health(bot) > WOUNDED && bot->vitals.level >= SEASONED_LEVEL && lay_ward(bot))
        return true;
    if (range <= BOLT_RANGE && bot_aim(bot, bot_best(bot, USE_BOLT), bot->foe->at))
        return true;
    if (!bot->fight.has_hexed && range <= BOLT_RANGE &&
        (bot_aim(bot, bot_best(bot, USE_HEX), bot->foe->at) || bot_aim(bot, bot_untried(bot, "wand"), bot->foe->at)))
        return bot->fight.has_hexed = true;
    if (!bot->fight.has_boosted && range <= 2 && bot_consume(bot, bot_best(bot, USE_BOOST)))
        return bot->fight.has_boosted = true;
    return false;
}

/* An aquator does no harm to the naked. */
bool fighting_save_armour(struct bot *bot)
{
    const struct thing *worn = bot_in_use(bot, "armour");
    if (!worn || !handbook_can_rust(worn->fact) || worn->fact->cursed || bot->foe_count != 1 ||
        !handbook_says(bot->foe, TRAIT_RUSTS) || bot->foe->health < HURT || bot_is_on_ward(bot))
        return false;
    EACH_THING (ring, bot)
        if (*ring->fact->use && text_is(ring->fact->kind, "maintain armour"))
            return false;
    return bot_type(bot, "T");
}

bool fighting_douse(struct bot *bot)
{
    for (enum direction way = NORTH; bot_is(bot, "burning") && way < DIRECTION_COUNT; way++)
        if (ground_character(bot->screen, point_step(bot->at, way)) == '~' && ground_allows(&bot->ground, bot->at, way))
            return bot_click(bot, point_step(bot->at, way));
    return false;
}

/* The coals fly on from the brazier, and would come back through any grass underfoot. */
bool fighting_spill_coals(struct bot *bot)
{
    static const char keys[] = {[NORTH] = 'k', [EAST] = 'l', [SOUTH] = 'j', [WEST] = 'h'};
    if (!is_foe_in_sight(bot) || bot->danger < DANGER_REAL || handbook_says(bot->foe, TRAIT_FIREPROOF))
        return false;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        struct point brazier = point_step(bot->at, way);
        if (ground_character(bot->screen, brazier) == '$' && point_range(bot->at, bot->foe->at) > 1 &&
            point_range(point_step(brazier, way), bot->foe->at) <= 1)
            return bot_type(bot, "%c", keys[way]);
    }
    return false;
}

/* What moves every second turn can be struck and stepped away from, so that it never has a blow. */
bool fighting_outpace(struct bot *bot)
{
    if (!is_foe_in_sight(bot) || !handbook_says(bot->foe, TRAIT_PLODS) || !bot_can_strike(bot, bot->foe->at))
        return false;
    bot->fight.has_struck = !bot->fight.has_struck;
    if (bot->fight.has_struck || !survey(bot) || bot->ground.reached_count < 2)
        return false;
    return run_to(bot, bot->ground.reached[bot->ground.reached_count - 1]);
}

/* In a doorway or a hallway, they come one at a time. */
bool fighting_find_cover(struct bot *bot)
{
    if (bot->foe_count < 2 || bot->danger < DANGER_REAL || bot_is_on_stairs(bot) ||
        handbook_says(bot->foe, TRAIT_ALOOF) || ground_exposure(&bot->ground, bot->at) <= 2 || !survey(bot))
        return false;
    for (int i = 1; i < bot->ground.reached_count; i++)
        if (ground_exposure(&bot->ground, bot->ground.reached[i]) <= 2)
            return run_to(bot, bot->ground.reached[i]);
    return false;
}

/* Tab is not offered to a hero who is badly hurt, though it still works for a program. */
static bool sees_prey(const struct bot *bot)
{
    return bot_is_offered(bot, CHORD_TAB) ||
           (3 * bot->vitals.hp < bot->vitals.max_hp && bot->screen->facts.lists[FACT_MONSTERS].count > 0);
}

static bool shoot_at(struct bot *bot, const struct monster_fact *target)
{
    int range = point_range(bot->at, target->at);
    const struct thing *held = bot_in_use(bot, "weapon");
    enum direction direction;
    if (range < 2 || !sees_prey(bot) || !bot_is_in_line(bot, target->at, &direction))
        return false;
    /* At two steps there is just time to take up a weapon again. */
    if (holds_bow(bot))
        return range > 2 && bot_is_offered(bot, 'F') && bot_type(bot, "F");
    struct thing *bow = bot_best(bot, USE_BOW);
    if (range >= LEAST_BOW_RANGE && bow && bow->fact->identified && bot_best(bot, USE_ARROW) &&
        !(held && held->fact->cursed) && bot->refusals[bot->goal] == 0 && bot->fight.waits++ < MOST_WAITS)
        return bot_command(bot, 'w', bow);
    return bot_is_offered(bot, 'F') && bot_type(bot, "F");
}

bool fighting_shoot(struct bot *bot)
{
    return is_foe_in_sight(bot) && bot->danger > DANGER_SLIGHT && shoot_at(bot, bot->foe);
}

static bool strike_anything(struct bot *bot)
{
    EACH_MONSTER (monster, bot)
        if (bot_can_strike(bot, monster->at))
            return bot_click(bot, monster->at);
    return false;
}

/* Tab would wait for one that is beyond a chasm. */
static bool close_in(struct bot *bot)
{
    if (strike_anything(bot))
        return true;
    ground_survey(&bot->ground, bot->at, NULL, 0);
    const struct square *square = ground_at(&bot->ground, bot->foe->at);
    return square->steps != GROUND_FAR && bot->visit.flights++ < MOST_FLIGHTS &&
           bot_click(bot, point_step(bot->at, square->first));
}

bool fighting_strike(struct bot *bot)
{
    if (!bot->foe)
        return false;
    int range = point_range(bot->at, bot->foe->at);
    if (holds_bow(bot) && (range <= 3 || !bot_is_offered(bot, 'F')) && upkeep_wield(bot))
        return true;
    if (!is_foe_in_sight(bot))
        return bot_type(bot, "s");
    if (handbook_says(bot->foe, TRAIT_ALOOF) && !bot_can_strike(bot, bot->foe->at) && close_in(bot))
        return true;
    /* Who waits has the first blow. */
    if (!bot_can_strike(bot, bot->foe->at) && (bot->fight.waits++ < MOST_WAITS || bot_is_offered(bot, 'x')))
        return bot->fight.waits < 2 * MOST_WAITS && bot_type(bot, "s");
    if (!bot_can_strike(bot, bot->foe->at) && (upkeep_eat(bot) || strike_anything(bot)))
        return true;
    return text_is(bot->foe->mood, "calm") ? bot_click(bot, bot->foe->at) : bot_type(bot, "<tab>");
}

/* Experience is worth a fight that is sure to be won. */
static bool is_prey(const struct bot *bot, const struct monster_fact *monster)
{
    if (bot_is_on_ward(bot))
        return bot_can_strike(bot, monster->at);
    return (monster->threat == THREAT_SLIGHT || monster->threat == THREAT_REAL) && bot_health(bot) >= HEALTHY &&
           point_range(bot->at, monster->at) <= NEAR &&
           !handbook_says(monster, TRAIT_RUSTS | TRAIT_ROBS | TRAIT_ROOTED);
}

bool fighting_hunt(struct bot *bot)
{
    if (bot_is(bot, "amulet") || bot->visit.chases > MOST_CHASES)
        return false;
    EACH_MONSTER (monster, bot) {
        if (!is_prey(bot, monster))
            continue;
        bot->visit.chases++;
        return bot_click(bot, monster->at);
    }
    return false;
}

/* When nothing else can be done, it is mostly because a calm monster is in the way. */
bool fighting_clear_way(struct bot *bot)
{
    if (bot->is_lazy)
        return bot_type(bot, sees_prey(bot) && ++bot->visit.waits % 2 ? "<tab>" : ".");
    return (++bot->visit.waits % PATIENCE == 0 && strike_anything(bot)) || bot_type(bot, "s");
}
