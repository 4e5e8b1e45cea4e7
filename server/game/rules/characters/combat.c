#include "game/rules/characters/combat.h"

#include "game/perception/appearance.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"

enum { EVEN_CHANCE = 50, CHANCE_A_POINT = 5, HELPLESS_BONUS = 20, LEAST_CHANCE = 5, TOUCH_CONFUSION_TURNS = 20 };

/* What a character fights with. */
struct arms {
    struct dice attacks[MOST_ATTACKS];
    int hit_bonus, damage_bonus;
};

int combat_hit_chance(int attacker_level, int hit_bonus, const struct character *defender)
{
    int chance = EVEN_CHANCE + CHANCE_A_POINT * (attacker_level + hit_bonus - character_armour(defender));
    if (character_is(defender, CONDITION_PARALYSED) || (!is_hero(defender) && !defender->ai.aggressive))
        chance += HELPLESS_BONUS;
    return int_clamp(chance, LEAST_CHANCE, 100);
}

/* Every fight has a hero on one side. */
static struct hero *hero_among(const struct character *attacker, const struct character *defender)
{
    return hero_of(is_hero(attacker) ? attacker : defender);
}

bool combat_lands(struct game *game, const struct character *attacker, int hit_bonus, struct character *defender)
{
    struct hero *hero = hero_among(attacker, defender);
    bool sure = is_hero(attacker) ? hero_is_hulk(game, hero) : character_is(attacker, CONDITION_HULK);
    bool lands = sure || rng_percent(&game->rng, combat_hit_chance(attacker->level, hit_bonus, defender));
    hero->quiet_turns = 0;
    if (is_hero(defender))
        hero_note_attack(hero);
    else
        monster_provoke(game, hero, defender);
    return lands;
}

struct harm combat_harm(const struct character *attacker, struct phrase *cause)
{
    if (is_hero(attacker))
        return (struct harm){.cause = "killed by their own hand", .by_hero = true};
    *cause = phrase_of("killed by %s", phrase_indefinite(monster_kinds[attacker->kind].name).text);
    return (struct harm){.cause = cause->text};
}

/* NULL is bare hands. */
static struct dice wielded_dice(const struct game *game, const struct item *item)
{
    static const struct dice bare_hands = {1, 4}, staff = {2, 3}, anything_else = {1, 1};
    if (!item)
        return bare_hands;
    if (item->category == CATEGORY_WEAPON)
        return item_kind(item)->wielded;
    return item_is_staff(game, item) ? staff : anything_else;
}

static struct arms arms_of(const struct game *game, const struct character *who)
{
    const struct hero *hero = hero_of(who);
    struct arms arms = {.damage_bonus = who->damage_bonus};
    if (!hero) {
        memcpy(arms.attacks, monster_kinds[who->kind].attacks, sizeof arms.attacks);
        return arms;
    }
    const struct item *weapon = pack_equipped(hero, SLOT_WEAPON);
    struct strength_bonus strength = hero_strength_bonus(hero);
    arms.attacks[0] = wielded_dice(game, weapon);
    arms.hit_bonus += strength.hit + ring_bonus(hero, RING_DEXTERITY) + (weapon ? weapon->plus : 0);
    arms.damage_bonus += strength.damage + ring_bonus(hero, RING_INCREASE_DAMAGE) + (weapon ? weapon->damage_plus : 0);
    return arms;
}

/* The hero can feel where a blow came from, even without seeing who struck it. */
static struct phrase attacker_name(const struct game *game, const struct hero *hero, const struct character *attacker)
{
    struct phrase name = naming_character(game, hero, attacker);
    enum direction direction;
    if (!sight_shows_monster(game, hero, attacker) && map_line(hero->body.at, attacker->at, &direction))
        phrase_add(&name, " to the %s", map_bearings[direction]);
    return name;
}

static void tell_blow(struct game *game, const struct character *attacker, const struct character *defender, bool hit)
{
    struct hero *hero = hero_among(attacker, defender);
    const struct item *weapon = pack_equipped(hero, SLOT_WEAPON);
    if (is_hero(attacker) && weapon && item_kind(weapon)->is_bow)
        tell_tallied(game, hero, TONE_WARNING, "You %s %s with your bow, which is no club.", hit ? "tap" : "miss",
                     naming_character(game, hero, defender).text);
    else if (is_hero(attacker))
        tell_tallied(game, hero, TONE_PLAIN, "You %s %s.", hit ? "hit" : "miss",
                     naming_character(game, hero, defender).text);
    else if (hit)
        tell_tallied(game, hero, TONE_WARNING, "%s %s.", attacker_name(game, hero, attacker).text,
                     sight_shows_monster(game, hero, attacker) ? appearance_of_monster(game, hero, attacker)->blow
                                                               : "hits you");
    else
        tell_tallied(game, hero, TONE_PLAIN, "%s misses.", attacker_name(game, hero, attacker).text);
}

static void follow_hit(struct game *game, struct character *attacker, struct character *defender)
{
    if (condition_end(game, attacker, CONDITION_CONFUSING_TOUCH) && character_is_alive(defender)) {
        condition_add(game, defender, CONDITION_CONFUSED, TOUCH_CONFUSION_TURNS);
        say(game, defender, TONE_BAD, "Your head swims.", "reels.");
    }
    if (!is_hero(attacker) && character_is_alive(defender) && monster_powers(attacker)->on_hit)
        monster_powers(attacker)->on_hit(game, hero_of(defender), attacker);
}

void combat_strike(struct game *game, struct character *attacker, struct character *defender)
{
    bool crushing = is_hero(attacker) && hero_is_hulk(game, hero_of(attacker));
    if (defender->ai.posing && !crushing) {
        monster_provoke(game, hero_of(attacker), defender);
        return;
    }

    struct arms arms = arms_of(game, attacker);
    int hits = 0, damage = 0;
    for (int i = 0; i < MOST_ATTACKS && arms.attacks[i].sides > 0; i++)
        if (combat_lands(game, attacker, arms.hit_bonus, defender)) {
            hits++;
            damage += int_max(dice_roll(&game->rng, arms.attacks[i]) + arms.damage_bonus, 0);
        }
    if (crushing)
        damage = defender->hit_points;

    /* A monster's death is news enough of the blow. */
    if (is_hero(defender) || damage < defender->hit_points)
        tell_blow(game, attacker, defender, hits > 0);
    if (hits == 0)
        return;
    struct phrase cause;
    character_hurt(game, defender, damage, combat_harm(attacker, &cause));
    follow_hit(game, attacker, defender);
}
