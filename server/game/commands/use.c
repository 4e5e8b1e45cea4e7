#include "game/commands/use.h"

#include "game/commands/input.h"
#include "game/perception/friends.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"
#include "game/rules/items/flight.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/identify.h"
#include "game/rules/items/kinds.h"
#include "game/rules/items/pack.h"
#include "game/rules/turn.h"
#include "game/rules/world/discovery.h"

enum { CONFUSED_AIM_PERCENT = 20, LEAST_MEAL = 1100, MOST_MEAL = 1499 };
enum { ARMOUR_TURNS = 2 }; /* To put it on, or to take it off. */

bool use_is_stuck(struct game *game, struct hero *hero, struct item *item)
{
    if (!item || !item->cursed || pack_slot_of(hero, item) == SLOT_COUNT)
        return false;
    bool is_news = !item_is_known_cursed(item);
    item->curse_known = true;
    tell(game, hero, TONE_BAD, "It will not let go of you: %s.", naming_item(game, item).text);
    if (is_news)
        turn_spend(game, hero);
    return true;
}

static void spend_turns(struct game *game, struct hero *hero, int turns)
{
    for (; turns > 0 && !hero_is_out(hero); turns--)
        turn_spend(game, hero);
}

void use_wield(struct game *game, struct hero *hero)
{
    if (use_is_stuck(game, hero, pack_equipped(hero, SLOT_WEAPON)))
        return;
    char *hand = &hero->equipment[SLOT_WEAPON];
    if (*hand)
        hero->other_weapon = *hand;
    *hand = *hand == hero->input.order.letter ? 0 : hero->input.order.letter;
    tell(game, hero, TONE_PLAIN, "You %s %s.", *hand ? "take up" : "put away",
         naming_item(game, pack_chosen(hero)).text);
    turn_spend(game, hero);
}

void use_swap(struct game *game, struct hero *hero)
{
    if (!hero->other_weapon || hero->other_weapon == hero->equipment[SLOT_WEAPON]) {
        tell(game, hero, TONE_PLAIN, "You have no earlier weapon to go back to. (w wields one.)");
        return;
    }
    hero->input.order.letter = hero->other_weapon;
    use_wield(game, hero);
}

void use_take_off(struct game *game, struct hero *hero)
{
    struct item *armour = pack_equipped(hero, SLOT_ARMOUR);
    if (!armour) {
        tell(game, hero, TONE_PLAIN, "You have no armour on.");
    } else if (!use_is_stuck(game, hero, armour)) {
        hero->equipment[SLOT_ARMOUR] = 0;
        tell(game, hero, TONE_PLAIN, "You wriggle out of %s.", naming_item(game, armour).text);
        spend_turns(game, hero, ARMOUR_TURNS);
    }
}

void use_wear(struct game *game, struct hero *hero)
{
    if (hero->equipment[SLOT_ARMOUR])
        use_take_off(game, hero);
    /* The old suit may be cursed, and the new one stolen while the hero changes. */
    struct item *armour = pack_chosen(hero);
    if (hero->equipment[SLOT_ARMOUR] || !armour || hero_is_out(hero))
        return;
    hero->equipment[SLOT_ARMOUR] = armour->letter;
    identify_item(game, armour);
    tell(game, hero, armour->cursed ? TONE_BAD : TONE_PLAIN, "You buckle on %s.", naming_item(game, armour).text);
    spend_turns(game, hero, ARMOUR_TURNS);
}

void use_put_on(struct game *game, struct hero *hero)
{
    enum slot hand = hero->equipment[SLOT_LEFT_HAND] ? SLOT_RIGHT_HAND : SLOT_LEFT_HAND;
    if (hero->equipment[hand]) {
        tell(game, hero, TONE_PLAIN, "Each hand has its ring. (R removes one.)");
        return;
    }
    struct item *ring = pack_chosen(hero);
    hero->equipment[hand] = ring->letter;
    ring_take_effect(game, hero, ring);
    tell(game, hero, TONE_PLAIN, "You slip on %s.", naming_item(game, ring).text);
    turn_spend(game, hero);
}

void use_remove(struct game *game, struct hero *hero)
{
    struct item *ring = pack_chosen(hero);
    if (use_is_stuck(game, hero, ring))
        return;
    hero->equipment[pack_slot_of(hero, ring)] = 0;
    tell(game, hero, TONE_PLAIN, "You twist off %s.", naming_item(game, ring).text);
    turn_spend(game, hero);
}

