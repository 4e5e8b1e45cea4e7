/* What the bot wants. A goal that can be acted on sets the keys to type, and returns true. */
#pragma once

#include "tests/bot/player/state.h"

/* Acts on the most pressing goal that can be, and returns its name. */
const char *goals_pursue(struct bot *bot);

/* fighting.c */
bool try_to_escape(struct bot *bot);
bool try_to_heal(struct bot *bot);
bool try_to_even_the_odds(struct bot *bot);
bool try_to_flee(struct bot *bot);
bool try_to_gamble(struct bot *bot);
bool try_to_spare_the_armour(struct bot *bot);
bool try_to_shoot(struct bot *bot);
bool try_to_strike(struct bot *bot);
bool try_to_strike_the_unseen(struct bot *bot);
bool try_to_make_way(struct bot *bot);
bool try_to_stand_ground(struct bot *bot);
bool try_to_hunt(struct bot *bot);

/* upkeep.c */
bool try_to_eat(struct bot *bot);
bool try_to_wield(struct bot *bot);
bool try_to_wear(struct bot *bot);
bool try_to_put_on_a_ring(struct bot *bot);
bool try_to_be_cured(struct bot *bot);
bool try_to_rest(struct bot *bot);
bool try_to_improve(struct bot *bot);
bool try_to_experiment(struct bot *bot);
bool try_to_travel_light(struct bot *bot);

/* moving.c */
bool try_to_get_past(struct bot *bot);
bool try_to_wait_it_out(struct bot *bot);
bool try_to_take_the_amulet(struct bot *bot);
bool try_to_take_the_stairs(struct bot *bot);
bool try_to_explore(struct bot *bot);

/* searching.c */
bool try_to_search(struct bot *bot);

enum { BOTTOM_DEPTH = 26 };

/* The key for the stairs that lead onward; NULL on the bottom level, until it has the Amulet. */
const char *goals_stairs_key(const struct bot *bot);
