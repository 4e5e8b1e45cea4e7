#include "tests/bot/player/reading/known_map.h"

#include "common/memory.h"

void known_map_free(struct known_map *map)
{
    free(map->squares);
    free(map->reached);
}

void known_map_start(struct known_map *map, const struct screen *screen)
{
    known_map_free(map);
    size_t size = (size_t)screen->map.width * screen->map.height;
    *map = (struct known_map){
        .bounds = display_map_bounds(&screen->map),
        .squares = memory_alloc(size * sizeof *map->squares),
        .reached = memory_alloc(size * sizeof *map->reached),
        .hero = screen->focus,
        .is_new = true,
    };
}

static char character_at(const struct screen *screen, struct point at)
{
    return glyph_ascii(glyph_code_point(display_map_get(&screen->map, at)));
}

static bool is_monster(char character)
{
    return character >= 'A' && character <= 'Z';
}

static void set_ground(struct known_map *map, struct point at, enum ground ground)
{
    map->grew |= ground >= GROUND_FLOOR && !known_map_is_walkable(map, at);
    known_map_square(map, at)->ground = ground;
}

static void read_cell(struct known_map *map, struct point at, char character, bool doubts_items)
{
    switch (character) {
    case ' ': break;
    case '-':
    case '|': set_ground(map, at, GROUND_WALL); break;
    case '.': set_ground(map, at, GROUND_FLOOR); break;
    case '#': set_ground(map, at, GROUND_HALLWAY); break;
    case '+': set_ground(map, at, GROUND_DOOR); break;
    case '^': set_ground(map, at, GROUND_TRAP); break;
    case '%':
        set_ground(map, at, GROUND_STAIRS);
        map->stairs = at;
        map->has_stairs = true;
        break;
    default:
        /* Something stands or lies there. If that was a wall, it is a door. */
        if (!known_map_is_walkable(map, at))
            set_ground(map, at, known_map_ground(map, at) == GROUND_WALL ? GROUND_DOOR : GROUND_FLOOR);
    }
    if (character == ',' && !doubts_items) {
        map->amulet = at;
        map->has_amulet = true;
    }
    if (is_monster(character) && !known_map_has_monster(map, at) && map->monster_count < KNOWN_MAP_MOST_MONSTERS)
        map->monsters[map->monster_count++] = at;
}

static void forget_departed_monsters(struct known_map *map, const struct screen *screen)
{
    for (int i = map->monster_count - 1; i >= 0; i--)
        if (!is_monster(character_at(screen, map->monsters[i])))
            map->monsters[i] = map->monsters[--map->monster_count];
}

/* Where the hero has walked and nothing stays drawn is a dark room, and so is whatever is blank around it. */
static void infer_dark_floor(struct known_map *map, const struct screen *screen, struct point walked)
{
    if (character_at(screen, walked) != ' ')
        return;
    set_ground(map, walked, GROUND_FLOOR);
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        if (known_map_ground(map, point_step(walked, direction)) == GROUND_BLANK)
            set_ground(map, point_step(walked, direction), GROUND_FLOOR);
}

void known_map_read(struct known_map *map, const struct screen *screen, bool doubts_items, bool blind)
{
    bool (*next_run)(const struct display_map *, struct run *) =
        map->is_new ? display_map_next_visible : display_map_next_changed;
    map->is_new = map->grew = false;
    forget_departed_monsters(map, screen);
    for (struct run run = {0}; next_run(&screen->map, &run);)
        for (struct point at = run.at; at.x < run.at.x + run.length; at.x++)
            read_cell(map, at, character_at(screen, at), doubts_items);

    for (size_t i = 0; i < screen->trail_length && !blind; i++)
        if (glyph_code_point(screen->trail[i].glyph) == '@')
            infer_dark_floor(map, screen, screen->trail[i].at);
    if (!screen->prompt)
        map->hero = screen->focus;
}

bool known_map_allows_step(const struct known_map *map, struct point from, enum direction direction)
{
    struct point to = point_step(from, direction);
    if (!known_map_is_walkable(map, to) || !direction_is_diagonal(direction))
        return known_map_is_walkable(map, to);
    return known_map_ground(map, from) != GROUND_DOOR && known_map_ground(map, to) != GROUND_DOOR &&
           known_map_is_walkable(map, (struct point){from.x, to.y}) &&
           known_map_is_walkable(map, (struct point){to.x, from.y});
}

bool known_map_has_monster(const struct known_map *map, struct point at)
{
    for (int i = 0; i < map->monster_count; i++)
        if (point_equal(map->monsters[i], at))
            return true;
    return false;
}

static void reach(struct known_map *map, struct point at, int distance, enum direction first_step)
{
    struct square *square = known_map_square(map, at);
    square->survey = map->survey;
    square->distance = distance;
    square->first_step = first_step;
    map->reached[map->reached_count++] = at;
}

void known_map_survey(struct known_map *map, int most)
{
    map->survey++;
    map->reached_count = 0;
    reach(map, map->hero, 0, NORTH);
    for (int i = 0; i < map->reached_count; i++) {
        struct point at = map->reached[i];
        const struct square *square = known_map_square(map, at);
        if (square->distance == most || known_map_has_monster(map, at))
            continue;
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            struct point next = point_step(at, direction);
            if (known_map_is_walkable(map, next) && !known_map_reached(map, next) &&
                known_map_allows_step(map, at, direction))
                reach(map, next, square->distance + 1, i == 0 ? direction : square->first_step);
        }
    }
}

const struct square *known_map_reached(const struct known_map *map, struct point at)
{
    const struct square *square = known_map_square(map, at);
    return square->survey == map->survey ? square : NULL;
}
