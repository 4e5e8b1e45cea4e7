#include "game/characters/conditions.h"

#include "game/state.h"
#include "game/world/sight.h"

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
};
/* clang-format on */

static void note_change(struct game *game, const struct character *who, enum condition condition)
{
    if (!is_hero(who))
        return;
    game->scratch.disturbed = true;
    if (condition_kinds[condition].alters_sight)
        sight_refresh(game);
}

void condition_add(struct game *game, struct character *who, enum condition condition, int turns)
{
    unsigned opposed = conditions_of(who) & condition_kinds[condition].cancels;
    if (opposed) {
        condition_end(game, who, (enum condition)__builtin_ctz(opposed));
        return;
    }
    int left = who->conditions[condition];
    if (left == FOREVER || (condition == CONDITION_PARALYSED && left > 0 && turns != FOREVER))
        return;
    who->conditions[condition] = (int16_t)(turns == FOREVER ? FOREVER : int_min(left + turns, FOREVER - 1));
    note_change(game, who, condition);
}

bool condition_end(struct game *game, struct character *who, enum condition condition)
{
    if (!character_is(who, condition))
        return false;
    who->conditions[condition] = 0;
    say_of(game, who, TONE_PLAIN, condition_kinds[condition].farewell, NULL);
    note_change(game, who, condition);
    return true;
}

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

void conditions_tick(struct game *game, struct character *who, unsigned set)
{
    for (; set; set &= set - 1) {
        enum condition condition = (enum condition)__builtin_ctz(set);
        int16_t *left = &who->conditions[condition];
        if (*left == 1)
            condition_end(game, who, condition);
        else if (*left > 1 && *left != FOREVER)
            --*left;
    }
}
