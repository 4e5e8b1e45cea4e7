/* Potions. Each has one effect, on whoever drinks it or is hit by it. */
#include "game/rules/items/kinds.h"

#include "game/perception/sight.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/identify.h"
#include "game/rules/world/discovery.h"

enum {
    KEEN_SIGHT_TURNS = 850,
    HALLUCINATION_TURNS = 150,
    BLINDNESS_TURNS = 50,
    DERANGED_MONSTER_TURNS = 50,
    HULK_TURNS = 15,
    DETECTION_TURNS = 20,
    LEVITATION_TURNS = 30,
    CONFUSION_TURNS = 20,
};

static bool heal(struct game *game, struct character *who)
{
    bool noticed = say(game, who, TONE_GOOD, "Your wounds close.", "looks healthier.");
    if (character_heal(who, rng_roll(&game->rng, who->level, 4)) > 0)
        character_grow(who, 1);
    condition_end(game, who, CONDITION_BLIND);
    return noticed;
}

static bool heal_greatly(struct game *game, struct character *who)
{
    bool noticed = say(game, who, TONE_GOOD, "Health pours into you, to the brim.", "looks much healthier.");
    int overflow = character_heal(who, rng_roll(&game->rng, who->level, 8));
    if (overflow > 0)
        character_grow(who, overflow > who->level + 1 ? 2 : 1);
    condition_end(game, who, CONDITION_BLIND);
    condition_end(game, who, CONDITION_HALLUCINATING);
    return noticed;
}

static bool strengthen(struct game *game, struct character *who)
{
    if (is_hero(who))
        hero_strengthen(hero_of(who), 1);
    else
        who->damage_bonus++;
    return say(game, who, TONE_GOOD, "Your sleeves feel tighter.", "looks stronger.");
}

static bool restore_strength(struct game *game, struct character *who)
{
    struct hero *hero = hero_of(who);
    if (!hero || hero->strength == hero->peak_strength)
        return false;
    hero->strength = hero->peak_strength;
    return say(game, who, TONE_GOOD, "Your old strength comes home.", NULL);
}

static bool raise_level(struct game *game, struct character *who)
{
    bool noticed = say(game, who, TONE_GOOD, "You remember battles that you never fought.", "looks more seasoned.");
    if (is_hero(who)) {
        hero_gain_level(game, hero_of(who));
    } else if (who->level < CHARACTER_MOST_LEVEL) {
        who->level++;
        character_grow(who, rng_roll(&game->rng, 1, MONSTER_HIT_DIE));
    }
    return noticed;
}

static bool hasten(struct game *game, struct character *who)
{
    if (is_hero(who) && condition_end(game, who, CONDITION_HASTED)) {
        condition_add(game, who, CONDITION_PARALYSED, rng_between(&game->rng, 1, 7));
        return say(game, who, TONE_BAD, "Your heart cannot keep up, and you black out.", NULL);
    }
    condition_add(game, who, CONDITION_HASTED, rng_between(&game->rng, 4, 7));
    return say(game, who, TONE_GOOD, "The world slows to a crawl around you.", "speeds up.");
}

static bool make_hulk(struct game *game, struct character *who)
{
    condition_add(game, who, CONDITION_HULK, HULK_TURNS);
    return say(game, who, TONE_GOOD, "You swell with fury. Nothing could survive your blows!", "swells with fury.");
}

static int count_monsters_shown(const struct game *game, const struct hero *hero)
{
    int count = 0;
    for (int i = 0; i < game->monster_count; i++)
        count += !game->monsters[i]->gone && sight_shows_monster(game, hero, game->monsters[i]);
    return count;
}

static bool sharpen_sight(struct game *game, struct character *who)
{
    bool was_blind = condition_end(game, who, CONDITION_BLIND);
    if (!is_hero(who))
        return was_blind && say(game, who, TONE_PLAIN, NULL, "can see again.");
    int shown = count_monsters_shown(game, hero_of(who));
    condition_add(game, who, CONDITION_SEEING_INVISIBLE, KEEN_SIGHT_TURNS);
    return was_blind || (count_monsters_shown(game, hero_of(who)) > shown &&
                         say(game, who, TONE_MAGIC, "You were not alone after all.", NULL));
}

