/* What a plan asks to have on a level. Kinds go by name, since only the game knows them. */
#pragma once

#include "common/geometry.h"
#include "dungeon/terrain.h"

enum {
    POPULATION_MAX_KINDS = 8,
    POPULATION_MAX_GROUPS = 32,
    POPULATION_MAX_MONSTERS = 1000,
    POPULATION_MAX_MARKS = POPULATION_MAX_MONSTERS, /* So the game has room for every one. */
    POPULATION_NAME_SIZE = 32,
    BOSS_NAME_SIZE = 28,
    WORDS_SIZE = 161,
};

enum population_type {
    POPULATION_MONSTERS,
    POPULATION_ITEMS,
    POPULATION_GOLD,
    POPULATION_TRAPS,
    POPULATION_PACK, /* Monsters that stand together, and are roused together. */
    POPULATION_BOSS,
    POPULATION_REWARD, /* Items of which only one can be taken. */
    POPULATION_SIGN,
    POPULATION_AMULET,
    POPULATION_TERRAIN,
    POPULATION_START,
};

/* How a monster behaves, as bits. Saves hold them. */
enum habit {
    HABIT_WARY = 1,  /* Keeps its distance. */
    HABIT_TIMID = 2, /* Flees when badly hurt. */
    HABIT_SUMMONING = 4,
    HABIT_GUARDING = 8, /* Keeps to its room, and heals at its post. */
    HABIT_HUNTING = 16, /* Comes for the hero from the start. */
    HABIT_SWIFT = 32,
    HABIT_REGENERATING = 64,
    HABIT_FIREPROOF = 128,
    HABIT_COUNT = 8,
};
extern const char *const habit_names[HABIT_COUNT];

/* One entry of a list, as "cursed -2 mace", "20 arrows" or "wary orc". */
struct thing {
    char name[POPULATION_NAME_SIZE];
    unsigned habits;
    int count; /* 0 leaves it to the dice. */
    int plus;
    bool has_plus, cursed;
};

/* A figure of 0 leaves it as its kind has it. */
struct boss {
    char name[BOSS_NAME_SIZE];
    int health, level, armour, damage;
    char summons[POPULATION_NAME_SIZE];
    int loot_count;
    struct thing loot[POPULATION_MAX_KINDS];
};

/* So many things of one type. Each is of a kind drawn from those named or, with none named, as usual at that depth. */
struct population_group {
    enum population_type type;
    int least, most;
    int kind_count;
    struct thing kinds[POPULATION_MAX_KINDS];
    union {
        struct {
            int least, most;
        } gold; /* In each pile; 0 for the usual. */
        struct {
            enum terrain kind;
            bool in_percent; /* `least` and `most` are shares of the floor. */
        } terrain;
        struct boss boss;
        char words[WORDS_SIZE];
    };
};

/* Groups for the game to place. */
struct population {
    int group_count;
    const struct population_group *groups[POPULATION_MAX_GROUPS];
};

/* One thing of a group, to which the builder has given a place. */
struct mark {
    struct point at;
    const struct population_group *group;
    const struct thing *kind; /* NULL for the usual. */
    int batch;                /* The same, and not 0, for one pack or one choice of rewards. */
};

/* What a plan says of play on its levels. Zeroed is as in the classic dungeon. */
struct level_rules {
    int light; /* How far the hero's reaches. */
    bool no_wanderers;
    struct population_group wanderers; /* Their kinds, and `least` to `most` turns between them. */
    char arrival[WORDS_SIZE];
};
