#include "game/perception/secrets.h"

enum {
    AHEAD_ACROSS = 20, /* How far beyond a wall the blank map counts. A screen's spaces are taller than wide. */
    AHEAD_UPRIGHT = 7,
    ASIDE_ACROSS = 9,
    ASIDE_UPRIGHT = 3,
    FULL_PROMISE = 1000,
    LIKELY_PROMISE = 400,
    SIGN_PROMISE = 100, /* What a dead end or a shut room promises with no blank map beyond it. */
    DEAD_END_WEIGHT = 60,
    SHUT_ROOM_WEIGHT = 40,
    WALL_WEIGHT = 10,
    ROCK_WEIGHT = 1,
    WALK_ALLOWANCE = 12, /* Keeps a poor place next door from beating a good one across the room. */
};

/* For each corner between spaces, how many discovered ones lie to its north-west. */
struct known_counts {
    uint16_t sums[LEVEL_MAX_HEIGHT + 1][LEVEL_MAX_WIDTH + 1];
};

static void count_known(const struct level *level, struct known_counts *known)
{
    memset(known->sums[0], 0, sizeof known->sums[0]);
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        int in_row = known->sums[at.y + 1][0] = 0;
        for (at.x = 0; at.x < level->width; at.x++) {
            in_row += (level_space(level, at)->flags & SPACE_DISCOVERED) != 0;
            known->sums[at.y + 1][at.x + 1] = (uint16_t)(known->sums[at.y][at.x + 1] + in_row);
        }
    }
}

/* From 0 to FULL_PROMISE: how much room there is, beyond that space, for something that has not been seen. */
static int promise_beyond(const struct level *level, const struct known_counts *known, struct point at,
                          enum direction way)
{
    struct rect across = {way == EAST ? at.x + 1 : at.x - AHEAD_ACROSS, at.y - ASIDE_UPRIGHT, AHEAD_ACROSS,
                          2 * ASIDE_UPRIGHT + 1};
    struct rect upright = {at.x - ASIDE_ACROSS, way == SOUTH ? at.y + 1 : at.y - AHEAD_UPRIGHT, 2 * ASIDE_ACROSS + 1,
                           AHEAD_UPRIGHT};
    struct rect whole = way == EAST || way == WEST ? across : upright, box = map_clip(level, whole);
    if (box.width == 0 || box.height == 0)
        return 0;
    int right = box.x + box.width, bottom = box.y + box.height;
    int seen =
        known->sums[bottom][right] - known->sums[box.y][right] - known->sums[bottom][box.x] + known->sums[box.y][box.x];
    int blank = FULL_PROMISE * (box.width * box.height - seen) / (whole.width * whole.height);
    return 1 + blank * blank / FULL_PROMISE * blank / FULL_PROMISE * blank / FULL_PROMISE;
}

static bool is_known(const struct level *level, struct point at)
{
    return level_contains(level, at) && level_space(level, at)->flags & SPACE_DISCOVERED;
}

/* In percent: the chance that a secret there would still be unfound. */
static int doubt_about(const struct level *level, struct point at, bool thorough)
{
    static const int doubts[SEARCHES_TO_BE_SURE] = {100, 67, 44, 30, 20, 17, 14, 12};
    if (!is_known(level, at) || !(map_terrain(level, at) == TERRAIN_ROCK || terrain_is_wall(map_terrain(level, at))))
        return 0;
    int searches = level_space(level, at)->searches;
    return searches < (thorough ? SEARCHES_TO_BE_SURE : SEARCHES_TO_MARK) ? doubts[searches] : 0;
}

static bool is_dead_end(const struct level *level, struct point at)
{
    int exits = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2)
        exits += is_known(level, point_step(at, way)) && (map_is_passable(level, point_step(at, way)) ||
                                                          terrain_is_lock(map_terrain(level, point_step(at, way))));
    return exits <= 1 && level_space(level, at)->room == NO_ROOM;
}

static int64_t worth_of_searching(const struct level *level, const struct known_counts *known, struct point at,
                                  bool thorough)
{
    bool ends = is_dead_end(level, at), in_room = level_space(level, at)->room != NO_ROOM;
    int64_t worth = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        struct point next = point_step(at, way);
        int doubt = doubt_about(level, next, thorough);
        if (doubt == 0)
            continue;
        int promise = promise_beyond(level, known, next, way);
        /* From a hallway, the outside of a room that has not been entered. */
        bool is_shut_room =
            !in_room && terrain_is_wall(map_terrain(level, next)) && !is_known(level, point_step(next, way));
        if (!thorough && (promise < (ends ? LIKELY_PROMISE / 2 : LIKELY_PROMISE) || !(ends || in_room || is_shut_room)))
            continue;
        /* One search covers three spaces of a wall. */
        for (int side = -1; in_room && side <= 1; side += 2)
            if (is_known(level, point_step(at, direction_turn(way, 2 * side))) &&
                map_is_passable(level, point_step(at, direction_turn(way, 2 * side))))
                doubt += doubt_about(level, point_step(at, direction_turn(way, side)), thorough);
        int weight = ends ? DEAD_END_WEIGHT : is_shut_room ? SHUT_ROOM_WEIGHT : in_room ? WALL_WEIGHT : ROCK_WEIGHT;
        worth += (int64_t)doubt * weight * (promise + (ends || is_shut_room ? SIGN_PROMISE : 0));
    }
    return worth;
}

bool secrets_best_place(struct route *route, bool thorough, struct point *out)
{
    const struct game *game = route->game;
    if (game->is_mapped)
        return false;
    struct known_counts known;
    count_known(game->level, &known);
    route_survey(route);

    int64_t best_worth = 0, best_cost = 1;
    struct point at;
    for (int rank = 0; distance_ranked(&route->map, rank, &at); rank++, route->surveyed++) {
        int64_t worth = worth_of_searching(game->level, &known, at, thorough);
        int64_t cost = distance_to(&route->map, at, DISTANCE_MOST_SPACES) + WALK_ALLOWANCE;
        if (worth * best_cost > best_worth * cost && !route_hazard(game, route->hero, at)) {
            best_worth = worth;
            best_cost = cost;
            *out = at;
        }
    }
    route->surveyed += game->level->width * game->level->height / 8;
    return best_worth > 0;
}
