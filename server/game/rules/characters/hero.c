#include "game/rules/characters/hero.h"

#include "common/memory.h"
#include "game/rules/ending.h"
#include "game/rules/items/item.h"
#include "game/rules/items/kinds.h"
#include "game/rules/items/pack.h"

enum { START_HIT_POINTS = 12, START_STRENGTH = 16, START_LEAST_ARROWS = 25, START_MOST_ARROWS = 39, LEVEL_DIE = 10 };

static const int experience_for_level[HERO_MOST_LEVEL + 1] = {
    0,    0,     10,    20,    40,     80,     160,    320,    640,     1300,    2600,
    5200, 13000, 26000, 50000, 100000, 200000, 400000, 800000, 2000000, 4000000, 8000000,
};

/* Returns its letter. */
static char issue(struct game *game, struct hero *hero, struct item item, int plus, int damage_plus)
{
    item.plus = plus;
    item.damage_plus = damage_plus;
    item.identified = true;
    return pack_add(game, hero, item)->letter;
}

struct hero *hero_add(struct game *game, const char *name)
{
    game->heroes = memory_grow(game->heroes, (size_t)game->hero_count, sizeof *game->heroes);
    struct hero *hero = &game->heroes[game->hero_count++];
    *hero = (struct hero){.strength = START_STRENGTH, .peak_strength = START_STRENGTH, .stomach = STOMACH_AT_START};
    text_copy(hero->name, sizeof hero->name, bytes_of(name));
    hero->body = (struct character){
        .kind = KIND_HERO, .level = 1, .hit_points = START_HIT_POINTS, .max_hit_points = START_HIT_POINTS};

    int arrows = rng_between(&game->rng, START_LEAST_ARROWS, START_MOST_ARROWS);
    issue(game, hero, item_make(game, CATEGORY_FOOD, FOOD_RATION, 1), 0, 0);
    hero->equipment[SLOT_ARMOUR] = issue(game, hero, item_make(game, CATEGORY_ARMOUR, ARMOUR_RING_MAIL, 1), 1, 0);
    hero->equipment[SLOT_WEAPON] = issue(game, hero, item_make(game, CATEGORY_WEAPON, WEAPON_MACE, 1), 1, 1);
    issue(game, hero, item_make(game, CATEGORY_WEAPON, WEAPON_SHORT_BOW, 1), 1, 0);
    issue(game, hero, item_make(game, CATEGORY_WEAPON, WEAPON_ARROW, arrows), 0, 0);
    return hero;
}

bool hero_is_hulk(const struct game *game, const struct hero *hero)
{
    return game->hulk_mode || character_is(&hero->body, CONDITION_HULK);
}

struct strength_bonus hero_strength_bonus(const struct hero *hero)
{
    static const struct {
        int least;
        struct strength_bonus bonus;
    } bands[] = {{31, {3, 6}}, {22, {2, 5}}, {21, {2, 4}}, {19, {1, 3}}, {18, {1, 2}}, {17, {1, 1}}, {16, {0, 1}}};
    enum { LEAST_WITHOUT_PENALTY = 7 };

    int strength = hero_strength(hero);
    for (size_t i = 0; i < COUNT_OF(bands); i++)
        if (strength >= bands[i].least)
            return bands[i].bonus;
    int penalty = int_min(strength - LEAST_WITHOUT_PENALTY, 0);
    return (struct strength_bonus){penalty, penalty};
}

void hero_strengthen(struct hero *hero, int points)
{
    hero->strength = int_min(hero->strength + points, HERO_MOST_STRENGTH);
    hero->peak_strength = int_max(hero->peak_strength, hero->strength);
}

void hero_weaken(struct game *game, struct hero *hero, int points)
{
    if (ring_is_worn(hero, RING_SUSTAIN_STRENGTH)) {
        tell_tallied(game, hero, TONE_GOOD, "A weakness starts, and your ring stops it.");
        ring_shows_itself(game, hero, RING_SUSTAIN_STRENGTH);
        return;
    }
    hero->strength = int_max(hero->strength - points, HERO_LEAST_STRENGTH);
    hero->this_key.disturbed = true;
    tell(game, hero, TONE_BAD, "Poison saps your strength.");
}

void hero_gain_experience(struct game *game, struct hero *hero, int points)
{
    int old_level = hero->body.level;
    hero->experience = int_min(hero->experience + points, HERO_MOST_EXPERIENCE);
    while (hero->body.level < HERO_MOST_LEVEL && hero->experience >= experience_for_level[hero->body.level + 1]) {
        hero->body.level++;
        character_grow(&hero->body, rng_roll(&game->rng, 1, LEVEL_DIE));
    }
    if (hero->body.level > old_level)
        tell(game, hero, TONE_GOOD, "You are getting the knack of this: experience level %d.", hero->body.level);
}

void hero_gain_level(struct game *game, struct hero *hero)
{
    if (hero->body.level < HERO_MOST_LEVEL)
        hero_gain_experience(game, hero, int_max(experience_for_level[hero->body.level + 1] - hero->experience, 0));
}

void hero_lose_level(struct game *game, struct hero *hero, struct harm harm)
{
    if (hero->experience == 0) {
        ending_die(game, hero, harm.cause);
        return;
    }
    hero->body.level = int_max(hero->body.level - 1, 1);
    hero->experience = experience_for_level[hero->body.level];
    hero->this_key.disturbed = true;
    character_wither(game, &hero->body, rng_roll(&game->rng, 1, LEVEL_DIE), harm);
}
