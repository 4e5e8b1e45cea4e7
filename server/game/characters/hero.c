#include "game/characters/hero.h"

#include "common/memory.h"
#include "game/characters/upkeep.h"
#include "game/ending.h"
#include "game/items/pack.h"
#include "game/items/rings.h"

enum { START_HIT_POINTS = 12, START_STRENGTH = 16, START_LEAST_ARROWS = 25, START_MOST_ARROWS = 39, LEVEL_DIE = 10 };

static const int experience_for_level[HERO_MOST_LEVEL + 1] = {
    0,    0,     10,    20,    40,     80,     160,    320,    640,     1300,    2600,
    5200, 13000, 26000, 50000, 100000, 200000, 400000, 800000, 2000000, 4000000, 8000000,
};

/* Returns its letter. */
static char issue(struct game *game, struct item item, int plus, int damage_plus)
{
    item.plus = plus;
    item.damage_plus = damage_plus;
    item.identified = true;
    return pack_add(game, item)->letter;
}

void hero_create(struct game *game)
{
    game->hero = (struct character){
        .kind = KIND_HERO, .level = 1, .hit_points = START_HIT_POINTS, .max_hit_points = START_HIT_POINTS};
    game->player =
        (struct player){.strength = START_STRENGTH, .peak_strength = START_STRENGTH, .stomach = STOMACH_AT_START};

    int arrows = rng_between(&game->rng, START_LEAST_ARROWS, START_MOST_ARROWS);
    issue(game, item_make(game, CATEGORY_FOOD, FOOD_RATION, 1), 0, 0);
    game->player.equipment[SLOT_ARMOUR] = issue(game, item_make(game, CATEGORY_ARMOUR, ARMOUR_RING_MAIL, 1), 1, 0);
    game->player.equipment[SLOT_WEAPON] = issue(game, item_make(game, CATEGORY_WEAPON, WEAPON_MACE, 1), 1, 1);
    issue(game, item_make(game, CATEGORY_WEAPON, WEAPON_SHORT_BOW, 1), 1, 0);
    issue(game, item_make(game, CATEGORY_WEAPON, WEAPON_ARROW, arrows), 0, 0);
}

bool hero_is_in_peril(const struct game *game)
{
    return 3 * game->hero.hit_points < game->hero.max_hit_points;
}

bool hero_is_hulk(const struct game *game)
{
    return game->hulk_mode || character_is(&game->hero, CONDITION_HULK);
}

struct character *hero_gripper(const struct game *game)
{
    for (int i = 0; i < game->monster_count; i++)
        if (game->monsters[i].mind.grip > 0)
            return &game->monsters[i];
    return NULL;
}

int hero_strength(const struct game *game)
{
    int strength = game->player.strength + ring_bonus(game, RING_ADD_STRENGTH);
    return int_clamp(strength, HERO_LEAST_STRENGTH, HERO_MOST_STRENGTH);
}

struct strength_bonus hero_strength_bonus(const struct game *game)
{
    static const struct {
        int least;
        struct strength_bonus bonus;
    } bands[] = {{31, {3, 6}}, {22, {2, 5}}, {21, {2, 4}}, {19, {1, 3}}, {18, {1, 2}}, {17, {1, 1}}, {16, {0, 1}}};
    enum { LEAST_WITHOUT_PENALTY = 7 };

    int strength = hero_strength(game);
    for (size_t i = 0; i < COUNT_OF(bands); i++)
        if (strength >= bands[i].least)
            return bands[i].bonus;
    int penalty = int_min(strength - LEAST_WITHOUT_PENALTY, 0);
    return (struct strength_bonus){penalty, penalty};
}

void hero_strengthen(struct game *game, int points)
{
    struct player *player = &game->player;
    player->strength = int_min(player->strength + points, HERO_MOST_STRENGTH);
    player->peak_strength = int_max(player->peak_strength, player->strength);
}

void hero_weaken(struct game *game, int points)
{
    if (ring_is_worn(game, RING_SUSTAIN_STRENGTH)) {
        say_tallied(game, TONE_GOOD, "A weakness starts, and your ring stops it.");
        ring_shows_itself(game, RING_SUSTAIN_STRENGTH);
        return;
    }
    game->player.strength = int_max(game->player.strength - points, HERO_LEAST_STRENGTH);
    game->scratch.disturbed = true;
    say(game, TONE_BAD, "Poison saps your strength.");
}

void hero_gain_experience(struct game *game, int points)
{
    struct character *hero = &game->hero;
    int old_level = hero->level;
    game->player.experience = int_min(game->player.experience + points, HERO_MOST_EXPERIENCE);
    while (hero->level < HERO_MOST_LEVEL && game->player.experience >= experience_for_level[hero->level + 1]) {
        hero->level++;
        character_grow(hero, rng_roll(&game->rng, 1, LEVEL_DIE));
    }
    if (hero->level > old_level)
        say(game, TONE_GOOD, "You are getting the knack of this: experience level %d.", hero->level);
}

void hero_gain_level(struct game *game)
{
    if (game->hero.level < HERO_MOST_LEVEL)
        hero_gain_experience(game, int_max(experience_for_level[game->hero.level + 1] - game->player.experience, 0));
}

void hero_lose_level(struct game *game, struct harm harm)
{
    if (game->player.experience == 0) {
        ending_die(game, harm.cause);
        return;
    }
    game->hero.level = int_max(game->hero.level - 1, 1);
    game->player.experience = experience_for_level[game->hero.level];
    game->scratch.disturbed = true;
    character_wither(game, &game->hero, rng_roll(&game->rng, 1, LEVEL_DIE), harm);
}
