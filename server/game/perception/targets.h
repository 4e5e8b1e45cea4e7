/* Which of the monsters that a hero knows of matter most. Explore, resting, Tab and aiming all ask here, so they agree.
 */
#pragma once

#include "game/model/state.h"

enum urgency {
    URGENCY_THREAT,   /* Hostile, close, and able to strike. */
    URGENCY_HOSTILE,  /* But far off, rooted, or paralysed for now. */
    URGENCY_HARMLESS, /* While it is left alone. */
    URGENCY_NONE      /* Not known of, or only remembered in some other place. */
};

enum urgency targets_urgency(const struct game *game, const struct hero *hero, const struct character *monster);
/* The most pressing: by urgency, those within reach first and the weakest of them, and then by range. NULL if none. */
const struct character *targets_first(const struct game *game, const struct hero *hero);
/* The same, if it is a threat. */
const struct character *targets_threat(const struct game *game, const struct hero *hero);

enum reach { REACH_BLOW, REACH_MISSILE, REACH_ZAP };
/* Whether, as far as the hero knows, that space is in line and nothing is in the way. Friends never are. */
bool targets_line_is_clear(const struct game *game, const struct hero *hero, struct point at, enum reach reach);
/* The same, with a monster there. */
bool targets_can_reach(const struct game *game, const struct hero *hero, struct point at, enum reach reach);
/* The most pressing within that reach. While there is a threat, no other is chosen. NULL if none. */
const struct character *targets_first_in_reach(const struct game *game, const struct hero *hero, enum reach reach);

/* Those that are seen or felt, nearest first. Returns how many. */
int targets_in_view(const struct game *game, const struct hero *hero, const struct character **out, int most);
/* Orders spaces by their range from the hero, and then as one reads. */
int targets_rank(const struct hero *hero, struct point at);
enum { TARGETS_RANKS = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT * LEVEL_MAX_WIDTH };
