#include "game/model/state.h"

#include "common/memory.h"
#include "game/model/party.h"

enum { LEAST_ITEMS_INDEXED = 32 };

struct character *character_at(const struct game *game, struct point at)
{
    struct hero *hero = hero_at(game, at);
    return hero ? &hero->body : monster_at(game, at);
}

struct character *monster_at(const struct game *game, struct point at)
{
    if (!(space_at(game, at)->flags & SPACE_MONSTER))
        return NULL;
    for (int i = 0; i < game->monster_count; i++)
        if (!game->monsters[i]->gone && point_equal(game->monsters[i]->at, at))
            return game->monsters[i];
    return NULL;
}

struct item *floor_item_at(const struct game *game, struct point at)
{
    if (!(space_at(game, at)->flags & SPACE_ITEM))
        return NULL;
    if (game->floor_index)
        return &game->floor.items[game->floor_index[space_at(game, at) - game->level->spaces]];
    for (int i = 0; i < game->floor.count; i++)
        if (point_equal(game->floor.items[i].at, at))
            return &game->floor.items[i];
    return NULL;
}

struct trap *trap_at(const struct game *game, struct point at)
{
    for (int i = 0; space_at(game, at)->terrain == TERRAIN_TRAP && i < game->trap_count; i++)
        if (point_equal(game->traps[i].at, at))
            return &game->traps[i];
    return NULL;
}

const struct sign *sign_at(const struct game *game, struct point at)
{
    for (int i = 0; i < game->sign_count; i++)
        if (point_equal(game->signs[i].at, at))
            return &game->signs[i];
    return NULL;
}

void floor_reindex(struct game *game, int first)
{
    if (!game->floor_index && game->floor.count >= LEAST_ITEMS_INDEXED) {
        game->floor_index = memory_alloc((size_t)game->level->width * game->level->height * sizeof *game->floor_index);
        first = 0;
    }
    for (int i = first; game->floor_index && i < game->floor.count; i++)
        game->floor_index[space_at(game, game->floor.items[i].at) - game->level->spaces] = (uint16_t)i;
}

bool floor_is_warded(const struct game *game, struct point at)
{
    const struct item *item = floor_item_at(game, at);
    return item && item_kind(item)->scares_monsters;
}

struct hero *monster_enemy(const struct game *game, const struct character *monster)
{
    return &game->heroes[monster->ai.enemy];
}

bool monster_is_with_hero(const struct game *game, const struct hero *hero, const struct character *monster)
{
    return !monster->gone &&
           (point_range(monster->at, hero->body.at) <= 1 || map_same_room(game->level, monster->at, hero->body.at));
}

struct character *hero_gripper(const struct game *game, const struct hero *hero)
{
    for (int i = 0; i < game->monster_count; i++)
        if (game->monsters[i]->ai.grip > 0 && monster_quarry(game, game->monsters[i]) == hero &&
            point_range(game->monsters[i]->at, hero->body.at) <= 1)
            return game->monsters[i];
    return NULL;
}

void stale_mark(struct game *game, struct rect area)
{
    struct stale *stale = &game->stale;
    for (int i = 0; i < stale->count; i++) {
        struct rect shared = rect_intersect(stale->areas[i], area);
        if (shared.width * shared.height > 0 || i == MOST_STALE_AREAS - 1) {
            stale->areas[i] = rect_around(stale->areas[i], area);
            return;
        }
    }
    stale->areas[stale->count++] = area;
}

void stale_mark_space(struct game *game, struct point at)
{
    stale_mark(game, map_around(at, 0));
}
