/* The kinds of monster. A new one is a name here, a row in the rules' table, and a function for any new power. */
#pragma once

#include "dungeon/population.h"
#include "game/model/dice.h"

struct game;
struct hero;
struct character;
struct distance_map;

enum monster_id {
    MONSTER_AQUATOR,
    MONSTER_BAT,
    MONSTER_CENTAUR,
    MONSTER_DRAGON,
    MONSTER_EMU,
    MONSTER_FLYTRAP,
    MONSTER_GRIFFIN,
    MONSTER_HOBGOBLIN,
    MONSTER_ICE_MONSTER,
    MONSTER_JABBERWOCK,
    MONSTER_KESTREL,
    MONSTER_LEPRECHAUN,
    MONSTER_MEDUSA,
    MONSTER_NYMPH,
    MONSTER_ORC,
    MONSTER_PHANTOM,
    MONSTER_QUAGGA,
    MONSTER_RATTLESNAKE,
    MONSTER_SNAKE,
    MONSTER_TROLL,
    MONSTER_BLACK_UNICORN,
    MONSTER_VAMPIRE,
    MONSTER_WRAITH,
    MONSTER_XEROC,
    MONSTER_YETI,
    MONSTER_ZOMBIE,
    /* The rest come only where a plan names them. */
    MONSTER_CLASSIC_COUNT,
    MONSTER_ARCHER = MONSTER_CLASSIC_COUNT,
    MONSTER_CINDER_IMP,
    MONSTER_EEL,
    MONSTER_GOLEM,
    MONSTER_JACKAL,
    MONSTER_KOBOLD,
    MONSTER_MARSH_HAG,
    MONSTER_OGRE,
    MONSTER_RAT,
    MONSTER_SHAMAN,
    MONSTER_TOAD,
    MONSTER_WOLF,
    MONSTER_GHOST, /* Or from a grave. */
    MONSTER_KIND_COUNT,
    KIND_HERO = MONSTER_KIND_COUNT
};

enum { MOST_ATTACKS = 3 };

/* All that cancellation takes away. `hero` is the one whom the monster is up against. */
struct powers {
    bool flies, swims, regenerates, invisible, fireproof, poses;
    bool grips;          /* It warns a turn before its first blow, and each hit tightens its hold. */
    int erratic_percent; /* Of its steps. */
    /* Once a turn, before it acts. */
    void (*each_turn)(struct game *game, struct hero *hero, struct character *monster);
    /* While it is calm: whether it has somewhere to be, and where. It may restart the `spare` map. */
    bool (*errand)(struct game *game, struct character *monster, struct distance_map *spare, struct point *goal);
    /* The hero is in that direction, with nothing between. */
    void (*shoot)(struct game *game, struct hero *hero, struct character *monster, enum direction direction);
    /* After hitting the hero. */
    void (*on_hit)(struct game *game, struct hero *hero, struct character *monster);
    void (*on_death)(struct game *game, struct hero *hero, struct character *monster);
};

struct monster_kind {
    const char *name;
    char letter;
    int colour;
    struct range depths;
    int level, armour;
    struct dice attacks[MOST_ATTACKS]; /* One that does no damage is 0d1. */
    int experience;
    int carry, inertia, aggression; /* In percent. */
    bool never_wanders, never_moves, always_confused, is_slow;
    unsigned habits;
    enum monster_id summons; /* With that habit. */
    struct powers powers;
    const char *blow;  /* Follows its name when it hits. */
    const char *about; /* For the look cursor. */
};
extern const struct monster_kind monster_kinds[MONSTER_KIND_COUNT];
