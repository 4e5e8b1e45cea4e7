/* Games for tests: drawn as text or begun from a seed, played by keys and read from the Screen.
 *
 * After every key a scene checks the game's invariants, and that redrawing gave what drawing afresh gives. */
#pragma once

#include "game/game.h"
#include "game/model/state.h"
#include "tests/support/test.h"

/* Lasts until the test ends. */
struct scene {
    struct game *game;
    struct screen screen;
    struct hero *hero;
    struct character *body; /* The hero's. */
    enum game_reply reply;  /* To the last key. */
    struct buffer said;     /* The messages of the last scene_press, a line each. */
};

/* Builds a level from a picture in the ASCII glyphs, with capital letters for calm monsters (the first kind that has
 * the letter), and also:
 *   _  dark floor (one makes its whole room dark)     ^  a hidden trap
 *   &  a hidden door                                  ~  a hidden hallway
 * A thing stands on floor if a straight step leads to floor, or none leads to hallway or a door; otherwise on hallway.
 * The hero has the usual pack, a to e, and no wanderer ever comes. */
struct scene *scene_build(const char *picture);
/* The same with other dice, for what happens only sometimes. */
struct scene *scene_build_seeded(const char *picture, int seed);
/* A game in the dungeon that this plan file describes. */
struct scene *scene_planned(const char *plan, struct game_setup setup);
/* A built-in one, which is kept for all tests. */
const struct dungeon *scene_dungeon(const char *name);
/* A real game. The setup's name and dungeon are filled in. */
struct scene *scene_start(const char *dungeon, struct game_setup setup);

/* Keys as chord_take reads them. */
void scene_press(struct scene *scene, const char *keys);
void scene_press_chord(struct scene *scene, struct chord chord);
/* Presses them until a message has `news` in it, mending the hero between times. Fails if none ever has. */
void scene_press_until(struct scene *scene, const char *keys, const char *news);
/* For after a test has changed the game by hand. */
void scene_refresh(struct scene *scene);

/* Puts a plain item of the named kind in the pack. */
struct item *scene_give(struct scene *scene, const char *name);
/* Gives one, and presses `command`, its letter and `more`. */
void scene_use(struct scene *scene, char command, const char *name, const char *more);
struct item *scene_lay(struct scene *scene, const char *name, int x, int y);
bool scene_knows(const struct scene *scene, const char *name);
/* The first with that letter, or NULL. */
struct character *scene_find(const struct scene *scene, char letter);
/* The same, but it must be there. */
struct character *scene_monster(const struct scene *scene, char letter);
/* Gives a character more hit points than a test can use. */
void scene_toughen(struct scene *scene, struct character *who);
/* Makes a monster stay where it is and do nothing, for as long as a test lasts. */
struct character *scene_dummy(struct scene *scene, char letter);
/* Holds off blows: the hero's armour becomes as good, or as bad, as can be. */
void scene_set_armour(struct scene *scene, int plus);

/* What the Screen shows, in ASCII. */
const char *scene_said(struct scene *scene);
const char *scene_map(const struct scene *scene);
const char *scene_status(const struct scene *scene);
const char *scene_panel(const struct scene *scene);
const char *scene_prompt(const struct scene *scene);
char scene_glyph(const struct scene *scene, int x, int y);
int scene_style(const struct scene *scene, int x, int y);

#define assert_map(scene, picture) assert_string_equal(test_format("\n%s", scene_map(scene)), "\n" picture)
#define assert_said(scene, part) assert_contains(scene_said(scene), part)
#define assert_silent(scene) assert_string_equal(scene_said(scene), "")
#define assert_at(who, wanted_x, wanted_y)                                                                             \
    assert_string_equal(test_format("%d,%d", (who)->at.x, (who)->at.y), test_format("%d,%d", wanted_x, wanted_y))
#define assert_between(value, least, most) assert_in_range(value, least, most)
