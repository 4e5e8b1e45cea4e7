/* Doors and hallways: within a suite when it is finished, and between two suites when they are linked. */
#include "dungeon/suites/suites.h"

static void join_groups(struct suites *suites, int part, int other)
{
    int kept = suites->parts[part].group, absorbed = suites->parts[other].group;
    for (int i = 0; i < suites->part_count; i++)
        if (suites->parts[i].group == absorbed)
            suites->parts[i].group = kept;
}

static bool has_wall_each_side(const struct site *site, struct point at, enum direction facing)
{
    return terrain_is_wall(site_terrain(site, point_step(at, direction_turn(facing, 2)))) &&
           terrain_is_wall(site_terrain(site, point_step(at, direction_turn(facing, -2))));
}

static bool is_between(const struct site *site, struct point at, enum direction facing, int room, int other)
{
    int ahead = level_space(site->level, point_step(at, facing))->room;
    int behind = level_space(site->level, point_step(at, direction_turn(facing, 4)))->room;
    return ((ahead == room && behind == other) || (ahead == other && behind == room)) &&
           has_wall_each_side(site, at, facing);
}

/* Each site replaces the choice so far with a chance of one in their number, so that all are equally likely. */
static bool open_shared_wall(struct site *site, int room, int other)
{
    const struct level *level = site->level;
    struct rect both = rect_intersect(level->rooms[room].bounds, level->rooms[other].bounds);
    both = rect_intersect(both, (struct rect){1, 1, level->width - 2, level->height - 2});
    site->effort += 1 + (long)both.width * both.height;

    struct point door = {0, 0};
    int sites = 0;
    for (struct point at = {0, both.y}; at.y < both.y + both.height; at.y++)
        for (at.x = both.x; at.x < both.x + both.width; at.x++)
            if (terrain_is_wall(level_space(level, at)->terrain) &&
                (is_between(site, at, NORTH, room, other) || is_between(site, at, EAST, room, other)) &&
                rng_below(&site->rng, ++sites) == 0)
                door = at;
    if (sites > 0)
        site_open_door(site, door);
    return sites > 0;
}

/* A hallway that is looking for its way from some parts to others. */
enum role { BYSTANDER, SOURCE, GOAL };
struct passage {
    struct site *site;
    struct suites *suites;
    struct rect region;
    uint8_t roles[2 * PLAN_MAX_ROOMS];
    const struct port *from, *to;
};

static struct point doorstep(const struct port *port)
{
    return point_step(port->at, port->facing);
}

static enum flood_verdict judge_digging(const void *context, struct point at)
{
    const struct passage *passage = context;
    if (!rect_contains(passage->region, at))
        return FLOOD_BLOCKED;
    unsigned near = *suites_near(passage->site, passage->suites, at);
    if (near & NEAR_HALLWAY || (near && level_space(passage->site->level, at)->terrain != TERRAIN_ROCK))
        return FLOOD_BLOCKED;
    return near & NEAR_GOAL ? FLOOD_GOAL : FLOOD_OPEN;
}

static bool is_usable(const struct passage *passage, const struct port *port)
{
    if (!rect_contains(passage->region, port->at) || judge_digging(passage, doorstep(port)) == FLOOD_BLOCKED)
        return false;
    return passage->suites->parts[port->part].room == NO_ROOM ||
           has_wall_each_side(passage->site, port->at, port->facing);
}

/* Steps through the usable ports of the parts with a role, from NULL to NULL. */
static const struct port *next_port(const struct passage *passage, enum role role, const struct port *port)
{
    const struct suites *suites = passage->suites;
    for (port = port ? port + 1 : suites->ports; port < suites->ports + suites->port_count;) {
        const struct part *part = &suites->parts[port->part];
        if (passage->roles[port->part] != role)
            port += part->port_count;
        else if (is_usable(passage, port))
            return port;
        else
            port++;
    }
    return NULL;
}

static const struct port *port_at(const struct passage *passage, enum role role, struct point at)
{
    const struct suites *suites = passage->suites;
    for (const struct port *port = suites->ports; port < suites->ports + suites->port_count; port++)
        if (passage->roles[port->part] == role && point_equal(doorstep(port), at) && is_usable(passage, port))
            return port;
    return NULL;
}

static void mark_goals(const struct passage *passage)
{
    for (const struct port *port = NULL; (port = next_port(passage, GOAL, port));)
        *suites_near(passage->site, passage->suites, doorstep(port)) |= NEAR_GOAL;
}

