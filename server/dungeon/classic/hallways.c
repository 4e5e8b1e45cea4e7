/* A classic level's exits and hallways. Hallways are one space wide, and touch only where they join. */
#include "dungeon/classic/classic.h"

#include <limits.h>

enum {
    EXIT_CHANCE = 70,
    EXIT_TRIES = 8,
    STRAY_CHANCE = 10,       /* That a hallway with no exit facing it heads for the edge, */
    STRAY_GLOOM_DIVISOR = 3, /* plus gloom divided by this. */
    BEND_CHANCE = 15,
    LONGEST_HALLWAY = 120,
    NO_REGION = -1,
};

static int region_beyond(int region, enum direction way)
{
    const struct rect all = {0, 0, CLASSIC_REGIONS_ACROSS, CLASSIC_REGIONS_ACROSS};
    struct point next = point_step((struct point){region % all.width, region / all.width}, way);
    return rect_contains(all, next) ? next.y * all.width + next.x : NO_REGION;
}

/* Two loose corners are one more than the next space of the hallway could tie up. */
static bool can_dig(const struct site *site, struct point at)
{
    enum direction corner;
    return level_contains(site->level, at) && site_terrain(site, at) == TERRAIN_ROCK &&
           !site_would_widen_hallway(site, at) && site_count_loose_corners(site, at, &corner) < 2;
}

static struct point choose_door(struct site *site, struct rect bounds, enum direction facing)
{
    if (facing == NORTH || facing == SOUTH)
        return (struct point){bounds.x + rng_between(&site->rng, 1, bounds.width - 2),
                              facing == NORTH ? bounds.y : bounds.y + bounds.height - 1};
    return (struct point){facing == WEST ? bounds.x : bounds.x + bounds.width - 1,
                          bounds.y + rng_between(&site->rng, 1, bounds.height - 2)};
}

static bool open_exit(struct site *site, struct classic *classic, int region, enum direction facing)
{
    for (int try = 0; try < EXIT_TRIES; try++) {
        struct point door = choose_door(site, site->level->rooms[classic->regions[region].room].bounds, facing);
        struct point doorstep = point_step(door, facing);
        if (can_dig(site, doorstep) || site_terrain(site, doorstep) == TERRAIN_HALLWAY) {
            site_open_door(site, door);
            site_set(site, doorstep, TERRAIN_HALLWAY);
            classic->exits[classic->exit_count++] = (struct classic_exit){region, facing, doorstep};
            return true;
        }
    }
    return false;
}

static bool open_room_exits(struct site *site, struct classic *classic, int region)
{
    enum direction inward[4];
    int inward_count = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2)
        if (region_beyond(region, way) != NO_REGION)
            inward[inward_count++] = way;

    bool opened = false;
    for (int i = 0; i < inward_count; i++)
        if (rng_percent(&site->rng, EXIT_CHANCE))
            opened |= open_exit(site, classic, region, inward[i]);
    return opened || open_exit(site, classic, region, inward[rng_below(&site->rng, inward_count)]);
}

bool classic_open_exits(struct site *site, struct classic *classic)
{
    for (int region = 0; region < CLASSIC_REGION_COUNT; region++)
        if (classic->regions[region].has_room && !open_room_exits(site, classic, region))
            return false;
    return true;
}

static int steps_between(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static const struct classic_exit *exit_facing(const struct classic *classic, const struct classic_exit *exit)
{
    for (int i = 0; i < classic->exit_count; i++)
        if (classic->exits[i].region == region_beyond(exit->region, exit->facing) &&
            classic->exits[i].facing == direction_turn(exit->facing, 4))
            return &classic->exits[i];
    return NULL;
}

/* The nearest exit of another room that is not behind this one. */
static const struct classic_exit *exit_ahead(const struct classic *classic, const struct classic_exit *exit)
{
    const struct classic_exit *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < classic->exit_count; i++) {
        const struct classic_exit *other = &classic->exits[i];
        int steps = steps_between(exit->doorstep, other->doorstep);
        bool is_behind =
            steps_between(point_step(exit->doorstep, direction_turn(exit->facing, 4)), other->doorstep) < steps;
        if (other->region != exit->region && !is_behind && steps < least) {
            nearest = other;
            least = steps;
        }
    }
    return nearest;
}

/* A place just beyond the nearer edge that the exit does not have its back to. */
static struct point beyond_edge(struct site *site, const struct classic_exit *exit)
{
    enum { DRIFT = 12 };
    struct point from = exit->doorstep;
    bool north = exit->facing == NORTH || (exit->facing != SOUTH && from.y < CLASSIC_HEIGHT / 2);
    int x = from.x + rng_between(&site->rng, exit->facing == EAST ? 1 : -DRIFT, exit->facing == WEST ? -1 : DRIFT);
    return (struct point){x, north ? -1 : CLASSIC_HEIGHT};
}

static struct point choose_goal(struct site *site, const struct classic *classic, const struct classic_exit *exit)
{
    const struct classic_exit *other = exit_facing(classic, exit);
    if (!other && !rng_percent(&site->rng, STRAY_CHANCE + site_gloom(site) / STRAY_GLOOM_DIVISOR))
        other = exit_ahead(classic, exit);
    return other ? other->doorstep : beyond_edge(site, exit);
}

