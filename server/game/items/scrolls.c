#include "game/items/scrolls.h"

#include "game/characters/monster.h"
#include "game/items/floor.h"
#include "game/items/lore.h"
#include "game/items/naming.h"
#include "game/items/pack.h"
#include "game/world/sight.h"

enum { HOLD_RANGE = 2 };

/* Each returns what an effect should: whether the hero could tell what the scroll did. */

static bool tell(struct game *game, enum tone tone, const char *text)
{
    say(game, tone, "%s", text);
    return true;
}

static bool fizzle(struct game *game)
{
    say(game, TONE_PLAIN, "The words find nothing to work on, and fade.");
    return false;
}

static bool is_mysterious(const struct game *game, const struct item *item)
{
    return !lore_knows_item(game, item);
}

static void identify(struct game *game, struct item *item)
{
    lore_identify(game, item);
    say(game, TONE_MAGIC, "It is %s (%c). %s", naming_item(game, item).text, item->letter, naming_use(game, item).text);
}

static bool enchant_weapon(struct game *game)
{
    struct item *weapon = pack_equipped(game, SLOT_WEAPON);
    if (!weapon || weapon->category != CATEGORY_WEAPON)
        return fizzle(game);
    weapon->damage_plus++;
    weapon->cursed = false;
    return tell(game, TONE_GOOD, "Your weapon rings like a bell, and keeps the edge.");
}

static bool enchant_armour(struct game *game)
{
    struct item *armour = pack_equipped(game, SLOT_ARMOUR);
    if (!armour)
        return fizzle(game);
    armour->plus++;
    armour->cursed = false;
    return tell(game, TONE_GOOD, "Your armour knits itself tighter.");
}

static bool protect_armour(struct game *game)
{
    struct item *armour = pack_equipped(game, SLOT_ARMOUR);
    if (!armour)
        return fizzle(game);
    armour->rustproof = true;
    return tell(game, TONE_GOOD, "A film of clear wax spreads over your armour.");
}

static bool remove_curse(struct game *game)
{
    bool lifted = false;
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++) {
        struct item *item = pack_equipped(game, slot);
        if (item && item->cursed) {
            item->cursed = false;
            lifted = true;
        }
    }
    return lifted ? tell(game, TONE_GOOD, "Something spiteful lets go of your things.") : fizzle(game);
}

bool scroll_cast_light(struct game *game)
{
    bool in_room = sight_light_room(game);
    return tell(game, TONE_MAGIC,
                in_room ? "Light fills the room, and stays." : "A light gutters down the hallway, and dies.");
}

static bool map_level(struct game *game)
{
    for (struct point at = {0, 0}; at.y < game->level->height; at.y++)
        for (at.x = 0; at.x < game->level->width; at.x++)
            if (space_at(game, at)->terrain != TERRAIN_FLOOR)
                sight_reveal(game, at);
    game->scratch.all_stale = true;
    return tell(game, TONE_MAGIC, "The ink crawls into the shape of this level.");
}

static bool is_food(const struct item *item)
{
    return item->category == CATEGORY_FOOD;
}

static bool detect_food(struct game *game)
{
    return floor_detect(game, is_food) ? tell(game, TONE_MAGIC, "You can smell supper from here.") : fizzle(game);
}

static bool is_gold(const struct item *item)
{
    return item->category == CATEGORY_GOLD;
}

static bool detect_gold(struct game *game)
{
    return floor_detect(game, is_gold) ? tell(game, TONE_MAGIC, "Coins chink in far-off rooms.") : fizzle(game);
}

static bool charge_touch(struct game *game)
{
    condition_add(game, &game->hero, CONDITION_CONFUSING_TOUCH, FOREVER);
    return tell(game, TONE_MAGIC, "Dizzy little sparks gather on your fingers.");
}

static bool hold_monsters(struct game *game)
{
    bool noticed = false;
    for (int i = 0; i < game->monster_count; i++) {
        struct character *monster = &game->monsters[i];
        if (monster->gone || point_range(monster->at, game->hero.at) > HOLD_RANGE)
            continue;
        condition_add(game, monster, CONDITION_PARALYSED, FOREVER);
        noticed |= !monster->mind.posing && say_of(game, monster, TONE_MAGIC, NULL, "stops dead.");
    }
    return noticed || fizzle(game);
}

static bool waste_ward(struct game *game)
{
    return tell(game, TONE_PLAIN, "It says: THIS SIDE UP. Too late; it is gone.");
}

static bool banish(struct game *game)
{
    bool noticed = false;
    for (int i = 0; i < game->monster_count; i++) {
        struct character *monster = &game->monsters[i];
        if (!monster_is_with_hero(game, monster))
            continue;
        noticed |= say_of(game, monster, TONE_MAGIC, NULL, "is struck from the record.");
        monster_remove(game, monster);
    }
    return noticed || fizzle(game);
}

static bool teleport(struct game *game)
{
    character_teleport(game, &game->hero);
    return tell(game, TONE_MAGIC, "You finish the sentence somewhere else.");
}

static bool create_monster(struct game *game)
{
    struct character *monster = monster_summon(game, monster_random_kind(&game->rng, game->level->depth, false));
    return (monster && say_of(game, monster, TONE_WARNING, NULL, "unfolds from the page!")) || fizzle(game);
}

static bool aggravate(struct game *game)
{
    monsters_aggravate(game);
    return tell(game, TONE_BAD, "The scroll bellows your name and whereabouts.");
}

static bool lull(struct game *game)
{
    condition_add(game, &game->hero, CONDITION_PARALYSED, rng_between(&game->rng, 4, 8));
    return tell(game, TONE_BAD, "It is the dullest thing that you have ever...");
}

static bool show_nothing(struct game *game)
{
    return tell(game, TONE_PLAIN, "Under the heading there is nothing at all.");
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
        .invoke = banish, .about = "Removes the monsters in the room.",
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

void scroll_take_effect(struct game *game, const struct item *scroll)
{
    bool noticed = item_kind(scroll)->invoke(game);
    lore_learn_by_use(game, scroll, noticed);
}
