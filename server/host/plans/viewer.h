/* The plan viewer: a designer steps through a level as it is built, rerolls it, reloads its file and plays it.
 *
 * Like a game, it is a value that takes chords and is drawn on a Screen. It reads files by path, so only a private
 * server should offer it. */
#pragma once

#include "common/chord.h"
#include "common/screen/screen.h"

struct plan_viewer;

/* Opens a built-in dungeon or a plan file, and shows its first level whole. NULL if the plan has a mistake. */
struct plan_viewer *plan_viewer_new(const char *name_or_path, uint64_t seed, struct problem *problem);
void plan_viewer_free(struct plan_viewer *viewer);

enum plan_viewer_reply { PLAN_VIEWER_GOES_ON, PLAN_VIEWER_LEAVES };

/* Takes one key, and raises the step by one. */
enum plan_viewer_reply plan_viewer_press(struct plan_viewer *viewer, struct chord chord);
/* Reloads the file if it has changed and no game is on, and says whether it did. The step stays. */
bool plan_viewer_follow_file(struct plan_viewer *viewer);
/* Brings any Screen up to date. It is reset when the level's size changes, at a reload, and when play begins or ends.
 */
void plan_viewer_draw(struct plan_viewer *viewer, struct screen *screen);
