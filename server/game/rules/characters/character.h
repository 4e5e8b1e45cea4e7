/* What can befall a hero and a monster alike. */
#pragma once

#include "game/model/state.h"

/* Where damage comes from. */
struct harm {
    const char *cause; /* For the hero's tombstone. */
    bool by_hero;      /* A kill is told to the monster's enemy, who earns the experience. */
};

enum save { SAVE_POISON, SAVE_MAGIC };

/* Tells every witness what befalls a character: a sentence for a hero whom it befalls, and for those who see it, what
 * follows the character's name. Either may be NULL. Returns whether anyone was told. */
bool say(struct game *game, const struct character *who, enum tone tone, const char *to_self, const char *to_others);

bool character_is_alive(const struct character *who);
/* The count of turns by which it does whatever it does every few. */
int character_turns(const struct game *game, const struct character *who);
/* How many it has in this turn: 0, 1 or 2. */
int character_actions(const struct game *game, const struct character *who);
bool character_saves(struct game *game, const struct character *who, enum save save);

/* Puts it on a free space. That springs no trap. */
void character_place(struct game *game, struct character *who, struct point at);
/* The same, from afar, which frees it of grips and bear traps. */
void character_transport(struct game *game, struct character *who, struct point at);
/* To a random open space, but never past a locked door. */
void character_teleport(struct game *game, struct character *who);

void character_hurt(struct game *game, struct character *who, int damage, struct harm harm);
/* Returns how much of the healing was more than it needed. */
int character_heal(struct character *who, int points);
/* Raises current and maximum hit points. */
void character_grow(struct character *who, int points);
/* Lowers maximum hit points, and kills when none is left. */
void character_wither(struct game *game, struct character *who, int points, struct harm harm);
void character_rust(struct game *game, struct character *who);

/* Adds to any time that is left, but for paralysis. */
void condition_add(struct game *game, struct character *who, enum condition condition, int turns);
/* Returns whether the character had it. */
bool condition_end(struct game *game, struct character *who, enum condition condition);

/* Takes a turn off each of a set: those that the character had as the turn began, so that none loses part of one. */
void conditions_tick(struct game *game, struct character *who, unsigned set);
