#include "game/perception/route.h"

#include "game/perception/sight.h"

bool route_is_trapped(const struct game *game, const struct hero *hero, struct point at)
{
    return map_terrain(game->level, at) == TERRAIN_TRAP && !character_is(&hero->body, CONDITION_LEVITATING);
}

static bool is_in_the_way(const void *context, struct point at)
{
    const struct route *route = context;
    return route_is_trapped(route->game, route->hero, at) || sight_monster_at(route->game, route->hero, at);
}

static bool has_wanted_item(const struct game *game, const struct hero *hero, struct point at)
{
    const struct item *item = floor_item_at(game, at);
    return sight_knows_item_at(game, at) && !(item && item->declined) &&
           !character_is(&hero->body, CONDITION_LEVITATING);
}

/* A monster that poses as an item must be passed over just as that item would be. */
static bool could_carry(const struct game *game, const struct hero *hero, struct point at)
{
    const struct item *lying = floor_item_at(game, at);
    struct item item = lying ? *lying : monster_pose(monster_at(game, at));
    return item.category == CATEGORY_GOLD || pack_has_room_for(hero, &item);
}

static bool is_worth_exploring(const struct game *game, const struct hero *hero, struct point at)
{
    if (has_wanted_item(game, hero, at) && could_carry(game, hero, at))
        return true;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(at, direction);
        if (level_contains(game->level, next) && !(space_at(game, next)->flags & SPACE_DISCOVERED))
            return true;
    }
    return false;
}

bool route_is_wanted(const struct route *route)
{
    switch (route->goal) {
    case GOAL_SPOT: return point_equal(route->end, route->spot);
    case GOAL_MONSTER: return sight_monster_at(route->game, route->hero, route->end) != NULL;
    case GOAL_ITEM: return has_wanted_item(route->game, route->hero, route->end);
    default: return is_worth_exploring(route->game, route->hero, route->end);
    }
}

/* Straight steps are preferred, being easier on the eye. */
static enum direction plainest(ways set)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2)
        if (ways_have(set, direction))
            return direction;
    return (enum direction)__builtin_ctz(set);
}

static void trace_back(struct route *route)
{
    struct point at = route->end;
    int distance = distance_to(&route->map, at, DISTANCE_MOST_SPACES);
    route->length = int_min(distance, MOST_TURNS_OF_A_KEY);
    while (distance-- > 0) {
        ways open = map_ways(route->game->level, at, SPACE_DISCOVERED);
        enum direction back;
        /* The last step back is onto the hero's own space, which a blind hero has not discovered. */
        if (distance > 0)
            back = plainest(distance_best_ways(&route->map, at, open));
        else
            map_line(at, route->hero->body.at, &back);
        if (distance < route->length)
            route->steps[distance] = (uint8_t)direction_turn(back, 4);
        at = point_step(at, back);
    }
}

/* Goes round traps and monsters if `careful`. */
static bool search(struct route *route, bool careful)
{
    route->map.passage.is_obstacle = careful ? is_in_the_way : NULL;
    distance_restart(&route->map, route->hero->body.at);
    for (int rank = 1; distance_ranked(&route->map, rank, &route->end); rank++) {
        route->surveyed++;
        /* A monster is struck from outside its space, whatever it stands on. */
        bool is_unsafe =
            careful && route->goal != GOAL_MONSTER && route_is_trapped(route->game, route->hero, route->end);
        if (route_is_wanted(route) && !is_unsafe) {
            trace_back(route);
            return true;
        }
    }
    return false;
}

void route_start(struct route *route, const struct game *game, const struct hero *hero)
{
    route->game = game;
    route->hero = hero;
    route->surveyed = 0;
    distance_start(&route->map, game->level, hero->body.at, (struct passage){SPACE_DISCOVERED, .context = route});
}

bool route_plan(struct route *route, enum route_goal goal)
{
    route->goal = goal;
    return search(route, true) || search(route, false);
}

bool route_run_onward(const struct game *game, const struct hero *hero, enum direction *direction)
{
    enum { STRAIGHT_WAYS = 1 << NORTH | 1 << EAST | 1 << SOUTH | 1 << WEST };
    struct point at = hero->body.at;
    enum terrain terrain = map_terrain(game->level, at);
    ways open = map_ways(game->level, at, SPACE_DISCOVERED) & ~(1U << direction_turn(*direction, 4));

    if (terrain == TERRAIN_HALLWAY) {
        if (__builtin_popcount(open & STRAIGHT_WAYS) != 1)
            return false;
        *direction = (enum direction)__builtin_ctz(open & STRAIGHT_WAYS);
        return true;
    }
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side += 2)
        if (side != *direction && ways_have(open, side) &&
            map_terrain(game->level, point_step(at, side)) == TERRAIN_DOOR)
            return false;
    return terrain == TERRAIN_FLOOR && ways_have(open, *direction) &&
           map_terrain(game->level, point_step(at, *direction)) != TERRAIN_TRAP;
}
