/* What one key did: the rules write it and the view reads it. The next key starts it afresh, so it is never saved. */
#pragma once

#include "game/game.h"

enum { MOST_STALE_AREAS = 6, MOST_TURNS_OF_A_KEY = 255 };

/* All that the status line is made from. */
struct gauges {
    int64_t gold;
    int depth, hit_points, max_hit_points, strength, lost_strength, armour, level, experience;
    unsigned conditions;
    int hunger;
    bool gripped, has_amulet;
};

struct scratch {
    enum game_reply reply;
    int turns;
    unsigned hero_conditions; /* As the turn began. */

    /* For commands that take many turns. */
    bool disturbed;
    bool sighted; /* Something new came into view, at `sighting`. */
    struct point sighting;
    int foe; /* One more than the index of the monster being fought, or 0. */
    bool foe_is_acting;

    /* What the view has to draw again. */
    bool all_stale, items_stale, status_stale, input_stale;
    int stale_count;
    struct rect stale[MOST_STALE_AREAS];
    struct gauges gauges; /* Before the key. */

    int new_messages;
    struct trail_mark *trail;
    int trail_length;
    const char *milestone;
};

/* Starts a key. */
void scratch_reset(struct game *game);
/* Notes that these spaces may look different now. */
void scratch_touch(struct game *game, struct rect area);
void scratch_touch_space(struct game *game, struct point at);
void scratch_add_trail(struct game *game, struct point at, struct glyph glyph);

/* Stops whatever is being repeated, unless this is the doing of the foe that the hero means to fight. */
void scratch_note_attack(struct game *game);
/* Notes the first new thing to come into view. */
void scratch_note_sighting(struct game *game, struct point at);