static bool detect_monsters(struct game *game, struct character *who)
{
    if (!is_hero(who))
        return false;
    condition_add(game, who, CONDITION_DETECTING, DETECTION_TURNS);
    return count_monsters_shown(game, hero_of(who)) > 0 &&
           say(game, who, TONE_MAGIC, "Other minds prickle at yours.", NULL);
}

static bool detect_magic(struct game *game, struct character *who)
{
    return is_hero(who) && discovery_detect(game, hero_of(who), item_is_magic) &&
           say(game, who, TONE_MAGIC, "Magic hums to you through the walls.", NULL);
}

static bool levitate(struct game *game, struct character *who)
{
    who->conditions[CONDITION_STUCK] = 0;
    condition_add(game, who, CONDITION_LEVITATING, LEVITATION_TURNS);
    return say(game, who, TONE_MAGIC, "The floor lets go of you.", "bobs into the air.");
}

static bool confuse(struct game *game, struct character *who)
{
    condition_add(game, who, CONDITION_CONFUSED, CONFUSION_TURNS);
    return say(game, who, TONE_BAD, "Left and right change places, and keep changing.", "reels.");
}

static bool derange(struct game *game, struct character *who)
{
    if (is_hero(who))
        condition_add(game, who, CONDITION_HALLUCINATING, HALLUCINATION_TURNS);
    else
        condition_add(game, who, CONDITION_CONFUSED, DERANGED_MONSTER_TURNS);
    return say(game, who, TONE_BAD, "The walls breathe. Nothing will hold its shape.", "snaps at things unseen.");
}

static bool blind(struct game *game, struct character *who)
{
    condition_add(game, who, CONDITION_BLIND, BLINDNESS_TURNS);
    return say(game, who, TONE_BAD, "Somebody blows out your eyes.", "gropes about blindly.");
}

static bool poison(struct game *game, struct character *who)
{
    bool noticed = say(game, who, TONE_BAD, "It burns all the way down.", "retches.");
    if (is_hero(who))
        hero_weaken(game, hero_of(who), rng_roll(&game->rng, 1, 3));
    else
        character_hurt(game, who, rng_roll(&game->rng, 2, 6), (struct harm){.by_hero = true});
    condition_end(game, who, CONDITION_HALLUCINATING);
    return noticed;
}

static bool paralyse(struct game *game, struct character *who)
{
    condition_add(game, who, CONDITION_PARALYSED, rng_between(&game->rng, 3, 5));
    return say(game, who, TONE_BAD, "You set like plaster.", "goes rigid.");
}

static bool wet(struct game *game, struct character *who)
{
    say(game, who, TONE_PLAIN, "Cool, clear and wet.", NULL);
    return is_hero(who);
}

