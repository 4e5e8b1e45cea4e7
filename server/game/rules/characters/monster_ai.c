#include "game/rules/characters/monster_ai.h"

#include "common/memory.h"
#include "game/model/distance.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/combat.h"
#include "game/rules/characters/monster.h"
#include "game/rules/characters/powers.h"
#include "game/rules/items/flight.h"
#include "game/rules/party/rounds.h"
#include "game/rules/world/ground.h"
#include "game/rules/world/traps.h"

enum {
    PURSUIT_DISTANCE = 12,
    CONFUSED_PERCENT = 50,
    DOOR_PERCENT = 50,
    SHOT_PERCENT = 20,
    WARY_SHOT_PERCENT = 70,
    SHOT_RANGE = 6,
    WARY_RANGE = 3,
    RETREAT_PERCENT = 60, /* So that a chase ends. */
    SUMMON_PERCENT = 20,
    REGENERATION_TURNS = 3,
    LEAST_ROUTE = 4,
    USUAL_LONGEST_ROUTE = 24,
    VAST_LEVEL_SPACES = 7000, /* Floods cost so much on such a level that routes are longer, and are kept to. */
    LOST_TURNS = 30,
};

/* The distances from the hero, which the monsters share and which nobody works out until one of them asks. */
struct hero_distances {
    bool started;
    const struct hero *from; /* NULL while the map is lent. */
    struct distance_map map;
};

/* One monster, deciding what to do. */
struct decision {
    struct game *game;
    struct hero *hero;
    struct character *monster;
    struct hero_distances *distances;
    ways open;     /* To the neighbours that it may enter, the hero's space among them. */
    ways perilous; /* To others, which it enters only in confusion. */
    ways to_hero;  /* The one of those that is an attack, if any. */
};

static bool is_perilous(const void *level, struct point at)
{
    return !terrain_is_safe(level_space(level, at)->terrain);
}

/* Borrows the hero's map for an errand, since restarting one costs far less than starting another. */
static struct distance_map *spare_map(const struct decision *decision)
{
    const struct level *level = decision->game->level;
    if (!decision->distances->started)
        distance_start(&decision->distances->map, level, decision->hero->body.at,
                       (struct passage){0, level->has_sightlines ? is_perilous : NULL, level});
    decision->distances->started = true;
    decision->distances->from = NULL;
    return &decision->distances->map;
}

static struct distance_map *distances(const struct decision *decision)
{
    if (decision->distances->from != decision->hero)
        distance_restart(spare_map(decision), decision->hero->body.at);
    decision->distances->from = decision->hero;
    return &decision->distances->map;
}

static bool dares(const struct character *monster, enum terrain terrain)
{
    return terrain_is_safe(terrain) || character_is_aloft(monster) ||
           (terrain_kinds[terrain].scorches && character_is_fireproof(monster));
}

static void gather_facts(struct decision *decision)
{
    const struct game *game = decision->game;
    const struct character *monster = decision->monster;
    decision->open = decision->perilous = decision->to_hero = 0;
    for (ways left = map_ways(game->level, monster->at, 0); left; left &= left - 1) {
        enum direction direction = (enum direction)__builtin_ctz(left);
        struct point at = point_step(monster->at, direction);
        unsigned flags = space_at(game, at)->flags;
        if (flags & SPACE_MONSTER || (flags & SPACE_ITEM && floor_is_warded(game, at)) ||
            hero_friend_at(game, decision->hero, at))
            continue;
        if (point_equal(at, decision->hero->body.at))
            decision->to_hero = 1U << direction;
        if (decision->to_hero >> direction & 1 || dares(monster, space_at(game, at)->terrain))
            decision->open |= 1U << direction;
        else
            decision->perilous |= 1U << direction;
    }
}

/* Each of the choices returns the ways that are equally good, or none to leave it to the next. */

static ways choose_in_confusion(const struct decision *decision)
{
    const struct character *monster = decision->monster;
    bool confused = monster_kinds[monster->kind].always_confused || character_is(monster, CONDITION_CONFUSED) ||
                    character_is(monster, CONDITION_BLIND);
    int chance = confused ? CONFUSED_PERCENT : monster_powers(monster)->erratic_percent;
    return rng_percent(&decision->game->rng, chance) ? decision->open | (confused ? decision->perilous : 0) : 0;
}

static bool is_vast(const struct level *level)
{
    return level->width * level->height >= VAST_LEVEL_SPACES;
}

