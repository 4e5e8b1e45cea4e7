#include "game/rules/world/populate.h"

#include "game/model/party.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/item.h"
#include "game/rules/world/graves.h"
#include "game/rules/world/marks.h"
#include "game/rules/world/place.h"
#include "game/rules/world/traps.h"

enum {
    TRAP_PERCENT = 25,
    GOLD_PERCENT = 50,
    ITEM_TRIES = 9,
    ITEM_PERCENT = 36,
    RATION_EVERY_DEPTHS = 3,
    GUARD_PERCENT = 80, /* Of rooms with gold. */
    LODGER_PERCENT = 25,
    LEAST_MONSTERS = 4,
    TREASURE_ROOM_PERCENT = 5,
    TREASURE_LEAST_DEPTH = 2,
    TREASURE_LEAST_ITEMS = 2,
    TREASURE_MOST_ITEMS = 9,
    TREASURE_EXTRA_GUARDS = 2,
    TREASURE_AGGRESSION = 67,
    TREASURE_INERTIA = 100,
};

struct filling {
    struct game *game;
    struct rng rng;
    int depth; /* That it plays like. */
    bool first_visit;
};

static const struct place_filter unplanned_rooms = {.unplanned = true};

static bool add_item(struct filling *filling, struct place_filter filter, struct item item)
{
    struct point at;
    bool found = place_find(filling->game, &filling->rng, filter, &at);
    if (found)
        floor_put(filling->game, item, at);
    else
        item_destroy(filling->game, &item);
    return found;
}

static struct character *add_monster(struct filling *filling, struct place_filter filter, enum monster_id kind)
{
    struct point at;
    if (!place_find(filling->game, &filling->rng, filter, &at))
        return NULL;
    struct character *monster = monster_add(filling->game, &filling->rng, kind, at);
    if (monster && filling->first_visit)
        monster_give_loot(filling->game, &filling->rng, monster);
    return monster;
}

static enum monster_id usual_monster(struct filling *filling)
{
    return monster_random_kind(&filling->rng, filling->depth, false);
}

static void add_trap(struct filling *filling, struct place_filter filter)
{
    const struct level *level = filling->game->level;
    struct point at, kept;
    if (place_find(filling->game, &filling->rng, filter, &at) &&
        !(marks_find(level, POPULATION_START, &kept) && point_equal(at, kept)))
        trap_add(filling->game, at);
}

/* One thing of a plan's group. `name` is "" for whatever is usual at this depth. */
static void add_planned(struct filling *filling, struct place_filter filter, enum population_type type,
                        const char *name)
{
    struct game *game = filling->game;
    struct item item;
    if (type == POPULATION_MONSTERS) {
        enum monster_id kind;
        add_monster(filling, filter, monster_kind_find(name, &kind) ? kind : usual_monster(filling));
    } else if (type == POPULATION_TRAPS) {
        add_trap(filling, filter);
    } else if (type == POPULATION_GOLD) {
        add_item(filling, filter, item_gold(item_roll_pile(&filling->rng, filling->depth)));
    } else {
        bool named = *name && item_roll_named(game, &filling->rng, name, &item);
        add_item(filling, filter, named ? item : item_roll_any(game, &filling->rng));
    }
}

static void add_group(struct filling *filling, int suite, const struct population_group *group)
{
    for (int count = rng_between(&filling->rng, group->least, group->most); count > 0; count--) {
        const char *name = group->kind_count ? group->kinds[rng_below(&filling->rng, group->kind_count)].name : "";
        add_planned(filling, (struct place_filter){.suite = suite}, group->type, name);
    }
}

static void follow_plans(struct filling *filling, enum population_type type)
{
    const struct level *level = filling->game->level;
    for (int suite = 1; suite <= level->suite_count; suite++) {
        const struct population *population = level->suites[suite].population;
        for (int i = 0; population && i < population->group_count; i++)
            if (population->groups[i]->type == type)
                add_group(filling, suite, population->groups[i]);
    }
}

static void lay_traps(struct filling *filling)
{
    if (rng_percent(&filling->rng, TRAP_PERCENT))
        add_trap(filling, unplanned_rooms);
    follow_plans(filling, POPULATION_TRAPS);
}

/* All on one space, so that the dice fall as they would for one. */
static void place_heroes(struct filling *filling)
{
    struct game *game = filling->game;
    struct point at;
    bool found = marks_find(game->level, POPULATION_START, &at) ||
                 place_find(game, &filling->rng, (struct place_filter){.suite = game->level->start_suite}, &at) ||
                 place_find(game, &filling->rng, (struct place_filter){0}, &at);
    EACH_HERO (hero, game)
        hero->body.at = found ? at : game->level->stairs;
}

