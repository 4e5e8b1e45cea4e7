/* States that a character is in for some turns. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct game;
struct character;

enum condition {
    CONDITION_PARALYSED, /* Asleep, frozen, fainted or held. */
    CONDITION_CONFUSED,
    CONDITION_BLIND,
    CONDITION_HALLUCINATING,
    CONDITION_HASTED,
    CONDITION_SLOWED,
    CONDITION_STUCK,
    CONDITION_LEVITATING,
    CONDITION_HULK,
    CONDITION_INVISIBLE,
    CONDITION_SEEING_INVISIBLE,
    CONDITION_DETECTING,
    CONDITION_CONFUSING_TOUCH,
    CONDITION_COUNT
};

/* As a number of turns: it never runs out. */
enum { FOREVER = INT16_MAX };

struct condition_kind {
    const char *name;  /* Also describes a monster that has it. */
    const char *label; /* On the status line; NULL if that would give an unknown potion away. */
    int style;
    const char *farewell; /* Said when the hero's ends. */
    bool alters_sight;
    unsigned cancels; /* A set of conditions: given to one who has such a one, it only ends that. */
};
extern const struct condition_kind condition_kinds[CONDITION_COUNT];

/* Adds to any time that is left, but for paralysis. */
void condition_add(struct game *game, struct character *who, enum condition condition, int turns);
/* Returns whether the character had it. */
bool condition_end(struct game *game, struct character *who, enum condition condition);

/* A bit for each. */
unsigned conditions_of(const struct character *who);
/* Takes a turn off each of a set: those that the character had as the turn began, so that none loses part of one. */
void conditions_tick(struct game *game, struct character *who, unsigned set);
