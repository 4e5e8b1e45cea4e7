/* All that a game is. The rules, the tests and snapshots see this; the host needs only game.h.
 *
 * It is plain data. Nothing points at anything that it does not own, but for the dungeon, and whatever is chosen from a
 * table is held as the number of a row that has a lasting name. Between two keys, all but `scratch` is the game. */
#pragma once

#include "common/rng.h"
#include "game/characters/character.h"
#include "game/commands/input.h"
#include "game/game.h"
#include "game/items/item.h"
#include "game/messages.h"
#include "game/scratch.h"
#include "game/world/traps.h"

/* The game's own bits of a space's flags. */
enum {
    SPACE_MONSTER = 16,  /* These two spare a search of the lists... */
    SPACE_ITEM = 32,     /* ...which must agree with them. */
    SPACE_SURVEYED = 64, /* Standing here would light no room that is not lighted already. */
};

enum slot { SLOT_WEAPON, SLOT_ARMOUR, SLOT_LEFT_HAND, SLOT_RIGHT_HAND, SLOT_COUNT };

/* What the hero has and monsters lack. */
struct player {
    char equipment[SLOT_COUNT];  /* Pack letters, or 0. */
    int strength, peak_strength; /* Without rings. */
    int experience;
    int stomach;
    int quiet_turns;   /* Since the last blow, or the last healing. */
    int actions_taken; /* In this turn: 1 when a hasted hero has another to come. */
    bool got_amulet, has_eaten;
};

struct game {
    uint32_t step;
    uint32_t alarm_step; /* The last one that showed something the player must get to see. */
    int turns;
    int wanderer_clock; /* Turns until the next one. */
    struct rng rng;
    unsigned options;
    bool wizard, developer_mode, hulk_mode, withhold_seed;

    struct character hero;
    struct player player;

    struct level *level;
    struct character *monsters; /* Oldest first. Like every list here, it is allocated by memory_grow. */
    int monster_count;
    struct item_list floor;
    struct trap *traps;
    int trap_count;

    struct input input;
    struct scratch scratch;
    struct ending ending;
    struct message_log log;

    const struct dungeon *dungeon;
    uint64_t seed;
    char name[NAME_SIZE];
    int deepest;
    int visits[DUNGEON_DEPTH + 1];   /* Arrivals at each depth. */
    int variants[DUNGEON_DEPTH + 1]; /* How often a wizard has had each depth built anew. */
    int item_tally; /* Things made less things destroyed, gold apart, to prove that none goes astray. */
    struct lore lore[DISGUISED_CATEGORY_COUNT][MOST_KINDS];
};

static inline bool game_is_over(const struct game *game)
{
    return game->ending.outcome != OUTCOME_NONE;
}

static inline struct space *space_at(const struct game *game, struct point at)
{
    return level_space(game->level, at);
}
