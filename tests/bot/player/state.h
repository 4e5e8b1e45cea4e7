/* What the bot makes of the Screen and what it remembers, which its goals share. */
#pragma once

#include "tests/bot/player/ground.h"
#include "tests/bot/player/handbook.h"

enum { BOT_MOST_GOALS = 36 };
enum { HEALTHY = 90, SEASONED_LEVEL = 7 }; /* A percentage of the hit points, and an experience level. */

/* An item of the pack. It is remembered by its letter. */
struct thing {
    const struct item_fact *fact; /* NULL if the letter is free. */
    enum use use;
    int merit;
    int uses; /* Since it came into the pack. */
};

/* Forgotten once no monster has been after the bot for a while. */
struct fight {
    int worst_blow;
    int waits;
    int danger; /* As last judged with no bow in hand. */
    bool has_hexed, has_boosted, has_fled, has_struck;
    struct monster_fact last_foe; /* With where it may be now, if it has slipped out of sight. */
    int keys_unseen;
};

/* Forgotten on each new level. */
struct visit {
    bool is_outmatched, is_mapped, has_ward;
    struct point ward; /* Where its scroll of scare monster lies. */
    struct point lair; /* Where a boss was last seen, or 0,0. */
    int waits, chases, flights, vigils, sweeps, rescues;
    int restless_keys; /* Something unseen has just done harm, so this is no place to rest. */
};

struct bot {
    const struct screen *screen;
    struct vitals vitals;
    struct point at;
    struct ground ground;
    struct thing things['z' - 'a' + 1];
    const struct monster_fact *foe; /* The nearest that is after the bot, or NULL. */
    int foe_count;
    bool faces_boss;
    int danger; /* The percentage of its hit points that killing them all is likely to cost. */
    struct fight fight;
    struct visit visit;
    int calm_keys;
    struct point was_at;
    struct vitals old_vitals; /* These two are as of the goal before. */

    bool is_lazy;
    int goal;
    uint64_t situation;           /* A digest of the facts, by which to tell that a key did nothing. */
    int refusals[BOT_MOST_GOALS]; /* Of each goal, in this situation. */
    char keys[32];
    struct bytes untyped; /* The rest of `keys`. */
};

#define EACH_THING(each, bot)                                                                                          \
    for (struct thing * (each) = (bot)->things; (each) <= (bot)->things + ('z' - 'a'); (each)++)                       \
        if ((each)->fact)
#define EACH_MONSTER(each, bot)                                                                                        \
    for (const struct monster_fact *(each) = (bot)->screen->facts.lists[FACT_MONSTERS].monsters, *first = (each);      \
         first && (each) < first + (bot)->screen->facts.lists[FACT_MONSTERS].count; (each)++)

static inline bool text_is(const char *text, const char *word)
{
    return strcmp(text, word) == 0;
}

bool bot_is(const struct bot *bot, const char *condition);
int bot_health(const struct bot *bot); /* Percent. */
bool bot_is_offered(const struct bot *bot, uint32_t key);
/* These four return NULL if there is none. */
const struct place_fact *bot_place(const struct bot *bot, const char *category);
struct thing *bot_best(struct bot *bot, enum use use);
struct thing *bot_in_use(struct bot *bot, const char *use);
struct thing *bot_untried(struct bot *bot, const char *category);
int bot_count(struct bot *bot, enum use use);
bool bot_is_on_stairs(const struct bot *bot);
bool bot_is_on_ward(const struct bot *bot);
/* Whether the level holds more risk than gain, so that only the stairs matter. */
bool bot_is_diving(const struct bot *bot);
/* Whether a straight line over open ground leads there. If so, `direction` is set. */
bool bot_is_in_line(const struct bot *bot, struct point to, enum direction *direction);
bool bot_can_strike(const struct bot *bot, struct point to);

/* Each of these sets the keys to type next, and returns true so that a goal can end with it. */
bool bot_type(struct bot *bot, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool bot_click(struct bot *bot, struct point at);
/* These return false, with nothing typed, if they cannot be done: if `thing` is NULL, say. */
bool bot_take_stairs(struct bot *bot);
bool bot_command(struct bot *bot, char command, struct thing *thing);
bool bot_consume(struct bot *bot, struct thing *thing);
bool bot_aim(struct bot *bot, struct thing *thing, struct point at);