void use_pick_up(struct game *game, struct hero *hero)
{
    struct item *item = floor_item_at(game, hero->body.at);
    if (!item && grave_at(game, hero->body.at))
        input_begin(game, hero, COMMAND_READ_STONE, 0);
    else if (!item)
        tell(game, hero, TONE_PLAIN, "There is nothing here to pick up.");
    else if (floor_pick_up(game, hero, item))
        turn_spend(game, hero);
}

void use_drop(struct game *game, struct hero *hero)
{
    struct item *item = pack_chosen(hero);
    if (use_is_stuck(game, hero, item))
        return;
    bool was_worn = pack_slot_of(hero, item) == SLOT_ARMOUR;
    struct item dropped = pack_take(game, hero, item, item->category == CATEGORY_WEAPON ? item->count : 1);
    dropped.declined = true;
    struct item *lying = floor_scatter(game, dropped, hero->body.at);
    if (lying) {
        discovery_handle_item(game, lying);
        tell(game, hero, TONE_PLAIN, "You put down %s%s.", naming_item(game, lying).text,
             point_equal(lying->at, hero->body.at) ? "" : ", off to one side");
    }
    spend_turns(game, hero, was_worn ? ARMOUR_TURNS : 1);
}

void use_eat(struct game *game, struct hero *hero)
{
    struct item meal = pack_use_up(game, hero, pack_chosen(hero));
    int nourishment = rng_between(&game->rng, LEAST_MEAL, MOST_MEAL);
    hero->stomach = int_min(int_max(hero->stomach, 0) + nourishment, STOMACH_SIZE);
    hero->has_eaten = true;
    tell(game, hero, TONE_GOOD, "You finish the %s, and are less hungry for it.", item_kind(&meal)->name);
    turn_spend(game, hero);
}

void use_quaff(struct game *game, struct hero *hero)
{
    struct item potion = pack_use_up(game, hero, pack_chosen(hero));
    potion_take_effect(game, hero, &potion, &hero->body);
    turn_spend(game, hero);
}

static bool has_subject(const struct game *game, const struct hero *hero, const struct item *scroll)
{
    for (int i = 0; item_kind(scroll)->suits && i < hero->body.pack.count; i++) {
        const struct item *item = &hero->body.pack.items[i];
        if (item != scroll && item_kind(scroll)->suits(game, item))
            return true;
    }
    return false;
}

void use_read(struct game *game, struct hero *hero)
{
    struct item *item = pack_chosen(hero);
    if (has_subject(game, hero, item)) {
        /* It is not spent until its subject is chosen, so Escape costs only the turn that first making it out takes. */
        if (!item_kind_is_known(game, item)) {
            identify_kind(game, hero, item);
            turn_spend(game, hero);
        }
        if (!hero_is_out(hero) && pack_chosen(hero) && has_subject(game, hero, pack_chosen(hero)))
            hero_set_mode(hero, MODE_SECOND_ITEM);
        return;
    }
    struct item scroll = pack_use_up(game, hero, item);
    scroll_take_effect(game, hero, &scroll);
    turn_spend(game, hero);
}

void use_scroll_on(struct game *game, struct hero *hero, char item_letter)
{
    struct item scroll = pack_use_up(game, hero, pack_chosen(hero));
    item_kind(&scroll)->apply(game, hero, pack_find(hero, item_letter));
    turn_spend(game, hero);
}

static enum direction aim(struct game *game, struct hero *hero)
{
    if (character_is(&hero->body, CONDITION_CONFUSED) && rng_percent(&game->rng, CONFUSED_AIM_PERCENT))
        return (enum direction)rng_below(&game->rng, DIRECTION_COUNT);
    return hero->input.order.direction;
}

void use_throw(struct game *game, struct hero *hero)
{
    struct item *item = pack_chosen(hero);
    if (use_is_stuck(game, hero, item))
        return;
    struct hero *catcher = friends_catcher(game, hero);
    struct item missile = pack_take(game, hero, item, 1);
    flight_throw(game, hero, missile, aim(game, hero), catcher);
    turn_spend(game, hero);
}

void use_zap(struct game *game, struct hero *hero)
{
    struct item *wand = pack_chosen(hero);
    wand_zap(game, hero, wand, aim(game, hero));
    turn_spend(game, hero);
}

void use_call(struct game *game, struct hero *hero)
{
    const struct item *item = pack_chosen(hero);
    identify_set_nickname(game, item, hero->input.text);
    tell(game, hero, TONE_PLAIN, "You have %s (%c).", naming_item(game, item).text, item->letter);
}
