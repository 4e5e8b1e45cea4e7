#include "game/perception/arms.h"

#include "common/memory.h"
#include "game/perception/item_knowledge.h"

enum { EVEN_CHANCE = 50, CHANCE_A_POINT = 5, HELPLESS_BONUS = 20, LEAST_CHANCE = 5 };

static struct arms bare_strength(const struct hero *hero)
{
    static const struct {
        int least, hit, damage;
    } bands[] = {{31, 3, 6}, {22, 2, 5}, {21, 2, 4}, {19, 1, 3}, {18, 1, 2}, {17, 1, 1}, {16, 0, 1}};
    enum { LEAST_WITHOUT_PENALTY = 7 };

    int strength = hero_strength(hero);
    for (size_t i = 0; i < COUNT_OF(bands); i++)
        if (strength >= bands[i].least)
            return (struct arms){.hit_bonus = bands[i].hit, .damage_bonus = bands[i].damage};
    int penalty = int_min(strength - LEAST_WITHOUT_PENALTY, 0);
    return (struct arms){.hit_bonus = penalty, .damage_bonus = penalty};
}

static void add_pluses(struct arms *arms, const struct item *weapon, enum arms_basis basis)
{
    bool counts = basis == ARMS_TRUE || weapon->identified;
    arms->hit_bonus += counts ? weapon->plus : 0;
    arms->damage_bonus += counts ? weapon->damage_plus : weapon->enchantments;
}

static struct dice wielded_dice(const struct game *game, const struct item *item)
{
    static const struct dice bare_hands = {1, 4}, staff = {2, 3}, anything_else = {1, 1};
    if (!item)
        return bare_hands;
    if (item->category == CATEGORY_WEAPON)
        return item_kind(item)->wielded;
    return item_is_staff(game, item) ? staff : anything_else;
}

struct arms arms_wielding(const struct game *game, const struct hero *hero, const struct item *weapon,
                          enum arms_basis basis)
{
    struct arms arms = bare_strength(hero);
    arms.attacks[0] = wielded_dice(game, weapon);
    if (weapon)
        add_pluses(&arms, weapon, basis);
    for (enum slot hand = SLOT_LEFT_HAND; hand <= SLOT_RIGHT_HAND; hand++) {
        const struct item *ring = pack_equipped(hero, hand);
        if (!ring || !(basis == ARMS_TRUE || ring->identified))
            continue;
        arms.hit_bonus += ring->kind == RING_DEXTERITY ? ring->plus : 0;
        arms.damage_bonus += ring->kind == RING_INCREASE_DAMAGE ? ring->plus : 0;
    }
    return arms;
}

struct arms arms_of(const struct game *game, const struct character *who, enum arms_basis basis)
{
    if (is_hero(who))
        return arms_wielding(game, hero_of(who), pack_equipped(hero_of(who), SLOT_WEAPON), basis);
    struct arms arms = {.damage_bonus = who->damage_bonus};
    memcpy(arms.attacks, monster_kinds[who->kind].attacks, sizeof arms.attacks);
    return arms;
}

const struct item *arms_bow(const struct hero *hero)
{
    const struct item *weapon = pack_equipped(hero, SLOT_WEAPON);
    return weapon && item_kind(weapon)->is_bow ? weapon : NULL;
}

struct arms arms_throwing(const struct hero *hero, const struct item *missile, enum arms_basis basis)
{
    struct arms arms = bare_strength(hero);
    if (missile->category != CATEGORY_WEAPON)
        return arms;
    arms.attacks[0] = item_kind(missile)->thrown;
    add_pluses(&arms, missile, basis);
    if (item_kind(missile)->needs_bow && arms_bow(hero))
        add_pluses(&arms, arms_bow(hero), basis);
    else if (item_kind(missile)->needs_bow)
        arms.attacks[0] = (struct dice){1, 1};
    return arms;
}