static void unmark_goals(const struct passage *passage)
{
    const struct suites *suites = passage->suites;
    for (const struct port *port = suites->ports; port < suites->ports + suites->port_count; port++)
        if (passage->roles[port->part] == GOAL && rect_contains(passage->region, doorstep(port)))
            *suites_near(passage->site, suites, doorstep(port)) &= (uint8_t)~NEAR_GOAL;
}

/* Floods from every source at once, and gives the doorstep of the nearest goal. */
static bool find_way(struct passage *passage, struct point *end)
{
    struct site *site = passage->site;
    flood_restart(&site->flood);
    mark_goals(passage);
    int touching = 0;
    for (const struct port *port = NULL; (port = next_port(passage, SOURCE, port));) {
        flood_add_source(&site->flood, doorstep(port));
        if (judge_digging(passage, doorstep(port)) == FLOOD_GOAL && rng_below(&site->rng, ++touching) == 0)
            *end = doorstep(port);
    }
    flood_shuffle_sources(&site->flood, &site->rng);
    bool found = touching > 0 || flood_spread(&site->flood, judge_digging, passage, end);
    unmark_goals(passage);
    site->effort += 2L * site->flood.count + passage->suites->port_count;
    return found;
}

static void dig(const struct passage *passage, struct point at)
{
    site_set(passage->site, at, TERRAIN_HALLWAY);
    suites_mark_near(passage->site, passage->suites, at, NEAR_HALLWAY);
}

static void open_port(const struct passage *passage, const struct port *port)
{
    if (passage->suites->parts[port->part].room == NO_ROOM)
        dig(passage, port->at);
    else
        site_open_door(passage->site, port->at);
}

static bool dig_passage(struct passage *passage)
{
    const struct flood *flood = &passage->site->flood;
    struct point end;
    if (!find_way(passage, &end))
        return false;

    /* Both ports are found before any digging, which would make them unusable. */
    passage->to = port_at(passage, GOAL, end);
    struct point start = end;
    for (enum direction heading = passage->to->facing; flood_step_back(flood, &start, &heading);) {
    }
    passage->from = port_at(passage, SOURCE, start);

    dig(passage, end);
    for (enum direction heading = passage->to->facing; flood_step_back(flood, &end, &heading);)
        dig(passage, end);
    open_port(passage, passage->from);
    open_port(passage, passage->to);
    return true;
}

static void open_shared_walls(struct site *site, struct suites *suites)
{
    for (int i = suites->saved.part_count; i < suites->part_count; i++) {
        for (int j = suites->saved.part_count; j < i; j++) {
            int room = suites->parts[i].room, other = suites->parts[j].room;
            if (room != NO_ROOM && other != NO_ROOM && open_shared_wall(site, room, other))
                join_groups(suites, i, j);
        }
    }
}

/* Each hallway leaves one group fewer, which bounds the inner loop. */
bool suites_finish(struct site *site, struct suites *suites, const struct step *step)
{
    open_shared_walls(site, suites);
    const struct part *parts = suites->parts;
    const int first = suites->saved.part_count;
    for (int apart = suites->part_count - 1; apart > first; apart--) {
        while (parts[apart].group != parts[first].group) {
            struct passage passage = {site, suites, step->region};
            for (int i = first; i < suites->part_count; i++)
                passage.roles[i] = parts[i].group == parts[apart].group ? SOURCE : GOAL;
            if (!dig_passage(&passage))
                return false;
            join_groups(suites, passage.from->part, passage.to->part);
        }
    }
    return true;
}

static bool has_room(const struct suites *suites, int suite)
{
    for (int i = 0; i < suites->part_count; i++)
        if (suites->parts[i].suite == suite && suites->parts[i].room != NO_ROOM)
            return true;
    return false;
}

/* A hidden link leaves by a room's door if it can. From a maze, its first space of hallway is what is hidden. */
bool suites_link(struct site *site, struct suites *suites, const struct step *step)
{
    bool needs_door = step->link_to.hidden && has_room(suites, step->suite);
    struct passage passage = {site, suites, step->region};
    for (int i = 0; i < suites->part_count; i++) {
        const struct part *part = &suites->parts[i];
        if (part->suite == step->link_to.suite)
            passage.roles[i] = step->link_to.lock && part->room == NO_ROOM ? BYSTANDER : GOAL;
        else if (part->suite == step->suite && (!needs_door || part->room != NO_ROOM))
            passage.roles[i] = SOURCE;
    }
    if (!dig_passage(&passage))
        return false;
    if (step->link_to.hidden)
        site_hide(site, passage.from->at);
    if (step->link_to.lock)
        site_set(site, passage.to->at, step->link_to.lock);
    return true;
}
