#include "game/commands/walk.h"

#include "game/characters/combat.h"
#include "game/characters/hero.h"
#include "game/characters/monster.h"
#include "game/characters/upkeep.h"
#include "game/items/floor.h"
#include "game/items/naming.h"
#include "game/turn.h"
#include "game/view/appearance.h"
#include "game/view/describe.h"
#include "game/world/map.h"
#include "game/world/sight.h"

enum { CONFUSED_STEP_PERCENT = 80 };

bool walk_picks_up(const struct game *game)
{
    return !(game->options & OPTION_NO_AUTO_PICKUP);
}

static void meet_item(struct game *game, bool pick_up)
{
    struct item *item = floor_item_at(game, game->hero.at);
    if (item && pick_up) {
        floor_pick_up(game, item);
    } else if (item) {
        say(game, TONE_PLAIN, "You stand over %s.", naming_item(game, item).text);
        item->declined = true;
    }
}

static void move_hero(struct game *game, struct point to, bool pick_up)
{
    if (character_is(&game->hero, CONDITION_STUCK)) {
        say(game, TONE_WARNING, "You tug at the bear trap.");
        return;
    }
    character_place(game, &game->hero, to);
    meet_item(game, pick_up);
    trap_spring(game, &game->hero);
}

bool walk_once(struct game *game, enum direction direction, bool pick_up)
{
    ways open = map_ways(game->level, game->hero.at, 0);
    if (open && character_is(&game->hero, CONDITION_CONFUSED) && rng_percent(&game->rng, CONFUSED_STEP_PERCENT))
        direction = ways_pick(&game->rng, open);
    if (!ways_have(open, direction))
        return false;

    struct point to = point_step(game->hero.at, direction);
    struct character *monster = monster_at(game, to), *gripper = hero_gripper(game);
    if (monster) {
        combat_strike(game, &game->hero, monster);
    } else if (gripper) {
        say(game, TONE_WARNING, "You cannot pull free of %s.", character_name(game, gripper).text);
        return false;
    } else {
        move_hero(game, to, pick_up);
    }
    turn_spend(game);
    return true;
}

bool walk_stride(struct game *game, enum direction direction, bool pick_up)
{
    struct point from = game->hero.at;
    int depth = game->level->depth;
    if (!walk_once(game, direction, pick_up) || depth != game->level->depth ||
        !point_equal(game->hero.at, point_step(from, direction)))
        return false;
    scratch_add_trail(game, from, APPEARANCE_OF_HERO);
    return true;
}

bool walk_is_threatened(struct game *game)
{
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = &game->monsters[i];
        if (monster->mind.in_view && monster->mind.aggressive && monster_is_with_hero(game, monster) &&
            sight_covers(game, monster->at) && !monster_kinds[monster->kind].never_moves &&
            !character_is(monster, CONDITION_PARALYSED)) {
            say(game, TONE_WARNING, "Not while %s is after you. (Tab fights.)", character_name(game, monster).text);
            return true;
        }
    }
    return false;
}

bool walk_should_eat_first(struct game *game)
{
    for (int i = 0; upkeep_hunger(game) >= HUNGER_WEAK && i < game->hero.pack.count; i++)
        if (game->hero.pack.items[i].category == CATEGORY_FOOD) {
            say(game, TONE_WARNING, "Not on so empty a stomach, with food in your pack. (e eats.)");
            return true;
        }
    return false;
}

void walk_report_sighting(struct game *game)
{
    struct phrase thing;
    if (game->scratch.sighted && !game_is_over(game) && describe_thing(game, game->scratch.sighting, &thing))
        say(game, sight_monster_at(game, game->scratch.sighting) ? TONE_WARNING : TONE_PLAIN, "You see %s.",
            thing.text);
}

