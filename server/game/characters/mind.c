#include "game/characters/mind.h"

#include "common/memory.h"
#include "game/characters/combat.h"
#include "game/characters/monster.h"
#include "game/items/flight.h"
#include "game/items/floor.h"
#include "game/items/rings.h"
#include "game/world/distance.h"
#include "game/world/map.h"

enum {
    PURSUIT_DISTANCE = 12,
    CONFUSED_PERCENT = 50,
    DOOR_PERCENT = 50,
    SHOT_PERCENT = 20,
    SHOT_RANGE = 6,
    REGENERATION_TURNS = 3,
    LEAST_ROUTE = 4,
    LOST_TURNS = 30,
};

/* The distances from the hero, which the monsters share and which nobody works out until one of them asks. */
struct scent {
    bool started;
    struct distance_map map;
};

/* One monster, making up its mind. */
struct thought {
    struct game *game;
    struct character *monster;
    struct scent *scent;
    ways open;    /* To the neighbours that it may enter, the hero's space among them. */
    ways to_hero; /* The one of those that is an attack, if any. */
};

static struct distance_map *distances(const struct thought *thought)
{
    if (!thought->scent->started)
        distance_start(&thought->scent->map, thought->game, thought->game->hero.at, (struct passage){0});
    thought->scent->started = true;
    return &thought->scent->map;
}

static bool is_warded(const struct game *game, struct point at)
{
    const struct item *item = floor_item_at(game, at);
    return item && item_kind(item)->scares_monsters;
}

static void gather_facts(struct thought *thought)
{
    const struct game *game = thought->game;
    const struct character *monster = thought->monster;
    thought->open = thought->to_hero = 0;
    for (ways left = map_ways(game->level, monster->at, 0); left; left &= left - 1) {
        enum direction direction = (enum direction)__builtin_ctz(left);
        struct point at = point_step(monster->at, direction);
        unsigned flags = space_at(game, at)->flags;
        if (flags & SPACE_MONSTER || (flags & SPACE_ITEM && is_warded(game, at)))
            continue;
        thought->open |= 1U << direction;
        if (point_equal(at, game->hero.at))
            thought->to_hero = 1U << direction;
    }
}

/* Each of the choices returns the ways that are equally good, or none to leave it to the next. */

static ways choose_in_confusion(const struct thought *thought)
{
    const struct character *monster = thought->monster;
    bool confused = monster_kinds[monster->kind].always_confused || character_is(monster, CONDITION_CONFUSED) ||
                    character_is(monster, CONDITION_BLIND);
    int chance = confused ? CONFUSED_PERCENT : monster_powers(monster)->erratic_percent;
    return rng_percent(&thought->game->rng, chance) ? thought->open : 0;
}

/* Plans as many steps as can be taken before the hero could be near, so that the level is not flooded every turn. */
static void plan_route(const struct thought *thought, int distance)
{
    struct mind *mind = &thought->monster->mind;
    struct point at = thought->monster->at;
    mind->route_length = int_clamp((distance - PURSUIT_DISTANCE) / 2, LEAST_ROUTE, MIND_ROUTE_SIZE);
    for (int i = mind->route_length - 1; i >= 0; i--) {
        ways best = distance_best_ways(distances(thought), at, map_ways(thought->game->level, at, 0));
        mind->route[i] = (uint8_t)ways_pick(&thought->game->rng, best);
        at = point_step(at, mind->route[i]);
    }
}

static ways choose_to_hunt(const struct thought *thought)
{
    struct mind *mind = &thought->monster->mind;
    if (mind->route_length == 0) {
        const struct level *level = thought->game->level;
        if (point_range(thought->monster->at, thought->game->hero.at) > PURSUIT_DISTANCE)
            memory_warm(level->spaces, (size_t)(level->width * level->height) * sizeof *level->spaces);
        int distance = distance_to(distances(thought), thought->monster->at, DISTANCE_MOST_SPACES);
        if (distance == DISTANCE_FAR) {
            mind->lost_turns = LOST_TURNS;
            return 0;
        }
        if (distance <= PURSUIT_DISTANCE)
            return distance_best_ways(distances(thought), thought->monster->at, thought->open);
        plan_route(thought, distance);
    }
    return thought->open & 1U << mind->route[mind->route_length - 1];
}

static ways choose_to_pursue(const struct thought *thought)
{
    const struct game *game = thought->game;
    struct character *monster = thought->monster;
    if (!monster->mind.aggressive || thought->to_hero)
        return monster->mind.aggressive ? thought->to_hero : 0;

    bool same_room = map_same_room(game->level, monster->at, game->hero.at);
    if (monster->mind.hunting && !same_room && monster->mind.lost_turns == 0)
        return choose_to_hunt(thought);
    int limit = same_room ? DISTANCE_MOST_SPACES : PURSUIT_DISTANCE;
    if (point_range(monster->at, game->hero.at) > limit || distance_to(distances(thought), monster->at, limit) > limit)
        return 0;
    monster->mind.lost_turns = 0;
    return distance_best_ways(distances(thought), monster->at, thought->open);
}

static ways choose_door(const struct thought *thought)
{
    const struct character *monster = thought->monster;
    ways doors = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2)
        if (ways_have(thought->open, direction) &&
            space_at(thought->game, point_step(monster->at, direction))->terrain == TERRAIN_DOOR)
            doors |= 1U << direction;
    if (monster->mind.left_door)
        doors &= ~(1U << direction_turn(monster->mind.heading, 4));
    return doors && rng_percent(&thought->game->rng, DOOR_PERCENT) ? doors : 0;
}

