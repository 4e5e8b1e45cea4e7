/* A game of Rogue, as its host sees it: a value that takes chords and is drawn on a Screen.
 *
 * The same setup and the same inputs give the same game on every platform.
 *
 * A game has one hero, in seat 0, until others join it. Each has a Screen, and all are redrawn after every step. There
 * is one count of steps, which every key, event and join raises by one, and it is the `step` of every Screen. So a
 * player's `seen` may be many steps old, and voids a key only if that hero has had an alarm since. */
#pragma once

#include "common/chord.h"
#include "common/remains.h"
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
    bool withhold_seed;            /* Not shown at the end, as in a daily game. */
    bool has_amulet;               /* From the start, for a designer trying the way up. */
    bool gives_hints;              /* For a player's first game. */
    int depth;                     /* Where to start, for a designer trying a plan; 0 for the top. */
    const struct remains *remains; /* For its graves: at most one of a depth. */
    int remains_count;
};

struct game;

struct game *game_new(const struct game_setup *setup);
void game_free(struct game *game);

/* Why nobody can join now, as a sentence; NULL if somebody can. */
const char *game_refuses_joining(const struct game *game);
/* Puts a new hero beside the others, and returns the seat. It counts as a step, after which the new hero's Screen needs
 * game_draw. Of the setup it reads `name`, `options` and `gives_hints`. */
int game_join(struct game *game, const struct game_setup *setup);
int game_seats(const struct game *game);
/* A bit for each seat whose hero is off the map until a key or GAME_EVENT_BACK. */
unsigned game_seats_away(const struct game *game);
/* A bit for each seat that keeps a friend waiting in a fight. The rules read no clock: when one has done so for some
 * seconds, the host presses GAME_EVENT_PASS for it. */
unsigned game_seats_awaited(const struct game *game);

/* Takes one key or event, and raises the step by one. A void key does nothing else. The reply is for that seat; the key
 * may have ended the game for the others too, as their Screens then say. */
enum game_reply game_press(struct game *game, int seat, struct chord chord, bool is_void);
/* Whether a key pressed while step `seen` was on the screen came too early to answer an alarm. */
bool game_voids(const struct game *game, int seat, uint64_t seen);
/* Whether a key that a person presses now is to be marked `is_cautious`. */
bool game_calls_for_caution(const struct game *game, int seat);
/* Ends a game that is going on as if its players had all quit. It counts as a step. */
void game_abandon(struct game *game);

/* HOST_COMMAND_NONE whenever a prompt, panel or count is waiting for a key. */
enum host_command game_host_command(const struct game *game, int seat, struct chord chord);

/* Fetches into the cache what a key will need, in four rounds; see memory_warm. */
void game_warm(const struct game *game, int round);

/* Resets the Screen and draws all of it. */
void game_draw(const struct game *game, int seat, struct screen *screen);
/* Brings the Screen of the step before up to date, at the cost of what the last key can have changed. */
void game_redraw(const struct game *game, int seat, struct screen *screen);

/* What the hero knows of one space, for a pointer that rests on it. */
struct game_description {
    char text[256];
    struct panel *card; /* The caller's to free; may be NULL. */
    int route_length;
    struct point route[255]; /* The steps that a click would take, if nothing got in the way. */
};
/* False for a place outside the map. */
bool game_describe(const struct game *game, int seat, struct point at, bool with_route, struct game_description *out);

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
    /* Set when this hero is out for good: all have fallen or won, with one score, or this one has quit. A fallen hero
     * whose friends go on has none. Its seed is withheld as on the Screen. */
    struct ending ending;
};
void game_summarize(const struct game *game, int seat, struct game_summary *out);

/* What the last key achieved, to follow the player's name ("found the Amulet of Yendor"), or NULL. */
const char *game_milestone(const struct game *game, int seat);

/* As game_rename_grave, this changes only words. */
void game_rename_hero(struct game *game, int seat, const char *name);

/* False unless the hero has died, deep enough to be buried. */
bool game_remains(const struct game *game, int seat, struct remains *out);

struct game_grave {
    int64_t game; /* The one that its hero died in; 0 once it is nameless. */
    int depth;
    bool is_reached; /* Its level is. */
};
/* False past the last. */
bool game_grave(const struct game *game, int index, struct game_grave *out);
/* An empty name makes it nameless for good. Only words change, never what a key does, so no journal need hold this. */
void game_rename_grave(struct game *game, int index, const char *name);
/* The game whose replay this key asks for at a grave, or 0. Such a key is not pressed. */
int64_t game_asks_for_replay(const struct game *game, int seat, struct chord chord);

/* The names of monsters and items that plan files may use. */
extern const struct vocabulary game_vocabulary;
