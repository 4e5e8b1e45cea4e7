#include "game/rules/characters/hero.h"

#include "common/memory.h"
#include "game/model/party.h"
#include "game/rules/items/identify.h"
#include "game/rules/items/item.h"
#include "game/rules/items/kinds.h"
#include "game/rules/items/pack.h"
#include "game/rules/world/marks.h"

enum { START_HIT_POINTS = 12, START_STRENGTH = 16, START_LEAST_ARROWS = 25, START_MOST_ARROWS = 39, LEVEL_DIE = 10 };

/* Returns its letter. */
static char issue(struct game *game, struct hero *hero, struct item item, int plus, int damage_plus)
{
    item.plus = plus;
    item.damage_plus = damage_plus;
    item.identified = true;
    return pack_add(game, hero, item)->letter;
}

static void issue_classic_kit(struct game *game, struct hero *hero)
{
    int arrows = rng_between(&game->rng, START_LEAST_ARROWS, START_MOST_ARROWS);
    issue(game, hero, item_make(game, CATEGORY_FOOD, FOOD_RATION, 1), 0, 0);
    hero->equipment[SLOT_ARMOUR] = issue(game, hero, item_make(game, CATEGORY_ARMOUR, ARMOUR_RING_MAIL, 1), 1, 0);
    hero->equipment[SLOT_WEAPON] = issue(game, hero, item_make(game, CATEGORY_WEAPON, WEAPON_MACE, 1), 1, 1);
    hero->other_weapon = issue(game, hero, item_make(game, CATEGORY_WEAPON, WEAPON_SHORT_BOW, 1), 1, 0);
    issue(game, hero, item_make(game, CATEGORY_WEAPON, WEAPON_ARROW, arrows), 0, 0);
}

/* The first armour is worn and the first weapon wielded, with the next one to hand. */
static void issue_planned(struct game *game, struct hero *hero, const struct thing *thing)
{
    struct item gift = marks_make_gift(game, &game->rng, thing);
    if (!thing->has_plus && gift.category != CATEGORY_RING)
        gift.plus = 0;
    struct item *item = pack_add(game, hero, gift);
    identify_item(game, item);
    char *weapon = hero->equipment[SLOT_WEAPON] ? &hero->other_weapon : &hero->equipment[SLOT_WEAPON];
    if (item->category == CATEGORY_ARMOUR && !hero->equipment[SLOT_ARMOUR])
        hero->equipment[SLOT_ARMOUR] = item->letter;
    if (item->category == CATEGORY_WEAPON && !item_is_missile(item) && !*weapon)
        *weapon = item->letter;
}

struct hero *hero_add(struct game *game, const char *name)
{
    game->heroes = memory_grow(game->heroes, (size_t)game->hero_count, sizeof *game->heroes);
    struct hero *hero = &game->heroes[game->hero_count++];
    *hero = (struct hero){.strength = START_STRENGTH, .peak_strength = START_STRENGTH, .stomach = STOMACH_AT_START};
    text_copy(hero->name, sizeof hero->name, bytes_of(name));
    hero->body = (struct character){
        .kind = KIND_HERO, .level = 1, .hit_points = START_HIT_POINTS, .max_hit_points = START_HIT_POINTS};

    const struct thing *kit;
    int count = dungeon_kit(game->dungeon, &kit);
    for (int i = 0; i < count; i++)
        issue_planned(game, hero, &kit[i]);
    if (count == 0)
        issue_classic_kit(game, hero);
    return hero;
}

void hero_feed_by_amulet(struct game *game, struct hero *hero)
{
    if (!party_has_amulet(game) || (hero->fed_depth && hero->fed_depth <= game->level->depth))
        return;
    hero->fed_depth = game->level->depth;
    if (hero_hunger(hero) != HUNGER_FED)
        tell(game, hero, TONE_GOOD, "The Amulet's warmth settles in your stomach.");
    hero->stomach = int_max(hero->stomach, STOMACH_AT_START);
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
    while (hero->body.level < HERO_MOST_LEVEL && hero->experience >= hero_experience_for_level[hero->body.level + 1]) {
        hero->body.level++;
        character_grow(&hero->body, rng_roll(&game->rng, 1, LEVEL_DIE));
        if (hero->body.level % 5 == 0)
            timeline_note(game, hero, "rose to experience level %d", hero->body.level);
    }
    if (hero->body.level > old_level)
        tell(game, hero, TONE_GOOD, "You are getting the knack of this: experience level %d.", hero->body.level);
}

void hero_gain_level(struct game *game, struct hero *hero)
{
    if (hero->body.level < HERO_MOST_LEVEL)
        hero_gain_experience(game, hero,
                             int_max(hero_experience_for_level[hero->body.level + 1] - hero->experience, 0));
}

void hero_lose_level(struct game *game, struct hero *hero, struct harm harm)
{
    hero->body.level = int_max(hero->body.level - 1, 1);
    hero->experience = hero_experience_for_level[hero->body.level];
    hero->this_key.disturbed = true;
    character_wither(game, &hero->body, rng_roll(&game->rng, 1, LEVEL_DIE), harm);
}