static ways choose_heading(const struct thought *thought)
{
    ways ahead = thought->open & 1U << thought->monster->mind.heading;
    return ahead ? ahead : thought->open;
}

static ways choose_errand(const struct thought *thought, struct point goal)
{
    struct point at = thought->monster->at;
    if (point_equal(at, goal))
        return 0;
    /* The hero's map is borrowed for this, and started afresh if another monster wants it. */
    struct distance_map *map = &thought->scent->map;
    thought->scent->started = false;
    distance_start(map, thought->game, goal, (struct passage){0});
    if (distance_to(map, at, DISTANCE_MOST_SPACES) == DISTANCE_FAR)
        return 0;
    return distance_best_ways(map, at, thought->open & ~thought->to_hero);
}

static bool try_to_shoot(const struct thought *thought)
{
    struct game *game = thought->game;
    struct character *monster = thought->monster;
    enum direction direction;
    if (!monster_powers(monster)->shoot || !monster->mind.aggressive || character_is(monster, CONDITION_BLIND) ||
        point_range(monster->at, game->hero.at) > SHOT_RANGE || !map_line(monster->at, game->hero.at, &direction))
        return false;
    if (flight_trace(game, monster->at, direction, false).struck != &game->hero || is_warded(game, game->hero.at) ||
        !rng_percent(&game->rng, SHOT_PERCENT))
        return false;
    monster_powers(monster)->shoot(game, monster, direction);
    return true;
}

/* Returns whether it took a step, and is there to take another. */
static bool carry_out(const struct thought *thought, ways choice)
{
    struct game *game = thought->game;
    struct character *monster = thought->monster;
    struct mind *mind = &monster->mind;
    if (!choice) {
        mind->route_length = 0;
        return false;
    }
    enum direction direction = ways_pick(&game->rng, choice);
    if (ways_have(thought->to_hero, direction)) {
        mind->route_length = 0;
        combat_strike(game, monster, &game->hero);
        return false;
    }
    if (monster_kinds[monster->kind].never_moves || character_is(monster, CONDITION_STUCK))
        return false;

    bool on_route = mind->route_length > 0 && mind->route[mind->route_length - 1] == direction;
    mind->route_length = on_route ? mind->route_length - 1 : 0;
    mind->heading = direction;
    mind->left_door = space_at(game, monster->at)->terrain == TERRAIN_DOOR;
    character_place(game, monster, point_step(monster->at, direction));
    trap_spring(game, monster);
    return !monster->gone && !character_is(monster, CONDITION_PARALYSED);
}

/* `errand` is NULL if it has none. Returns as carry_out does. */
static bool decide(struct thought *thought, const struct point *errand)
{
    gather_facts(thought);

    ways choice = choose_in_confusion(thought);
    if (!choice && errand)
        return carry_out(thought, choose_errand(thought, *errand));
    if (!choice && try_to_shoot(thought))
        return false;
    if (!choice)
        choice = choose_to_pursue(thought);
    if (!choice)
        choice = choose_door(thought);
    if (!choice)
        choice = choose_heading(thought);
    return carry_out(thought, choice);
}

static void act(struct thought *thought)
{
    struct game *game = thought->game;
    struct character *monster = thought->monster;
    const struct powers *powers = monster_powers(monster);
    struct point goal;
    bool calm = !monster->mind.aggressive;
    bool has_errand = calm && powers->errand && powers->errand(game, monster, &goal);
    if (calm && !has_errand && rng_percent(&game->rng, monster->mind.inertia))
        return;
    if (decide(thought, has_errand ? &goal : NULL) && powers->flies && point_range(monster->at, game->hero.at) > 1)
        decide(thought, NULL);
}

static void notice_hero(struct game *game, struct character *monster)
{
    if (monster->mind.aggressive || monster->mind.aggression == 0 || !monster_is_with_hero(game, monster))
        return;
    if (character_is(&game->hero, CONDITION_LEVITATING) || ring_is_worn(game, RING_STEALTH))
        return;
    if (rng_percent(&game->rng, monster->mind.aggression))
        monster_take_offence(game, monster);
}

static void take_turn(struct thought *thought)
{
    struct game *game = thought->game;
    struct character *monster = thought->monster;
    const struct powers *powers = monster_powers(monster);
    unsigned conditions = conditions_of(monster);

    notice_hero(game, monster);
    if (powers->regenerates && game->turns % REGENERATION_TURNS == 0)
        character_heal(monster, 1);
    if (powers->each_turn)
        powers->each_turn(game, monster);
    for (int done = 0; done < character_actions(game, monster) && !monster->gone && !game_is_over(game); done++)
        act(thought);

    /* Whatever runs out with this turn is over before the next begins. */
    conditions_tick(game, monster, conditions);
    if (monster->mind.lost_turns > 0)
        monster->mind.lost_turns--;
}

void mind_move_monsters(struct game *game)
{
    struct scent scent;
    scent.started = false;
    for (int i = 0; i < game->monster_count && !game_is_over(game); i++) {
        game->scratch.foe_is_acting = i + 1 == game->scratch.foe;
        if (!game->monsters[i].gone)
            take_turn(&(struct thought){game, &game->monsters[i], &scent});
    }
    game->scratch.foe_is_acting = false;
}
