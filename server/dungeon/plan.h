/* A plan: the list of steps that builds a level. Plan files are read into these, and the stepper runs them. */
#pragma once

#include "common/buffer.h"
#include "dungeon/level.h"

enum {
    PLAN_MAX_STEPS = 400,
    PLAN_MAX_ROOMS = 100,
    PLAN_MAX_SUITES = 32,
    PLAN_MAX_WHIMS = 200,
    USE_MAX_PATTERNS = 8,
    BOOK_MAX_PLANS = 64,
    KIT_MAX_ITEMS = 20,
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

enum { DRAWING_SYMBOLS = 128 };

/* A room as its designer drew it, in ASCII. */
struct drawing {
    struct size size;
    char *cells;
    const struct population_group *legend[DRAWING_SYMBOLS];
    bool has_doors; /* It shows where they may be. */
    int poses;      /* How many of the eight ways to mirror and turn it are allowed. The last four are on its side. */
};

/* What a plan asks of one room. Sizes include the walls. */
struct room_order {
    enum shape_kind shape;
    struct size least, most;
    enum lighting lighting;
    enum placement placement;
    struct drawing *drawing; /* In place of the shape, or NULL. */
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
    STEP_STOCK, /* Gives a group its places. */
};

/* Something that is left to the dice, before any building: it holds when its parent does, and its die falls in a range.
 * A plan's whims are numbered from 1, and whim 0 always holds. */
struct whim {
    enum { WHIM_SUITE, WHIM_ROOM, WHIM_PATTERN } kind;
    int die; /* The number of the first whim that uses it. */
    int sides, least, most;
    int parent;
};

struct step {
    enum step_kind kind;
    char name[STEP_NAME_SIZE];
    int line;           /* Of the plan file; 0 in the classic plan that serves depths which the file leaves out. */
    struct rect region; /* The step changes nothing outside it. */
    int suite;          /* The one that it builds, links from, or puts something in. */
    int whim;           /* It is passed over unless this holds. */
    int batch;          /* Which statement a room comes from; for a group, whose rooms each get it, or 0. */
    union {
        const struct population_group *group;
        int classic_step;
        struct room_order room;
        struct glyph flooring;
        struct {
            int suite;
            bool hidden;
            enum terrain lock; /* Of the far door, or 0. */
        } link_to;
    };
};

struct suite_plan {
    char name[SUITE_NAME_SIZE];
    int line;
    bool has_floor;  /* A maze has none. */
    bool is_stocked; /* By the plan, and so not by the classic rules. */
    int whim;
    unsigned keys; /* A bit for each lock whose key is sure to be here. */
    struct population population;
};

struct plan {
    char name[PLAN_NAME_SIZE];
    int line, number;
    struct size size;
    uint32_t depths; /* A bit for each that it serves. */
    bool is_for_climbing;
    /* It uses more than the first form of the language, so the builder places all its things, or fails. */
    bool is_exact;
    int length, top_difficulty, bottom_difficulty; /* The last two are 0 if each depth plays as itself. */
    int fall_line, amulet_line;                    /* Where it first has a way to fall, and the Amulet; or 0. */
    struct level_rules rules;

    struct step *steps;
    int step_count;
    struct suite_plan *suites; /* A level's suite N is suites[N - 1]. */
    int suite_count;
    struct whim *whims; /* Whim N is whims[N - 1]. */
    int whim_count;
};

static inline bool plan_serves(const struct plan *plan, int depth)
{
    return plan->depths >> depth & 1;
}

/* It has at least one. */
static inline int plan_first_depth(const struct plan *plan)
{
    return __builtin_ctz(plan->depths);
}

enum { DESCRIPTION_SIZE = 121 };

/* What a plan file says. */
struct plan_book {
    char description[DESCRIPTION_SIZE];
    uint64_t edition;
    int length;
    uint32_t climb; /* A bit for each depth that the way up passes through. */
    struct thing kit[KIT_MAX_ITEMS];
    int kit_count;
    struct plan *plans[BOOK_MAX_PLANS + 1];
    int plan_count;
    void **blocks; /* The groups and drawings that its plans point to. */
    int block_count;
    struct buffer warnings; /* A line for each, as "FILE:LINE: ...". */
};
