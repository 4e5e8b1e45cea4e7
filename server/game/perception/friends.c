#include "game/perception/friends.h"

#include "game/perception/item_knowledge.h"
#include "game/perception/targets.h"

seat_set friends_in_reach(const struct game *game, const struct hero *hero)
{
    seat_set set = 0;
    EACH_HERO_ON_MAP (other, game)
        if (other != hero && party_is_in_reach(game->level, hero->body.at, other->body.at))
            set |= hero_bit(game, other);
    return set;
}

struct hero *friends_catcher_at(const struct game *game, const struct hero *hero, struct point at)
{
    struct hero *other = hero_friend_at(game, hero, at);
    const struct item *item = other && hero->input.order.command == COMMAND_THROW ? pack_chosen(hero) : NULL;
    return item && item->category == CATEGORY_POTION && targets_line_is_clear(game, hero, at, REACH_MISSILE) ? other
                                                                                                             : NULL;
}

static bool throws_healing(const struct game *game, const struct hero *hero)
{
    const struct item *item = pack_chosen(hero);
    return item && item->category == CATEGORY_POTION && item_kind_is_known(game, item) &&
           (item->kind == POTION_HEALING || item->kind == POTION_EXTRA_HEALING);
}

struct hero *friends_patient(const struct game *game, const struct hero *hero)
{
    struct hero *patient = NULL;
    EACH_HERO_ON_MAP (other, game)
        if (friends_catcher_at(game, hero, other->body.at) && throws_healing(game, hero) &&
            (!patient || hero_health_percent(other) < hero_health_percent(patient)))
            patient = other;
    return patient;
}

struct hero *friends_catcher(const struct game *game, const struct hero *hero)
{
    const struct game_order *order = &hero->input.order;
    struct hero *nearest = NULL;
    EACH_HERO_ON_MAP (other, game) {
        struct point at = other->body.at;
        enum direction direction;
        if (!friends_catcher_at(game, hero, at) || !map_line(hero->body.at, at, &direction) ||
            direction != order->direction)
            continue;
        if (point_equal(at, order->spot))
            return other;
        if (!nearest || point_range(hero->body.at, at) < point_range(hero->body.at, nearest->body.at))
            nearest = other;
    }
    return nearest && throws_healing(game, hero) ? nearest : NULL;
}
