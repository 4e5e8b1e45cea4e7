#include "game/commands/travel.h"

#include "game/commands/guards.h"
#include "game/commands/party.h"
#include "game/commands/walk.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/ending.h"
#include "game/rules/turn.h"
#include "game/rules/world/arrival.h"
#include "game/view/panels.h"

bool travel_step(struct game *game, struct hero *hero, enum direction direction)
{
    struct point next = point_step(hero->body.at, direction);
    const struct character *monster = sight_monster_at(game, hero, next);
    /* A journey to a friend ends beside them, but for one to the stairs. */
    if (hero_friend_at(game, hero, next) && point_equal(next, hero->input.order.spot))
        return false;
    if (guard_hazard(game, hero, next))
        return false;
    if (monster) {
        if (targets_urgency(game, hero, monster) != URGENCY_HARMLESS || !walk_past(game, hero, monster_at(game, next)))
            tell(game, hero, TONE_WARNING, "%s is in the way. (Tab fights.)",
                 naming_character(game, hero, monster).text);
        return false;
    }
    const struct item *item = floor_item_at(game, next);
    bool stops_over_it = item && !item->declined && !walk_picks_up(hero);
    return walk_stride(game, hero, direction, walk_wants_item(game, hero, next)) && !stops_over_it &&
           turn_may_go_on(hero) && !hero->this_key.sighted;
}

bool travel_along(struct game *game, struct hero *hero, const struct route *route)
{
    for (int i = 0; i < route->length && route_is_wanted(route); i++)
        if (!travel_step(game, hero, route->steps[i])) {
            walk_report_sighting(game, hero);
            return false;
        }
    return true;
}

/* A spot to which no way is known is approached, so that one can point into the dark. */
static void travel(struct game *game, struct hero *hero, struct point spot)
{
    if (point_equal(spot, hero->body.at) || guard_confusion(game, hero))
        return;
    struct route route;
    route_start(&route, game, hero);
    do {
        route.spot = spot;
        route.takes_risks = true;
        if (route_plan(&route, GOAL_SPOT))
            continue;
        route.takes_risks = false;
        route.spot = route_nearest_to(&route, spot, false);
        if (point_equal(route.spot, hero->body.at) || !route_plan(&route, GOAL_SPOT)) {
            if (!hero->this_key.has_acted || point_range(spot, hero->body.at) > 1)
                tell(game, hero, TONE_PLAIN, "You know of no way there. (x explores.)");
            return;
        }
    } while (travel_along(game, hero, &route) && !point_equal(spot, hero->body.at) &&
             route.surveyed < MOST_SPACES_SURVEYED);
}

static bool find_place(const struct game *game, const struct hero *hero, uint32_t key, struct point *at)
{
    struct point places[PANELS_MOST_PLACES];
    uint32_t count = (uint32_t)sight_places(game, places, PANELS_MOST_PLACES), seat = key - '1';
    if (key - 'a' < count)
        *at = places[key - 'a'];
    else if (key == '!' && game->marked_by)
        *at = game->marked;
    else if (seat < GAME_MOST_HEROES && party_friends_on_map(game, hero) >> seat & 1)
        *at = game->heroes[seat].body.at;
    else
        return false;
    return true;
}

void travel_to_place(struct game *game, struct hero *hero, struct chord chord)
{
    struct point at;
    if (chord.mods != 0 || !find_place(game, hero, chord.key, &at))
        return;
    hero->input.order = (struct game_order){COMMAND_TRAVEL, .spot = at};
    if (!party_diverts_order(game, hero))
        travel_to_spot(game, hero);
}

void travel_to_spot(struct game *game, struct hero *hero)
{
    travel(game, hero, hero->input.order.spot);
}

/* Whether the hero can take the stairs now. One who is not on them sets out for them instead. */
static bool reach_stairs(struct game *game, struct hero *hero)
{
    if (hero->presence == PRESENCE_ON_STAIRS)
        return true;
    if (!point_equal(hero->body.at, game->level->stairs)) {
        if (sight_knows_stairs(game))
            travel(game, hero, game->level->stairs);
        else
            tell(game, hero, TONE_PLAIN, "You have not found the stairs yet. (x explores.)");
    } else if (character_is(&hero->body, CONDITION_LEVITATING)) {
        tell(game, hero, TONE_PLAIN, "You paddle at the air above the stairs. (Z waits it out.)");
    } else if (hero_gripper(game, hero)) {
        tell(game, hero, TONE_WARNING, "You are held fast. (Tab fights; a step may tear free.)");
    } else {
        return !sight_knows_amulet(game, &(struct point){0}) ||
               !guard_warns(game, hero, WARNING_AMULET,
                            "The Amulet lies on this level! (The same key again leaves it.)");
    }
    return false;
}

static void take_stairs(struct game *game, struct hero *hero, int depth)
{
    tell(game, hero, TONE_PLAIN, "You %s to level %d.", depth > game->level->depth ? "descend" : "climb", depth);
    arrival_at_depth(game, depth);
    turn_spend(game, hero);
}

void travel_descend(struct game *game, struct hero *hero)
{
    if (game_is_at_bottom(game))
        tell(game, hero, TONE_PLAIN, "There is nothing below this level. The way out is up, with the Amulet.");
    else if (reach_stairs(game, hero) && !party_waits_on_stairs(game, hero))
        take_stairs(game, hero, game->level->depth + 1);
}

void travel_ascend(struct game *game, struct hero *hero)
{
    if (!party_has_amulet(game))
        tell(game, hero, TONE_PLAIN, "The way up opens only to the Amulet of Yendor.");
    else if (!reach_stairs(game, hero) || party_waits_on_stairs(game, hero))
        return;
    else if (dungeon_depth_above(game->dungeon, game->level->depth) == 0)
        ending_win(game);
    else
        take_stairs(game, hero, dungeon_depth_above(game->dungeon, game->level->depth));
}
