#include "game/model/character.h"

#include <string.h>

/* clang-format off */
const struct condition_kind condition_kinds[CONDITION_COUNT] = {
    [CONDITION_PARALYSED] = {
        .name = "paralysed", .label = "Helpless", .style = TONE_BAD, .farewell = "Your limbs are yours again.",
    },
    [CONDITION_CONFUSED] = {
        .name = "confused", .label = "Confused", .style = TONE_WARNING,
        .farewell = "Left and right go back to their places.",
    },
    [CONDITION_BLIND] = {
        .name = "blind", .label = "Blind", .style = TONE_BAD, .farewell = "Your sight seeps back.",
        .alters_sight = true,
    },
    [CONDITION_HALLUCINATING] = {
        .name = "hallucinating", .label = "Hallucinating", .style = COLOUR_BRIGHT_MAGENTA,
        .farewell = "Things settle on one shape each.", .alters_sight = true,
    },
    [CONDITION_HASTED] = {
        .name = "hasted", .label = "Hasted", .style = TONE_GOOD, .farewell = "The world catches up with you.",
        .cancels = 1U << CONDITION_SLOWED,
    },
    [CONDITION_SLOWED] = {
        .name = "slowed", .label = "Slowed", .style = TONE_WARNING, .farewell = "You catch up with the world.",
        .cancels = 1U << CONDITION_HASTED,
    },
    [CONDITION_STUCK] = {
        .name = "stuck", .label = "Stuck", .style = TONE_WARNING, .farewell = "You work your boot free.",
    },
    [CONDITION_LEVITATING] = {
        .name = "levitating", .label = "Levitating", .style = TONE_MAGIC, .farewell = "Your heels meet the floor.",
    },
    [CONDITION_HULK] = {
        .name = "hulking", .label = "Hulk", .style = TONE_GOOD, .farewell = "You shrink to fit your clothes.",
    },
    [CONDITION_INVISIBLE] = {
        .name = "invisible", .label = "Invisible", .style = TONE_MAGIC, .farewell = "There you are.",
    },
    [CONDITION_SEEING_INVISIBLE] = {
        .name = "keen-eyed", .alters_sight = true,
    },
    [CONDITION_DETECTING] = {
        .name = "watchful", .farewell = "The other minds fade from yours.", .alters_sight = true,
    },
    [CONDITION_CONFUSING_TOUCH] = {
        .name = "crackling", .label = "Charged", .style = TONE_MAGIC, .farewell = "The sparks leave your fingers.",
    },
    [CONDITION_BURNING] = {
        .name = "burning", .label = "Burning", .style = TONE_BAD, .farewell = "The flames on you go out.",
    },
};
/* clang-format on */

unsigned conditions_of(const struct character *who)
{
    static const int16_t none[CONDITION_COUNT];
    if (memcmp(who->conditions, none, sizeof none) == 0)
        return 0;
    unsigned set = 0;
    for (enum condition condition = 0; condition < CONDITION_COUNT; condition++)
        set |= (unsigned)character_is(who, condition) << condition;
    return set;
}

bool monster_kind_find(const char *name, enum monster_id *kind)
{
    for (enum monster_id id = 0; id < MONSTER_KIND_COUNT; id++)
        if (phrase_names(name, monster_kinds[id].name)) {
            *kind = id;
            return true;
        }
    return false;
}

const struct powers *monster_powers(const struct character *monster)
{
    static const struct powers none;
    return monster->ai.cancelled ? &none : &monster_kinds[monster->kind].powers;
}

struct item monster_pose(const struct character *monster)
{
    /* Any kind will do, so long as it stays the same. */
    enum category category = monster->ai.pose;
    int kind = monster->max_hit_points % item_categories[category].kind_count;
    return (struct item){.category = category,
                         .kind = kind,
                         .count = int_max(item_categories[category].kinds[kind].found.least, 1),
                         .at = monster->at,
                         .noticed = monster->ai.noticed,
                         .unsure = monster->ai.unsure};
}

bool monster_is_invisible(const struct character *monster)
{
    return character_is(monster, CONDITION_INVISIBLE) || monster_powers(monster)->invisible;
}

bool monster_has_habit(const struct character *monster, enum habit habit)
{
    enum { MAGIC = HABIT_SUMMONING | HABIT_REGENERATING | HABIT_FIREPROOF };
    return monster->ai.habits & habit && !(monster->ai.cancelled && habit & (unsigned)MAGIC);
}

bool character_is_aloft(const struct character *who)
{
    return character_is(who, CONDITION_LEVITATING) || (!is_hero(who) && monster_powers(who)->flies);
}

bool character_is_fireproof(const struct character *who)
{
    return !is_hero(who) && (monster_powers(who)->fireproof || monster_has_habit(who, HABIT_FIREPROOF));
}

struct phrase monster_true_name(const struct character *monster)
{
    return monster_is_boss(monster) ? phrase_of("%s", monster->ai.title)
                                    : phrase_indefinite(monster_kinds[monster->kind].name);
}
