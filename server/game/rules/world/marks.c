#include "game/rules/world/marks.h"

#include "common/memory.h"
#include "game/model/vocabulary.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/item.h"
#include "game/rules/world/traps.h"

/* `thing` may be NULL, for any item. */
static struct item make_item(struct game *game, struct rng *rng, const struct thing *thing)
{
    struct item item;
    if (!thing || !item_roll_named(game, rng, thing->name, &item))
        return item_roll_any(game, rng);
    if (thing->has_plus || thing->cursed) {
        item.plus = thing->has_plus ? thing->plus : int_min(item.plus, 0);
        item.damage_plus = item.category == CATEGORY_WEAPON ? thing->plus : 0;
        item.cursed = thing->cursed;
    }
    if (thing->count && item_stacks(&item)) {
        game->item_tally += thing->count - item.count;
        item.count = thing->count;
    }
    return item;
}

/* The dealers in town know junk when they see it. */
static bool is_junk(const struct item *item)
{
    enum { LEAST_WORTH = 60 };
    return item_is_disguised(item) && item_kind(item)->worth < LEAST_WORTH;
}

struct item marks_make_gift(struct game *game, struct rng *rng, const struct thing *thing)
{
    struct item item = make_item(game, rng, thing);
    /* What is given is no trick, unless the plan says so. */
    while (!thing->cursed && !thing->has_plus && is_junk(&item) &&
           !item_kind_find(thing->name, &(enum category){0}, &(int){0})) {
        item_destroy(game, &item);
        item = make_item(game, rng, thing);
    }
    if (!thing->cursed && !thing->has_plus) {
        item.cursed = false;
        item.plus = abs(item.plus);
    }
    item.identified = true;
    return item;
}

struct character *marks_make_monster(struct game *game, struct rng *rng, const struct thing *thing, struct point at)
{
    enum monster_id kind;
    if (!thing || !monster_kind_find(thing->name, &kind))
        kind = monster_random_kind(rng, level_difficulty(game->level), false);
    struct character *monster = monster_add(game, rng, kind, at);
    if (monster && thing)
        monster_take_habits(game, rng, monster, thing->habits);
    return monster;
}

static void crown(struct game *game, struct rng *rng, struct character *monster, const struct boss *boss)
{
    enum { BOSS_SUMMONS = 6 };
    bool summons = monster_kind_find(boss->summons, &monster->ai.summons);
    if (summons) {
        monster->ai.habits |= HABIT_SUMMONING;
        monster->ai.summons_left = BOSS_SUMMONS;
    }
    monster_take_habits(game, rng, monster, monster->ai.habits & HABIT_HUNTING ? 0 : HABIT_GUARDING);
    text_copy(monster->ai.title, sizeof monster->ai.title, bytes_of(boss->name));
    monster->level = boss->level ? boss->level : monster->level;
    monster->armour = boss->armour ? boss->armour : monster->armour;
    monster->damage_bonus = boss->damage;
    monster->hit_points = monster->max_hit_points = boss->health ? boss->health : monster->level * MONSTER_HIT_DIE;
    monster->ai.aggression = 100;
    monster->ai.posing = false;
    for (int i = 0; i < boss->loot_count; i++) {
        struct item *loot = item_list_add(&monster->pack, marks_make_gift(game, rng, &boss->loot[i]));
        loot->identified = !item_is_disguised(loot);
    }
}

static void place_monster(struct game *game, struct rng *rng, const struct mark *mark)
{
    struct character *monster = marks_make_monster(game, rng, mark->kind, mark->at);
    if (!monster)
        return;
    monster->ai.pack_number = mark->batch;
    if (mark->group->type == POPULATION_BOSS)
        crown(game, rng, monster, &mark->group->boss);
    else if (!game->is_revisit)
        monster_give_loot(game, rng, monster);
}

static void place_treasure(struct game *game, struct rng *rng, const struct mark *mark)
{
    const struct population_group *group = mark->group;
    struct item item;
    if (group->type == POPULATION_GOLD)
        item = item_gold(group->gold.most ? rng_between(rng, group->gold.least, group->gold.most)
                                          : item_roll_pile(rng, level_difficulty(game->level)));
    else
        item = (group->type == POPULATION_REWARD ? marks_make_gift : make_item)(game, rng, mark->kind);
    item.offer = mark->batch;
    floor_put_unseen(game, item, mark->at);
}

static void place_trap(struct game *game, const struct mark *mark)
{
    trap_add(game, mark->at);
    struct trap *trap = trap_at(game, mark->at);
    enum trap_id kind;
    trap->has_kind = mark->kind && vocabulary_find_trap(mark->kind->name, &kind);
    trap->kind = trap->has_kind ? kind : 0;
}

static void place_sign(struct game *game, const struct mark *mark)
{
    game->signs = memory_grow(game->signs, (size_t)game->sign_count, sizeof *game->signs);
    struct sign *sign = &game->signs[game->sign_count++];
    *sign = (struct sign){mark->at};
    text_copy(sign->words, sizeof sign->words, bytes_of(mark->group->words));
}

void marks_fill(struct game *game, struct rng *rng)
{
    for (int i = 0; i < game->level->mark_count; i++) {
        const struct mark *mark = &game->level->marks[i];
        enum population_type type = mark->group->type;
        if (type == POPULATION_TRAPS)
            place_trap(game, mark);
        else if (type == POPULATION_SIGN)
            place_sign(game, mark);
        else if (type == POPULATION_MONSTERS || type == POPULATION_PACK ||
                 (type == POPULATION_BOSS && !game->is_revisit))
            place_monster(game, rng, mark);
        else if ((type == POPULATION_ITEMS || type == POPULATION_GOLD || type == POPULATION_REWARD) &&
                 !game->is_revisit)
            place_treasure(game, rng, mark);
    }
}

bool marks_find(const struct level *level, enum population_type type, struct point *at)
{
    for (int i = 0; i < level->mark_count; i++)
        if (level->marks[i].group->type == type) {
            *at = level->marks[i].at;
            return true;
        }
    return false;
}
