/* Looks over levels as a stranger would: from their spaces alone, sharing no code with what built them. */
#pragma once

#include "dungeon/stepper.h"
#include "tests/support/test.h"

/* In ASCII, a line a row. It lasts until the test ends. */
const char *level_picture(const struct level *level);

/* Fails the test, with a picture of the level. */
#define CHECK(level, condition) ((condition) ? (void)0 : FAIL("%s\n%s", #condition, level_picture(level)))

static inline enum terrain terrain_at(const struct level *level, struct point at)
{
    return level_contains(level, at) ? level_space(level, at)->terrain : TERRAIN_ROCK;
}

bool levels_equal(const struct level *a, const struct level *b);

/* There is one stairway, in a room, and every walkable space can be reached from it. */
void inspect_reach(const struct level *level);
/* Floors are walled in, each wall's ends meet other walls, and each door is in a straight wall between two ways. */
void inspect_walls(const struct level *level);

/* Steps through one level of a plan of suites, and checks that stepping equals running at once, that finished suites
 * are sticky, that each is all one piece, that only the plan's links join them, and inspect_reach. With `closely` it
 * also checks the walls, and the doors in shared ones. An exact plan gets the first check, and inspect_walk. */
void inspect_stepping(const struct dungeon *dungeon, uint64_t seed, int depth, bool closely);

/* For a level whose things the builder has placed. Walks it from the start, picking up keys and shunning traps and
 * chasms, and checks that this comes to every space and thing, and that no teleport on the way could strand a hero. */
void inspect_walk(const struct level *level);

/* These last until the test ends. The plan must be a good one. */
const struct dungeon *builtin_dungeon(const char *name);
const struct dungeon *dungeon_of(const char *plan_text);
struct level *level_of(const char *plan_text, uint64_t seed, int depth);