static void step_repeatedly(struct game *game, const struct order *order, bool pick_up)
{
    if (order->count <= 1) {
        walk_once(game, order->direction, pick_up);
        return;
    }
    for (int left = order->count; left > 0 && turn_may_go_on(game); left--) {
        if (left < order->count &&
            map_terrain(game->level, point_step(game->hero.at, order->direction)) == TERRAIN_TRAP)
            break;
        if (!walk_stride(game, order->direction, pick_up))
            break;
    }
    walk_report_sighting(game);
}

void walk_step(struct game *game, const struct order *order)
{
    step_repeatedly(game, order, walk_picks_up(game));
}

void walk_step_over(struct game *game, const struct order *order)
{
    step_repeatedly(game, order, false);
}

/* Where a run goes on from the hero's space, having come that way. False if it stops here. */
static bool run_onward(const struct game *game, enum direction *direction)
{
    enum { STRAIGHT_WAYS = 1 << NORTH | 1 << EAST | 1 << SOUTH | 1 << WEST };
    struct point at = game->hero.at;
    enum terrain terrain = map_terrain(game->level, at);
    ways open = map_ways(game->level, at, SPACE_DISCOVERED) & ~(1U << direction_turn(*direction, 4));

    if (terrain == TERRAIN_HALLWAY) {
        if (__builtin_popcount(open & STRAIGHT_WAYS) != 1)
            return false;
        *direction = (enum direction)__builtin_ctz(open & STRAIGHT_WAYS);
        return true;
    }
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side += 2)
        if (side != *direction && ways_have(open, side) &&
            map_terrain(game->level, point_step(at, side)) == TERRAIN_DOOR)
            return false;
    return terrain == TERRAIN_FLOOR && ways_have(open, *direction) &&
           map_terrain(game->level, point_step(at, *direction)) != TERRAIN_TRAP;
}

void walk_run(struct game *game, const struct order *order)
{
    enum direction direction = order->direction;
    bool more;
    do {
        struct point next = point_step(game->hero.at, direction);
        bool onto_item = level_contains(game->level, next) && floor_item_at(game, next);
        more = walk_stride(game, direction, walk_picks_up(game)) && !onto_item;
    } while (more && turn_may_go_on(game) && !character_is(&game->hero, CONDITION_CONFUSED) &&
             run_onward(game, &direction));
    walk_report_sighting(game);
}

void walk_fight(struct game *game, const struct order *order)
{
    struct point at = point_step(game->hero.at, order->direction);
    const struct character *foe = map_adjacent(game->level, game->hero.at, at) ? sight_monster_at(game, at) : NULL;
    if (!foe) {
        say(game, TONE_PLAIN, "You see nothing within reach there.");
        return;
    }
    int index = (int)(foe - game->monsters);
    game->scratch.foe = index + 1;
    enum direction direction = order->direction;
    while (walk_once(game, direction, walk_picks_up(game)) && turn_may_go_on(game) && !hero_is_in_peril(game)) {
        foe = &game->monsters[index];
        if (!foe->mind.in_view || !map_adjacent(game->level, game->hero.at, foe->at))
            break;
        map_line(game->hero.at, foe->at, &direction);
    }
}

static void wait_repeatedly(struct game *game, int count, bool searching)
{
    for (int left = int_max(count, 1); left > 0 && turn_may_go_on(game); left--) {
        if (searching)
            sight_search(game);
        turn_spend(game);
    }
    if (count > 1)
        walk_report_sighting(game);
}

void walk_search(struct game *game, const struct order *order)
{
    wait_repeatedly(game, order->count, true);
}

void walk_rest(struct game *game, const struct order *order)
{
    wait_repeatedly(game, order->count, false);
}

void walk_recover(struct game *game, const struct order *order)
{
    (void)order;
    const struct character *hero = &game->hero;
    if (hero->hit_points < hero->max_hit_points && (walk_is_threatened(game) || walk_should_eat_first(game)))
        return;
    while (hero->hit_points < hero->max_hit_points && turn_may_go_on(game))
        turn_spend(game);
    if (hero->hit_points == hero->max_hit_points)
        say(game, TONE_PLAIN, "You are as well as you can be.");
    walk_report_sighting(game);
}
