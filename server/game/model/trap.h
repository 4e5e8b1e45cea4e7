/* Traps and their kinds. A new kind is a name here, and a row and a function in the rules' traps.c. */
#pragma once

#include "common/geometry.h"

struct game;
struct character;

enum trap_id {
    TRAP_ARROW,
    TRAP_BEAR,
    TRAP_SLEEPING_GAS,
    TRAP_POISON_DART,
    TRAP_TRAPDOOR,
    TRAP_TELEPORT,
    TRAP_RUST,
    TRAP_ODDITY,
    TRAP_KIND_COUNT
};

struct trap_kind {
    const char *name;
    const char *noun; /* What the hero calls it. */
    int weight;
    bool needs_level_below;
    /* Says nothing when the victim is a monster. */
    void (*spring)(struct game *game, struct character *victim);
};
extern const struct trap_kind trap_kinds[TRAP_KIND_COUNT];

/* Whether it is hidden is up to its space. */
struct trap {
    struct point at;
    enum trap_id kind;
    bool has_kind;      /* Not until it is first sprung. */
    bool kind_is_known; /* The hero has sprung it. */
};
