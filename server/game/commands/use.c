#include "game/commands/use.h"

#include "game/characters/upkeep.h"
#include "game/commands/equip.h"
#include "game/items/flight.h"
#include "game/items/floor.h"
#include "game/items/lore.h"
#include "game/items/naming.h"
#include "game/items/pack.h"
#include "game/items/potions.h"
#include "game/items/scrolls.h"
#include "game/items/wands.h"
#include "game/turn.h"

enum { CONFUSED_AIM_PERCENT = 20, LEAST_MEAL = 1100, MOST_MEAL = 1499 };

bool use_fits_anything(const struct game *game, const struct item *item)
{
    (void)game, (void)item;
    return true;
}

bool use_fits_eat(const struct game *game, const struct item *item)
{
    (void)game;
    return item->category == CATEGORY_FOOD;
}

bool use_fits_quaff(const struct game *game, const struct item *item)
{
    (void)game;
    return item->category == CATEGORY_POTION;
}

bool use_fits_read(const struct game *game, const struct item *item)
{
    (void)game;
    return item->category == CATEGORY_SCROLL;
}

bool use_fits_throw(const struct game *game, const struct item *item)
{
    enum slot slot = pack_slot_of(game, item);
    return slot == SLOT_COUNT || slot == SLOT_WEAPON;
}

bool use_fits_zap(const struct game *game, const struct item *item)
{
    (void)game;
    return item->category == CATEGORY_WAND;
}

bool use_fits_call(const struct game *game, const struct item *item)
{
    return !lore_knows_kind(game, item);
}

void use_pick_up(struct game *game, const struct order *order)
{
    (void)order;
    struct item *item = floor_item_at(game, game->hero.at);
    if (!item)
        say(game, TONE_PLAIN, "There is nothing here to pick up.");
    else if (floor_pick_up(game, item))
        turn_spend(game);
}

void use_drop(struct game *game, const struct order *order)
{
    struct item *item = pack_find(game, order->letter);
    if (!floor_has_room_at(game, game->hero.at)) {
        say(game, TONE_PLAIN, "There is no room to put it down here.");
        return;
    }
    if (equip_is_stuck(game, item))
        return;
    bool was_worn = pack_slot_of(game, item) == SLOT_ARMOUR;
    struct item dropped = pack_take(game, item, item->category == CATEGORY_WEAPON ? item->count : 1);
    dropped.declined = true;
    floor_put(game, dropped, game->hero.at);
    say(game, TONE_PLAIN, "You put down %s.", naming_item(game, &dropped).text);
    equip_spend_turns(game, was_worn ? ARMOUR_TURNS : 1);
}

void use_eat(struct game *game, const struct order *order)
{
    struct item meal = pack_use_up(game, pack_find(game, order->letter));
    int nourishment = rng_between(&game->rng, LEAST_MEAL, MOST_MEAL);
    game->player.stomach = int_min(int_max(game->player.stomach, 0) + nourishment, STOMACH_SIZE);
    game->player.has_eaten = true;
    say(game, TONE_GOOD, "You finish the %s, and feel the better for it.", item_kind(&meal)->name);
    turn_spend(game);
}

void use_quaff(struct game *game, const struct order *order)
{
    struct item potion = pack_use_up(game, pack_find(game, order->letter));
    potion_take_effect(game, &potion, &game->hero);
    turn_spend(game);
}

static bool has_subject(const struct game *game, const struct item *scroll)
{
    for (int i = 0; item_kind(scroll)->suits && i < game->hero.pack.count; i++) {
        const struct item *item = &game->hero.pack.items[i];
        if (item != scroll && item_kind(scroll)->suits(game, item))
            return true;
    }
    return false;
}

void use_read(struct game *game, const struct order *order)
{
    struct item *item = pack_find(game, order->letter);
    if (has_subject(game, item)) {
        /* It is not spent until its subject is chosen, so that Escape costs nothing here either. */
        lore_learn(game, item);
        input_open(game, MODE_SECOND_ITEM);
        return;
    }
    struct item scroll = pack_use_up(game, item);
    scroll_take_effect(game, &scroll);
    turn_spend(game);
}

void use_scroll_on(struct game *game, char scroll_letter, char item_letter)
{
    struct item scroll = pack_use_up(game, pack_find(game, scroll_letter));
    item_kind(&scroll)->apply(game, pack_find(game, item_letter));
    turn_spend(game);
}

static enum direction aim(struct game *game, enum direction direction)
{
    if (character_is(&game->hero, CONDITION_CONFUSED) && rng_percent(&game->rng, CONFUSED_AIM_PERCENT))
        return (enum direction)rng_below(&game->rng, DIRECTION_COUNT);
    return direction;
}

void use_throw(struct game *game, const struct order *order)
{
    struct item *item = pack_find(game, order->letter);
    if (equip_is_stuck(game, item))
        return;
    struct item missile = pack_take(game, item, 1);
    flight_throw(game, missile, aim(game, order->direction));
    turn_spend(game);
}

void use_zap(struct game *game, const struct order *order)
{
    struct item *wand = pack_find(game, order->letter);
    if (wand->charges > 0 && game->hero.hit_points < item_kind(wand)->least_hit_points) {
        say(game, TONE_WARNING, "It wants more life than you can spare.");
        return;
    }
    wand_zap(game, wand, aim(game, order->direction));
    turn_spend(game);
}

void use_call(struct game *game, const struct order *order)
{
    const struct item *item = pack_find(game, order->letter);
    lore_set_nickname(game, item, game->input.text);
    say(game, TONE_PLAIN, "You have %s (%c).", naming_item(game, item).text, item->letter);
}
