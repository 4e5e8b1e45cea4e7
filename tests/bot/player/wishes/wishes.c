#include "tests/bot/player/wishes/wishes.h"

#include "common/memory.h"

/* Most pressing first. */
static const struct {
    const char *name;
    bool (*act)(struct bot *bot);
} wishes[] = {
    {"flee", wish_to_flee},
    {"escape", wish_to_escape},
    {"heal", wish_to_heal},
    {"even the odds", wish_to_even_the_odds},
    {"gamble", wish_to_gamble},
    {"spare the armour", wish_to_spare_the_armour},
    {"shoot", wish_to_shoot},
    {"wield", wish_to_wield},
    {"strike", wish_to_strike},
    {"strike the unseen", wish_to_strike_the_unseen},
    {"make way", wish_to_make_way},
    {"eat", wish_to_eat},
    {"stand ground", wish_to_stand_ground},
    {"get past", wish_to_get_past},
    {"be cured", wish_to_be_cured},
    {"wait it out", wish_to_wait_it_out},
    {"hunt", wish_to_hunt},
    {"rest", wish_to_rest},
    {"wear", wish_to_wear},
    {"put on a ring", wish_to_put_on_a_ring},
    {"improve", wish_to_improve},
    {"experiment", wish_to_experiment},
    {"travel light", wish_to_travel_light},
    {"take the Amulet", wish_to_take_the_amulet},
    {"take the stairs", wish_to_take_the_stairs},
    {"explore", wish_to_explore},
    {"search", wish_to_search},
};

const char *wishes_grant(struct bot *bot)
{
    for (size_t i = 0; i < COUNT_OF(wishes); i++)
        if (wishes[i].act(bot))
            return wishes[i].name;
    mind_type(bot, "s");
    return "pass the time";
}

const char *wishes_stairs_key(const struct bot *bot)
{
    if (mind_is(bot, STATE_AMULET))
        return "<lt>";
    return bot->vitals.depth < BOTTOM_DEPTH ? ">" : NULL;
}
