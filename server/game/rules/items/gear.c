/* Weapons and armour. */
#include "game/rules/items/kinds.h"

enum {
    WEAPON_CURSED_PERCENT = 10,
    WEAPON_BLESSED_PERCENT = 5,
    ARMOUR_CURSED_PERCENT = 20,
    ARMOUR_BLESSED_PERCENT = 8,
};

/* clang-format off */
const struct item_kind weapon_kinds[WEAPON_COUNT] = {
    [WEAPON_MACE] = {
        .name = "mace", .weight = 11, .worth = 8, .colour = COLOUR_CYAN,
        .wielded = {2, 4}, .thrown = {1, 3},
    },
    [WEAPON_LONG_SWORD] = {
        .name = "long sword", .weight = 11, .worth = 15, .colour = COLOUR_BRIGHT_CYAN,
        .wielded = {3, 4}, .thrown = {1, 2},
    },
    [WEAPON_TWO_HANDED_SWORD] = {
        .name = "two-handed sword", .weight = 10, .worth = 75, .colour = COLOUR_WHITE,
        .wielded = {4, 4}, .thrown = {1, 2},
    },
    [WEAPON_SPEAR] = {
        .name = "spear", .weight = 12, .worth = 5, .colour = COLOUR_CYAN,
        .wielded = {2, 3}, .thrown = {1, 6},
    },
    [WEAPON_DAGGER] = {
        .name = "dagger", .weight = 8, .worth = 3, .colour = COLOUR_GREY,
        .wielded = {1, 6}, .thrown = {1, 4}, .found = {2, 5},
    },
    [WEAPON_SHORT_BOW] = {
        .name = "short bow", .weight = 12, .worth = 15, .colour = COLOUR_BROWN,
        .wielded = {1, 1}, .thrown = {1, 1}, .is_bow = true, .about = "Wield it, and throw arrows.",
    },
    [WEAPON_ARROW] = {
        .name = "arrow", .weight = 12, .worth = 1, .colour = COLOUR_BROWN,
        .wielded = {1, 1}, .thrown = {2, 3}, .found = {8, 15}, .needs_bow = true,
    },
    [WEAPON_DART] = {
        .name = "dart", .weight = 12, .worth = 2, .colour = COLOUR_GREY,
        .wielded = {1, 1}, .thrown = {1, 3}, .found = {8, 15},
    },
    [WEAPON_SHURIKEN] = {
        .name = "shuriken", .weight = 12, .worth = 5, .colour = COLOUR_CYAN,
        .wielded = {1, 2}, .thrown = {2, 4}, .found = {8, 15},
    },
};

const struct item_kind armour_kinds[ARMOUR_COUNT] = {
    [ARMOUR_LEATHER] = {
        .name = "leather armour", .weight = 20, .worth = 20, .colour = COLOUR_BROWN,
        .armour = 2, .rustproof = true,
    },
    [ARMOUR_RING_MAIL] = {
        .name = "ring mail", .weight = 15, .worth = 25, .colour = COLOUR_GREY,
        .armour = 3,
    },
    [ARMOUR_STUDDED_LEATHER] = {
        .name = "studded leather", .weight = 15, .worth = 20, .colour = COLOUR_BROWN,
        .armour = 3,
    },
    [ARMOUR_SCALE_MAIL] = {
        .name = "scale mail", .weight = 13, .worth = 30, .colour = COLOUR_CYAN,
        .armour = 4,
    },
    [ARMOUR_CHAIN_MAIL] = {
        .name = "chain mail", .weight = 12, .worth = 75, .colour = COLOUR_CYAN,
        .armour = 5,
    },
    [ARMOUR_SPLINT_MAIL] = {
        .name = "splint mail", .weight = 10, .worth = 80, .colour = COLOUR_BRIGHT_BLUE,
        .armour = 6,
    },
    [ARMOUR_BANDED_MAIL] = {
        .name = "banded mail", .weight = 10, .worth = 90, .colour = COLOUR_BRIGHT_BLUE,
        .armour = 6,
    },
    [ARMOUR_PLATE_MAIL] = {
        .name = "plate mail", .weight = 5, .worth = 150, .colour = COLOUR_WHITE,
        .armour = 7,
    },
};
/* clang-format on */

static void roll_plus(struct rng *rng, struct item *item, int cursed_percent, int blessed_percent)
{
    int luck = rng_below(rng, 100);
    item->cursed = luck < cursed_percent;
    if (luck < cursed_percent + blessed_percent)
        item->plus = rng_roll(rng, 1, 3) * (item->cursed ? -1 : 1);
}

void gear_roll_weapon(struct rng *rng, struct item *weapon)
{
    struct range found = item_kind(weapon)->found;
    if (found.most > 1)
        weapon->count = rng_between(rng, found.least, found.most);
    roll_plus(rng, weapon, WEAPON_CURSED_PERCENT, WEAPON_BLESSED_PERCENT);
}

void gear_roll_armour(struct rng *rng, struct item *armour)
{
    roll_plus(rng, armour, ARMOUR_CURSED_PERCENT, ARMOUR_BLESSED_PERCENT);
}

int64_t gear_weapon_price(const struct item *weapon)
{
    return (int64_t)item_kind(weapon)->worth * (weapon->count + 3 * (weapon->plus + weapon->damage_plus));
}

int64_t gear_armour_price(const struct item *armour)
{
    return item_kind(armour)->worth + 100 * (item_armour(armour) - 1) + 10 * armour->plus;
}
