#include "game/perception/appearance.h"

#include "game/model/party.h"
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

static const struct monster_kind something = {.name = "something",
                                              .letter = '&',
                                              .colour = COLOUR_WHITE,
                                              .blow = "hits you",
                                              .about = "You cannot tell what it is."};

/* Bright, so that each has a dark form for the hero's mark. */
static const enum colour seat_colours[GAME_MOST_HEROES] = {COLOUR_YELLOW, COLOUR_BRIGHT_CYAN, COLOUR_BRIGHT_MAGENTA,
                                                           COLOUR_BRIGHT_GREEN};

struct glyph appearance_of_hero(const struct game *game, const struct hero *hero)
{
    return glyph_make('@', seat_colours[hero_seat(game, hero)]);
}

bool appearance_is_true(const struct game *game, const struct hero *hero, const struct character *monster)
{
    if (game->developer_mode || sight_shows_monster(game, hero, monster))
        return !is_hallucinating(game, hero);
    return monster->ai.remembered && !monster->ai.unsure;
}

const struct monster_kind *appearance_of_monster(const struct game *game, const struct hero *hero,
                                                 const struct character *monster)
{
    if (appearance_is_true(game, hero, monster))
        return &monster_kinds[monster->kind];
    return sight_shows_monster(game, hero, monster) ? &monster_kinds[delusion(game, monster->at, MONSTER_CLASSIC_COUNT)]
                                                    : &something;
}

bool appearance_draws_memory(const struct game *game, const struct hero *hero)
{
    if (hero->options & (OPTION_MEMORY_DRAWN | OPTION_MEMORY_NOT_DRAWN))
        return hero->options & OPTION_MEMORY_DRAWN;
    return strcmp(dungeon_name(game->dungeon), "classic") != 0;
}

struct glyph appearance_of_known_item(const struct game *game, const struct item *item)
{
    const struct item_category *category = &item_categories[item->category];
    if (item->unsure && !game->developer_mode)
        return glyph_make((uint32_t)something.letter, something.colour);
    bool is_known = game->developer_mode || item_kind_is_known(game, item);
    return glyph_make((uint32_t)category->glyph,
                      (is_known ? item_kind(item)->colour : category->colour) | (item->offer ? STYLE_REVERSE : 0));
}

struct glyph appearance_of_item(const struct game *game, const struct hero *hero, const struct item *item)
{
    if (!is_hallucinating(game, hero))
        return appearance_of_known_item(game, item);
    const struct item_category *seeming = &item_categories[delusion(game, item->at, CATEGORY_KEY)];
    return glyph_make((uint32_t)seeming->glyph, seeming->colour);
}

struct glyph appearance_of_known_monster(const struct game *game, const struct hero *hero,
                                         const struct character *monster)
{
    const struct monster_kind *kind = appearance_of_monster(game, hero, monster);
    int style = character_is(monster, CONDITION_BURNING) && monster->ai.in_view ? COLOUR_YELLOW + STYLE_ON(COLOUR_RED)
                                                                                : kind->colour;
    return glyph_make((uint32_t)kind->letter,
                      style |
                          (monster_is_boss(monster) && appearance_is_true(game, hero, monster) ? STYLE_REVERSE : 0));
}

static struct glyph monster_glyph(const struct game *game, const struct hero *hero, const struct character *monster)
{
    if (monster->ai.posing && !game->developer_mode) {
        struct item pose = monster_pose(monster);
        return appearance_of_item(game, hero, &pose);
    }
    return appearance_of_known_monster(game, hero, monster);
}

static struct glyph dimmed(struct glyph glyph)
{
    return glyph_make(glyph_code_point(glyph), COLOUR_DARK_GREY);
}

/* False if nothing that is out of sight is remembered there. */
static bool recall(const struct game *game, const struct hero *hero, struct point at, struct glyph *out)
{
    const struct character *monster = sight_monster_at(game, hero, at);
    struct item item;
    if (monster)
        *out = monster_glyph(game, hero, monster);
    else if (sight_item_at(game, at, &item))
        *out = appearance_of_known_item(game, &item);
    else
        return false;
    return true;
}

static struct glyph top_glyph(const struct game *game, const struct hero *hero, struct point at)
{
    const struct space *space = space_at(game, at);
    bool sees_all = game->developer_mode;
    if (space->flags & SPACE_MONSTER) {
        const struct character *monster = monster_at(game, at);
        if (sees_all || monster->ai.felt || sight_shows_monster(game, hero, monster))
            return monster_glyph(game, hero, monster);
    }
    if (hero_at(game, at))
        return appearance_of_hero(game, hero_at(game, at));
    if (space->flags & SPACE_ITEM && (sees_all || sight_of_party_covers(game, at)))
        return appearance_of_item(game, hero, floor_item_at(game, at));
    struct glyph glyph;
    if (space->flags & (SPACE_MONSTER | SPACE_ITEM) && appearance_draws_memory(game, hero) &&
        recall(game, hero, at, &glyph))
        return dimmed(glyph);

    enum terrain terrain = sees_all ? space->terrain : space_shown_terrain(space);
    if (terrain == TERRAIN_ROCK || !(sees_all || sight_shows_terrain(game, at)))
        return GLYPH_BLANK;
    glyph = terrain_is_wall(terrain) ? level_joined_wall(game->level, at, terrain, sees_all ? 0 : SPACE_LIGHTED)
                                     : level_glyph(game->level, at, terrain);
    if (terrain == TERRAIN_FLOOR && space->flags & SPACE_GLOWING && game->level->rooms[space->room].dark)
        return glyph_make(glyph_code_point(glyph), COLOUR_BROWN);
    bool is_marked = space->searches >= SEARCHES_TO_MARK && (terrain == TERRAIN_HALLWAY || terrain_is_wall(terrain));
    return is_marked ? dimmed(glyph) : glyph;
}

struct glyph appearance_of_space(const struct game *game, const struct hero *hero, struct point at)
{
    struct glyph glyph = top_glyph(game, hero, at);
    if (!game->marked_by || !point_equal(at, game->marked))
        return glyph;
    int background = (int)seat_colours[__builtin_ctz(game->marked_by)] - COLOUR_DARK_GREY;
    int foreground = hero_at(game, at) ? style_foreground(glyph_style(glyph)) : COLOUR_WHITE;
    return glyph_make(glyph_equal(glyph, GLYPH_BLANK) ? GLYPH_FLOOR : glyph_code_point(glyph),
                      foreground + STYLE_ON(background));
}
