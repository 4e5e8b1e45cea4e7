#include "game/perception/appearance.h"

#include "game/perception/item_knowledge.h"
#include "game/perception/sight.h"

static bool is_hallucinating(const struct game *game, const struct hero *hero)
{
    return character_is(&hero->body, CONDITION_HALLUCINATING) && !game->developer_mode;
}

/* A number below `bound` made of the place and the turn alone, so that it takes nothing from the dice and tells
 * nothing. */
static int delusion(const struct game *game, struct point at, int bound)
{
    uint32_t mix = (uint32_t)game->turns * 0x9e3779b1U + (uint32_t)(at.y * LEVEL_MAX_WIDTH + at.x);
    mix = (mix ^ mix >> 16) * 0x85ebca6bU;
    mix = (mix ^ mix >> 13) * 0xc2b2ae35U;
    return (int)((mix >> 16) % (uint32_t)bound);
}

const struct monster_kind *appearance_of_monster(const struct game *game, const struct hero *hero,
                                                 const struct character *monster)
{
    return &monster_kinds[is_hallucinating(game, hero) ? delusion(game, monster->at, MONSTER_KIND_COUNT)
                                                       : (int)monster->kind];
}

enum category appearance_of_category(const struct game *game, const struct hero *hero, struct point at,
                                     enum category category)
{
    return is_hallucinating(game, hero) ? (enum category)delusion(game, at, CATEGORY_COUNT) : category;
}

static struct glyph category_glyph(const struct game *game, const struct hero *hero, struct point at,
                                   enum category category)
{
    const struct item_category *row = &item_categories[appearance_of_category(game, hero, at, category)];
    return glyph_make((uint32_t)row->glyph, row->colour);
}

struct glyph appearance_of_item(const struct game *game, const struct hero *hero, const struct item *item)
{
    if (is_hallucinating(game, hero) || !(game->developer_mode || item_kind_is_known(game, item)))
        return category_glyph(game, hero, item->at, item->category);
    return glyph_make((uint32_t)item_categories[item->category].glyph, item_kind(item)->colour);
}

static struct glyph monster_glyph(const struct game *game, const struct hero *hero, const struct character *monster)
{
    if (monster->ai.posing && !game->developer_mode) {
        struct item pose = monster_pose(monster);
        return appearance_of_item(game, hero, &pose);
    }
    const struct monster_kind *kind = appearance_of_monster(game, hero, monster);
    return glyph_make((uint32_t)kind->letter, kind->colour);
}

struct glyph appearance_of_space(const struct game *game, const struct hero *hero, struct point at)
{
    const struct space *space = space_at(game, at);
    bool sees_all = game->developer_mode;
    if (space->flags & SPACE_MONSTER) {
        const struct character *monster = monster_at(game, at);
        if (sees_all || sight_shows_monster(game, hero, monster))
            return monster_glyph(game, hero, monster);
    }
    EACH_HERO (each, game)
        if (point_equal(at, each->body.at))
            return APPEARANCE_OF_HERO;
    if (space->flags & SPACE_ITEM && (sees_all || sight_covers(game, hero, at)))
        return appearance_of_item(game, hero, floor_item_at(game, at));

    enum terrain terrain = sees_all ? space->terrain : space_shown_terrain(space);
    if (terrain == TERRAIN_ROCK || !(sees_all || sight_shows_terrain(game, hero, at)))
        return GLYPH_BLANK;
    return level_glyph(game->level, at, terrain);
}
