#include "game/commands/engage.h"

#include "game/commands/guards.h"
#include "game/commands/travel.h"
#include "game/commands/use.h"
#include "game/commands/walk.h"
#include "game/model/party.h"
#include "game/perception/arms.h"
#include "game/perception/item_knowledge.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/turn.h"

/* A threat that is next to the hero, and yet more steps away than this, is better met by waiting. */
enum { LONGEST_APPROACH = 5 };

static bool strikes(struct game *game, struct hero *hero, struct point at)
{
    enum direction direction;
    return map_adjacent(game->level, hero->body.at, at) && map_line(hero->body.at, at, &direction) &&
           walk_once(game, hero, direction, walk_picks_up(hero));
}

static bool stands_on_ward(const struct game *game, const struct hero *hero)
{
    struct item item;
    return sight_item_at(game, hero->body.at, &item) && item_kind_is_known(game, &item) &&
           item_kind(&item)->scares_monsters;
}

static bool plan_approach(struct route *route, const struct character *threat)
{
    route->urgency = URGENCY_THREAT;
    bool has_way = route_plan(route, GOAL_MONSTER);
    if (point_range(route->hero->body.at, threat->at) == 1)
        return has_way && route->length <= LONGEST_APPROACH;
    /* It may be an archer beyond a stretch of dark, and never come. */
    if (!has_way)
        route->spot = route_nearest_to(route, threat->at, true);
    return has_way || route_plan(route, GOAL_SPOT);
}

/* Tab never takes a friend's place in a fight. Returns whether the hero waits instead. */
static bool waits_behind_friend(struct game *game, struct hero *hero, const struct route *route)
{
    const struct hero *other = hero_friend_at(game, hero, point_step(hero->body.at, route->steps[0]));
    if (!other || !targets_threat(game, other))
        return false;
    tell(game, hero, TONE_PLAIN, "You wait behind %s. (A step changes places; F fires past; Z stands by.)",
         other->name);
    turn_spend(game, hero);
    return true;
}

static void meet_threat(struct game *game, struct hero *hero, struct route *route, const struct character *threat)
{
    bool has_approach = !stands_on_ward(game, hero) && plan_approach(route, threat);
    if (has_approach && waits_behind_friend(game, hero, route))
        return;
    if (has_approach && !sight_monster_at(game, hero, point_step(hero->body.at, route->steps[0]))) {
        travel_step(game, hero, route->steps[0]);
        return;
    }
    if (!has_approach && monster_powers(threat)->shoot && point_range(hero->body.at, threat->at) > 1 &&
        guard_warns(game, hero, WARNING_SHOT_AT,
                    "It can shoot, and you see no way to it. (F shoots back; do it again to wait.)"))
        return;
    tell(game, hero, TONE_PLAIN, "You let %s come to you.", naming_character(game, hero, threat).text);
    turn_spend(game, hero);
}

void engage_nearest(struct game *game, struct hero *hero)
{
    const struct character *foe = targets_first(game, hero);
    if (foe && hero->this_key.is_cautious) {
        tell(game, hero, TONE_BAD,
             "You are too hurt to fight without thinking. (Step into it, or use f, to fight on.)");
        return;
    }
    if (foe && (guard_brink(game, hero) || strikes(game, hero, foe->at)))
        return;
    struct route route;
    route_start(&route, game, hero);
    if (foe && targets_urgency(game, hero, foe) == URGENCY_THREAT) {
        meet_threat(game, hero, &route, foe);
        return;
    }
    route.takes_risks = foe && !sight_knows_rooted(foe);
    for (route.urgency = URGENCY_HOSTILE; foe && route.urgency < URGENCY_NONE; route.urgency++)
        if (route_plan(&route, GOAL_MONSTER)) {
            struct point next = point_step(hero->body.at, route.steps[0]);
            if (!(sight_monster_at(game, hero, next) && strikes(game, hero, next)) &&
                !waits_behind_friend(game, hero, &route))
                travel_step(game, hero, route.steps[0]);
            return;
        }
    if (foe && sight_knows_rooted(foe))
        tell(game, hero, TONE_PLAIN, "%s cannot come to you, and is best left alone. (F shoots; x explores.)",
             naming_character(game, hero, foe).text);
    else
        tell(game, hero, TONE_PLAIN, "You see nothing that you can get at. (x explores.)");
}

static const char *why_not_fire(const struct hero *hero)
{
    for (int i = 0; i < hero->body.pack.count; i++)
        if (item_kind(&hero->body.pack.items[i])->needs_bow && !arms_bow(hero))
            return "Your arrows need a bow in your hand. (X swaps weapons; w wields.)";
    return "You have nothing to fire. (t throws anything.)";
}

void engage_fire(struct game *game, struct hero *hero)
{
    const struct item *missile = arms_best_missile(hero);
    const struct character *target = targets_first_in_reach(game, hero, REACH_MISSILE);
    const struct character *threat = targets_threat(game, hero);
    if (!missile) {
        tell(game, hero, TONE_PLAIN, "%s", why_not_fire(hero));
    } else if (!target) {
        tell(game, hero, TONE_PLAIN, "%s in line with you. (t throws any way.)",
             threat ? phrase_of("%s is not", naming_character(game, hero, threat).text).text : "Nothing is");
    } else {
        hero->input.order.letter = missile->letter;
        map_line(hero->body.at, target->at, &hero->input.order.direction);
        use_throw(game, hero);
    }
}

static void act_in_place(struct game *game, struct hero *hero)
{
    if (floor_item_at(game, hero->body.at))
        use_pick_up(game, hero);
    else if (!point_equal(hero->body.at, game->level->stairs))
        walk_rest(game, hero);
    else if (party_has_amulet(game))
        travel_ascend(game, hero);
    else
        travel_descend(game, hero);
}

void engage_point(struct game *game, struct hero *hero)
{
    struct point spot = hero->input.order.spot;
    enum direction direction;
    if (sight_monster_at(game, hero, spot) && guard_brink(game, hero))
        return;
    if (point_equal(spot, hero->body.at)) {
        act_in_place(game, hero);
    } else if (map_adjacent(game->level, hero->body.at, spot) && map_line(hero->body.at, spot, &direction)) {
        walk_once(game, hero, direction, walk_wants_item(game, hero, spot));
    } else {
        struct route route;
        route_start(&route, game, hero);
        route.spot = spot;
        /* On the way to a monster, one that bars the way is fought first. */
        struct point next = sight_monster_at(game, hero, spot) && route_plan(&route, GOAL_SPOT)
                                ? point_step(hero->body.at, route.steps[0])
                                : hero->body.at;
        const struct character *blocker = sight_monster_at(game, hero, next);
        if (blocker && targets_urgency(game, hero, blocker) != URGENCY_HARMLESS && strikes(game, hero, next))
            return;
        /* With a fight on, or one to be picked, each step is the player's to take. */
        hero->this_key.disturbed = targets_threat(game, hero) || sight_monster_at(game, hero, spot);
        travel_to_spot(game, hero);
    }
}
