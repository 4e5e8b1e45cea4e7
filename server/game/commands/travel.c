#include "game/commands/travel.h"

#include "game/commands/walk.h"
#include "game/perception/naming.h"
#include "game/perception/route.h"
#include "game/perception/sight.h"
#include "game/rules/ending.h"
#include "game/rules/turn.h"
#include "game/rules/world/arrival.h"

/* Once a key's searches for a way have covered this many spaces, it starts no other. */
enum { MOST_SPACES_SURVEYED = DISTANCE_MOST_SPACES };

static bool balks_at_trap(struct game *game, struct hero *hero, struct point next)
{
    if (route_is_trapped(game, hero, next))
        tell(game, hero, TONE_WARNING, "The only way on is over that trap. The step is yours to take.");
    return route_is_trapped(game, hero, next);
}

/* Returns whether the journey can go on. */
static bool take_step(struct game *game, struct hero *hero, enum direction direction)
{
    struct point next = point_step(hero->body.at, direction);
    const struct character *monster = sight_monster_at(game, hero, next);
    if (monster) {
        tell(game, hero, TONE_WARNING, "%s is in the way.", naming_character(game, hero, monster).text);
        return false;
    }
    if (balks_at_trap(game, hero, next))
        return false;
    const struct item *item = floor_item_at(game, next);
    bool wanted = item && !item->declined, picks_up = walk_picks_up(hero);
    return walk_stride(game, hero, direction, wanted && picks_up) && (picks_up || !wanted) && turn_may_go_on(hero) &&
           !hero->this_key.sighted;
}

/* Goes from each goal to the next until something stops it, and returns false if that is the want of a way. A way is
 * planned once, and again only if its goal lapses. */
static bool follow(struct game *game, struct hero *hero, struct route *route, enum route_goal goal)
{
    do {
        if (!route_plan(route, goal))
            return false;
        for (int i = 0; i < route->length && route_is_wanted(route); i++)
            if (!take_step(game, hero, route->steps[i])) {
                walk_report_sighting(game, hero);
                return true;
            }
    } while (goal != GOAL_SPOT && route->surveyed < MOST_SPACES_SURVEYED);
    return true;
}

static bool is_too_confused(struct game *game, struct hero *hero)
{
    if (character_is(&hero->body, CONDITION_CONFUSED))
        tell(game, hero, TONE_WARNING, "You are too confused to find your way.");
    return character_is(&hero->body, CONDITION_CONFUSED);
}

void travel_explore(struct game *game, struct hero *hero)
{
    if (character_is(&hero->body, CONDITION_BLIND)) {
        tell(game, hero, TONE_WARNING, "You cannot explore what you cannot see.");
        return;
    }
    if (is_too_confused(game, hero) || walk_is_threatened(game, hero) || walk_should_eat_first(game, hero))
        return;
    struct route route;
    route_start(&route, game, hero);
    if (follow(game, hero, &route, GOAL_UNEXPLORED))
        return;

    if (hero->body.pack.count == PACK_SIZE && route_plan(&route, GOAL_ITEM))
        tell(game, hero, TONE_WARNING, "Your pack is too full for what is still lying about. (d drops.)");
    bool has_amulet = pack_has_amulet(hero);
    route.spot = game->level->stairs;
    bool can_reach_stairs = point_equal(route.spot, hero->body.at) || route_plan(&route, GOAL_SPOT);
    if (can_reach_stairs && (has_amulet || game->level->depth < DUNGEON_DEPTH))
        tell(game, hero, TONE_PLAIN, "Nothing left to explore. %c takes you to the stairs.", has_amulet ? '<' : '>');
    else
        tell(game, hero, TONE_PLAIN, "Nothing left to explore. Search (10s) at dead ends and along walls.");
}

static void travel(struct game *game, struct hero *hero, struct point spot)
{
    if (point_equal(spot, hero->body.at) || is_too_confused(game, hero))
        return;
    struct route route;
    route_start(&route, game, hero);
    route.spot = spot;
    if (!follow(game, hero, &route, GOAL_SPOT))
        tell(game, hero, TONE_PLAIN, "You know of no way there.");
}

void travel_to_spot(struct game *game, struct hero *hero)
{
    travel(game, hero, hero->input.order.spot);
}

/* Whether the hero can take the stairs now. One who is not on them sets out for them instead. */
static bool reach_stairs(struct game *game, struct hero *hero)
{
    if (!point_equal(hero->body.at, game->level->stairs)) {
        if (sight_knows_stairs(game))
            travel(game, hero, game->level->stairs);
        else
            tell(game, hero, TONE_PLAIN, "You have not found the stairs yet.");
    } else if (character_is(&hero->body, CONDITION_LEVITATING)) {
        tell(game, hero, TONE_PLAIN, "You paddle at the air above the stairs.");
    } else if (hero_gripper(game, hero)) {
        tell(game, hero, TONE_WARNING, "You cannot pull free.");
    } else {
        return true;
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
    if (game->level->depth == DUNGEON_DEPTH)
        tell(game, hero, TONE_PLAIN, "There is nothing below this level. The way out is up, with the Amulet.");
    else if (reach_stairs(game, hero))
        take_stairs(game, hero, game->level->depth + 1);
}

void travel_ascend(struct game *game, struct hero *hero)
{
    if (!pack_has_amulet(hero))
        tell(game, hero, TONE_PLAIN, "The way up opens only to the Amulet of Yendor.");
    else if (!reach_stairs(game, hero))
        return;
    else if (game->level->depth == 1)
        ending_win(game, hero);
    else
        take_stairs(game, hero, game->level->depth - 1);
}

void travel_engage(struct game *game, struct hero *hero)
{
    struct route route;
    route_start(&route, game, hero);
    if (!route_plan(&route, GOAL_MONSTER))
        tell(game, hero, TONE_PLAIN, "You see nothing that you can get at.");
    else if (route.length == 1 || !balks_at_trap(game, hero, point_step(hero->body.at, route.steps[0])))
        walk_once(game, hero, route.steps[0], walk_picks_up(hero));
}
