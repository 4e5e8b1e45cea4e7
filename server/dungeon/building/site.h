/* A level under construction, with the tools that every build step uses. */
#pragma once

#include "common/rng.h"
#include "dungeon/building/flood.h"

struct site {
    struct level *level;
    struct rng rng;
    struct flood flood;
    long effort; /* Roughly the spaces looked at, by which a hopeless plan is given up in bounded time. */
};

void site_init(struct site *site, int width, int height, int depth, struct rng rng);
/* Frees the level too, unless the caller has taken it and left NULL. */
void site_free(struct site *site);

/* Beyond the edge there is only rock. */
static inline enum terrain site_terrain(const struct site *site, struct point at)
{
    return level_contains(site->level, at) ? level_space(site->level, at)->terrain : TERRAIN_ROCK;
}

static inline void site_set(struct site *site, struct point at, enum terrain terrain)
{
    level_space(site->level, at)->terrain = (uint8_t)terrain;
}

/* In percent: how dark, secret and confusing a level is, which grows with depth. */
int site_gloom(const struct site *site);
/* Rolls a chance of gloom / `divisor`. */
bool site_roll_gloom(struct site *site, int divisor);

/* The door remembers the wall that it was, in case it is hidden. */
void site_open_door(struct site *site, struct point at);
void site_hide(struct site *site, struct point at);

/* Puts the stairway on the floor of a room of that suite. False if the region has none. */
bool site_place_stairs(struct site *site, int suite, struct rect region);

/* Whether a hallway here would complete a square of four hallway spaces. */
bool site_would_widen_hallway(const struct site *site, struct point at);
/* How many hallway spaces touch this one only by a corner, which looks like a way and is none. The last is `corner`. */
int site_count_loose_corners(const struct site *site, struct point at, enum direction *corner);

/* Digs a maze with one way between any two places. It fills an area whose sides are odd. */
void site_dig_maze(struct site *site, struct rect area);