/* clang-format off */
const struct item_kind potion_kinds[POTION_COUNT] = {
    [POTION_HEALING] = {
        .name = "healing", .weight = 13, .worth = 130, .colour = COLOUR_BRIGHT_RED, .learnt = LEARNT_ALWAYS,
        .affect = heal, .about = "Heals wounds and blindness.",
    },
    [POTION_EXTRA_HEALING] = {
        .name = "extra healing", .weight = 5, .worth = 200, .colour = COLOUR_RED, .learnt = LEARNT_ALWAYS,
        .affect = heal_greatly, .about = "Heals grave wounds, blindness and hallucination.",
    },
    [POTION_GAIN_STRENGTH] = {
        .name = "gain strength", .weight = 13, .worth = 150, .colour = COLOUR_BRIGHT_GREEN, .learnt = LEARNT_ALWAYS,
        .affect = strengthen, .about = "Adds a point of strength.",
    },
    [POTION_RESTORE_STRENGTH] = {
        .name = "restore strength", .weight = 13, .worth = 130, .colour = COLOUR_GREEN,
        .affect = restore_strength, .about = "Brings back lost strength.",
    },
    [POTION_RAISE_LEVEL] = {
        .name = "raise level", .weight = 2, .worth = 250, .colour = COLOUR_YELLOW, .learnt = LEARNT_ALWAYS,
        .affect = raise_level, .about = "Grants an experience level.",
    },
    [POTION_HASTE] = {
        .name = "haste", .weight = 5, .worth = 190, .colour = COLOUR_BRIGHT_CYAN, .learnt = LEARNT_ALWAYS,
        .affect = hasten, .about = "Doubles speed, briefly. Never take two.",
    },
    [POTION_HULK] = {
        .name = "hulk", .weight = 2, .worth = 300, .colour = COLOUR_BRIGHT_GREEN, .learnt = LEARNT_ALWAYS,
        .affect = make_hulk, .about = "For a while, every blow hits and kills.",
    },
    [POTION_SEE_INVISIBLE] = {
        .name = "see invisible", .weight = 3, .worth = 100, .colour = COLOUR_CYAN,
        .affect = sharpen_sight, .about = "Shows the invisible, and cures blindness.",
    },
    [POTION_DETECT_MONSTERS] = {
        .name = "detect monsters", .weight = 6, .worth = 130, .colour = COLOUR_BRIGHT_BLUE,
        .affect = detect_monsters, .about = "Shows every monster on the level for a while.",
    },
    [POTION_DETECT_MAGIC] = {
        .name = "detect magic", .weight = 6, .worth = 105, .colour = COLOUR_BRIGHT_BLUE,
        .affect = detect_magic, .about = "Shows where magic items lie.",
    },
    [POTION_LEVITATION] = {
        .name = "levitation", .weight = 4, .worth = 75, .colour = COLOUR_WHITE, .learnt = LEARNT_ALWAYS,
        .affect = levitate, .about = "Lifts you over traps, stairs and items.",
    },
    [POTION_CONFUSION] = {
        .name = "confusion", .weight = 6, .worth = 5, .colour = COLOUR_MAGENTA, .learnt = LEARNT_ALWAYS,
        .affect = confuse, .about = "Confuses. Better thrown.",
    },
    [POTION_HALLUCINATION] = {
        .name = "hallucination", .weight = 6, .worth = 5, .colour = COLOUR_MAGENTA, .learnt = LEARNT_ALWAYS,
        .affect = derange, .about = "Makes nothing look like itself. Better thrown.",
    },
    [POTION_BLINDNESS] = {
        .name = "blindness", .weight = 5, .worth = 5, .colour = COLOUR_DARK_GREY, .learnt = LEARNT_ALWAYS,
        .affect = blind, .about = "Blinds. Better thrown.",
    },
    [POTION_POISON] = {
        .name = "poison", .weight = 7, .worth = 5, .colour = COLOUR_BROWN, .learnt = LEARNT_ALWAYS,
        .affect = poison, .about = "Saps strength, or wounds a monster. Better thrown.",
    },
    [POTION_PARALYSIS] = {
        .name = "paralysis", .weight = 3, .worth = 5, .colour = COLOUR_GREY, .learnt = LEARNT_ALWAYS,
        .affect = paralyse, .about = "Paralyses. Better thrown.",
    },
    [POTION_WATER] = {
        .name = "water", .weight = 1, .worth = 5, .colour = COLOUR_BLUE, .learnt = LEARNT_ALWAYS,
        .affect = wet, .about = "Just water.",
    },
};
/* clang-format on */

void potion_take_effect(struct game *game, struct hero *hero, const struct item *potion, struct character *who)
{
    bool noticed = item_kind(potion)->affect(game, who);
    if (!noticed)
        say(game, who, TONE_PLAIN, "It tastes of very little, and seems to do less.", "drips, unimpressed.");
    if (noticed || is_hero(who))
        identify_by_use(game, hero, potion, noticed);
}
