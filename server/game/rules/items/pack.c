#include "game/rules/items/pack.h"

#include "game/rules/items/item.h"

/* A letter is kept for an item that the hero threw or dropped on this level, for as long as there are others. */
static char free_letter(const struct game *game, const struct hero *hero)
{
    uint32_t taken = 0, kept = 0;
    for (int i = 0; i < hero->body.pack.count; i++)
        taken |= 1U << (hero->body.pack.items[i].letter - 'a');
    for (int i = 0; i < game->floor.count; i++)
        kept |= game->floor.items[i].letter ? 1U << (game->floor.items[i].letter - 'a') : 0;
    int first = __builtin_ctz(~(taken | kept));
    return (char)('a' + (first < PACK_SIZE ? first : __builtin_ctz(~taken)));
}

struct item *pack_add(struct game *game, struct hero *hero, struct item item)
{
    game->stale.things = true;
    struct item *stack = pack_stack_for(hero, &item);
    if (stack) {
        stack->count += item.count;
        stack->identified |= item.identified;
        return stack;
    }
    if (item.category == CATEGORY_AMULET && !hero->got_amulet) {
        hero->got_amulet = true;
        hero->this_key.milestone = "found the Amulet of Yendor";
        timeline_note(game, hero, "%s", hero->this_key.milestone);
    }
    if (!item.letter || pack_find(hero, item.letter))
        item.letter = free_letter(game, hero);
    item.at = (struct point){0, 0};
    item.noticed = item.unsure = item.declined = item.refused = false;

    struct item *place = item_list_add(&hero->body.pack, item);
    for (; place > hero->body.pack.items && place[-1].letter > item.letter; place--)
        *place = place[-1];
    *place = item;
    return place;
}

struct item pack_take(struct game *game, struct hero *hero, struct item *item, int count)
{
    game->stale.things = true;
    if (count < item->count) {
        struct item part = *item;
        part.count = count;
        item->count -= count;
        return part;
    }
    enum slot slot = pack_slot_of(hero, item);
    if (slot != SLOT_COUNT)
        hero->equipment[slot] = 0;
    if (hero->other_weapon == item->letter)
        hero->other_weapon = 0;
    /* No order may name it now. */
    if (hero->input.order.letter == item->letter)
        hero->input.order.letter = 0;
    if (hero->input.last_order.letter == item->letter)
        hero->input.last_order.letter = 0;
    return item_list_take(&hero->body.pack, item);
}

struct item pack_use_up(struct game *game, struct hero *hero, struct item *item)
{
    struct item used = pack_take(game, hero, item, 1);
    item_destroy(game, &used);
    return used;
}
