#include "game/rules/items/floor.h"

#include "game/model/distance.h"
#include "game/model/party.h"
#include "game/perception/naming.h"
#include "game/rules/characters/hero.h"
#include "game/rules/items/identify.h"
#include "game/rules/items/item.h"
#include "game/rules/items/pack.h"
#include "game/rules/world/discovery.h"

static bool has_room_at(const struct game *game, struct point at)
{
    return terrain_kinds[map_terrain(game->level, at)].holds_items && !floor_item_at(game, at);
}

void floor_put_unseen(struct game *game, struct item item, struct point at)
{
    item.at = at;
    item.noticed = false;
    item_list_add(&game->floor, item);
    floor_reindex(game, game->floor.count - 1);
    space_at(game, at)->flags |= SPACE_ITEM;
    stale_mark_space(game, at);
}

void floor_put(struct game *game, struct item item, struct point at)
{
    floor_put_unseen(game, item, at);
    discovery_uncover(game, at);
}

struct item *floor_scatter(struct game *game, struct item item, struct point at)
{
    struct distance_map map;
    distance_start(&map, game->level, at, (struct passage){0});
    for (int rank = 0; distance_ranked(&map, rank, &at); rank++)
        if (has_room_at(game, at) && !monster_at(game, at)) {
            floor_put(game, item, at);
            return floor_item_at(game, at);
        }
    EACH_HERO (hero, game)
        tell(game, hero, TONE_WARNING, "With no floor left to lie on, %s is lost.", naming_item(game, &item).text);
    item_destroy(game, &item);
    return NULL;
}

static struct item lift(struct game *game, struct item *item)
{
    space_at(game, item->at)->flags &= (uint8_t) ~(SPACE_ITEM | SPACE_REMOTE_SIGHT);
    stale_mark_space(game, item->at);
    game->stale.things = true;
    struct item lifted = item_list_take(&game->floor, item);
    floor_reindex(game, (int)(item - game->floor.items));
    return lifted;
}

/* Each hero of a party chooses one. */
static void settle_offer(struct game *game, struct hero *hero, struct item *taken)
{
    seat_set choosers = taken->chosen_by | hero_bit(game, hero), left = party_living(game) & (seat_set)~choosers;
    for (int i = game->floor.count - 1; i >= 0; i--) {
        if (game->floor.items[i].offer != taken->offer)
            continue;
        game->floor.items[i].chosen_by = choosers;
        if (!left) {
            struct item other = lift(game, &game->floor.items[i]);
            item_destroy(game, &other);
        }
    }
    tell(game, hero, TONE_MAGIC, "You have chosen, and the rest %s.",
         left ? "are for your friends" : "sink into the stone");
    timeline_note(game, hero, "chose %s", naming_item(game, taken).text);
    taken->offer = taken->chosen_by = 0;
    identify_item(game, taken);
}

bool floor_pick_up(struct game *game, struct hero *hero, struct item *item)
{
    if (character_is(&hero->body, CONDITION_LEVITATING)) {
        tell(game, hero, TONE_PLAIN, "You float over %s, out of reach.", naming_item(game, item).text);
        return false;
    }
    if (item->category == CATEGORY_GOLD) {
        int gold = lift(game, item).count;
        hero->body.gold += gold;
        tell(game, hero, TONE_WARNING, "You pocket %d gold.", gold);
        return true;
    }
    if (item->category == CATEGORY_KEY) {
        struct item key = lift(game, item);
        game->keys |= 1U << key.kind;
        tell(game, hero, TONE_GOOD, "You take %s.", naming_item(game, &key).text);
        tell_friends(game, hero, TONE_GOOD, "%s finds %s, which serves you all.", hero->name,
                     naming_item(game, &key).text);
        item_destroy(game, &key);
        return true;
    }
    if (item->chosen_by & hero_bit(game, hero)) {
        tell(game, hero, TONE_PLAIN, "You have had your reward. This one is for a friend.");
        return false;
    }
    if (!pack_has_room_for(hero, item)) {
        tell(game, hero, TONE_WARNING, "Your pack has no room for %s.", naming_item(game, item).text);
        item->refused = hero->this_key.disturbed = true;
        return false;
    }

    struct item taken = lift(game, item);
    if (taken.offer)
        settle_offer(game, hero, &taken);
    /* Only an item that has been in the pack has a letter. */
    if (item_kind(&taken)->scares_monsters && taken.letter) {
        tell(game, hero, TONE_WARNING, "The scroll has had enough, and falls to dust.");
        item_destroy(game, &taken);
        return true;
    }
    const struct item *packed = pack_add(game, hero, taken);
    tell(game, hero, TONE_PLAIN, "You have %s (%c).", naming_item(game, packed).text, packed->letter);
    if (taken.category == CATEGORY_AMULET) {
        tell(game, hero, TONE_GOOD, "It is warm, and it tugs upward. Take it to the surface! (< climbs.)");
        tell_friends(game, hero, TONE_GOOD, "%s has the Amulet of Yendor! (< climbs.)", hero->name);
        EACH_HERO (each, game)
            hero_feed_by_amulet(game, each);
        hero->this_key.disturbed = true;
    }
    return true;
}
