#include "game/rules/world/place.h"

#include "game/model/party.h"
#include "game/perception/sight.h"

enum { LUCKY_TRIES = 24 };

bool place_is_unplanned(const struct level *level, int room)
{
    return !level->suites[level->rooms[room].suite].population;
}

/* NO_ROOM stands for the hallways. */
static bool room_suits(const struct level *level, const struct place_filter *filter, int room)
{
    if (room == NO_ROOM)
        return filter->hallway;
    return (!filter->room || room == filter->room) && (!filter->suite || level->rooms[room].suite == filter->suite) &&
           (!filter->unplanned || place_is_unplanned(level, room));
}

static bool is_bare(const struct space *space, int room)
{
    return (space->room == room) & !(space->flags & (SPACE_MONSTER | SPACE_ITEM | SPACE_HIDDEN)) &
           (space->terrain == (room ? TERRAIN_FLOOR : TERRAIN_HALLWAY));
}

static bool space_suits(const struct game *game, const struct place_filter *filter, struct point at, int room)
{
    const struct space *space = space_at(game, at);
    if (!is_bare(space, room) || (filter->reach && !flood_reached(filter->reach, at)))
        return false;
    EACH_HERO_ON_MAP (hero, game)
        if (point_equal(at, hero->body.at) ||
            (filter->unseen && space->room &&
             (map_same_room(game->level, at, hero->body.at) || sight_covers(game, hero, at))))
            return false;
    return true;
}

static bool suits(const struct game *game, const struct place_filter *filter, struct point at)
{
    int room = space_at(game, at)->room;
    return room_suits(game->level, filter, room) && space_suits(game, filter, at, room);
}

/* Adds a room's spaces that suit to the counts of their rows, and returns how many they are. */
static int count_by_row(const struct game *game, const struct place_filter *filter, int room, struct rect area,
                        int *rows)
{
    int count = 0;
    if (room != NO_ROOM)
        area = rect_intersect(area, game->level->rooms[room].bounds);
    bool is_bare_enough = !filter->reach && !filter->unseen;
    EACH_HERO_ON_MAP (hero, game)
        is_bare_enough &= !rect_contains(area, hero->body.at);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        const struct space *row = space_at(game, (struct point){0, at.y});
        int in_row = 0;
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            in_row += is_bare_enough ? is_bare(&row[at.x], room) : space_suits(game, filter, at, room);
        rows[at.y] += in_row;
        count += in_row;
    }
    return count;
}

/* Among all the spaces that suit, in reading order. Counting room by room spares a look at the rest of the level. */
static bool draw_lots(const struct game *game, struct rng *rng, const struct place_filter *filter, struct rect area,
                      struct point *out)
{
    int rows[LEVEL_MAX_HEIGHT] = {0}, count = 0;
    for (int room = NO_ROOM; room <= game->level->room_count; room++)
        if (room_suits(game->level, filter, room))
            count += count_by_row(game, filter, room, area, rows);
    if (count == 0)
        return false;

    int lot = rng_below(rng, count);
    struct point at = {area.x, area.y};
    while (lot >= rows[at.y])
        lot -= rows[at.y++];
    while (!suits(game, filter, at) || lot-- > 0)
        at.x++;
    *out = at;
    return true;
}

bool place_find(const struct game *game, struct rng *rng, struct place_filter filter, struct point *out)
{
    if (filter.joined_to && game->level->has_sightlines) {
        struct flood flood;
        flood_init(&flood, game->level);
        flood_walk_from(&flood, *filter.joined_to);
        filter.joined_to = NULL;
        filter.reach = &flood;
        bool found = place_find(game, rng, filter, out);
        flood_free(&flood);
        return found;
    }
    struct rect area = map_bounds(game->level);
    if (filter.room)
        area = rect_intersect(area, game->level->rooms[filter.room].bounds);
    if (filter.radius)
        area = rect_intersect(area, map_around(filter.centre, filter.radius));
    int size = area.width * area.height;

    for (int try = 0; try < LUCKY_TRIES && size > 0; try++) {
        int index = rng_below(rng, size);
        *out = (struct point){area.x + index % area.width, area.y + index / area.width};
        if (suits(game, &filter, *out))
            return true;
    }
    return draw_lots(game, rng, &filter, area, out);
}
