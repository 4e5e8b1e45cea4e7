/* Rings. Most have no function of their own: the rule that a ring bends asks whether it is worn. */
#include "game/rules/items/kinds.h"

#include "common/memory.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/identify.h"
#include "game/rules/world/discovery.h"

enum { TELEPORT_PERCENT = 2, PRICE_A_PLUS = 100, PRICE_WITH_A_MINUS = 10 };

static bool show_on_status_line(struct game *game, struct hero *hero)
{
    tell(game, hero, TONE_MAGIC, "You feel the difference at once.");
    return true;
}

static bool regenerate(struct game *game, struct hero *hero)
{
    (void)game;
    return character_heal(&hero->body, 1) == 0;
}

static bool teleport_at_whim(struct game *game, struct hero *hero)
{
    if (!rng_percent(&game->rng, TELEPORT_PERCENT))
        return false;
    tell(game, hero, TONE_MAGIC, "Your ring twitches, and you are elsewhere.");
    character_teleport(game, &hero->body);
    return true;
}

static bool aggravate(struct game *game, struct hero *hero)
{
    monsters_aggravate(game, hero);
    return false;
}

/* clang-format off */
const struct item_kind ring_kinds[RING_COUNT] = {
    [RING_PROTECTION] = {
        .name = "protection", .weight = 9, .worth = 400, .colour = COLOUR_BRIGHT_BLUE,
        .has_plus = true, .appetite = 1, .invoke = show_on_status_line,
        .about = "Adds to armour, and to saves against magic.",
    },
    [RING_ADD_STRENGTH] = {
        .name = "add strength", .weight = 9, .worth = 400, .colour = COLOUR_BRIGHT_RED,
        .has_plus = true, .appetite = 1, .invoke = show_on_status_line, .about = "Adds to strength.",
    },
    [RING_DEXTERITY] = {
        .name = "dexterity", .weight = 8, .worth = 440, .colour = COLOUR_BRIGHT_CYAN,
        .has_plus = true, .appetite = 1, .appetite_odds = 3, .about = "Adds to the chance of hitting in melee.",
    },
    [RING_INCREASE_DAMAGE] = {
        .name = "increase damage", .weight = 8, .worth = 400, .colour = COLOUR_RED,
        .has_plus = true, .appetite = 1, .appetite_odds = 3, .about = "Adds to damage in melee.",
    },
    [RING_SUSTAIN_STRENGTH] = {
        .name = "sustain strength", .weight = 5, .worth = 280, .colour = COLOUR_GREEN,
        .appetite = 1, .about = "Keeps your strength from being sapped.",
    },
    [RING_MAINTAIN_ARMOUR] = {
        .name = "maintain armour", .weight = 5, .worth = 380, .colour = COLOUR_BLUE,
        .appetite = 1, .about = "Keeps your armour from rusting.",
    },
    [RING_SEARCHING] = {
        .name = "searching", .weight = 10, .worth = 420, .colour = COLOUR_YELLOW,
        .each_turn = discovery_search, .appetite = 1, .appetite_odds = 3, .about = "Searches for you, every turn.",
    },
    [RING_SEE_INVISIBLE] = {
        .name = "see invisible", .weight = 10, .worth = 310, .colour = COLOUR_CYAN,
        .appetite = 1, .appetite_odds = 5, .about = "Shows the invisible.",
    },
    [RING_REGENERATION] = {
        .name = "regeneration", .weight = 4, .worth = 460, .colour = COLOUR_BRIGHT_MAGENTA,
        .each_turn = regenerate, .appetite = 2, .about = "Heals you every turn, and makes you ravenous.",
    },
    [RING_SLOW_DIGESTION] = {
        .name = "slow digestion", .weight = 9, .worth = 240, .colour = COLOUR_BROWN,
        .appetite = -1, .appetite_odds = 2, .about = "Makes food last.",
    },
    [RING_STEALTH] = {
        .name = "stealth", .weight = 7, .worth = 470, .colour = COLOUR_DARK_GREY,
        .appetite = 1, .about = "Keeps monsters from noticing you.",
    },
    [RING_TELEPORTATION] = {
        .name = "teleportation", .weight = 5, .worth = 30, .colour = COLOUR_MAGENTA,
        .each_turn = teleport_at_whim, .always_cursed = true, .about = "Moves you about when it pleases.",
    },
    [RING_AGGRAVATE_MONSTERS] = {
        .name = "aggravate monsters", .weight = 10, .worth = 10, .colour = COLOUR_RED,
        .each_turn = aggravate, .always_cursed = true, .about = "Keeps every monster hunting you.",
    },
    [RING_ADORNMENT] = {
        .name = "adornment", .weight = 1, .worth = 10, .colour = COLOUR_WHITE,
        .about = "It is very pretty.",
    },
};
/* clang-format on */

void ring_roll(struct rng *rng, struct item *ring)
{
    static const int pluses[] = {1, 2, -1};
    if (item_kind(ring)->has_plus)
        ring->plus = pluses[rng_below(rng, COUNT_OF(pluses))];
    ring->cursed = ring->plus < 0 || item_kind(ring)->always_cursed;
}

int64_t ring_price(const struct item *ring)
{
    return ring->plus < 0 ? PRICE_WITH_A_MINUS : item_kind(ring)->worth + PRICE_A_PLUS * ring->plus;
}

void ring_shows_itself(struct game *game, struct hero *hero, enum ring_id kind)
{
    identify_kind(game, hero, &(struct item){.category = CATEGORY_RING, .kind = (int)kind, .count = 1});
}

void ring_take_effect(struct game *game, struct hero *hero, struct item *ring)
{
    if (item_kind(ring)->invoke && item_kind(ring)->invoke(game, hero))
        identify_item(game, ring);
}

int rings_appetite(struct game *game, struct hero *hero)
{
    int appetite = 0;
    for (enum slot hand = SLOT_LEFT_HAND; hand <= SLOT_RIGHT_HAND; hand++) {
        const struct item *ring = pack_equipped(hero, hand);
        if (ring && dice_one_in(&game->rng, item_kind(ring)->appetite_odds))
            appetite += item_kind(ring)->appetite;
    }
    return appetite;
}

void rings_work(struct game *game, struct hero *hero)
{
    for (enum slot hand = SLOT_LEFT_HAND; hand <= SLOT_RIGHT_HAND; hand++) {
        const struct item *ring = pack_equipped(hero, hand);
        if (ring && item_kind(ring)->each_turn && item_kind(ring)->each_turn(game, hero))
            identify_kind(game, hero, ring);
    }
}
