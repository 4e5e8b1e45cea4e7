/* Scrolls. */
#include "game/rules/items/kinds.h"

#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/identify.h"
#include "game/rules/world/discovery.h"

enum { HOLD_RANGE = 2 };

/* Each returns what an effect should: whether the hero could tell what the scroll did. */

static bool announce(struct game *game, struct hero *hero, enum tone tone, const char *text)
{
    tell(game, hero, tone, "%s", text);
    return true;
}

static bool fizzle(struct game *game, struct hero *hero)
{
    tell(game, hero, TONE_PLAIN, "The words find nothing to work on, and fade.");
    return false;
}

static bool is_mysterious(const struct game *game, const struct item *item)
{
    return !item_is_known(game, item);
}

static void identify(struct game *game, struct hero *hero, struct item *item)
{
    identify_item(game, item);
    tell(game, hero, TONE_MAGIC, "It is %s (%c). %s", naming_item(game, item).text, item->letter,
         naming_use(game, item).text);
}

static bool enchant_weapon(struct game *game, struct hero *hero)
{
    struct item *weapon = pack_equipped(hero, SLOT_WEAPON);
    if (!weapon || weapon->category != CATEGORY_WEAPON)
        return fizzle(game, hero);
    weapon->damage_plus++;
    weapon->enchantments++;
    weapon->cursed = false;
    return announce(game, hero, TONE_GOOD, "Your weapon rings like a bell, and keeps the edge.");
}

static bool enchant_armour(struct game *game, struct hero *hero)
{
    struct item *armour = pack_equipped(hero, SLOT_ARMOUR);
    if (!armour)
        return fizzle(game, hero);
    armour->plus++;
    armour->cursed = false;
    return announce(game, hero, TONE_GOOD, "Your armour knits itself tighter.");
}

static bool protect_armour(struct game *game, struct hero *hero)
{
    struct item *armour = pack_equipped(hero, SLOT_ARMOUR);
    if (!armour)
        return fizzle(game, hero);
    armour->rustproof = true;
    return announce(game, hero, TONE_GOOD, "A film of clear wax spreads over your armour.");
}

static bool remove_curse(struct game *game, struct hero *hero)
{
    bool lifted = false;
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++) {
        struct item *item = pack_equipped(hero, slot);
        if (item && item->cursed) {
            item->cursed = false;
            lifted = true;
        }
    }
    return lifted ? announce(game, hero, TONE_GOOD, "Something spiteful lets go of your things.") : fizzle(game, hero);
}

bool scroll_cast_light(struct game *game, struct hero *hero)
{
    bool in_room = discovery_light_room(game, hero);
    if (character_is(&hero->body, CONDITION_BLIND))
        return announce(game, hero, TONE_MAGIC, "Something like sunshine warms your face.");
    return announce(game, hero, TONE_MAGIC,
                    in_room ? "Light fills the room, and stays." : "A light gutters down the hallway, and dies.");
}

static bool map_level(struct game *game, struct hero *hero)
{
    for (struct point at = {0, 0}; at.y < game->level->height; at.y++)
        for (at.x = 0; at.x < game->level->width; at.x++)
            if (space_at(game, at)->terrain != TERRAIN_FLOOR)
                discovery_reveal(game, at);
    game->stale.all = game->is_mapped = true;
    return announce(game, hero, TONE_MAGIC, "The ink crawls into the shape of this level.");
}

static bool is_food(const struct item *item)
{
    return item->category == CATEGORY_FOOD;
}

static bool detect_food(struct game *game, struct hero *hero)
{
    return discovery_detect(game, hero, is_food) ? announce(game, hero, TONE_MAGIC, "You can smell supper from here.")
                                                 : fizzle(game, hero);
}

static bool is_gold(const struct item *item)
{
    return item->category == CATEGORY_GOLD;
}

static bool detect_gold(struct game *game, struct hero *hero)
{
    return discovery_detect(game, hero, is_gold) ? announce(game, hero, TONE_MAGIC, "Coins chink in far-off rooms.")
                                                 : fizzle(game, hero);
}

