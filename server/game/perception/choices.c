#include "game/perception/choices.h"

#include "game/perception/item_knowledge.h"
#include "game/perception/sight.h"

bool choices_fit(const struct game *game, const struct hero *hero, const struct game_command *command,
                 const struct item *item)
{
    if (!(command->item.categories >> item->category & 1))
        return false;
    enum slot slot = pack_slot_of(hero, item);
    switch (command->item.filter) {
    case FILTER_IN_USE: return slot != SLOT_COUNT;
    case FILTER_NOT_IN_USE: return slot == SLOT_COUNT;
    case FILTER_NOT_WORN: return slot == SLOT_COUNT || slot == SLOT_WEAPON;
    case FILTER_UNKNOWN_KIND: return !item_kind_is_known(game, item);
    default: return true;
    }
}

bool choices_offer(const struct game *game, const struct hero *hero, const struct item *item)
{
    if (hero->input.mode != MODE_SECOND_ITEM)
        return choices_fit(game, hero, hero_command(hero), item);
    const struct item *scroll = pack_chosen(hero);
    return item != scroll && item_kind(scroll)->suits(game, item);
}

static bool is_target(const struct game *game, const struct hero *hero, struct point at)
{
    enum direction direction;
    if (!sight_monster_at(game, hero, at) || !map_line(hero->body.at, at, &direction))
        return false;
    if (hero->input.order.command == COMMAND_FIGHT)
        return map_adjacent(game->level, hero->body.at, at);
    for (struct point way = point_step(hero->body.at, direction); !point_equal(way, at);
         way = point_step(way, direction))
        if (sight_monster_at(game, hero, way) ||
            (space_at(game, way)->flags & SPACE_DISCOVERED && !map_is_passable(game->level, way)))
            return false;
    return true;
}

static bool is_noteworthy(const struct game *game, const struct hero *hero, struct point at)
{
    enum terrain terrain = map_terrain(game->level, at);
    return sight_monster_at(game, hero, at) || sight_knows_item_at(game, at) ||
           (space_at(game, at)->flags & SPACE_DISCOVERED && (terrain == TERRAIN_STAIRS || terrain == TERRAIN_TRAP));
}

static bool is_of_interest(const struct game *game, const struct hero *hero, enum interest interest, struct point at)
{
    if (interest == INTEREST_MONSTER)
        return sight_monster_at(game, hero, at) != NULL;
    return interest == INTEREST_TARGET ? is_target(game, hero, at) : is_noteworthy(game, hero, at);
}

/* Orders spaces by their range from the hero, and then as one reads. */
static int rank_of(const struct hero *hero, struct point at)
{
    return (point_range(hero->body.at, at) * LEVEL_MAX_HEIGHT + at.y) * LEVEL_MAX_WIDTH + at.x;
}

struct point choices_next(const struct game *game, const struct hero *hero, enum interest interest, int sense)
{
    enum { RANKS = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT * LEVEL_MAX_WIDTH };
    struct point spot = hero->input.order.spot;
    int start = rank_of(hero, spot), least = RANKS;
    for (struct point at = {0, 0}; at.y < game->level->height; at.y++)
        for (at.x = 0; at.x < game->level->width; at.x++) {
            if (!(space_at(game, at)->flags & (SPACE_DISCOVERED | SPACE_MONSTER)) ||
                !is_of_interest(game, hero, interest, at))
                continue;
            int ahead = (sense * (rank_of(hero, at) - start) + RANKS) % RANKS;
            if (ahead > 0 && ahead < least) {
                least = ahead;
                spot = at;
            }
        }
    return spot;
}
