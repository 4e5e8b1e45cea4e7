/* A dungeon: a name, and the plan that builds the level at each depth. It never changes once loaded. */
#pragma once

#include "common/text.h"
#include "dungeon/level.h"

struct dungeon;
struct plan;

enum { DUNGEON_MAX_SOURCE_SIZE = 64 * 1024 };

/* How a plan's words for monsters and items are checked, since only the game knows them. Given a lower-case name of
 * that type, `knows` says whether there is such a kind, and if not, sets `nearest` to the likeliest one. */
struct vocabulary {
    bool (*knows)(enum population_type type, const char *name, char nearest[POPULATION_NAME_SIZE]);
    /* Of an item that it knows: what it cannot have ("a plus", "a curse", "a count") and is given, or NULL. */
    const char *(*objects_to)(const struct thing *item);
};

/* The built-in dungeons' names, "classic" first; NULL past the last. */
const char *dungeon_builtin_name(int index);
/* NULL if none has that name. The caller frees it. */
struct dungeon *dungeon_builtin(const char *name);

/* Reads a plan file's text. `file` is only for the problem's "FILE:LINE: ...". A NULL vocabulary allows any word. */
struct dungeon *dungeon_parse(const char *name, const char *file, struct bytes text,
                              const struct vocabulary *vocabulary, struct problem *problem);
/* Proves that every depth can be built, which takes longer than reading. Do it once, before offering a dungeon. */
bool dungeon_verify(const struct dungeon *dungeon, struct problem *problem);
/* Tells `warn` of each line that is in doubt or cannot be followed in full, as "FILE:LINE: ...". */
void dungeon_warn(const struct dungeon *dungeon, void (*warn)(void *context, const char *text), void *context);
void dungeon_free(struct dungeon *dungeon);

const char *dungeon_name(const struct dungeon *dungeon);
/* One line of plain text, for a menu. It may be empty. */
const char *dungeon_description(const struct dungeon *dungeon);
/* The text that dungeon_parse makes this dungeon from, for a save to keep. Built-in ones have one too. */
struct bytes dungeon_source(const struct dungeon *dungeon);
/* The same for two texts that differ only in comments, blanks, case, line endings or description. */
int64_t dungeon_edition(const struct dungeon *dungeon);

/* The depth of the Amulet. */
int dungeon_length(const struct dungeon *dungeon);
/* Where the stairs lead up to from a depth; 0 is the way out. */
int dungeon_depth_above(const struct dungeon *dungeon, int depth);
/* What a hero starts with. Returns how many things; 0 for the classic kit. */
int dungeon_kit(const struct dungeon *dungeon, const struct thing **kit);
/* For a level that it has built. */
const struct level_rules *dungeon_rules(const struct dungeon *dungeon, const struct level *level);

/* A variant is 0 but for a wizard's other levels at the same depth, plus this for a hero who has the Amulet. */
enum { VARIANT_CLIMBING = 1 << 30 };
/* Whether that makes any difference at this depth. */
bool dungeon_has_climbing_plan(const struct dungeon *dungeon, int depth);

/* The terrain of one level, which depends on the arguments alone. Never fails for a verified dungeon, which must
 * outlive the level. */
struct level *dungeon_build(const struct dungeon *dungeon, uint64_t seed, int depth, int variant);
/* The plan that builds it. */
const struct plan *dungeon_plan(const struct dungeon *dungeon, uint64_t seed, int depth, int variant);
/* In the order of the file; NULL past the last. */
const struct plan *dungeon_plan_at(const struct dungeon *dungeon, int index);