/* The growing end of a hallway. */
struct tip {
    struct point at, goal;
    enum direction heading;
};

static bool has_met_something(const struct site *site, const struct tip *tip)
{
    for (int turn = -2; turn <= 2; turn += 2) {
        enum terrain terrain = site_terrain(site, point_step(tip->at, direction_turn(tip->heading, turn)));
        if (terrain == TERRAIN_HALLWAY || terrain == TERRAIN_DOOR)
            return true;
    }
    return false;
}

static bool is_at_edge(struct point at)
{
    return !rect_contains(rect_grow((struct rect){0, 0, CLASSIC_WIDTH, CLASSIC_HEIGHT}, -1), at);
}

/* Best is to join a hallway that is a corner away, then to near the goal, then to go straight on (or to bend). */
static int rate_way(const struct site *site, const struct tip *tip, enum direction way, bool bends)
{
    struct point next = point_step(tip->at, way);
    if (!can_dig(site, next))
        return 0;
    enum direction corner;
    bool joins = site_count_loose_corners(site, tip->at, &corner) > 0 &&
                 (way == direction_turn(corner, -1) || way == direction_turn(corner, 1));
    bool nears = steps_between(next, tip->goal) < steps_between(tip->at, tip->goal);
    return 1 + 4 * joins + 2 * nears + ((way != tip->heading) == bends);
}

static bool advance(struct site *site, struct tip *tip)
{
    bool bends = rng_percent(&site->rng, BEND_CHANCE);
    enum direction best = tip->heading;
    int best_rating = 0;
    for (int turn = -2; turn <= 2; turn += 2) {
        enum direction way = direction_turn(tip->heading, turn);
        int rating = rate_way(site, tip, way, bends);
        if (rating > best_rating) {
            best = way;
            best_rating = rating;
        }
    }
    if (best_rating == 0)
        return false;
    tip->heading = best;
    tip->at = point_step(tip->at, best);
    site_set(site, tip->at, TERRAIN_HALLWAY);
    return true;
}

static void grow_hallway(struct site *site, const struct classic *classic, const struct classic_exit *exit)
{
    struct tip tip = {exit->doorstep, choose_goal(site, classic, exit), exit->facing};
    for (int length = 1; length < LONGEST_HALLWAY; length++)
        if (has_met_something(site, &tip) || is_at_edge(tip.at) || !advance(site, &tip))
            break;
}

/* Exits that face each other go first, so that the others find hallways to meet. */
bool classic_grow_hallways(struct site *site, struct classic *classic)
{
    for (int i = 0; i < classic->exit_count; i++)
        if (exit_facing(classic, &classic->exits[i]))
            grow_hallway(site, classic, &classic->exits[i]);
    for (int i = 0; i < classic->exit_count; i++)
        if (!exit_facing(classic, &classic->exits[i]))
            grow_hallway(site, classic, &classic->exits[i]);
    return true;
}

/* Every source of this flood is a hallway, so any other hallway that it comes to is one that was cut off. */
static enum flood_verdict judge_link(const void *site, struct point at)
{
    if (site_terrain(site, at) == TERRAIN_HALLWAY)
        return FLOOD_GOAL;
    return can_dig(site, at) ? FLOOD_OPEN : FLOOD_BLOCKED;
}

/* Every room has a hallway at its door, so all is joined once the hallways are. Lists those that can be walked to. */
static bool is_anything_cut_off(struct site *site, struct point from, struct point *joined, int *joined_count)
{
    bool cut_off = false;
    *joined_count = 0;
    flood_walk_from(&site->flood, from);
    for (struct point at = {0, 0}; at.y < CLASSIC_HEIGHT; at.y++) {
        for (at.x = 0; at.x < CLASSIC_WIDTH; at.x++) {
            if (level_space(site->level, at)->terrain != TERRAIN_HALLWAY)
                continue;
            if (flood_reached(&site->flood, at))
                joined[(*joined_count)++] = at;
            else
                cut_off = true;
        }
    }
    return cut_off;
}

static bool dig_link(struct site *site, const struct point *joined, int joined_count)
{
    flood_restart(&site->flood);
    for (int i = 0; i < joined_count; i++)
        flood_add_source(&site->flood, joined[i]);
    struct point at;
    if (!flood_spread(&site->flood, judge_link, site, &at))
        return false;
    for (enum direction heading = NORTH; flood_step_back(&site->flood, &at, &heading);)
        site_set(site, at, TERRAIN_HALLWAY);
    return true;
}

static bool are_tidy(const struct site *site, const struct point *hallways, int count)
{
    enum direction corner;
    for (int i = 0; i < count; i++)
        if (site_would_widen_hallway(site, hallways[i]) || site_count_loose_corners(site, hallways[i], &corner) > 0)
            return false;
    return true;
}

/* Each link leaves one part fewer, which bounds the loop. */
bool classic_link_parts(struct site *site, struct classic *classic)
{
    struct point joined[CLASSIC_WIDTH * CLASSIC_HEIGHT];
    int joined_count;
    while (is_anything_cut_off(site, classic->exits[0].doorstep, joined, &joined_count))
        if (!dig_link(site, joined, joined_count))
            return false;
    return are_tidy(site, joined, joined_count);
}
