#include "game/commands/travel.h"

#include "game/characters/hero.h"
#include "game/characters/monster.h"
#include "game/commands/walk.h"
#include "game/ending.h"
#include "game/items/floor.h"
#include "game/items/pack.h"
#include "game/turn.h"
#include "game/world/arrival.h"
#include "game/world/distance.h"
#include "game/world/map.h"
#include "game/world/sight.h"

/* Once a key's searches for a way have covered this many spaces, it starts no other. */
enum { MOST_SPACES_SURVEYED = DISTANCE_MOST_SPACES };

struct journey {
    struct game *game;
    bool (*is_goal)(const struct journey *journey, struct point at);
    struct point spot;
    int surveyed;

    struct point goal;
    int length;
    uint8_t steps[MOST_TURNS_OF_A_KEY]; /* The first directions of the way there. */
    struct distance_map map;
};

enum journey_end { JOURNEY_STOPPED, JOURNEY_NO_WAY };

static bool is_known_trap(const struct game *game, struct point at)
{
    return map_terrain(game->level, at) == TERRAIN_TRAP && !character_is(&game->hero, CONDITION_LEVITATING);
}

static bool is_in_the_way(const struct game *game, struct point at)
{
    return is_known_trap(game, at) || sight_monster_at(game, at);
}

static bool is_spot(const struct journey *journey, struct point at)
{
    return point_equal(at, journey->spot);
}

static bool is_monster(const struct journey *journey, struct point at)
{
    return sight_monster_at(journey->game, at) != NULL;
}

static bool has_wanted_item(const struct game *game, struct point at)
{
    const struct item *item = floor_item_at(game, at);
    return sight_knows_item_at(game, at) && !(item && item->declined) &&
           !character_is(&game->hero, CONDITION_LEVITATING);
}

/* A monster that poses as an item must be passed over just as that item would be. */
static bool could_carry(const struct game *game, struct point at)
{
    const struct item *lying = floor_item_at(game, at);
    struct item item = lying ? *lying : monster_pose(monster_at(game, at));
    return item.category == CATEGORY_GOLD || pack_has_room_for(game, &item);
}

static bool is_left_behind(const struct journey *journey, struct point at)
{
    return has_wanted_item(journey->game, at);
}

static bool is_worth_exploring(const struct journey *journey, struct point at)
{
    const struct game *game = journey->game;
    if (has_wanted_item(game, at) && could_carry(game, at))
        return true;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(at, direction);
        if (level_contains(game->level, next) && !(space_at(game, next)->flags & SPACE_DISCOVERED))
            return true;
    }
    return false;
}

/* Straight steps are preferred, being easier on the eye. */
static enum direction plainest(ways set)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2)
        if (ways_have(set, direction))
            return direction;
    return (enum direction)__builtin_ctz(set);
}

static void trace_back(struct journey *journey)
{
    struct point at = journey->goal;
    int distance = distance_to(&journey->map, at, DISTANCE_MOST_SPACES);
    journey->length = int_min(distance, MOST_TURNS_OF_A_KEY);
    while (distance-- > 0) {
        ways open = map_ways(journey->game->level, at, SPACE_DISCOVERED);
        enum direction back;
        /* The last step back is onto the hero's own space, which a blind hero has not discovered. */
        if (distance > 0)
            back = plainest(distance_best_ways(&journey->map, at, open));
        else
            map_line(at, journey->game->hero.at, &back);
        if (distance < journey->length)
            journey->steps[distance] = (uint8_t)direction_turn(back, 4);
        at = point_step(at, back);
    }
}

/* Finds the nearest goal and the way to it, round traps and monsters if `careful`. */
static bool plan(struct journey *journey, bool careful)
{
    journey->map.passage.is_obstacle = careful ? is_in_the_way : NULL;
    distance_restart(&journey->map, journey->game->hero.at);
    for (int rank = 1; distance_ranked(&journey->map, rank, &journey->goal); rank++) {
        journey->surveyed++;
        /* A monster is struck from outside its space, whatever it stands on. */
        bool is_unsafe = careful && journey->is_goal != is_monster && is_known_trap(journey->game, journey->goal);
        if (journey->is_goal(journey, journey->goal) && !is_unsafe) {
            trace_back(journey);
            return true;
        }
    }
    return false;
}

static void set_out(struct journey *journey, struct game *game, bool (*is_goal)(const struct journey *, struct point))
{
    journey->game = game;
    journey->is_goal = is_goal;
    journey->surveyed = 0;
    distance_start(&journey->map, game, game->hero.at, (struct passage){.needed_flags = SPACE_DISCOVERED});
}

static bool balks_at_trap(struct game *game, struct point next)
{
    if (is_known_trap(game, next))
        say(game, TONE_WARNING, "The only way on is over that trap. The step is yours to take.");
    return is_known_trap(game, next);
}

/* Returns whether the journey can go on. */
static bool take_step(struct game *game, enum direction direction)
{
    struct point next = point_step(game->hero.at, direction);
    const struct character *monster = sight_monster_at(game, next);
    if (monster) {
        say(game, TONE_WARNING, "%s is in the way.", character_name(game, monster).text);
        return false;
    }
    if (balks_at_trap(game, next))
        return false;
    const struct item *item = floor_item_at(game, next);
    bool wanted = item && !item->declined, picks_up = walk_picks_up(game);
    return walk_stride(game, direction, wanted && picks_up) && (picks_up || !wanted) && turn_may_go_on(game) &&
           !game->scratch.sighted;
}

