/* What is on a level: things as a wizard's game draws them, with the names that the plan gives them. */
#pragma once

#include "dungeon/plan.h"
#include "game/game.h"

enum { LEGEND_TEXT_SIZE = 400 };

/* In the order in which a legend lists them. */
enum legend_category {
    LEGEND_START,
    LEGEND_BOSS,
    LEGEND_AMULET,
    LEGEND_REWARD,
    LEGEND_KEY,
    LEGEND_LOCK,
    LEGEND_SIGN,
    LEGEND_MONSTER,
    LEGEND_ITEM,
    LEGEND_GOLD,
    LEGEND_TRAP,
    LEGEND_CATEGORY_COUNT
};
extern const char *const legend_category_names[LEGEND_CATEGORY_COUNT];

struct legend_entry {
    struct point at;
    struct glyph glyph;
    enum legend_category category;
    char text[LEGEND_TEXT_SIZE];
    int alike; /* How many have this text, for the first of them; 0 for the rest. */
};

struct legend {
    struct legend_entry *entries;
    int count;
};

/* For a designer's game on the level that the plan builds, which must be the seed's at that depth. */
struct game *legend_start_game(const struct dungeon *dungeon, const struct plan *plan, uint64_t seed, int depth);
/* Of that level, whole. */
struct legend legend_make(const struct dungeon *dungeon, const struct plan *plan, uint64_t seed,
                          const struct level *level);
void legend_free(struct legend *legend);

/* NULL if there is nothing there. */
const struct legend_entry *legend_find(const struct legend *legend, struct point at);
/* Adds what follows the glyph on an entry's line: its place or else their number, and its text. */
void legend_add_line(struct buffer *out, const struct legend_entry *entry);
