#include "game/model/grave.h"

#include "game/model/state.h"

struct grave *grave_here(const struct game *game)
{
    for (int i = 0; i < game->grave_count; i++) {
        struct grave *grave = &game->graves[i];
        if (grave->depth == game->level->depth && grave->is_placed &&
            map_terrain(game->level, grave->at) == TERRAIN_GRAVE)
            return grave;
    }
    return NULL;
}

struct grave *grave_at(const struct game *game, struct point at)
{
    return space_at(game, at)->terrain == TERRAIN_GRAVE ? grave_here(game) : NULL;
}

const char *grave_owner(const struct grave *grave)
{
    return *grave->inscription.name ? grave->inscription.name : "a stranger";
}

/* It has three quarters of the hero's health and two thirds of their blow. The bounds keep one who was sent down to die
 * naked from being a gift, and a giant from being out of the question. */
struct character grave_ghost(const struct game *game, const struct grave *grave)
{
    enum { MEAN_OF_ITS_DIE = 2 };
    const struct prowess *hero = &grave->prowess;
    int depth = level_difficulty(game->level);
    struct character ghost = {
        .kind = MONSTER_GHOST,
        .level = int_clamp(hero->level, 1 + depth / 3, 2 + depth),
        .max_hit_points = int_clamp(hero->hit_points * 3 / 4, 8 + 2 * depth, 20 + 6 * depth),
        .armour = int_clamp(hero->armour, 3, 4 + depth / 3),
        .damage_bonus = int_clamp(hero->damage * 2 / 3 - MEAN_OF_ITS_DIE, 1 + depth / 6, 2 + depth / 2),
        .ai.aggressive = true,
    };
    ghost.hit_points = ghost.max_hit_points;
    text_format(ghost.ai.title, sizeof ghost.ai.title, "%s's ghost", grave_owner(grave));
    return ghost;
}
