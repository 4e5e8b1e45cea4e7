/* The build steps of a designed level: rooms, the suites that they are finished into, and links between those.
 *
 * Two rules keep suites apart and sticky. Nothing is built next to an earlier suite, and no hallway is dug next to
 * another, so a way between two suites exists only where a link has opened its doors. */
#pragma once

#include "dungeon/building/site.h"
#include "dungeon/suites/shape.h"

/* A room or a maze. */
struct part {
    int suite;
    int room;  /* NO_ROOM for a maze. */
    int group; /* Parts that are joined have the same. */
    int first_port, port_count;
    int batch; /* Of its step. */
};

/* Where a hallway could start: a straight piece of a room's outer wall, or the rock beside a maze. */
struct port {
    struct point at;
    enum direction facing;
    int part;
};

/* What is within one space of a space. */
enum {
    NEAR_SUITE_MASK = 0x3f, /* The first suite that built there, or all ones for what no room may adjoin. */
    NEAR_HALLWAY = 0x40,
    NEAR_GOAL = 0x80, /* Only while a hallway is looking for its way. */
};

struct suites {
    uint8_t *near;
    struct shape shape;
    struct part parts[2 * PLAN_MAX_ROOMS]; /* A diamond in a round room is two. */
    int part_count;
    struct port *ports;
    int port_count, port_capacity;

    /* The level as it was when the open suite was begun. */
    struct {
        struct space *spaces;
        uint8_t *near;
        int room_count, part_count, port_count, mark_count;
    } saved;
};

void suites_init(struct suites *suites, struct size size);
void suites_free(struct suites *suites);

void suites_begin(struct site *site, struct suites *suites);
/* Takes back all that has been built since the last suites_begin, for another try. */
void suites_undo(struct site *site, struct suites *suites);

/* Each is false if it finds no place, and may then leave the suite half built. */
bool suites_add_room(struct site *site, struct suites *suites, const struct step *step);
bool suites_finish(struct site *site, struct suites *suites, const struct step *step);
bool suites_link(struct site *site, struct suites *suites, const struct step *step);

/* For the steps' own use. */

static inline uint8_t *suites_near(const struct site *site, const struct suites *suites, struct point at)
{
    return &suites->near[at.y * site->level->width + at.x];
}

/* Tells the spaces around `at` that something is there. */
void suites_mark_near(const struct site *site, struct suites *suites, struct point at, unsigned near);
/* Builds `suites->shape` with its top left corner there. */
void suites_build_shape(struct site *site, struct suites *suites, const struct step *step, struct point corner);
