#include "game/rules/world/place.h"

#include "game/perception/sight.h"

enum { LUCKY_TRIES = 24 };

bool place_is_unplanned(const struct level *level, int room)
{
    return !level->suites[level->rooms[room].suite].population;
}

static bool suits(const struct game *game, const struct place_filter *filter, struct point at)
{
    const struct level *level = game->level;
    const struct space *space = level_space(level, at);
    if (space->flags & (SPACE_MONSTER | SPACE_ITEM | SPACE_HIDDEN) || character_at(game, at))
        return false;
    if (space->terrain != TERRAIN_FLOOR)
        return filter->hallway && space->terrain == TERRAIN_HALLWAY;
    if ((filter->room && space->room != filter->room) ||
        (filter->suite && level->rooms[space->room].suite != filter->suite))
        return false;
    if (filter->unplanned && !place_is_unplanned(level, space->room))
        return false;
    EACH_HERO (hero, game)
        if (filter->unseen && (map_same_room(level, at, hero->body.at) || sight_covers(game, hero, at)))
            return false;
    return true;
}

static struct point nth_space(struct rect area, int index)
{
    return (struct point){area.x + index % area.width, area.y + index / area.width};
}

bool place_find(const struct game *game, struct rng *rng, struct place_filter filter, struct point *out)
{
    struct rect area = map_bounds(game->level);
    if (filter.room)
        area = rect_intersect(area, game->level->rooms[filter.room].bounds);
    if (filter.radius)
        area = rect_intersect(area, map_around(filter.centre, filter.radius));
    int size = area.width * area.height;

    for (int try = 0; try < LUCKY_TRIES && size > 0; try++) {
        *out = nth_space(area, rng_below(rng, size));
        if (suits(game, &filter, *out))
            return true;
    }

    /* Such spaces are rare, so count them and draw lots. */
    int count = 0;
    for (int i = 0; i < size; i++)
        count += suits(game, &filter, nth_space(area, i));
    for (int i = 0, lot = count ? rng_below(rng, count) : 0; i < size && count; i++) {
        *out = nth_space(area, i);
        if (suits(game, &filter, *out) && lot-- == 0)
            return true;
    }
    return false;
}
