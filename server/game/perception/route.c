#include "game/perception/route.h"

#include <limits.h>

#include "game/model/party.h"
#include "game/perception/sight.h"

enum { LONGEST_DETOUR = 6 };

static enum hazard hazard_underfoot(const struct game *game, const struct hero *hero, struct point at)
{
    const struct space *space = space_at(game, at);
    enum terrain terrain = space_shown_terrain(space);
    if ((terrain != TERRAIN_TRAP && terrain_is_safe(terrain)) || !(space->flags & SPACE_DISCOVERED))
        return HAZARD_NONE;
    if (terrain == TERRAIN_TRAP)
        return character_is_aloft(&hero->body) ? HAZARD_NONE : HAZARD_TRAP;
    return terrain_kinds[terrain].drops ? HAZARD_CHASM : terrain_kinds[terrain].scorches ? HAZARD_FIRE : HAZARD_NONE;
}

enum hazard route_hazard(const struct game *game, const struct hero *hero, struct point at)
{
    if (hazard_underfoot(game, hero, at))
        return hazard_underfoot(game, hero, at);
    struct rect near = map_clip(game->level, map_around(at, 1));
    for (struct point by = {0, near.y}; by.y < near.y + near.height; by.y++)
        for (by.x = near.x; by.x < near.x + near.width; by.x++) {
            const struct character *monster = monster_at(game, by);
            if (monster && sight_knows_rooted(monster))
                return HAZARD_JAWS;
        }
    return HAZARD_NONE;
}

static bool is_hazard(const void *context, struct point at)
{
    const struct route *route = context;
    return route->knows_of_rooted ? route_hazard(route->game, route->hero, at)
                                  : hazard_underfoot(route->game, route->hero, at);
}

static bool is_chasm(const void *context, struct point at)
{
    const struct route *route = context;
    return hazard_underfoot(route->game, route->hero, at) == HAZARD_CHASM;
}

static bool is_hindrance(const struct route *route, struct point at)
{
    return sight_monster_at(route->game, route->hero, at) || terrain_kinds[map_terrain(route->game->level, at)].slows ||
           hero_friend_at(route->game, route->hero, at);
}

static bool is_hazard_or_hindrance(const void *route, struct point at)
{
    return is_hazard(route, at) || is_hindrance(route, at);
}

bool route_wants_item(const struct game *game, const struct hero *hero, struct point at)
{
    struct item item;
    return sight_item_at(game, at, &item) && !item.declined && (!item.offer || item.unsure) &&
           !character_is(&hero->body, CONDITION_LEVITATING) && !hero_friend_at(game, hero, at);
}

/* Whether two things stack depends on pluses that may not be known, so this goes by their kind until it has been tried.
 */
static bool may_have_room(const struct hero *hero, const struct item *item)
{
    if (hero->body.pack.count < PACK_SIZE)
        return true;
    if (item->refused)
        return false;
    for (int i = 0; !item->unsure && item_stacks(item) && i < hero->body.pack.count; i++)
        if (hero->body.pack.items[i].category == item->category && hero->body.pack.items[i].kind == item->kind)
            return true;
    return item->unsure || !item_goes_in_pack(item);
}

static bool is_at_the_edge(const struct game *game, struct point at)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(at, direction);
        if (level_contains(game->level, next) &&
            (!(space_at(game, next)->flags & SPACE_DISCOVERED) ||
             (game->keys && game_has_key_for(game, map_terrain(game->level, next)))))
            return true;
    }
    return false;
}

static bool is_worth_exploring(const struct route *route, struct point at)
{
    const struct game *game = route->game;
    struct item item;
    if (route_wants_item(game, route->hero, at) && sight_item_at(game, at, &item) &&
        may_have_room(route->hero, &item) &&
        (!route->takes_risks || item.unsure || item.category == CATEGORY_AMULET || item.category == CATEGORY_KEY))
        return true;
    const struct grave *grave = route->takes_risks ? NULL : grave_at(game, at);
    return (grave && !grave->is_visited && space_at(game, at)->flags & SPACE_DISCOVERED) || is_at_the_edge(game, at);
}

enum terrain route_lock_beside(const struct game *game, struct point at)
{
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        struct point next = point_step(at, way);
        if (terrain_is_lock(map_terrain(game->level, next)) && space_at(game, next)->flags & SPACE_DISCOVERED)
            return map_terrain(game->level, next);
    }
    return TERRAIN_ROCK;
}

