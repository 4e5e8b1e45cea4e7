#include "game/perception/sight.h"

bool sight_covers(const struct game *game, const struct hero *hero, struct point at)
{
    if (character_is(&hero->body, CONDITION_BLIND))
        return false;
    if (point_range(at, hero->body.at) <= 1)
        return true;
    unsigned flags = space_at(game, at)->flags;
    return flags & SPACE_LIGHTED && (flags & SPACE_REMOTE_SIGHT || map_same_room(game->level, at, hero->body.at));
}

bool sight_shows_terrain(const struct game *game, const struct hero *hero, struct point at)
{
    return space_at(game, at)->flags & SPACE_LIGHTED ||
           (point_range(at, hero->body.at) <= 1 && !character_is(&hero->body, CONDITION_BLIND));
}

bool sight_shows_monster(const struct game *game, const struct hero *hero, const struct character *monster)
{
    if (character_is(&hero->body, CONDITION_DETECTING))
        return !character_is(&hero->body, CONDITION_BLIND);
    return sight_covers(game, hero, monster->at) &&
           (!monster_is_invisible(monster) || character_is(&hero->body, CONDITION_SEEING_INVISIBLE) ||
            ring_is_worn(hero, RING_SEE_INVISIBLE));
}

const struct character *sight_monster_at(const struct game *game, const struct hero *hero, struct point at)
{
    const struct character *monster = monster_at(game, at);
    return monster && !monster->ai.posing && sight_shows_monster(game, hero, monster) ? monster : NULL;
}

bool sight_knows_item_at(const struct game *game, struct point at)
{
    const struct character *monster = monster_at(game, at);
    const struct item *item = floor_item_at(game, at);
    return (item && item->noticed) || (monster && monster->ai.posing && monster->ai.noticed);
}

bool sight_knows_stairs(const struct game *game)
{
    return space_at(game, game->level->stairs)->flags & SPACE_DISCOVERED;
}

const struct character *sight_threat(const struct game *game, const struct hero *hero)
{
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        if (monster->ai.in_view && monster->ai.aggressive && monster_is_with_hero(game, hero, monster) &&
            sight_covers(game, hero, monster->at) && !monster_kinds[monster->kind].never_moves &&
            !character_is(monster, CONDITION_PARALYSED))
            return monster;
    }
    return NULL;
}