/* For what the level must have: with no open space left, it lies on the stairway or under a hero. */
static void add_essential(struct filling *filling, enum category category, int kind)
{
    struct game *game = filling->game;
    struct point at;
    if (!(category == CATEGORY_AMULET && marks_find(game->level, POPULATION_AMULET, &at)) &&
        !place_find(game, &filling->rng, (struct place_filter){0}, &at))
        at = floor_item_at(game, game->level->stairs) ? game->heroes[0].body.at : game->level->stairs;
    if (!floor_item_at(game, at))
        floor_put(game, item_make(game, category, kind, 1), at);
}

static void scatter_items(struct filling *filling)
{
    for (int try = 0; try < ITEM_TRIES; try++)
        if (rng_percent(&filling->rng, ITEM_PERCENT))
            add_item(filling, unplanned_rooms, item_roll_any(filling->game, &filling->rng));
    follow_plans(filling, POPULATION_GOLD);
    follow_plans(filling, POPULATION_ITEMS);
}

static void guarantee_food(struct filling *filling)
{
    const struct item_list *floor = &filling->game->floor;
    for (int i = 0; i < floor->count; i++)
        if (floor->items[i].category == CATEGORY_FOOD)
            return;
    if (filling->game->level->depth % RATION_EVERY_DEPTHS == 0)
        add_essential(filling, CATEGORY_FOOD, FOOD_RATION);
}

static void furnish_room(struct filling *filling, int room)
{
    struct place_filter filter = {.room = room};
    bool has_gold = filling->first_visit && rng_percent(&filling->rng, GOLD_PERCENT) &&
                    add_item(filling, filter, item_gold(item_roll_pile(&filling->rng, filling->depth)));
    if (rng_percent(&filling->rng, has_gold ? GUARD_PERCENT : LODGER_PERCENT))
        add_monster(filling, filter, usual_monster(filling));
}

static void furnish_rooms(struct filling *filling)
{
    const struct level *level = filling->game->level;
    for (int room = 1; room <= level->room_count; room++)
        if (place_is_unplanned(level, room))
            furnish_room(filling, room);
    follow_plans(filling, POPULATION_MONSTERS);
    for (int count = filling->game->monster_count; count < LEAST_MONSTERS; count++)
        add_monster(filling, unplanned_rooms, usual_monster(filling));
}

static void add_treasure_room(struct filling *filling)
{
    struct point at;
    if (!place_find(filling->game, &filling->rng, (struct place_filter){.unplanned = true, .unseen = true}, &at))
        return;
    struct place_filter filter = {.room = space_at(filling->game, at)->room};
    int items = rng_between(&filling->rng, TREASURE_LEAST_ITEMS, TREASURE_MOST_ITEMS);
    for (int i = 0; i < items; i++)
        add_item(filling, filter, item_roll_any(filling->game, &filling->rng));
    for (int i = 0; i < items + TREASURE_EXTRA_GUARDS; i++) {
        enum monster_id kind = monster_random_kind(&filling->rng, filling->depth + 1, false);
        struct character *guard = add_monster(filling, filter, kind);
        if (guard) {
            guard->ai.aggression = TREASURE_AGGRESSION;
            guard->ai.inertia = TREASURE_INERTIA;
        }
    }
}

void populate_level(struct game *game)
{
    int depth = game->level->depth;
    uint64_t level_number = (uint64_t)game->variants[depth] << 8 | (uint64_t)depth;
    struct filling filling = {game, rng_stream(game->seed, "traps", level_number), level_difficulty(game->level),
                              !game->is_revisit};

    EACH_HERO (hero, game)
        hero->body.at = game->level->stairs; /* Out of the way, until placed. */
    struct rng marked = rng_stream(game->seed, "marks", (uint64_t)game->visits[depth] << 32 | level_number);
    marks_fill(game, &marked);
    lay_traps(&filling);

    filling.rng = rng_stream(game->seed, "population", (uint64_t)game->visits[depth] << 32 | level_number);
    place_heroes(&filling);
    if (game_is_at_bottom(game) && !party_has_amulet(game))
        add_essential(&filling, CATEGORY_AMULET, 0);
    if (filling.first_visit) {
        scatter_items(&filling);
        guarantee_food(&filling);
    }
    furnish_rooms(&filling);
    if (filling.first_visit && filling.depth >= TREASURE_LEAST_DEPTH &&
        rng_percent(&filling.rng, TREASURE_ROOM_PERCENT))
        add_treasure_room(&filling);
    graves_place(game);
    /* Its places are all taken now. */
    free(game->level->marks);
    game->level->marks = NULL;
    game->level->mark_count = 0;
}

void populate_wanderer(struct game *game, struct hero *hero)
{
    const struct population_group *asked = &game_rules(game)->wanderers;
    struct point at;
    if (!place_find(game, &game->rng, (struct place_filter){.unseen = true, .joined_to = &hero->body.at}, &at))
        return;
    struct character *wanderer =
        asked->kind_count
            ? marks_make_monster(game, &game->rng, &asked->kinds[rng_below(&game->rng, asked->kind_count)], at)
            : monster_add(game, &game->rng, monster_random_kind(&game->rng, level_difficulty(game->level), true), at);
    if (wanderer)
        monster_set_hunting(game, hero, wanderer);
}
