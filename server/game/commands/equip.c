#include "game/commands/equip.h"

#include "game/items/lore.h"
#include "game/items/naming.h"
#include "game/items/pack.h"
#include "game/items/rings.h"
#include "game/turn.h"

bool equip_fits_wield(const struct game *game, const struct item *item)
{
    (void)game;
    return pack_slot_takes(SLOT_WEAPON, item);
}

bool equip_fits_wear(const struct game *game, const struct item *item)
{
    return item->category == CATEGORY_ARMOUR && pack_slot_of(game, item) == SLOT_COUNT;
}

bool equip_fits_put_on(const struct game *game, const struct item *item)
{
    return item->category == CATEGORY_RING && pack_slot_of(game, item) == SLOT_COUNT;
}

bool equip_fits_remove(const struct game *game, const struct item *item)
{
    return item->category == CATEGORY_RING && pack_slot_of(game, item) != SLOT_COUNT;
}

bool equip_is_stuck(struct game *game, struct item *item)
{
    if (!item || !item->cursed || pack_slot_of(game, item) == SLOT_COUNT)
        return false;
    item->curse_known = true;
    say(game, TONE_BAD, "It will not let go of you: %s.", naming_item(game, item).text);
    return true;
}

void equip_spend_turns(struct game *game, int turns)
{
    for (; turns > 0 && !game_is_over(game); turns--)
        turn_spend(game);
}

void equip_wield(struct game *game, const struct order *order)
{
    if (equip_is_stuck(game, pack_equipped(game, SLOT_WEAPON)))
        return;
    char *hand = &game->player.equipment[SLOT_WEAPON];
    *hand = *hand == order->letter ? 0 : order->letter;
    say(game, TONE_PLAIN, "You %s %s.", *hand ? "take up" : "put away",
        naming_item(game, pack_find(game, order->letter)).text);
    turn_spend(game);
}

void equip_take_off(struct game *game, const struct order *order)
{
    (void)order;
    struct item *armour = pack_equipped(game, SLOT_ARMOUR);
    if (!armour) {
        say(game, TONE_PLAIN, "You have no armour on.");
    } else if (!equip_is_stuck(game, armour)) {
        game->player.equipment[SLOT_ARMOUR] = 0;
        say(game, TONE_PLAIN, "You wriggle out of %s.", naming_item(game, armour).text);
        equip_spend_turns(game, ARMOUR_TURNS);
    }
}

void equip_wear(struct game *game, const struct order *order)
{
    if (game->player.equipment[SLOT_ARMOUR])
        equip_take_off(game, order);
    /* The old suit may be cursed, and the new one stolen while the hero changes. */
    struct item *armour = pack_find(game, order->letter);
    if (game->player.equipment[SLOT_ARMOUR] || !armour || game_is_over(game))
        return;
    game->player.equipment[SLOT_ARMOUR] = armour->letter;
    lore_identify(game, armour);
    say(game, armour->cursed ? TONE_BAD : TONE_PLAIN, "You buckle on %s.", naming_item(game, armour).text);
    equip_spend_turns(game, ARMOUR_TURNS);
}

void equip_put_on(struct game *game, const struct order *order)
{
    enum slot hand = game->player.equipment[SLOT_LEFT_HAND] ? SLOT_RIGHT_HAND : SLOT_LEFT_HAND;
    if (game->player.equipment[hand]) {
        say(game, TONE_PLAIN, "Each hand has its ring. (R removes one.)");
        return;
    }
    struct item *ring = pack_find(game, order->letter);
    game->player.equipment[hand] = ring->letter;
    ring_take_effect(game, ring);
    say(game, TONE_PLAIN, "You slip on %s.", naming_item(game, ring).text);
    turn_spend(game);
}

void equip_remove(struct game *game, const struct order *order)
{
    struct item *ring = pack_find(game, order->letter);
    if (equip_is_stuck(game, ring))
        return;
    game->player.equipment[pack_slot_of(game, ring)] = 0;
    say(game, TONE_PLAIN, "You twist off %s.", naming_item(game, ring).text);
    turn_spend(game);
}
