/* Finding a room its place: apart from everything, or sharing a wall with an earlier room of its suite. */
#include "dungeon/suites/drawing.h"
#include "dungeon/suites/suites.h"

enum {
    SHAPE_TRIES = 8,
    PLACE_TRIES = 16,   /* For each shape. */
    ADJOIN_CHANCE = 30, /* That a rectangle free to go anywhere tries to share a wall first. */
    DRAWING_EFFORT = 4, /* For each space of a shape. */
};

/* The range narrows with each try, since a smaller room is likelier to fit. */
static int roll_side(struct site *site, int least, int most, int try)
{
    return rng_between(&site->rng, least, most - (most - least) * try / (SHAPE_TRIES - 1));
}

static void draw_shape(struct site *site, struct suites *suites, const struct step *step, int try)
{
    const struct room_order *order = &step->room;
    if (order->drawing) {
        const struct drawing *drawing = order->drawing;
        bool fits_on_its_side =
            drawing->size.height <= step->region.width && drawing->size.width <= step->region.height;
        drawing_copy(
            &suites->shape, drawing,
            rng_below(&site->rng, int_min(drawing->poses, fits_on_its_side ? DRAWING_POSES : DRAWING_UPRIGHT_POSES)));
        site->effort += (long)DRAWING_EFFORT * drawing->size.width * drawing->size.height;
        return;
    }
    struct size size;
    size.width = roll_side(site, order->least.width, int_min(order->most.width, step->region.width), try);
    size.height = roll_side(site, order->least.height, int_min(order->most.height, step->region.height), try);
    const struct shape_design *design = &shape_designs[order->shape];
    shape_draw(&suites->shape, order->shape, design->neaten ? design->neaten(size, order->least) : size, &site->rng);
    site->effort += (long)DRAWING_EFFORT * size.width * size.height;
}

/* Whether the shape keeps its distance from all but the rooms of suite `friend`, and shares only walls with those. */
static bool fits(struct site *site, const struct suites *suites, struct point corner, int friend)
{
    const struct shape *shape = &suites->shape;
    for (int y = 0; y < shape->height; y++) {
        const uint8_t *near = suites_near(site, suites, (struct point){corner.x, corner.y + y});
        const struct space *spaces = level_space(site->level, (struct point){corner.x, corner.y + y});
        site->effort += shape->width;
        for (int x = 0; x < shape->width; x++) {
            if (near[x] == 0)
                continue;
            enum shape_cell cell = shape_cell(shape, (struct point){x, y});
            if (cell != CELL_OUTSIDE && (near[x] != friend || (cell != CELL_WALL && spaces[x].terrain != TERRAIN_ROCK)))
                return false;
        }
    }
    return true;
}

static bool place_apart(struct site *site, const struct suites *suites, const struct step *step, struct point *corner)
{
    struct rect region = step->region;
    int spare_width = region.width - suites->shape.width, spare_height = region.height - suites->shape.height;
    if (step->room.placement == PLACEMENT_CENTRED) {
        *corner = (struct point){region.x + spare_width / 2, region.y + spare_height / 2};
        return fits(site, suites, *corner, 0);
    }
    for (int try = 0; try < PLACE_TRIES; try++) {
        corner->x = region.x + rng_between(&site->rng, 0, spare_width);
        corner->y = region.y + rng_between(&site->rng, 0, spare_height);
        if (fits(site, suites, *corner, 0))
            return true;
    }
    return false;
}

/* What a shape would share with one room. */
struct contact {
    int walls, joints; /* Spaces, and pairs of those that are side by side. */
    bool has_door_site;
};

static bool is_shared_with(const struct site *site, const struct shape *shape, struct point corner, struct point in,
                           int room)
{
    return in.x < shape->width && in.y < shape->height && shape_cell(shape, in) == CELL_WALL &&
           level_is_inside(site->level, point_add(corner, in), room);
}

static void note_contacts(const struct site *site, const struct shape *shape, struct point corner, struct point in,
                          struct contact *contacts)
{
    struct point at = point_add(corner, in);
    enum direction facing;
    if (shape_is_door_site(shape, in, &facing) && level_contains(site->level, point_step(at, facing)))
        contacts[level_space(site->level, point_step(at, facing))->room].has_door_site = true;

