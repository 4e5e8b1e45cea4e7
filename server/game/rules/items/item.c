#include "game/rules/items/item.h"

#include <assert.h>

#include "game/model/vocabulary.h"
#include "game/rules/items/kinds.h"

static_assert((int)POTION_COUNT <= MOST_KINDS && (int)SCROLL_COUNT <= MOST_KINDS && (int)RING_COUNT <= MOST_KINDS &&
                  (int)WAND_COUNT <= MOST_KINDS && (int)WEAPON_COUNT <= MOST_KINDS && (int)ARMOUR_COUNT <= MOST_KINDS,
              "every kind has a look of its own");

static const struct item_kind food_kinds[FOOD_COUNT] = {
    [FOOD_RATION] =
        {.name = "ration", .weight = 90, .worth = 2, .colour = COLOUR_BROWN, .about = "A day's dull eating."},
    [FOOD_FRUIT] =
        {.name = "cave plum", .weight = 10, .worth = 2, .colour = COLOUR_MAGENTA, .about = "As filling as a ration."},
};

static const struct item_kind amulet = {.name = "Amulet of Yendor",
                                        .weight = 1,
                                        .worth = 1000,
                                        .colour = COLOUR_BRIGHT_MAGENTA,
                                        .about = "It opens the way up, and feeds you on each level that you climb to."};
static const struct item_kind gold = {
    .name = "gold", .weight = 1, .worth = 1, .colour = COLOUR_YELLOW, .about = "Your score."};

#define KEY(metal, tint)                                                                                               \
    {                                                                                                                  \
        .name = metal " key", .weight = 1, .colour = (tint),                                                           \
        .about = "It opens the " metal " doors of this level, and takes no room in the pack."                          \
    }
static const struct item_kind key_kinds[LOCK_COUNT] = {KEY("iron", COLOUR_WHITE), KEY("brass", COLOUR_YELLOW),
                                                       KEY("jade", COLOUR_BRIGHT_GREEN),
                                                       KEY("ruby", COLOUR_BRIGHT_RED)};

static void roll_gold(struct rng *rng, struct item *item)
{
    item->count = item_roll_pile(rng, 1);
}

/* clang-format off */
const struct item_category item_categories[CATEGORY_COUNT] = {
    [CATEGORY_POTION] = {
        .name = "potion", .glyph = '!', .colour = COLOUR_BRIGHT_MAGENTA, .weight = 26, .stacks = true, .is_magic = true,
        .kinds = potion_kinds, .kind_count = POTION_COUNT,
    },
    [CATEGORY_SCROLL] = {
        .name = "scroll", .glyph = '?', .colour = COLOUR_WHITE, .weight = 36, .stacks = true, .is_magic = true,
        .kinds = scroll_kinds, .kind_count = SCROLL_COUNT,
    },
    [CATEGORY_RING] = {
        .name = "ring", .glyph = '=', .colour = COLOUR_BRIGHT_GREEN, .weight = 4, .is_magic = true,
        .kinds = ring_kinds, .kind_count = RING_COUNT, .roll = ring_roll, .price = ring_price,
    },
    [CATEGORY_WAND] = {
        .name = "wand", .glyph = '/', .colour = COLOUR_BRIGHT_CYAN, .weight = 4, .is_magic = true,
        .kinds = wand_kinds, .kind_count = WAND_COUNT, .roll = wand_roll, .price = wand_price,
    },
    [CATEGORY_WEAPON] = {
        .name = "weapon", .glyph = ')', .colour = COLOUR_CYAN, .weight = 7,
        .kinds = weapon_kinds, .kind_count = WEAPON_COUNT, .roll = gear_roll_weapon, .price = gear_weapon_price,
    },
    [CATEGORY_ARMOUR] = {
        .name = "armour", .glyph = ']', .colour = COLOUR_BRIGHT_BLUE, .weight = 7,
        .kinds = armour_kinds, .kind_count = ARMOUR_COUNT, .roll = gear_roll_armour, .price = gear_armour_price,
    },
    [CATEGORY_FOOD] = {
        .name = "food", .glyph = ':', .colour = COLOUR_BROWN, .weight = 16, .stacks = true,
        .kinds = food_kinds, .kind_count = FOOD_COUNT,
    },
    [CATEGORY_AMULET] = {
        .name = "amulet", .glyph = ',', .colour = COLOUR_BRIGHT_MAGENTA, .is_magic = true,
        .kinds = &amulet, .kind_count = 1,
    },
    [CATEGORY_GOLD] = {
        .name = "gold", .glyph = '*', .colour = COLOUR_YELLOW, .stacks = true,
        .kinds = &gold, .kind_count = 1, .roll = roll_gold,
    },
    [CATEGORY_KEY] = {
        .name = "key", .glyph = '(', .colour = COLOUR_YELLOW,
        .kinds = key_kinds, .kind_count = LOCK_COUNT,
    },
};
/* clang-format on */

static struct item enter_in_tally(struct game *game, struct item item)
{
    game->item_tally += item.category == CATEGORY_GOLD ? 0 : item.count;
    return item;
}

struct item item_make(struct game *game, enum category category, int kind, int count)
{
    return enter_in_tally(game, (struct item){.category = category, .kind = kind, .count = count});
}

struct item item_roll(struct game *game, struct rng *rng, enum category category, int kind)
{
    struct item item = {.category = category, .kind = kind, .count = 1};
    if (item_categories[category].roll)
        item_categories[category].roll(rng, &item);
    return enter_in_tally(game, item);
}

static struct item roll_of_category(struct game *game, struct rng *rng, enum category category)
{
    int weights[MOST_KINDS];
    for (int kind = 0; kind < item_categories[category].kind_count; kind++)
        weights[kind] = item_categories[category].kinds[kind].weight;
    int kind = dice_weighted(rng, weights, item_categories[category].kind_count);
    return item_roll(game, rng, category, kind);
}

enum category item_roll_category(struct rng *rng)
{
    int weights[CATEGORY_COUNT];
    for (int category = 0; category < CATEGORY_COUNT; category++)
        weights[category] = item_categories[category].weight;
    return (enum category)dice_weighted(rng, weights, CATEGORY_COUNT);
}

struct item item_roll_any(struct game *game, struct rng *rng)
{
    enum category category = item_roll_category(rng);
    return roll_of_category(game, rng, category);
}

bool item_roll_named(struct game *game, struct rng *rng, const char *name, struct item *out)
{
    enum category category;
    int kind;
    if (item_kind_find(name, &category, &kind)) {
        *out = item_roll(game, rng, category, kind);
        return true;
    }
    if (!vocabulary_find_category(name, &category))
        return false;
    *out = roll_of_category(game, rng, category);
    return true;
}

void item_destroy(struct game *game, const struct item *item)
{
    game->item_tally -= item->category == CATEGORY_GOLD ? 0 : item->count;
}

struct item item_gold(int amount)
{
    return (struct item){.category = CATEGORY_GOLD, .count = amount};
}

int item_roll_pile(struct rng *rng, int depth)
{
    return rng_between(rng, 2, 51 + 10 * depth);
}

void item_list_destroy(struct game *game, struct item_list *list)
{
    for (int i = 0; i < list->count; i++)
        item_destroy(game, &list->items[i]);
    free(list->items);
    *list = (struct item_list){0};
}