static bool charge_touch(struct game *game, struct hero *hero)
{
    condition_add(game, &hero->body, CONDITION_CONFUSING_TOUCH, FOREVER);
    return announce(game, hero, TONE_MAGIC, "Dizzy little sparks gather on your fingers.");
}

static bool hold_monsters(struct game *game, struct hero *hero)
{
    bool noticed = false;
    for (int i = 0; i < game->monster_count; i++) {
        struct character *monster = game->monsters[i];
        if (monster->gone || monster->ai.posing || point_range(monster->at, hero->body.at) > HOLD_RANGE)
            continue;
        condition_add(game, monster, CONDITION_PARALYSED, FOREVER);
        noticed |= say(game, monster, TONE_MAGIC, NULL, "stops dead.");
    }
    return noticed || fizzle(game, hero);
}

static bool waste_ward(struct game *game, struct hero *hero)
{
    return announce(game, hero, TONE_PLAIN, "It says: THIS SIDE UP. Too late; it is gone.");
}

static bool banish(struct game *game, struct hero *hero)
{
    bool noticed = false;
    for (int i = 0; i < game->monster_count; i++) {
        struct character *monster = game->monsters[i];
        if (!monster_is_with_hero(game, hero, monster) || monster->ai.posing || monster_is_boss(monster))
            continue;
        noticed |= say(game, monster, TONE_MAGIC, NULL, "is struck from the record.");
        monster_remove(game, monster);
    }
    return noticed || fizzle(game, hero);
}

static bool teleport(struct game *game, struct hero *hero)
{
    character_teleport(game, &hero->body);
    return announce(game, hero, TONE_MAGIC, "You finish the sentence somewhere else.");
}

static bool create_monster(struct game *game, struct hero *hero)
{
    struct character *monster =
        monster_summon(game, hero->body.at, monster_random_kind(&game->rng, level_difficulty(game->level), false));
    return (monster && !monster->ai.posing && say(game, monster, TONE_WARNING, NULL, "unfolds from the page!")) ||
           fizzle(game, hero);
}

static bool aggravate(struct game *game, struct hero *hero)
{
    monsters_aggravate(game, hero);
    return announce(game, hero, TONE_BAD, "The scroll bellows your name and whereabouts.");
}

static bool lull(struct game *game, struct hero *hero)
{
    condition_add(game, &hero->body, CONDITION_PARALYSED, rng_between(&game->rng, 4, 8));
    return announce(game, hero, TONE_BAD, "It is the dullest thing that you have ever...");
}

static bool show_nothing(struct game *game, struct hero *hero)
{
    return announce(game, hero, TONE_PLAIN, "Under the heading there is nothing at all.");
}

