#include "game/items/pack.h"

enum { MOST_IN_A_STACK = 9999 };

struct item *pack_find(const struct game *game, char letter)
{
    const struct item_list *pack = &game->hero.pack;
    for (int i = 0; i < pack->count; i++)
        if (pack->items[i].letter == letter)
            return &pack->items[i];
    return NULL;
}

struct item *pack_find_chord(const struct game *game, struct chord chord)
{
    return chord.mods == 0 && chord.key >= 'a' && chord.key <= 'z' ? pack_find(game, (char)chord.key) : NULL;
}

bool pack_has_amulet(const struct game *game)
{
    for (int i = 0; game->player.got_amulet && i < game->hero.pack.count; i++)
        if (game->hero.pack.items[i].category == CATEGORY_AMULET)
            return true;
    return false;
}

static struct item *stack_for(const struct game *game, const struct item *item)
{
    for (int i = 0; item_stacks(item) && i < game->hero.pack.count; i++) {
        struct item *stack = &game->hero.pack.items[i];
        if (stack->category == item->category && stack->kind == item->kind && stack->plus == item->plus &&
            stack->damage_plus == item->damage_plus && stack->cursed == item->cursed &&
            stack->count + item->count <= MOST_IN_A_STACK)
            return stack;
    }
    return NULL;
}

bool pack_has_room_for(const struct game *game, const struct item *item)
{
    return game->hero.pack.count < PACK_SIZE || stack_for(game, item);
}

/* A letter is kept for an item that the hero threw or dropped on this level, for as long as there are others. */
static char free_letter(const struct game *game)
{
    uint32_t taken = 0, kept = 0;
    for (int i = 0; i < game->hero.pack.count; i++)
        taken |= 1U << (game->hero.pack.items[i].letter - 'a');
    for (int i = 0; i < game->floor.count; i++)
        kept |= game->floor.items[i].letter ? 1U << (game->floor.items[i].letter - 'a') : 0;
    int first = __builtin_ctz(~(taken | kept));
    return (char)('a' + (first < PACK_SIZE ? first : __builtin_ctz(~taken)));
}

struct item *pack_add(struct game *game, struct item item)
{
    struct item *stack = stack_for(game, &item);
    if (stack) {
        stack->count += item.count;
        stack->identified |= item.identified;
        return stack;
    }
    if (item.category == CATEGORY_AMULET && !game->player.got_amulet) {
        game->player.got_amulet = true;
        game->scratch.milestone = "found the Amulet of Yendor";
    }
    if (!item.letter || pack_find(game, item.letter))
        item.letter = free_letter(game);
    item.at = (struct point){0, 0};
    item.noticed = item.declined = false;

    struct item *place = item_list_add(&game->hero.pack, item);
    for (; place > game->hero.pack.items && place[-1].letter > item.letter; place--)
        *place = place[-1];
    *place = item;
    return place;
}

struct item pack_take(struct game *game, struct item *item, int count)
{
    if (count < item->count) {
        struct item part = *item;
        part.count = count;
        item->count -= count;
        return part;
    }
    enum slot slot = pack_slot_of(game, item);
    if (slot != SLOT_COUNT)
        game->player.equipment[slot] = 0;
    input_forget_letter(game, item->letter);
    return item_list_take(&game->hero.pack, item);
}

struct item pack_use_up(struct game *game, struct item *item)
{
    struct item used = pack_take(game, item, 1);
    item_destroy(game, &used);
    return used;
}

enum slot pack_slot_of(const struct game *game, const struct item *item)
{
    enum slot slot = 0;
    while (slot < SLOT_COUNT && game->player.equipment[slot] != item->letter)
        slot++;
    return slot;
}

bool pack_slot_takes(enum slot slot, const struct item *item)
{
    if (slot == SLOT_WEAPON)
        return item->category == CATEGORY_WEAPON || item->category == CATEGORY_WAND;
    return item->category == (slot == SLOT_ARMOUR ? CATEGORY_ARMOUR : CATEGORY_RING);
}
