/* The classic level: up to nine rectangular rooms, one to a region, and the hallways that grow between them. */
#pragma once

#include "dungeon/building/site.h"

enum {
    CLASSIC_WIDTH = 80,
    CLASSIC_HEIGHT = 25,
    CLASSIC_REGIONS_ACROSS = 3,
    CLASSIC_REGION_COUNT = 9,
    CLASSIC_STEP_COUNT = 8,
};

struct classic_region {
    struct rect area; /* What its room or maze may cover. */
    bool has_room;
    int room;
};

struct classic_exit {
    int region;
    enum direction facing;
    struct point doorstep; /* The first space of its hallway. */
};

/* What the steps hand on to each other. Zeroed is ready for the first. */
struct classic {
    struct classic_region regions[CLASSIC_REGION_COUNT];
    struct classic_exit exits[4 * CLASSIC_REGION_COUNT];
    int exit_count;
};

struct classic_step {
    const char *name;
    /* False if the level has to be started again. */
    bool (*run)(struct site *site, struct classic *classic);
};
extern const struct classic_step classic_steps[CLASSIC_STEP_COUNT];

/* The steps that hallways.c holds. */
bool classic_open_exits(struct site *site, struct classic *classic);
bool classic_grow_hallways(struct site *site, struct classic *classic);
bool classic_link_parts(struct site *site, struct classic *classic);
