#include "game/commands/explore.h"

#include "game/commands/guards.h"
#include "game/commands/travel.h"
#include "game/commands/use.h"
#include "game/commands/walk.h"
#include "game/model/party.h"
#include "game/perception/secrets.h"
#include "game/perception/sight.h"
#include "game/rules/turn.h"
#include "game/rules/world/discovery.h"

/* Goes from each goal to the next until something stops it, and returns false if that is the want of a goal. */
static bool uncover(struct game *game, struct hero *hero, struct route *route, bool takes_risks)
{
    route->takes_risks = takes_risks;
    while (route_plan(route, GOAL_UNEXPLORED))
        if (!travel_along(game, hero, route) || route->surveyed >= MOST_SPACES_SURVEYED)
            return true;
    return false;
}

static bool find_place_to_search(struct route *route, bool thorough)
{
    route->takes_risks = false;
    if (secrets_best_place(route, thorough, &route->spot))
        return true;
    route->takes_risks = thorough;
    return thorough && secrets_best_place(route, thorough, &route->spot);
}

/* Returns as uncover does. */
static bool search(struct game *game, struct hero *hero, struct route *route, bool thorough)
{
    for (bool is_first = true; find_place_to_search(route, thorough); is_first = false) {
        if (is_first)
            tell(game, hero, TONE_QUIET, "You search the likeliest places for a hidden way.");
        if (route_plan(route, GOAL_SPOT) && !travel_along(game, hero, route))
            return true;
        for (int left = SEARCHES_TO_MARK; left > 0 && turn_may_go_on(hero); left--) {
            discovery_search(game, hero);
            turn_spend(game, hero);
        }
        if (!turn_may_go_on(hero) || route->surveyed >= MOST_SPACES_SURVEYED) {
            walk_report_sighting(game, hero);
            return true;
        }
    }
    return false;
}

static bool knows_of_offer(const struct game *game, const struct hero *hero)
{
    for (int i = 0; i < game->floor.count; i++)
        if (game->floor.items[i].offer && game->floor.items[i].noticed && !game->floor.items[i].unsure &&
            !(game->floor.items[i].chosen_by & hero_bit(game, hero)))
            return true;
    return false;
}

/* What the hero can do next, when there is no need to look further; NULL if there is. */
static const char *way_on(const struct game *game, const struct hero *hero, struct route *route)
{
    route->takes_risks = true;
    if (game_is_at_bottom(game) && !party_has_amulet(game))
        return sight_knows_amulet(game, &route->spot) &&
                       (point_equal(route->spot, hero->body.at) || route_plan(route, GOAL_SPOT))
                   ? "The Amulet still lies here. (G goes to it.)"
                   : NULL;
    route->spot = game->level->stairs;
    if (!sight_knows_stairs(game) || !(point_equal(route->spot, hero->body.at) || route_plan(route, GOAL_SPOT)))
        return NULL;
    if (knows_of_offer(game, hero))
        return "A reward waits to be chosen. (G goes to one, and ; tells of it.)";
    return party_has_amulet(game) ? "< takes you to the stairs." : "> takes you to the stairs.";
}

static void mention_leavings(struct game *game, struct hero *hero, struct route *route)
{
    route->takes_risks = false;
    if (hero->body.pack.count == PACK_SIZE && !(hero->input.warnings & WARNING_EXPLORED) &&
        route_plan(route, GOAL_ITEM))
        tell(game, hero, TONE_WARNING, "Your pack is too full for what is still lying about. (d drops.)");
}

/* Returns whether the hero stops here. */
static bool report_end(struct game *game, struct hero *hero, struct route *route, const char *advice)
{
    route->takes_risks = true;
    bool has_risks = route_plan(route, GOAL_UNEXPLORED), has_more = has_risks || find_place_to_search(route, false);
    struct phrase text = phrase_of("Nothing %s to explore. %s", has_risks ? "safe is left" : "left", advice);
    mention_leavings(game, hero, route);
    if (!has_more) {
        tell(game, hero, TONE_PLAIN, "%s", text.text);
        return true;
    }
    phrase_add(&text, " (x again %s.)", has_risks ? "goes on" : "searches");
    return guard_warns(game, hero, WARNING_EXPLORED, text.text);
}

void explore_level(struct game *game, struct hero *hero)
{
    if (guard_threat(game, hero) || guard_hunger(game, hero) || guard_confusion(game, hero) ||
        (hero->this_key.is_cautious &&
         guard_warns(game, hero, WARNING_PERIL,
                     "You are too hurt to go looking for trouble. (Z rests; x again goes on.)")))
        return;
    const struct item *underfoot = floor_item_at(game, hero->body.at);
    if (underfoot && walk_picks_up(hero) && route_wants_item(game, hero, hero->body.at) &&
        hero->body.pack.count < PACK_SIZE) {
        use_pick_up(game, hero);
        return;
    }
    struct route route;
    route_start(&route, game, hero);
    if (uncover(game, hero, &route, false))
        return;
    const char *advice = way_on(game, hero, &route);
    bool is_locked_in = !advice && route_plan(&route, GOAL_LOCK);
    if (is_locked_in &&
        guard_warns(game, hero, WARNING_EXPLORED,
                    phrase_of("Nothing left to explore without the %s. Someone may carry it. (x again searches.)",
                              terrain_kinds[route_lock_beside(game, route.end)].key)
                        .text))
        return;
    if ((advice && report_end(game, hero, &route, advice)) || uncover(game, hero, &route, true) ||
        search(game, hero, &route, !advice))
        return;
    mention_leavings(game, hero, &route);
    tell(game, hero, TONE_PLAIN, "Nothing left to explore, and no hidden way. %s",
         advice         ? advice
         : is_locked_in ? "The way on is locked, and someone has the key."
                        : "There is no way on.");
}
