/* A game of Rogue, as its host sees it: a value that takes chords and is drawn on a Screen.
 *
 * The same setup and the same inputs give the same game on every platform. */
#pragma once

#include "common/chord.h"
#include "common/screen/screen.h"
#include "dungeon/dungeon.h"
#include "game/model/public.h"

/* Raised whenever the same keys could play out differently, since a journal is good only under its own rules. */
enum { GAME_RULES_VERSION = 2 };

struct game_setup {
    const struct dungeon *dungeon; /* Must outlive the game. */
    const char *name;
    uint64_t seed;
    unsigned options;
    bool wizard;
    bool withhold_seed; /* Not shown at the end, as in a daily game. */
    bool has_amulet;    /* From the start, for a designer trying the way up. */
    bool gives_hints;   /* For a player's first game. */
    int depth;          /* Where to start, for a designer trying a plan; 0 for the top. */
};

struct game;

struct game *game_new(const struct game_setup *setup);
void game_free(struct game *game);

/* Takes one key, and raises the step by one. A void key does nothing else. */
enum game_reply game_press(struct game *game, struct chord chord, bool is_void);
/* Whether a key pressed while step `seen` was on the screen came too early to answer an alarm. */
bool game_voids(const struct game *game, uint64_t seen);
/* Whether a key that a person presses now is to be marked `is_cautious`. */
bool game_calls_for_caution(const struct game *game);
/* Ends a game that is going on as if its player had quit. It counts as a step. */
void game_abandon(struct game *game);

/* HOST_COMMAND_NONE whenever a prompt, panel or count is waiting for a key. */
enum host_command game_host_command(const struct game *game, struct chord chord);

/* Resets the Screen and draws all of it. */
void game_draw(const struct game *game, struct screen *screen);
/* Brings the Screen of the step before up to date, at the cost of what the last key can have changed. */
void game_redraw(const struct game *game, struct screen *screen);

/* What the hero knows of one space, for a pointer that rests on it. */
struct game_description {
    char text[256];
    struct panel *card; /* The caller's to free; may be NULL. */
    int route_length;
    struct point route[255]; /* The steps that a click would take, if nothing got in the way. */
};
/* False for a place outside the map. */
bool game_describe(const struct game *game, struct point at, bool with_route, struct game_description *out);

/* What lobbies, score tables and logs tell of a game. */
struct game_summary {
    uint32_t step;
    int turns;
    int depth, deepest;
    int hit_points, max_hit_points;
    int experience_level;
    int64_t gold;
    unsigned options;
    bool got_amulet, has_eaten;
    struct ending ending; /* Its seed is withheld as on the Screen. */
};
void game_summarize(const struct game *game, struct game_summary *out);

/* What the last key achieved, to follow the player's name ("found the Amulet of Yendor"), or NULL. */
const char *game_milestone(const struct game *game);

/* The names of monsters and items that plan files may use. */
extern const struct vocabulary game_vocabulary;