/* Plans as many steps as can be taken before the hero could be near, so that the level is not flooded every turn. */
static void plan_route(const struct decision *decision, int distance)
{
    struct monster_ai *ai = &decision->monster->ai;
    struct point at = decision->monster->at;
    const struct level *level = decision->game->level;
    int longest = is_vast(level) ? MONSTER_ROUTE_SIZE : USUAL_LONGEST_ROUTE;
    ai->route_length = int_clamp((distance - PURSUIT_DISTANCE) / 2, LEAST_ROUTE, longest);
    for (int i = ai->route_length - 1; i >= 0; i--) {
        ways best = distance_best_ways(distances(decision), at, map_ways(level, at, 0));
        ai->route[i] = (uint8_t)ways_pick(&decision->game->rng, best);
        at = point_step(at, ai->route[i]);
    }
}

/* For the step that it is about to take. One that strays loses its route, or on a vast level only the far end of it. */
static void update_route(const struct level *level, struct character *monster, enum direction direction)
{
    struct monster_ai *ai = &monster->ai;
    if (ai->route_length == 0 || ai->route[--ai->route_length] == direction)
        return;
    if (ai->route_length == 0 || !is_vast(level)) {
        ai->route_length = 0;
        return;
    }
    memmove(ai->route, ai->route + 1, (size_t)ai->route_length);
    uint8_t *next = &ai->route[ai->route_length - 1];
    struct point at = point_step(monster->at, direction), goal = point_step(monster->at, *next);
    enum direction way;
    if (map_adjacent(level, at, goal) && map_line(at, goal, &way))
        *next = (uint8_t)way;
    else
        ai->route[ai->route_length++] = (uint8_t)direction_turn(direction, DIRECTION_COUNT / 2);
}

static ways choose_to_hunt(const struct decision *decision)
{
    struct monster_ai *ai = &decision->monster->ai;
    if (ai->route_length == 0) {
        const struct level *level = decision->game->level;
        if (point_range(decision->monster->at, decision->hero->body.at) > PURSUIT_DISTANCE)
            memory_warm(level->spaces, (size_t)(level->width * level->height) * sizeof *level->spaces);
        int distance = distance_to(distances(decision), decision->monster->at, DISTANCE_MOST_SPACES);
        if (distance == DISTANCE_FAR) {
            ai->lost_turns = LOST_TURNS;
            return 0;
        }
        if (distance <= PURSUIT_DISTANCE)
            return distance_best_ways(distances(decision), decision->monster->at, decision->open);
        plan_route(decision, distance);
    }
    return decision->open & 1U << ai->route[ai->route_length - 1];
}

static ways choose_to_pursue(const struct decision *decision)
{
    const struct game *game = decision->game;
    struct character *monster = decision->monster;
    if (!monster->ai.aggressive || decision->to_hero)
        return monster->ai.aggressive ? decision->to_hero : 0;

    bool same_room = map_same_room(game->level, monster->at, decision->hero->body.at);
    if (monster->ai.hunting && !same_room && monster->ai.lost_turns == 0)
        return choose_to_hunt(decision);
    int limit = same_room ? DISTANCE_MOST_SPACES : PURSUIT_DISTANCE;
    if (point_range(monster->at, decision->hero->body.at) > limit ||
        distance_to(distances(decision), monster->at, limit) > limit)
        return 0;
    monster->ai.lost_turns = 0;
    return distance_best_ways(distances(decision), monster->at, decision->open);
}

static bool sees_hero(const struct game *game, const struct hero *hero, const struct character *monster)
{
    return !game->level->has_sightlines || map_has_sightline(game->level, monster->at, hero->body.at);
}

static bool is_no_door(enum terrain terrain)
{
    return terrain != TERRAIN_DOOR;
}

/* It keeps to its room, and so can be cornered. */
static ways choose_to_retreat(const struct decision *decision)
{
    struct game *game = decision->game;
    const struct character *monster = decision->monster;
    struct point hero = decision->hero->body.at;
    int range = point_range(monster->at, hero);
    bool flees = monster_has_habit(monster, HABIT_TIMID) && 3 * monster->hit_points <= monster->max_hit_points &&
                 monster_is_with_hero(game, decision->hero, monster);
    bool has_tricks =
        monster_powers(monster)->shoot || (monster_has_habit(monster, HABIT_SUMMONING) && monster->ai.summons_left > 0);
    bool backs_off = monster_has_habit(monster, HABIT_WARY) && range < WARY_RANGE && (has_tricks || range > 1);
    if (!monster->ai.aggressive || !(flees || backs_off) || !rng_percent(&game->rng, RETREAT_PERCENT))
        return 0;
    ways away = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
        away |= (ways)(point_range(point_step(monster->at, way), hero) > range) << way;
    return ways_onto(game->level, monster->at, away & decision->open, is_no_door);
}

