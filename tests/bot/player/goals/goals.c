#include "tests/bot/player/goals/goals.h"

#include "common/memory.h"

/* Most pressing first. */
static const struct {
    const char *name;
    bool (*act)(struct bot *bot);
} goals[] = {
    {"flee", try_to_flee},
    {"escape", try_to_escape},
    {"heal", try_to_heal},
    {"even the odds", try_to_even_the_odds},
    {"gamble", try_to_gamble},
    {"spare the armour", try_to_spare_the_armour},
    {"shoot", try_to_shoot},
    {"wield", try_to_wield},
    {"strike", try_to_strike},
    {"strike the unseen", try_to_strike_the_unseen},
    {"make way", try_to_make_way},
    {"eat", try_to_eat},
    {"stand ground", try_to_stand_ground},
    {"get past", try_to_get_past},
    {"be cured", try_to_be_cured},
    {"wait it out", try_to_wait_it_out},
    {"hunt", try_to_hunt},
    {"rest", try_to_rest},
    {"wear", try_to_wear},
    {"put on a ring", try_to_put_on_a_ring},
    {"improve", try_to_improve},
    {"experiment", try_to_experiment},
    {"travel light", try_to_travel_light},
    {"take the Amulet", try_to_take_the_amulet},
    {"take the stairs", try_to_take_the_stairs},
    {"explore", try_to_explore},
    {"search", try_to_search},
};

const char *goals_pursue(struct bot *bot)
{
    for (size_t i = 0; i < COUNT_OF(goals); i++)
        if (goals[i].act(bot))
            return goals[i].name;
    bot_type(bot, "s");
    return "pass the time";
}

const char *goals_stairs_key(const struct bot *bot)
{
    if (bot_is(bot, STATE_AMULET))
        return "<lt>";
    return bot->vitals.depth < BOTTOM_DEPTH ? ">" : NULL;
}