/* clang-format off */
const struct item_kind scroll_kinds[SCROLL_COUNT] = {
    [SCROLL_IDENTIFY] = {
        .name = "identify", .weight = 32, .worth = 100, .colour = COLOUR_BRIGHT_CYAN, .learnt = LEARNT_ALWAYS,
        .invoke = fizzle, .suits = is_mysterious, .apply = identify, .about = "Reveals one item.",
    },
    [SCROLL_ENCHANT_WEAPON] = {
        .name = "enchant weapon", .weight = 8, .worth = 150, .colour = COLOUR_BRIGHT_GREEN, .learnt = LEARNT_ALWAYS,
        .invoke = enchant_weapon, .about = "Adds damage to the wielded weapon, and lifts its curse.",
    },
    [SCROLL_ENCHANT_ARMOUR] = {
        .name = "enchant armour", .weight = 7, .worth = 160, .colour = COLOUR_BRIGHT_GREEN, .learnt = LEARNT_ALWAYS,
        .invoke = enchant_armour, .about = "Improves worn armour, and lifts its curse.",
    },
    [SCROLL_PROTECT_ARMOUR] = {
        .name = "protect armour", .weight = 2, .worth = 250, .colour = COLOUR_GREEN,
        .invoke = protect_armour, .about = "Keeps worn armour from ever rusting.",
    },
    [SCROLL_REMOVE_CURSE] = {
        .name = "remove curse", .weight = 7, .worth = 105, .colour = COLOUR_CYAN,
        .invoke = remove_curse, .about = "Lifts the curses from all that is in use.",
    },
    [SCROLL_LIGHT] = {
        .name = "light", .weight = 5, .worth = 100, .colour = COLOUR_YELLOW, .learnt = LEARNT_ALWAYS,
        .invoke = scroll_cast_light, .about = "Lights the room.",
    },
    [SCROLL_MAGIC_MAPPING] = {
        .name = "magic mapping", .weight = 4, .worth = 150, .colour = COLOUR_BRIGHT_BLUE, .learnt = LEARNT_ALWAYS,
        .invoke = map_level, .about = "Maps the level, secrets and all.",
    },
    [SCROLL_FOOD_DETECTION] = {
        .name = "food detection", .weight = 2, .worth = 60, .colour = COLOUR_BROWN,
        .invoke = detect_food, .about = "Shows where food lies.",
    },
    [SCROLL_GOLD_DETECTION] = {
        .name = "gold detection", .weight = 3, .worth = 50, .colour = COLOUR_YELLOW,
        .invoke = detect_gold, .about = "Shows where gold lies.",
    },
    [SCROLL_CONFUSE_MONSTER] = {
        .name = "confuse monster", .weight = 7, .worth = 140, .colour = COLOUR_MAGENTA, .learnt = LEARNT_ALWAYS,
        .invoke = charge_touch, .about = "Makes your next hit confuse.",
    },
    [SCROLL_HOLD_MONSTER] = {
        .name = "hold monster", .weight = 2, .worth = 180, .colour = COLOUR_BRIGHT_MAGENTA,
        .invoke = hold_monsters, .about = "Holds nearby monsters still until they are attacked.",
    },
    [SCROLL_SCARE_MONSTER] = {
        .name = "scare monster", .weight = 3, .worth = 200, .colour = COLOUR_BRIGHT_MAGENTA, .learnt = LEARNT_NEVER,
        .invoke = waste_ward, .scares_monsters = true, .about = "Drop it and stand on it: no monster will strike you.",
    },
    [SCROLL_BANISHMENT] = {
        .name = "banishment", .weight = 1, .worth = 300, .colour = COLOUR_BRIGHT_MAGENTA,
        .invoke = banish, .about = "Removes the monsters in the room, but for a boss.",
    },
    [SCROLL_TELEPORTATION] = {
        .name = "teleportation", .weight = 5, .worth = 165, .colour = COLOUR_BRIGHT_BLUE, .learnt = LEARNT_ALWAYS,
        .invoke = teleport, .about = "Sends you elsewhere on the level.",
    },
    [SCROLL_CREATE_MONSTER] = {
        .name = "create monster", .weight = 4, .worth = 75, .colour = COLOUR_RED,
        .invoke = create_monster, .about = "Makes a monster beside you.",
    },
    [SCROLL_AGGRAVATE_MONSTERS] = {
        .name = "aggravate monsters", .weight = 3, .worth = 20, .colour = COLOUR_BRIGHT_RED, .learnt = LEARNT_ALWAYS,
        .invoke = aggravate, .about = "Sets the whole level hunting you.",
    },
    [SCROLL_SLEEP] = {
        .name = "sleep", .weight = 3, .worth = 5, .colour = COLOUR_RED, .learnt = LEARNT_ALWAYS,
        .invoke = lull, .about = "Puts you to sleep.",
    },
    [SCROLL_BLANK] = {
        .name = "blank paper", .weight = 2, .worth = 5, .colour = COLOUR_GREY, .learnt = LEARNT_ALWAYS,
        .invoke = show_nothing, .about = "Nothing is written on it.",
    },
};
/* clang-format on */

void scroll_take_effect(struct game *game, struct hero *hero, const struct item *scroll)
{
    bool noticed = item_kind(scroll)->invoke(game, hero);
    identify_by_use(game, hero, scroll, noticed);
}
