/* What the bot has read and what it means to do, which its goals share. */
#pragma once

#include "tests/bot/player/reading/foes.h"
#include "tests/bot/player/reading/inventory.h"
#include "tests/bot/player/reading/known_map.h"
#include "tests/bot/player/reading/news.h"
#include "tests/bot/player/reading/vitals.h"

/* Forgotten on each new level. */
struct plans {
    bool explored;      /* The game has said so, and nothing has turned up since. */
    bool stairs_barred; /* Likewise, that no known way leads to them. */
    bool has_hunch;
    struct point hunch; /* Where to search next. */
    bool searching;     /* And nothing has interrupted it. */
    int searches;
    int traps_met;
    int turns_waited; /* For a monster that has yet to come. */
    bool warded;      /* A scroll of scare monster lies at `ward`. */
    struct point ward;
};

struct bot {
    struct readings vitals;
    struct known_map map;
    struct foes foes;
    struct inventory inventory;
    unsigned news; /* Since the last goal was pursued. */
    enum direction unseen_bearing;

    struct plans plans;
    enum direction heading; /* Of the last step or blow. */
    const char *goal;
    char keys[64];
    struct bytes untyped; /* The rest of `keys`. */
};

/* Each of these sets the keys to type next, and returns true so that a goal can end with it. */
bool bot_type(struct bot *bot, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool bot_step(struct bot *bot, enum direction direction);
/* A command, and the letter of an item. False, with nothing typed, if `thing` is NULL. */
bool bot_use(struct bot *bot, char command, const struct thing *thing);
/* The same, with a direction. */
bool bot_aim(struct bot *bot, char command, const struct thing *thing, enum direction direction);

static inline bool bot_is(const struct bot *bot, unsigned states)
{
    return bot->vitals.states & states;
}