/* A wary shooter that is far enough off looks for a line, and otherwise holds its ground. */
static bool holds_off(const struct decision *decision, ways *choice)
{
    const struct character *monster = decision->monster;
    struct point hero = decision->hero->body.at;
    int range = point_range(monster->at, hero);
    if (!monster->ai.aggressive || !monster_has_habit(monster, HABIT_WARY) || range < 2 || range > SHOT_RANGE - 1 ||
        !sees_hero(decision->game, decision->hero, monster))
        return false;
    enum direction line;
    if (!monster_powers(monster)->shoot)
        return monster_has_habit(monster, HABIT_SUMMONING) && monster->ai.summons_left > 0;
    if (map_line(monster->at, hero, &line))
        return flight_trace(decision->game, monster->at, line, false).struck == &decision->hero->body;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        struct point next = point_step(monster->at, way);
        *choice |= (ways)(ways_have(decision->open, way) && point_range(next, hero) > 1 && map_line(next, hero, &line))
                   << way;
    }
    return *choice != 0;
}

static ways choose_door(const struct decision *decision)
{
    const struct character *monster = decision->monster;
    ways doors = 0;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2)
        if (ways_have(decision->open, direction) &&
            space_at(decision->game, point_step(monster->at, direction))->terrain == TERRAIN_DOOR)
            doors |= 1U << direction;
    if (monster->ai.left_door)
        doors &= ~(1U << direction_turn(monster->ai.heading, 4));
    return doors && rng_percent(&decision->game->rng, DOOR_PERCENT) ? doors : 0;
}

static ways choose_heading(const struct decision *decision)
{
    ways ahead = decision->open & 1U << decision->monster->ai.heading;
    return ahead ? ahead : decision->open;
}

static ways choose_errand(const struct decision *decision, struct point goal)
{
    struct point at = decision->monster->at;
    if (point_equal(at, goal))
        return 0;
    struct distance_map *map = spare_map(decision);
    distance_restart(map, goal);
    if (distance_to(map, at, DISTANCE_MOST_SPACES) == DISTANCE_FAR)
        return 0;
    return distance_best_ways(map, at, decision->open & ~decision->to_hero);
}

static bool try_to_shoot(const struct decision *decision)
{
    struct game *game = decision->game;
    struct character *monster = decision->monster;
    enum direction direction;
    if (!monster_powers(monster)->shoot || !monster->ai.aggressive || character_is(monster, CONDITION_BLIND) ||
        point_range(monster->at, decision->hero->body.at) > SHOT_RANGE ||
        !map_line(monster->at, decision->hero->body.at, &direction))
        return false;
    if (flight_trace(game, monster->at, direction, false).struck != &decision->hero->body ||
        floor_is_warded(game, decision->hero->body.at) || !sees_hero(game, decision->hero, monster) ||
        !rng_percent(&game->rng,
                     monster_has_habit(monster, HABIT_WARY) && !decision->to_hero ? WARY_SHOT_PERCENT : SHOT_PERCENT))
        return false;
    monster_powers(monster)->shoot(game, decision->hero, monster, direction);
    return true;
}

static bool try_to_summon(const struct decision *decision)
{
    struct game *game = decision->game;
    struct character *monster = decision->monster;
    if (monster->ai.summons_left == 0 || !monster_has_habit(monster, HABIT_SUMMONING) || !monster->ai.aggressive ||
        !monster_is_with_hero(game, decision->hero, monster) || !sees_hero(game, decision->hero, monster) ||
        !rng_percent(&game->rng, SUMMON_PERCENT))
        return false;
    monster->ai.summons_left--;
    struct character *helper = monster_summon(game, monster->at, monster->ai.summons);
    if (!helper)
        return false;
    helper->ai.summons_left = 0;
    say(game, monster, TONE_WARNING, NULL, "calls, and is answered.");
    monster_provoke(game, decision->hero, helper);
    return true;
}

/* Returns whether it took a step, and is there to take another. */
static bool carry_out(const struct decision *decision, ways choice)
{
    struct game *game = decision->game;
    struct character *monster = decision->monster;
    struct monster_ai *ai = &monster->ai;
    if (!choice) {
        ai->route_length = 0;
        return false;
    }
    enum direction direction = ways_pick(&game->rng, choice);
    if (ways_have(decision->to_hero, direction)) {
        ai->route_length = 0;
        if (!monster_powers(monster)->grips || !power_wind_up(game, monster))
            combat_strike(game, monster, &decision->hero->body);
        return false;
    }
    if (monster_kinds[monster->kind].never_moves || character_is(monster, CONDITION_STUCK))
        return false;

    update_route(game->level, monster, direction);
    ai->heading = direction;
    ai->left_door = space_at(game, monster->at)->terrain == TERRAIN_DOOR;
    character_place(game, monster, point_step(monster->at, direction));
    trap_spring(game, monster);
    ai->is_wading = ground_meet(game, monster);
    return !monster->gone && !character_is(monster, CONDITION_PARALYSED);
}

