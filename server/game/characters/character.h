/* The hero or a monster. Whatever can befall either is written once, against this. */
#pragma once

#include "game/characters/conditions.h"
#include "game/characters/monster_kinds.h"
#include "game/items/item.h"

enum { MIND_ROUTE_SIZE = 24, CHARACTER_MOST_LEVEL = 99 };

/* What only a monster has. */
struct mind {
    bool aggressive;
    bool hunting;   /* Aggressive, at any distance. */
    bool cancelled; /* It has lost its powers. */
    bool in_view;   /* It showed on the map when the last action ended. */
    bool noticed;   /* It has shown at some time. */
    bool posing;    /* It is drawn as an item of category `pose`. */
    bool has_gazed;
    bool left_door;          /* Its last step was out of a door. */
    enum direction heading;  /* Of its last step. */
    int inertia, aggression; /* In percent. */
    int grip;                /* Hits made since it took hold of the hero. */
    enum category pose;

    /* A hunter far from the hero plans some steps at once, or gives up for a while if there is no way. */
    int lost_turns;
    int route_length;
    uint8_t route[MIND_ROUTE_SIZE]; /* Directions, the next one last. */
};

struct character {
    enum monster_id kind; /* Or KIND_HERO. */
    struct point at;
    bool gone;                           /* Dead or vanished, and to be swept up when the key ends. */
    int16_t conditions[CONDITION_COUNT]; /* Turns left. */
    struct mind mind;
    int hit_points, max_hit_points;
    int level;
    int armour, damage_bonus; /* Of its own body, without gear. */
    int64_t gold;
    struct item_list pack;
};

static inline bool is_hero(const struct character *who)
{
    return who->kind == KIND_HERO;
}

static inline bool character_is(const struct character *who, enum condition condition)
{
    return who->conditions[condition] > 0;
}

/* Where damage comes from. */
struct harm {
    const char *cause; /* For the hero's tombstone. */
    bool by_hero;      /* A kill is told of, and earns experience. */
};

enum save { SAVE_POISON, SAVE_MAGIC };

struct character *character_at(struct game *game, struct point at);
/* "you", "the bat", or "something" that the hero cannot see. */
struct phrase character_name(const struct game *game, const struct character *who);
bool character_is_alive(const struct game *game, const struct character *who);
/* How many it has in this turn: 0, 1 or 2. */
int character_actions(const struct game *game, const struct character *who);
/* With gear. */
int character_armour(const struct game *game, const struct character *who);
bool character_saves(struct game *game, const struct character *who, enum save save);

/* Puts it on a free space. That springs no trap. */
void character_place(struct game *game, struct character *who, struct point at);
/* The same, from afar, which frees it of grips and bear traps. */
void character_transport(struct game *game, struct character *who, struct point at);
/* To a random open space. */
void character_teleport(struct game *game, struct character *who);

void character_hurt(struct game *game, struct character *who, int damage, struct harm harm);
/* Returns how much of the healing was more than it needed. */
int character_heal(struct character *who, int points);
/* Raises current and maximum hit points. */
void character_grow(struct character *who, int points);
/* Lowers maximum hit points, and kills when none is left. */
void character_wither(struct game *game, struct character *who, int points, struct harm harm);
void character_rust(struct game *game, struct character *who);
