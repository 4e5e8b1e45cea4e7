/* Traps, which fall alike on the hero and on monsters. */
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

/* Hides a trap on a floor space. */
void trap_add(struct game *game, struct point at);
struct trap *trap_at(const struct game *game, struct point at);
/* Springs any trap under a character who has just stepped there. The hero may end up on another level. */
void trap_spring(struct game *game, struct character *victim);
