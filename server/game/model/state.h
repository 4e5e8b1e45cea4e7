/* All that a game is. Its layers, the tests and snapshots see this; the host needs only game.h.
 *
 * It is plain data. Nothing points at anything that it does not own, but for the dungeon, and whatever is chosen from a
 * table is held as the number of a row that has a lasting name. Between two keys, all but `stale` and each hero's
 * `this_key` is the game. */
#pragma once

#include "dungeon/dungeon.h"
#include "game/model/grave.h"
#include "game/model/hero.h"
#include "game/model/map.h"
#include "game/model/trap.h"

/* The bound on any number that has no closer one. Play stays far below it, and sums of such numbers cannot overflow. */
enum { NUMBER_LIMIT = 1000000 };

/* The game's own bits of a space's flags. */
enum {
    SPACE_MONSTER = 16,  /* These two spare a search of the lists... */
    SPACE_ITEM = 32,     /* ...which must agree with them. */
    SPACE_SURVEYED = 64, /* Standing here would light no room that is not lighted already. */
    SPACE_GLOWING = 128, /* A brazier or a fire shines on it. */
};

/* A space that is searched so often gives up any secret. It is marked after half as many. */
enum { SEARCHES_TO_BE_SURE = 8, SEARCHES_TO_MARK = 4 };

enum { MOST_STALE_AREAS = 6 };

/* What the last key can have changed. */
struct stale {
    bool all;
    bool things; /* A pack, or the list of what has been seen on the level. */
    int count;
    struct rect areas[MOST_STALE_AREAS];
    struct rect items;   /* Here, only the items. */
    struct rect lamplit; /* Here, only the floor that shows while a lamp is on it. */
};

struct sign {
    struct point at;
    char words[WORDS_SIZE];
};

/* Every list here is allocated by memory_grow. */
struct game {
    uint32_t step;
    int turns;
    int wanderer_clock; /* Turns until the next one. */
    struct rng rng;
    bool wizard, developer_mode, hulk_mode, withhold_seed;

    struct hero *heroes;
    int hero_count;
    seat_set moved;      /* Those who have spent a turn since `turns` rose. */
    seat_set marked_by;  /* The hero who has marked a space for the party, if any... */
    struct point marked; /* ...and which. */

    struct level *level;
    bool is_revisit; /* It has given up its treasure before. */
    bool has_fire;
    unsigned keys;  /* A bit for each of its locks whose key the heroes hold. */
    bool is_mapped; /* The heroes know all its ways, if not what lies on its floors. */
    /* Oldest first. None ever moves in memory, so a pointer lasts until the key ends or the level is left. */
    struct character **monsters;
    int monster_count;
    struct item_list floor; /* One to a space. */
    uint16_t *floor_index;  /* For each space, its item's place in `floor`. NULL while a search is as quick. */
    struct trap *traps;
    int trap_count;
    struct sign *signs;
    int sign_count;
    struct stale stale;

    const struct dungeon *dungeon;
    uint64_t seed;
    int deepest;
    int visits[DUNGEON_DEPTH + 1];   /* Arrivals at each depth. */
    int variants[DUNGEON_DEPTH + 1]; /* How often a wizard has had each depth built anew. */
    uint32_t climbed;                /* A bit for each depth whose plan for climbing has been visited. */
    struct grave *graves;
    int grave_count;
    int item_tally; /* Things made less things destroyed, gold apart, to prove that none goes astray. */
    struct item_knowledge knowledge[DISGUISED_CATEGORY_COUNT][MOST_KINDS];
};

#define EACH_HERO(each, game)                                                                                          \
    for (struct hero * (each) = (game)->heroes; (each) && (each) < (game)->heroes + (game)->hero_count; (each)++)

static inline struct space *space_at(const struct game *game, struct point at)
{
    return level_space(game->level, at);
}

/* Each is NULL if there is none. */
struct character *character_at(const struct game *game, struct point at);
struct character *monster_at(const struct game *game, struct point at);
struct item *floor_item_at(const struct game *game, struct point at);
struct trap *trap_at(const struct game *game, struct point at);
const struct sign *sign_at(const struct game *game, struct point at);
/* Whether something lies there that no monster will step on or strike into. */
bool floor_is_warded(const struct game *game, struct point at);
/* Brings the floor's index up to date, after a change to the items from that place in the list onwards. */
void floor_reindex(struct game *game, int first);

/* Whether the level is the dungeon's deepest. */
static inline bool game_is_at_bottom(const struct game *game)
{
    return game->level->depth == dungeon_length(game->dungeon);
}

static inline const struct level_rules *game_rules(const struct game *game)
{
    return dungeon_rules(game->dungeon, game->level);
}

static inline bool game_has_key_for(const struct game *game, enum terrain terrain)
{
    return terrain_is_lock(terrain) && game->keys >> (terrain - FIRST_LOCK) & 1;
}

static inline bool hero_is_hulk(const struct game *game, const struct hero *hero)
{
    return game->hulk_mode || character_is(&hero->body, CONDITION_HULK);
}

/* The hero who provoked it last. */
struct hero *monster_enemy(const struct game *game, const struct character *monster);
/* Whether it is alive, and next to the hero or in the same room. */
bool monster_is_with_hero(const struct game *game, const struct hero *hero, const struct character *monster);
/* The monster that has hold of the hero, or NULL. */
struct character *hero_gripper(const struct game *game, const struct hero *hero);

/* Notes that these spaces may look different now. */
void stale_mark(struct game *game, struct rect area);
void stale_mark_space(struct game *game, struct point at);