bool route_is_wanted(const struct route *route)
{
    const struct character *monster;
    switch (route->goal) {
    case GOAL_SPOT: return point_equal(route->end, route->spot);
    case GOAL_MONSTER:
        monster = monster_at(route->game, route->end);
        return monster && targets_urgency(route->game, route->hero, monster) == route->urgency;
    case GOAL_LOCK: return route_lock_beside(route->game, route->end) != TERRAIN_ROCK;
    case GOAL_ITEM: return route_wants_item(route->game, route->hero, route->end);
    default: return is_worth_exploring(route, route->end);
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

/* Returns whether a monster, a friend or water is on the way. */
static bool trace_back(struct route *route)
{
    struct point at = route->end;
    int distance = distance_to(&route->map, at, DISTANCE_MOST_SPACES);
    bool is_blocked = false;
    route->length = int_min(distance, MOST_TURNS_OF_A_KEY);
    while (distance-- > 0) {
        ways open = map_ways(route->game->level, at, route->map.passage.needed_flags);
        enum direction back;
        /* The hero's own space may be a hazard, which the map would not lead through. */
        if (distance > 0)
            back = plainest(distance_best_ways(&route->map, at, open));
        else
            map_line(at, route->hero->body.at, &back);
        if (distance < route->length)
            route->steps[distance] = (uint8_t)direction_turn(back, 4);
        at = point_step(at, back);
        is_blocked |= distance > 0 && is_hindrance(route, at);
    }
    return is_blocked;
}

/* Sets the route's end to the nearest goal within `limit`, going round whatever `avoids` is true of. */
static bool find_goal(struct route *route, bool (*avoids)(const void *, struct point), int limit)
{
    route->map.passage.is_obstacle = avoids;
    distance_restart(&route->map, route->hero->body.at);
    for (int rank = 1; distance_ranked(&route->map, rank, &route->end); rank++) {
        route->surveyed++;
        /* A monster is struck from outside its space, whatever it stands on. */
        if (route_is_wanted(route) &&
            (route->goal == GOAL_MONSTER || !(avoids == is_chasm ? is_chasm : is_hazard)(route, route->end)))
            return distance_to(&route->map, route->end, limit) <= limit;
    }
    return false;
}

void route_start(struct route *route, const struct game *game, const struct hero *hero)
{
    route->game = game;
    route->hero = hero;
    route->surveyed = 0;
    route->takes_risks = route->knows_of_rooted = false;
    for (int i = 0; i < game->monster_count; i++)
        route->knows_of_rooted |= sight_knows_rooted(game->monsters[i]);
    distance_start(&route->map, game->level, hero->body.at,
                   (struct passage){game->is_mapped ? 0 : SPACE_DISCOVERED, .context = route});
}

/* A long way round a monster would lose sight of it, and then lead straight back to it. */
bool route_plan(struct route *route, enum route_goal goal)
{
    route->goal = goal;
    if (!find_goal(route, is_hazard, DISTANCE_MOST_SPACES) &&
        !(route->takes_risks && find_goal(route, is_chasm, DISTANCE_MOST_SPACES)))
        return false;
    struct point end = route->end;
    if (trace_back(route) && find_goal(route, is_hazard_or_hindrance, route->length + LONGEST_DETOUR))
        trace_back(route);
    else
        route->end = end;
    return true;
}

void route_survey(struct route *route)
{
    route->map.passage.is_obstacle = route->takes_risks ? is_chasm : is_hazard;
    distance_restart(&route->map, route->hero->body.at);
}

static int squared_range(struct point a, struct point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

struct point route_nearest_to(struct route *route, struct point spot, bool at_the_edge)
{
    struct point nearest = route->hero->body.at, at;
    int least = at_the_edge ? INT_MAX : squared_range(nearest, spot);
    route_survey(route);
    for (int rank = 1; distance_ranked(&route->map, rank, &at); rank++, route->surveyed++)
        if (squared_range(at, spot) < least && !is_hazard(route, at) &&
            (!at_the_edge || is_at_the_edge(route->game, at))) {
            nearest = at;
            least = squared_range(at, spot);
        }
    return nearest;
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
           !terrain_kinds[map_terrain(game->level, point_step(at, *direction))].slows;
}
