/* Things that fly in straight lines: missiles, zaps and bolts. */
#pragma once

#include "game/model/state.h"

struct flight {
    enum direction direction;
    int length;
    struct point end;         /* The last space that it reaches, or where it started. */
    struct character *struck; /* Whoever is there, if it has moved at all. */
};

struct bolt {
    const char *name;
    int colour;
    bool is_fire;
};
extern const struct bolt bolt_of_lightning, bolt_of_fire, bolt_of_cold;

/* As far as the first character or wall. Unless it `passes_doors`, it also stops short of an empty door. What a
 * hero sends goes past their friends. */
struct flight flight_trace(const struct game *game, struct point from, enum direction direction, bool passes_doors);
/* Adds what the hero sees of it to the trail. */
void flight_show(struct game *game, struct point from, struct flight flight, struct glyph glyph);

/* The hero throws one thing, which has left the pack. `catcher` is a friend for whom a potion is meant, or NULL. */
void flight_throw(struct game *game, struct hero *hero, struct item missile, enum direction direction,
                  struct hero *catcher);
/* Returns whether the hero saw or felt it. */
bool flight_bolt(struct game *game, struct character *caster, enum direction direction, const struct bolt *bolt);
