#include "game/rules/characters/combat.h"

#include "game/model/party.h"
#include "game/perception/appearance.h"
#include "game/perception/arms.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/monster.h"
#include "game/rules/world/discovery.h"

enum { TOUCH_CONFUSION_TURNS = 20 };

/* Every fight has a hero on one side. */
static struct hero *hero_among(const struct character *attacker, const struct character *defender)
{
    return hero_of(is_hero(attacker) ? attacker : defender);
}

bool combat_lands(struct game *game, struct character *attacker, int hit_bonus, struct character *defender)
{
    struct hero *hero = hero_among(attacker, defender);
    bool sure = is_hero(attacker) ? hero_is_hulk(game, hero) : character_is(attacker, CONDITION_HULK);
    bool lands = sure || rng_percent(&game->rng, arms_hit_chance(attacker->level, hit_bonus, defender));
    hero->quiet_turns = 0;
    discovery_feel(game, hero, is_hero(attacker) ? defender : attacker, true);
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
    *cause = phrase_of("killed by %s", monster_true_name(attacker).text);
    return (struct harm){.cause = cause->text};
}

static void tell_blow(struct game *game, const struct character *attacker, const struct character *defender, bool hit)
{
    struct hero *hero = hero_among(attacker, defender);
    if (is_hero(attacker) && arms_bow(hero))
        tell_tallied(game, hero, TONE_WARNING, "You %s %s with your bow, which is no club. (X swaps.)",
                     hit ? "tap" : "miss", naming_character(game, hero, defender).text);
    else if (is_hero(attacker))
        tell_tallied(game, hero, TONE_PLAIN, "You %s %s.", hit ? "hit" : "miss",
                     naming_character(game, hero, defender).text);
    else if (hit)
        tell_tallied(game, hero, TONE_WARNING, "%s %s.", naming_attacker(game, hero, attacker).text,
                     appearance_of_monster(game, hero, attacker)->blow);
    else
        tell_tallied(game, hero, TONE_PLAIN, "%s misses.", naming_attacker(game, hero, attacker).text);
}

/* Misses are left out, to keep a round to a few lines. */
static void tell_onlookers(struct game *game, const struct character *attacker, const struct character *defender)
{
    const struct hero *fighter = hero_among(attacker, defender);
    EACH_HERO (hero, game)
        if (hero != fighter && sight_witnesses(game, hero, &fighter->body))
            tell_tallied(game, hero, TONE_PLAIN, "%s hits %s.", naming_character(game, hero, attacker).text,
                         naming_character(game, hero, defender).text);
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
        discovery_feel(game, hero_of(attacker), defender, true);
        monster_provoke(game, hero_of(attacker), defender);
        return;
    }

    struct arms arms = arms_of(game, attacker, ARMS_TRUE);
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
    if (damage < defender->hit_points)
        tell_onlookers(game, attacker, defender);
    struct phrase cause;
    character_hurt(game, defender, damage, combat_harm(attacker, &cause));
    follow_hit(game, attacker, defender);
}
