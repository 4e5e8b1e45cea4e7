/* The goal to find a hidden way: at dead ends first, and then along the walls that have most blank map behind them. */
#include "tests/bot/player/goals/goals.h"

enum {
    TURNS_A_SEARCH = 10,
    SEARCHES_BETWEEN_EXPLORING = 8,
    BEYOND = 4, /* How far behind a wall it looks for blank map, and how far around that. */
};

/* How likely each is to hide a way, against a wall with nothing known behind it. */
static const double at_a_dead_end = 8, outside_an_unseen_room = 2, beside_a_hallway = 0.1, anywhere = 0.03;
static const double chance_of_overlooking = 0.8;

static double blankness_beyond(const struct known_map *map, struct point at, enum direction direction)
{
    for (int i = 0; i < BEYOND; i++)
        at = point_step(at, direction);
    int blank = 0, all = 0;
    for (int y = 1 - BEYOND; y < BEYOND; y += 2)
        for (int x = -2 * BEYOND; x <= 2 * BEYOND; x += 2, all++)
            blank += known_map_ground(map, point_add(at, (struct point){x, y})) == GROUND_BLANK;
    return (double)blank / all;
}

static bool is_dead_end(const struct known_map *map, struct point at)
{
    int ways = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2)
        ways += known_map_is_walkable(map, point_step(at, direction));
    return ways <= 1 && (known_map_ground(map, at) == GROUND_HALLWAY || known_map_ground(map, at) == GROUND_DOOR);
}

/* How likely it is that a way still hides in that direction from a place where the hero can stand. */
static double suspicion(const struct known_map *map, struct point from, enum direction direction)
{
    struct point at = point_step(from, direction);
    if (!rect_contains(map->bounds, at) || known_map_is_walkable(map, at))
        return 0;
    double blankness = blankness_beyond(map, at, direction);
    double odds = anywhere + blankness * blankness * blankness;
    bool is_wall = known_map_ground(map, at) == GROUND_WALL;
    bool is_unseen_room = is_wall && known_map_ground(map, point_step(at, direction)) == GROUND_BLANK;
    if (is_dead_end(map, from))
        odds = at_a_dead_end * (is_wall ? 1 : odds + beside_a_hallway);
    else if (known_map_ground(map, from) == GROUND_HALLWAY)
        odds = is_unseen_room ? outside_an_unseen_room : odds * beside_a_hallway;
    for (int turns = known_map_square(map, at)->searches; turns > 0; turns--)
        odds *= chance_of_overlooking;
    return odds;
}

/* A search also covers the wall to either side. */
static double promise_of(const struct known_map *map, struct point at)
{
    double promise = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
        if (known_map_is_walkable(map, point_step(at, direction)))
            continue;
        promise += suspicion(map, at, direction);
        for (int side = -2; side <= 2; side += 4) {
            struct point beside = point_step(at, direction_turn(direction, side));
            if (known_map_is_walkable(map, beside))
                promise += suspicion(map, beside, direction);
        }
    }
    return promise;
}

static struct point best_hunch(struct known_map *map)
{
    struct point best = map->hero;
    double most = 0;
    known_map_survey(map, map->bounds.width * map->bounds.height);
    for (int i = 0; i < map->reached_count; i++) {
        struct point at = map->reached[i];
        if (known_map_ground(map, at) == GROUND_TRAP || known_map_has_monster(map, at))
            continue;
        double worth = promise_of(map, at) / (known_map_square(map, at)->distance + TURNS_A_SEARCH);
        if (worth > most) {
            most = worth;
            best = at;
        }
    }
    return best;
}

static void count_search(struct bot *bot)
{
    struct known_map *map = &bot->map;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        if (rect_contains(map->bounds, point_step(map->hero, direction)))
            known_map_square(map, point_step(map->hero, direction))->searches += TURNS_A_SEARCH;
    bot->plans.explored = ++bot->plans.searches % SEARCHES_BETWEEN_EXPLORING != 0;
}

bool try_to_search(struct bot *bot)
{
    struct plans *plans = &bot->plans;
    if (bot_use(bot, 'r', inventory_best(&bot->inventory, USE_MAP)))
        return true;
    if (plans->searching)
        count_search(bot);
    if (!plans->has_hunch)
        plans->hunch = best_hunch(&bot->map);
    plans->searching = point_equal(plans->hunch, bot->map.hero);
    plans->has_hunch = !plans->searching;
    return plans->searching ? bot_type(bot, "%ds", TURNS_A_SEARCH) : bot_type(bot, "_");
}
