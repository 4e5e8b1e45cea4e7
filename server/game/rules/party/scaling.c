#include "game/rules/party/scaling.h"

#include "game/rules/characters/monster.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/item.h"
#include "game/rules/world/place.h"

/* Each is for every living hero after the first. */
enum { TWIN_PERCENT = 25, ITEM_PERCENT = 70 };
enum { NEARBY = 3, CROWD = 150 };

static int extra_heroes(const struct game *game)
{
    return int_max(__builtin_popcount(party_living(game)) - 1, 0);
}

static void toughen(struct character *monster, int extra)
{
    static const struct {
        int usual, boss;
    } percents[GAME_MOST_HEROES] = {{100, 100}, {135, 180}, {170, 260}, {180, 300}};
    int percent = monster_is_boss(monster) ? percents[extra].boss : percents[extra].usual;
    monster->hit_points = monster->max_hit_points = int_min(monster->max_hit_points * percent / 100, NUMBER_LIMIT);
}

/* In the same room, so that it is behind the same locks. */
static bool find_space_by(const struct game *game, struct rng *rng, struct point by, struct point *at)
{
    int room = space_at(game, by)->room;
    return room && place_find(game, rng, (struct place_filter){.room = room, .centre = by, .radius = NEARBY}, at);
}

static void add_twin(struct game *game, struct rng *rng, const struct character *monster)
{
    struct point at;
    if (monster_is_boss(monster) || game->monster_count >= CROWD || !rng_percent(rng, TWIN_PERCENT) ||
        !find_space_by(game, rng, monster->at, &at))
        return;
    struct character *twin = monster_add(game, rng, monster->kind, at);
    monster_take_habits(game, rng, twin, monster->ai.habits);
    twin->ai.pack_number = monster->ai.pack_number;
    twin->ai.aggression = monster->ai.aggression;
    twin->ai.inertia = monster->ai.inertia;
}

/* Every meal comes again for each hero. */
static void add_item_like(struct game *game, struct rng *rng, struct item item)
{
    struct point at;
    bool is_food = item.category == CATEGORY_FOOD;
    if (item.offer || !item_goes_in_pack(&item) || item.category == CATEGORY_AMULET ||
        !(is_food || rng_percent(rng, ITEM_PERCENT)) || !find_space_by(game, rng, item.at, &at))
        return;
    floor_put_unseen(game, is_food ? item_make(game, item.category, item.kind, item.count) : item_roll_any(game, rng),
                     at);
}

void scaling_fill_level(struct game *game)
{
    int depth = game->level->depth, monsters = game->monster_count, items = game->floor.count;
    struct rng rng = rng_stream(game->seed, "party", (uint64_t)game->visits[depth] << 32 | (uint64_t)depth);
    for (int left = extra_heroes(game); left > 0; left--) {
        for (int i = 0; i < monsters; i++)
            add_twin(game, &rng, game->monsters[i]);
        for (int i = 0; i < items; i++)
            add_item_like(game, &rng, game->floor.items[i]);
    }
    for (int i = 0; i < game->monster_count; i++)
        toughen(game->monsters[i], extra_heroes(game));
}
