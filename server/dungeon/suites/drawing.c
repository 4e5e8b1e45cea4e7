#include "dungeon/suites/drawing.h"

#include "dungeon/suites/stocking.h"

enum { MIRRORED_ACROSS = 1, MIRRORED_UPRIGHT = 2, ON_ITS_SIDE = 4 };

enum terrain drawing_terrain(char symbol)
{
    if (symbol == '#' || symbol == '-' || symbol == '|' || symbol == '+')
        return TERRAIN_WALL_HORIZONTAL;
    for (enum terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if ((terrain_kinds[terrain].strewn || terrain == TERRAIN_ROCK || terrain == TERRAIN_FLOOR ||
             terrain == TERRAIN_STAIRS) &&
            symbol == glyph_ascii(terrain_kinds[terrain].code_point))
            return terrain;
    return TERRAIN_COUNT;
}

bool drawing_is_safe(const struct drawing *drawing, char symbol)
{
    const struct population_group *group = drawing->legend[(int)symbol];
    if (group)
        return group->type == POPULATION_TERRAIN ? terrain_is_safe(group->terrain.kind)
                                                 : group->type != POPULATION_TRAPS;
    return drawing_terrain(symbol) != TERRAIN_COUNT && terrain_is_safe(drawing_terrain(symbol));
}

char drawing_symbol(const struct shape *shape, struct point at)
{
    at.x = shape->pose & MIRRORED_ACROSS ? shape->width - 1 - at.x : at.x;
    at.y = shape->pose & MIRRORED_UPRIGHT ? shape->height - 1 - at.y : at.y;
    int width = shape->drawing->size.width;
    return shape->drawing->cells[shape->pose & ON_ITS_SIDE ? at.x * width + at.y : at.y * width + at.x];
}

static bool touches_floor(const struct shape *shape, struct point at)
{
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        struct point next = point_step(at, way);
        if (rect_contains((struct rect){0, 0, shape->width, shape->height}, next) &&
            shape_cell(shape, next) == CELL_FLOOR)
            return true;
    }
    return false;
}

void drawing_copy(struct shape *shape, const struct drawing *drawing, int pose)
{
    struct size size = pose & ON_ITS_SIDE ? (struct size){drawing->size.height, drawing->size.width} : drawing->size;
    *shape = (struct shape){SHAPE_RECTANGLE, size.width, size.height, shape->cells, drawing, pose};
    int area = size.width * size.height;
    for (int i = 0; i < area; i++) {
        enum terrain terrain = drawing_terrain(drawing_symbol(shape, (struct point){i % size.width, i / size.width}));
        shape->cells[i] = terrain == TERRAIN_ROCK ? CELL_OUTSIDE : terrain_is_wall(terrain) ? CELL_WALL : CELL_FLOOR;
    }
    /* The inside of a thick wall is rock. */
    for (int i = 0; i < area; i++)
        if (shape->cells[i] == CELL_WALL && !touches_floor(shape, (struct point){i % size.width, i / size.width}))
            shape->cells[i] = CELL_OUTSIDE;
}

bool drawing_allows_door(const struct shape *shape, struct point at, enum direction facing)
{
    return (!shape->drawing->has_doors || drawing_symbol(shape, at) == '+') &&
           drawing_is_safe(shape->drawing, drawing_symbol(shape, point_step(at, direction_turn(facing, 4))));
}

/* Only a drawing has walls that end, or that stand alone. */
static void neaten_wall(struct site *site, struct point at, int room)
{
    unsigned runs = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2)
        runs |= (unsigned)terrain_is_wall(site_terrain(site, point_step(at, way))) << way;
    if (runs == 0)
        *level_space(site->level, at) = (struct space){TERRAIN_PILLAR, .room = (uint8_t)room};
    else if ((runs & (runs - 1)) == 0)
        site_set(site, at, runs & (1U << NORTH | 1U << SOUTH) ? TERRAIN_WALL_VERTICAL : TERRAIN_WALL_HORIZONTAL);
}

void drawing_furnish(struct site *site, const struct shape *shape, struct point corner, int room)
{
    struct level *level = site->level;
    int first_mark = level->mark_count;
    for (struct point in = {0, 0}; in.y < shape->height; in.y++)
        for (in.x = 0; in.x < shape->width; in.x++) {
            struct point at = point_add(corner, in);
            char symbol = drawing_symbol(shape, in);
            if (shape_cell(shape, in) == CELL_WALL)
                neaten_wall(site, at, room);
            else if (shape->drawing->legend[(int)symbol])
                stocking_put(site, shape->drawing->legend[(int)symbol], at, first_mark);
            else if (shape_cell(shape, in) == CELL_FLOOR)
                site_set(site, at, drawing_terrain(symbol));
            if (symbol == '%')
                level->stairs = at;
            if (symbol == '@')
                level->start_suite = level->rooms[room].suite;
        }
}