struct item *arms_best_missile(const struct hero *hero)
{
    struct item *best = NULL;
    int best_worth = -1;
    for (int i = 0; i < hero->body.pack.count; i++) {
        struct item *item = &hero->body.pack.items[i];
        if (!item_is_missile(item) || pack_slot_of(hero, item) != SLOT_COUNT ||
            (item_kind(item)->needs_bow && !arms_bow(hero)))
            continue;
        struct arms arms = arms_throwing(hero, item, ARMS_KNOWN);
        int worth = arms_mean_damage(arms) * int_max(EVEN_CHANCE + CHANCE_A_POINT * arms.hit_bonus, LEAST_CHANCE);
        if (worth > best_worth) {
            best = item;
            best_worth = worth;
        }
    }
    return best;
}

int arms_hit_chance(int attacker_level, int hit_bonus, const struct character *defender)
{
    int chance = EVEN_CHANCE + CHANCE_A_POINT * (attacker_level + hit_bonus - character_armour(defender));
    if (character_is(defender, CONDITION_PARALYSED) || (!is_hero(defender) && !defender->ai.aggressive))
        chance += HELPLESS_BONUS;
    return int_clamp(chance, LEAST_CHANCE, 100);
}

struct range arms_damage(struct arms arms)
{
    struct range damage = {NUMBER_LIMIT, 0};
    for (const struct dice *dice = arms.attacks; dice < arms.attacks + MOST_ATTACKS && dice->sides > 0; dice++) {
        damage.least = int_min(damage.least, int_max(dice->count + arms.damage_bonus, 0));
        damage.most += int_max(dice->count * dice->sides + arms.damage_bonus, 0);
    }
    return (struct range){int_min(damage.least, damage.most), damage.most};
}

int arms_mean_damage(struct arms arms)
{
    int tenths = 0;
    for (const struct dice *dice = arms.attacks; dice < arms.attacks + MOST_ATTACKS && dice->sides > 0; dice++)
        tenths += int_max(5 * dice->count * (dice->sides + 1) + 10 * arms.damage_bonus, 0);
    return tenths;
}

static int divide_up(int amount, int share)
{
    return share > 0 ? (amount + share - 1) / share : 0;
}

struct odds odds_of(const struct game *game, const struct character *attacker, const struct character *defender)
{
    if (is_hero(attacker) && hero_is_hulk(game, hero_of(attacker)))
        return (struct odds){100, {defender->hit_points, defender->hit_points}, 1};
    struct arms arms = arms_of(game, attacker, ARMS_KNOWN);
    struct odds odds = {arms_hit_chance(attacker->level, arms.hit_bonus, defender), arms_damage(arms)};
    if (character_is(attacker, CONDITION_HULK))
        odds.chance = 100;
    odds.fewest_hits = divide_up(defender->hit_points, odds.damage.most);
    return odds;
}

enum threat odds_threat(const struct game *game, const struct hero *hero, const struct character *monster)
{
    enum { MOST_TURNS = 100, SLIGHT_PERCENT = 15, REAL_PERCENT = 45, GRAVE_PERCENT = 90 };
    const struct character *body = &hero->body;
    if (hero_is_hulk(game, hero))
        return THREAT_SLIGHT;
    /* Calm or not, it will be fighting back after the first blow. */
    struct character roused = *monster;
    roused.ai.aggressive = true;
    struct arms own = arms_of(game, body, ARMS_KNOWN);
    int64_t dealt = (int64_t)arms_hit_chance(body->level, own.hit_bonus, &roused) * arms_mean_damage(own);
    int64_t turns = dealt > 0 ? 1 + 1000 * (int64_t)monster->hit_points / dealt : MOST_TURNS;
    turns = turns < MOST_TURNS ? turns : MOST_TURNS;

    const struct powers *powers = monster_powers(monster);
    int64_t tenths = arms_mean_damage(arms_of(game, monster, ARMS_KNOWN)) + (powers->grips ? 5 * turns : 0);
    tenths *= character_speed(monster);
    int64_t percent = turns * tenths * arms_hit_chance(monster->level, 0, body) / 10 / int_max(body->hit_points, 1);
    if (percent >= REAL_PERCENT)
        return percent >= GRAVE_PERCENT ? THREAT_DEADLY : THREAT_GRAVE;
    return percent >= SLIGHT_PERCENT || powers->on_hit ? THREAT_REAL : THREAT_SLIGHT;
}