/* `errand` is NULL if it has none. Returns as carry_out does. */
static bool decide(struct decision *decision, const struct point *errand)
{
    gather_facts(decision);

    ways choice = choose_in_confusion(decision);
    if (!choice && errand)
        return carry_out(decision, choose_errand(decision, *errand));
    if (!choice && decision->monster->ai.habits)
        choice = choose_to_retreat(decision);
    if (!choice && (try_to_summon(decision) || try_to_shoot(decision)))
        return false;
    if (!choice && holds_off(decision, &choice))
        return carry_out(decision, choice);
    if (!choice)
        choice = choose_to_pursue(decision);
    if (!choice)
        choice = choose_door(decision);
    if (!choice)
        choice = choose_heading(decision);
    return carry_out(decision, choice);
}

/* A guard fights whoever is in its room or beside it, and otherwise goes back. */
static bool keeps_post(const struct decision *decision)
{
    const struct character *monster = decision->monster;
    struct point hero = decision->hero->body.at;
    return monster_has_habit(monster, HABIT_GUARDING) &&
           !(monster->ai.aggressive &&
             (point_range(monster->at, hero) <= 1 || map_same_room(decision->game->level, monster->ai.post, hero)));
}

static void act(struct decision *decision)
{
    struct game *game = decision->game;
    struct character *monster = decision->monster;
    const struct powers *powers = monster_powers(monster);
    struct point goal;
    bool calm = !monster->ai.aggressive;
    bool has_errand = calm && powers->errand && powers->errand(game, monster, spare_map(decision), &goal);
    if (monster->ai.posing || monster->ai.is_wading) {
        monster->ai.is_wading = false;
        return;
    }
    if (keeps_post(decision)) {
        if (point_equal(monster->at, monster->ai.post))
            character_heal(monster, 1);
        decide(decision, &monster->ai.post);
        return;
    }
    if (calm && !has_errand && rng_percent(&game->rng, monster->ai.inertia))
        return;
    if (decide(decision, has_errand ? &goal : NULL) && powers->flies &&
        point_range(monster->at, decision->hero->body.at) > 1)
        decide(decision, NULL);
}

static void notice_hero(struct game *game, struct hero *hero, struct character *monster)
{
    if (monster->ai.aggressive || monster->ai.aggression == 0 || monster->ai.posing ||
        !monster_is_with_hero(game, hero, monster))
        return;
    if (!sees_hero(game, hero, monster) || character_is(&hero->body, CONDITION_LEVITATING) ||
        ring_is_worn(hero, RING_STEALTH))
        return;
    if (rng_percent(&game->rng, monster->ai.aggression))
        monster_take_offence(game, hero, monster);
}

static void take_turn(struct decision *decision)
{
    struct game *game = decision->game;
    struct character *monster = decision->monster;
    const struct powers *powers = monster_powers(monster);
    unsigned conditions = conditions_of(monster);

    notice_hero(game, decision->hero, monster);
    if ((powers->regenerates || monster_has_habit(monster, HABIT_REGENERATING)) &&
        character_turns(game, monster) % REGENERATION_TURNS == 0)
        character_heal(monster, 1);
    if (powers->each_turn)
        powers->each_turn(game, decision->hero, monster);
    for (int done = 0; done < character_actions(game, monster) && !monster->gone && !hero_is_out(decision->hero);
         done++)
        act(decision);

    ground_upkeep(game, monster);
    /* Whatever runs out with this turn is over before the next begins. */
    conditions_tick(game, monster, conditions);
    if (monster->ai.lost_turns > 0)
        monster->ai.lost_turns--;
}

void monster_ai_take_turns(struct game *game, struct hero *hero)
{
    struct hero_distances distances;
    distances.started = false;
    distances.from = NULL;
    bool is_party = game_is_party(game);
    for (int i = 0, count = game->monster_count; i < count; i++) {
        struct character *monster = game->monsters[i];
        struct hero *quarry = monster->gone ? NULL : is_party ? rounds_give_turn(game, hero, monster) : hero;
        if (!quarry || hero_is_out(quarry))
            continue;
        quarry->this_key.foe_is_acting = monster == quarry->this_key.foe;
        take_turn(&(struct decision){game, quarry, monster, &distances});
        quarry->this_key.foe_is_acting = false;
        monster->turns += is_party;
    }
}