/* Goes from each goal to the next until something stops it. A way is planned once, and again only if its goal lapses.
 */
static enum journey_end go(struct journey *journey, bool one_goal)
{
    struct game *game = journey->game;
    do {
        if (!plan(journey, true) && !plan(journey, false))
            return JOURNEY_NO_WAY;
        for (int i = 0; i < journey->length && journey->is_goal(journey, journey->goal); i++)
            if (!take_step(game, journey->steps[i])) {
                walk_report_sighting(game);
                return JOURNEY_STOPPED;
            }
    } while (!one_goal && journey->surveyed < MOST_SPACES_SURVEYED);
    return JOURNEY_STOPPED;
}

static bool is_too_confused(struct game *game)
{
    if (character_is(&game->hero, CONDITION_CONFUSED))
        say(game, TONE_WARNING, "You are too confused to find your way.");
    return character_is(&game->hero, CONDITION_CONFUSED);
}

bool travel_knows_stairs(const struct game *game)
{
    return space_at(game, game->level->stairs)->flags & SPACE_DISCOVERED;
}

static bool can_reach_stairs(struct journey *journey)
{
    journey->is_goal = is_spot;
    journey->spot = journey->game->level->stairs;
    return point_equal(journey->spot, journey->game->hero.at) || plan(journey, false);
}

void travel_explore(struct game *game, const struct order *order)
{
    (void)order;
    if (character_is(&game->hero, CONDITION_BLIND)) {
        say(game, TONE_WARNING, "You cannot explore what you cannot see.");
        return;
    }
    if (is_too_confused(game) || walk_is_threatened(game) || walk_should_eat_first(game))
        return;
    struct journey journey;
    set_out(&journey, game, is_worth_exploring);
    if (go(&journey, false) == JOURNEY_STOPPED)
        return;

    journey.is_goal = is_left_behind;
    if (game->hero.pack.count == PACK_SIZE && plan(&journey, false))
        say(game, TONE_WARNING, "Your pack is too full for what is still lying about. (d drops.)");
    bool has_amulet = pack_has_amulet(game);
    if (can_reach_stairs(&journey) && (has_amulet || game->level->depth < DUNGEON_DEPTH))
        say(game, TONE_PLAIN, "Nothing left to explore. %c takes you to the stairs.", has_amulet ? '<' : '>');
    else
        say(game, TONE_PLAIN, "Nothing left to explore. Search (10s) at dead ends and along walls.");
}

static void travel(struct game *game, struct point spot)
{
    if (point_equal(spot, game->hero.at) || is_too_confused(game))
        return;
    struct journey journey;
    set_out(&journey, game, is_spot);
    journey.spot = spot;
    if (go(&journey, true) == JOURNEY_NO_WAY)
        say(game, TONE_PLAIN, "You know of no way there.");
}

void travel_to_spot(struct game *game, const struct order *order)
{
    travel(game, order->spot);
}

/* Whether the hero can take the stairs now. One who is not on them sets out for them instead. */
static bool reach_stairs(struct game *game)
{
    if (!point_equal(game->hero.at, game->level->stairs)) {
        if (travel_knows_stairs(game))
            travel(game, game->level->stairs);
        else
            say(game, TONE_PLAIN, "You have not found the stairs yet.");
    } else if (character_is(&game->hero, CONDITION_LEVITATING)) {
        say(game, TONE_PLAIN, "You paddle at the air above the stairs.");
    } else if (hero_gripper(game)) {
        say(game, TONE_WARNING, "You cannot pull free.");
    } else {
        return true;
    }
    return false;
}

static void take_stairs(struct game *game, int depth)
{
    say(game, TONE_PLAIN, "You %s to level %d.", depth > game->level->depth ? "descend" : "climb", depth);
    arrival_at_depth(game, depth);
    turn_spend(game);
}

void travel_descend(struct game *game, const struct order *order)
{
    (void)order;
    if (game->level->depth == DUNGEON_DEPTH)
        say(game, TONE_PLAIN, "There is nothing below this level. The way out is up, with the Amulet.");
    else if (reach_stairs(game))
        take_stairs(game, game->level->depth + 1);
}

void travel_ascend(struct game *game, const struct order *order)
{
    (void)order;
    if (!pack_has_amulet(game))
        say(game, TONE_PLAIN, "The way up opens only to the Amulet of Yendor.");
    else if (!reach_stairs(game))
        return;
    else if (game->level->depth == 1)
        ending_win(game);
    else
        take_stairs(game, game->level->depth - 1);
}

void travel_engage(struct game *game, const struct order *order)
{
    (void)order;
    struct journey journey;
    set_out(&journey, game, is_monster);
    if (!plan(&journey, true) && !plan(&journey, false))
        say(game, TONE_PLAIN, "You see nothing that you can get at.");
    else if (journey.length == 1 || !balks_at_trap(game, point_step(game->hero.at, journey.steps[0])))
        walk_once(game, journey.steps[0], walk_picks_up(game));
}
