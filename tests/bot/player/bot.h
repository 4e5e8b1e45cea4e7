/* A player of Yendor, who sees what a person sees: a Screen in, a chord out. */
#pragma once

#include "common/chord.h"
#include "common/screen/screen.h"

struct bot;

/* A lazy one only explores, presses Tab, rests, eats and takes stairs. */
struct bot *bot_new(bool lazy);
void bot_free(struct bot *bot);

/* The next key. The bot must be shown the Screen after every key, with its changes since the last one still marked. */
struct chord bot_choose(struct bot *bot, const struct screen *screen);
/* The name of the goal that the last key served. */
const char *bot_goal(const struct bot *bot);

/* Whether a hero of a party has nothing to do until a friend has moved. */
bool bot_is_idle(const struct screen *screen);
