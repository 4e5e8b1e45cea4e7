#include "game/items/floor.h"

#include "game/items/naming.h"
#include "game/items/pack.h"
#include "game/world/map.h"
#include "game/world/place.h"
#include "game/world/sight.h"

struct item *floor_item_at(const struct game *game, struct point at)
{
    if (!(space_at(game, at)->flags & SPACE_ITEM))
        return NULL;
    for (int i = 0; i < game->floor.count; i++)
        if (point_equal(game->floor.items[i].at, at))
            return &game->floor.items[i];
    return NULL;
}

bool floor_has_room_at(const struct game *game, struct point at)
{
    enum terrain terrain = map_terrain(game->level, at);
    return (terrain == TERRAIN_FLOOR || terrain == TERRAIN_HALLWAY) && !floor_item_at(game, at);
}

void floor_put(struct game *game, struct item item, struct point at)
{
    item.at = at;
    item.noticed = false;
    item_list_add(&game->floor, item);
    space_at(game, at)->flags |= SPACE_ITEM;
    scratch_touch_space(game, at);
    sight_uncover(game, at);
}

void floor_scatter(struct game *game, struct item item, struct point at, int radius)
{
    struct point place = at;
    bool found = floor_has_room_at(game, at) && !character_at(game, at);
    int reach = item.category == CATEGORY_AMULET ? LEVEL_MAX_WIDTH : radius;
    for (struct place_wish site = {.centre = at, .radius = 1, .hallway = true}; !found && site.radius <= reach;
         site.radius++)
        found = place_find(game, &game->rng, site, &place);
    if (found)
        floor_put(game, item, place);
    else
        item_destroy(game, &item);
}

static struct item lift(struct game *game, struct item *item)
{
    space_at(game, item->at)->flags &= (uint8_t) ~(SPACE_ITEM | SPACE_REMOTE_SIGHT);
    scratch_touch_space(game, item->at);
    return item_list_take(&game->floor, item);
}

bool floor_pick_up(struct game *game, struct item *item)
{
    if (character_is(&game->hero, CONDITION_LEVITATING)) {
        say(game, TONE_PLAIN, "You float over %s, out of reach.", naming_item(game, item).text);
        return false;
    }
    if (item->category == CATEGORY_GOLD) {
        int gold = lift(game, item).count;
        game->hero.gold += gold;
        say(game, TONE_WARNING, "You pocket %d gold.", gold);
        return true;
    }
    if (!pack_has_room_for(game, item)) {
        say(game, TONE_WARNING, "Your pack has no room for %s.", naming_item(game, item).text);
        game->scratch.disturbed = true;
        return false;
    }

    struct item taken = lift(game, item);
    /* Only an item that has been in the pack has a letter. */
    if (item_kind(&taken)->scares_monsters && taken.letter) {
        say(game, TONE_WARNING, "The scroll has had enough, and falls to dust.");
        item_destroy(game, &taken);
        return true;
    }
    const struct item *packed = pack_add(game, taken);
    say(game, TONE_PLAIN, "You have %s (%c).", naming_item(game, packed).text, packed->letter);
    if (taken.category == CATEGORY_AMULET) {
        say(game, TONE_GOOD, "It is warm, and it tugs upward. Take it to the surface! (< climbs.)");
        game->scratch.disturbed = true;
    }
    return true;
}

bool floor_detect(struct game *game, bool (*wanted)(const struct item *item))
{
    bool any = false;
    for (int i = 0; i < game->floor.count; i++)
        if (wanted(&game->floor.items[i])) {
            sight_detect(game, &game->floor.items[i]);
            any = true;
        }
    return any;
}
