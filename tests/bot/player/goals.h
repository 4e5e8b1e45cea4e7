/* What the bot may want. Each goal types its keys and returns true, or returns false if it does not apply now. */
#pragma once

#include "tests/bot/player/state.h"

/* fighting.c */
void fighting_size_up(struct bot *bot);
bool fighting_leave(struct bot *bot);
bool fighting_survive(struct bot *bot);
bool fighting_flee(struct bot *bot);
bool fighting_use_magic(struct bot *bot);
bool fighting_save_armour(struct bot *bot);
bool fighting_find_cover(struct bot *bot);
bool fighting_douse(struct bot *bot);
bool fighting_spill_coals(struct bot *bot);
bool fighting_outpace(struct bot *bot);
bool fighting_shoot(struct bot *bot);
bool fighting_strike(struct bot *bot);
bool fighting_hunt(struct bot *bot);
bool fighting_clear_way(struct bot *bot);

/* upkeep.c */
bool upkeep_eat(struct bot *bot);
bool upkeep_wield(struct bot *bot);
bool upkeep_dress(struct bot *bot);
bool upkeep_choose_rings(struct bot *bot);
bool upkeep_improve(struct bot *bot);
bool upkeep_experiment(struct bot *bot);
bool upkeep_make_room(struct bot *bot);
/* What a scroll of identify is best spent on, or NULL. */
struct thing *upkeep_greatest_mystery(struct bot *bot);

/* moving.c */
bool moving_rest(struct bot *bot);
bool moving_camp(struct bot *bot);
bool moving_fetch_amulet(struct bot *bot);
bool moving_claim_reward(struct bot *bot);
bool moving_explore(struct bot *bot);
bool moving_seek_boss(struct bot *bot);
bool moving_search(struct bot *bot);

/* company.c */
bool company_return(struct bot *bot);
bool company_raise(struct bot *bot);
bool company_help(struct bot *bot);
bool company_share_food(struct bot *bot);
