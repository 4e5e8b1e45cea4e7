/* A plan: the list of steps that builds a level. Plan files are read into these, and the stepper runs them. */
#pragma once

#include "common/buffer.h"
#include "dungeon/level.h"

enum {
    PLAN_MAX_STEPS = 400,
    PLAN_MAX_ROOMS = 100,
    PLAN_MAX_SUITES = 32,
    PLAN_NAME_SIZE = 41,
    SUITE_NAME_SIZE = 25,
    STEP_NAME_SIZE = 80,
};

/* Each has a row in suites/shape.c. */
enum shape_kind {
    SHAPE_RECTANGLE,
    SHAPE_DIAMOND,
    SHAPE_ROUND,
    SHAPE_CAVE,
    SHAPE_DIAMOND_IN_ROUND,
    SHAPE_MAZE,
    SHAPE_COUNT
};
enum lighting { LIGHTING_BY_DEPTH, LIGHTING_LIT, LIGHTING_DARK };
enum placement { PLACEMENT_ANY, PLACEMENT_APART, PLACEMENT_ADJOINING, PLACEMENT_CENTRED };

struct size {
    int width, height;
};

/* What a plan asks of one room. Sizes include the walls. */
struct room_order {
    enum shape_kind shape;
    struct size least, most;
    enum lighting lighting;
    enum placement placement;
};

enum step_kind {
    STEP_CLASSIC,
    STEP_REGION,
    STEP_SUITE,
    STEP_ROOM,
    STEP_FLOORING,
    STEP_POPULATION,
    STEP_FINISH,
    STEP_LINK,
    STEP_STAIRS,
    STEP_START,
};

struct step {
    enum step_kind kind;
    char name[STEP_NAME_SIZE];
    int line;           /* Of the plan file; 0 in the classic plan that serves depths which the file leaves out. */
    struct rect region; /* The step changes nothing outside it. */
    int suite;          /* The one that it builds, links from, or puts something in. */
    union {
        int classic_step;
        struct room_order room;
        struct glyph flooring;
        struct {
            int suite;
            bool hidden;
        } link_to;
    };
};

struct suite_plan {
    char name[SUITE_NAME_SIZE];
    int line;
    bool has_floor; /* A maze has none. */
    struct population population;
};

struct plan {
    char name[PLAN_NAME_SIZE];
    int line;
    struct size size;
    struct step *steps;
    int step_count;
    struct suite_plan *suites; /* A level's suite N is suites[N - 1]. */
    int suite_count;
};

enum { DESCRIPTION_SIZE = 121 };

/* What a plan file says. */
struct plan_book {
    char description[DESCRIPTION_SIZE];
    struct plan plans[DUNGEON_DEPTH];
    int plan_count;
    const struct plan *by_depth[DUNGEON_DEPTH + 1];
    struct buffer warnings; /* A line for each, as "FILE:LINE: ...". */
};