    int rooms[MOST_ROOMS_AT_A_SPACE];
    for (int i = level_rooms_at(site->level, at, rooms) - 1; i >= 0; i--) {
        contacts[rooms[i]].walls++;
        contacts[rooms[i]].joints += is_shared_with(site, shape, corner, point_step(in, EAST), rooms[i]) +
                                     is_shared_with(site, shape, corner, point_step(in, SOUTH), rooms[i]);
    }
}

/* With each room that it touches, it must share one unbroken wall that can take a door. */
static bool shares_walls_well(struct site *site, const struct shape *shape, struct point corner)
{
    struct contact contacts[2 * PLAN_MAX_ROOMS + 1] = {0};
    for (struct point in = {0, 0}; in.y < shape->height; in.y++)
        for (in.x = 0; in.x < shape->width; in.x++)
            if (shape_cell(shape, in) == CELL_WALL && terrain_is_wall(site_terrain(site, point_add(corner, in))))
                note_contacts(site, shape, corner, in, contacts);
    site->effort += (long)shape->width * shape->height;

    for (int room = 1; room <= site->level->room_count; room++) {
        struct contact contact = contacts[room];
        if (contact.walls > 0 && (contact.joints != contact.walls - 1 || !contact.has_door_site))
            return false;
    }
    return true;
}

/* Looks in from one side of the shape, at a random place along it. */
static bool find_door_site(struct site *site, const struct shape *shape, enum direction side, struct point *in)
{
    const struct rect grid = {0, 0, shape->width, shape->height};
    if (side == NORTH || side == SOUTH)
        *in = (struct point){rng_between(&site->rng, 1, grid.width - 2), side == NORTH ? 0 : grid.height - 1};
    else
        *in = (struct point){side == WEST ? 0 : grid.width - 1, rng_between(&site->rng, 1, grid.height - 2)};
    while (rect_contains(grid, *in) && shape_cell(shape, *in) == CELL_OUTSIDE)
        *in = point_step(*in, direction_turn(side, 4));
    enum direction facing;
    return rect_contains(grid, *in) && shape_is_door_site(shape, *in, &facing) && facing == side;
}

static bool is_within(struct rect region, const struct shape *shape, struct point corner)
{
    return rect_contains(region, corner) &&
           rect_contains(region, point_add(corner, (struct point){shape->width - 1, shape->height - 1}));
}

/* Lays a place for a door in the shape over one in a room of the suite. */
static bool place_adjoining(struct site *site, const struct suites *suites, const struct step *step,
                            struct point *corner)
{
    const struct shape *shape = &suites->shape;
    int tries = step->room.placement == PLACEMENT_ADJOINING ? 4 * PLACE_TRIES : PLACE_TRIES;
    for (int try = 0; try < tries; try++) {
        const struct port *port =
            &suites->ports[rng_between(&site->rng, suites->saved.port_count, suites->port_count - 1)];
        struct point in;
        site->effort += shape->height;
        if (!find_door_site(site, shape, direction_turn(port->facing, 4), &in))
            continue;
        *corner = (struct point){port->at.x - in.x, port->at.y - in.y};
        if (is_within(step->region, shape, *corner) && fits(site, suites, *corner, step->suite) &&
            shares_walls_well(site, shape, *corner))
            return true;
    }
    return false;
}

static bool suite_has_room(const struct site *site, const struct suites *suites)
{
    return site->level->room_count > suites->saved.room_count && suites->port_count > suites->saved.port_count;
}

static bool place(struct site *site, const struct suites *suites, const struct step *step, struct point *corner)
{
    bool can_adjoin = step->room.shape != SHAPE_MAZE && suite_has_room(site, suites);
    if (can_adjoin && step->room.placement == PLACEMENT_ADJOINING)
        return place_adjoining(site, suites, step, corner);
    if (!can_adjoin || step->room.placement != PLACEMENT_ANY)
        return place_apart(site, suites, step, corner);
    /* Other shapes lose their outline against a wall, so they adjoin only when they must. */
    if (step->room.shape == SHAPE_RECTANGLE && rng_percent(&site->rng, ADJOIN_CHANCE))
        return place_adjoining(site, suites, step, corner) || place_apart(site, suites, step, corner);
    return place_apart(site, suites, step, corner) || place_adjoining(site, suites, step, corner);
}

bool suites_add_room(struct site *site, struct suites *suites, const struct step *step)
{
    for (int try = 0; try < SHAPE_TRIES; try++) {
        struct point corner;
        draw_shape(site, suites, step, try);
        if (place(site, suites, step, &corner)) {
            suites_build_shape(site, suites, step, corner);
            return true;
        }
    }
    return false;
}
