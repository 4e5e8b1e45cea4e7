#include "game/commands/walk.h"

#include "game/commands/guards.h"
#include "game/commands/party.h"
#include "game/perception/appearance.h"
#include "game/perception/describe.h"
#include "game/perception/naming.h"
#include "game/perception/route.h"
#include "game/perception/sight.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/combat.h"
#include "game/rules/items/floor.h"
#include "game/rules/turn.h"
#include "game/rules/world/discovery.h"
#include "game/rules/world/ground.h"
#include "game/rules/world/traps.h"

enum { CONFUSED_STEP_PERCENT = 80, BREAK_FREE_ODDS = 3 };

bool walk_picks_up(const struct hero *hero)
{
    return !(hero->options & OPTION_NO_AUTO_PICKUP);
}

bool walk_wants_item(const struct game *game, const struct hero *hero, struct point at)
{
    const struct item *item = floor_item_at(game, at);
    return walk_picks_up(hero) && !(item && item->declined) && !character_is(&hero->body, CONDITION_LEVITATING);
}

static void meet_item(struct game *game, struct hero *hero, bool pick_up)
{
    struct item *item = floor_item_at(game, hero->body.at);
    if (item)
        discovery_handle_item(game, item);
    if (item && item->offer) {
        tell(game, hero, TONE_MAGIC, "You stand over %s. (, takes it%s.)", naming_item(game, item).text,
             game_is_party(game) ? ": one reward each" : ", and the other rewards vanish");
    } else if (item && (pick_up || item->category == CATEGORY_KEY)) {
        floor_pick_up(game, hero, item);
    } else if (item) {
        tell(game, hero, TONE_PLAIN, "You stand over %s.", naming_item(game, item).text);
        item->declined |= !character_is(&hero->body, CONDITION_LEVITATING);
    }
}

static void visit_grave(struct game *game, struct hero *hero, struct grave *grave)
{
    if (!grave->is_open)
        tell(game, hero, TONE_MAGIC, "Here lies %s. (, reads the stone.)", grave_owner(grave));
    hero->this_key.disturbed |= !grave->is_visited;
    grave->is_visited = true;
}

static void move_hero(struct game *game, struct hero *hero, struct point to, bool pick_up)
{
    if (character_is(&hero->body, CONDITION_STUCK)) {
        tell(game, hero, TONE_WARNING, "You tug at the bear trap.");
        return;
    }
    character_place(game, &hero->body, to);
    meet_item(game, hero, pick_up);
    if (sign_at(game, to) && sight_covers(game, hero, to))
        tell(game, hero, TONE_MAGIC, "The sign reads: %s", sign_at(game, to)->words);
    if (grave_at(game, to))
        visit_grave(game, hero, grave_at(game, to));
    if (trap_at(game, to))
        trap_spring(game, &hero->body);
    else if (ground_meet(game, &hero->body))
        turn_spend(game, hero);
}

static bool breaks_free(struct game *game, struct hero *hero)
{
    for (struct character *gripper; (gripper = hero_gripper(game, hero)); gripper->ai.grip = 0) {
        bool is_free = dice_one_in(&game->rng, BREAK_FREE_ODDS);
        tell(game, hero, is_free ? TONE_GOOD : TONE_WARNING, "You %s %s.", is_free ? "tear free of" : "strain against",
             naming_character(game, hero, gripper).text);
        if (!is_free)
            return false;
    }
    return true;
}

/* Whether a step there is refused, or held back until it is asked for again. */
static bool balks(struct game *game, struct hero *hero, struct point to, bool is_open)
{
    enum terrain terrain = map_terrain(game->level, to);
    if (terrain == TERRAIN_BRAZIER)
        return guard_warns(game, hero, WARNING_BRAZIER, "A brazier. (Do it again to kick it over, away from you.)");
    if (terrain_is_lock(terrain))
        tell(game, hero, TONE_PLAIN, "It is locked, and wants the %s.", terrain_kinds[terrain].key);
    return !is_open || (!terrain_is_safe(terrain) && !monster_at(game, to) && !character_is_aloft(&hero->body) &&
                        guard_hazard(game, hero, to));
}

bool walk_once(struct game *game, struct hero *hero, enum direction direction, bool pick_up)
{
    ways open = map_ways(game->level, hero->body.at, 0);
    bool is_confused = character_is(&hero->body, CONDITION_CONFUSED);
    if (open && is_confused && rng_percent(&game->rng, CONFUSED_STEP_PERCENT))
        direction = ways_pick(&game->rng, open);
    struct point to = point_step(hero->body.at, direction);
    enum terrain terrain = map_terrain(game->level, to);
    if (!is_confused && balks(game, hero, to, ways_have(open, direction)))
        return false;

    struct hero *other = hero_friend_at(game, hero, to);
    if (terrain == TERRAIN_BRAZIER)
        ground_spill_brazier(game, hero, direction);
    else if (!ways_have(open, direction))
        tell(game, hero, TONE_PLAIN, "You stagger into the wall.");
    else if (monster_at(game, to))
        combat_strike(game, &hero->body, monster_at(game, to));
    else if (other ? party_make_way(game, hero, other) : breaks_free(game, hero))
        move_hero(game, hero, to, pick_up);
    else if (other && !is_confused)
        return false;
    turn_spend(game, hero);
    return true;
}

bool walk_past(struct game *game, struct hero *hero, struct character *monster)
{
    struct point from = hero->body.at, to = monster->at;
    if (monster_kinds[monster->kind].never_moves || hero_gripper(game, hero) ||
        character_is(&hero->body, CONDITION_STUCK) || !terrain_is_safe(map_terrain(game->level, to)))
        return false;
    tell(game, hero, TONE_PLAIN, "You edge past %s.", naming_character(game, hero, monster).text);
    character_place(game, monster, from);
    move_hero(game, hero, to, walk_wants_item(game, hero, to));
    turn_spend(game, hero);
    return true;
}

/* A walker does not pick a fight with what was not known to be there. */
static bool bumps(struct game *game, struct hero *hero, struct point to)
{
    struct character *monster = map_adjacent(game->level, hero->body.at, to) ? monster_at(game, to) : NULL;
    if (!monster || monster->ai.posing || sight_knows_monster(game, hero, monster))
        return false;
    tell(game, hero, TONE_WARNING, "You bump into something.");
    discovery_feel(game, hero, monster, false);
    hero->alarm_step = game->step;
    turn_spend(game, hero);
    return true;
}

bool walk_stride(struct game *game, struct hero *hero, enum direction direction, bool pick_up)
{
    struct point from = hero->body.at;
    int depth = game->level->depth;
    if (bumps(game, hero, point_step(from, direction)) || !walk_once(game, hero, direction, pick_up) ||
        depth != game->level->depth || !point_equal(hero->body.at, point_step(from, direction)))
        return false;
    hero_note_trail(hero, from, appearance_of_hero(game, hero));
    return true;
}

void walk_report_sighting(struct game *game, struct hero *hero)
{
    struct phrase thing;
    if (!hero->this_key.sighted || hero_is_out(hero) || !describe_thing(game, hero, hero->this_key.sighting, &thing))
        return;
    /* One that has struck already needs no introduction. */
    const struct character *monster = sight_monster_at(game, hero, hero->this_key.sighting);
    if (!monster || !monster->ai.felt_blow)
        tell(game, hero, monster ? TONE_WARNING : TONE_PLAIN, "You see %s.", thing.text);
}

/* For a step after the first, which the player did not choose one by one. */
static bool is_risky(const struct game *game, const struct hero *hero, enum direction direction)
{
    struct point next = point_step(hero->body.at, direction);
    return level_contains(game->level, next) &&
           (route_hazard(game, hero, next) || sight_monster_at(game, hero, next) || hero_friend_at(game, hero, next));
}

static void step_repeatedly(struct game *game, struct hero *hero, bool pick_up)
{
    const struct game_order order = hero->input.order;
    if (order.count <= 1) {
        walk_once(game, hero, order.direction, pick_up);
        return;
    }
    for (int left = order.count; left > 0 && turn_may_go_on(hero); left--) {
        if (left < order.count && is_risky(game, hero, order.direction))
            break;
        if (!walk_stride(game, hero, order.direction, pick_up))
            break;
    }
    walk_report_sighting(game, hero);
}

void walk_step(struct game *game, struct hero *hero)
{
    step_repeatedly(game, hero, walk_picks_up(hero));
}

void walk_step_over(struct game *game, struct hero *hero)
{
    step_repeatedly(game, hero, false);
}

void walk_run(struct game *game, struct hero *hero)
{
    enum direction direction = hero->input.order.direction;
    bool more;
    do {
        struct point next = point_step(hero->body.at, direction);
        bool onto_item = level_contains(game->level, next) && floor_item_at(game, next);
        more = walk_stride(game, hero, direction, walk_picks_up(hero)) && !onto_item;
    } while (more && turn_may_go_on(hero) && !character_is(&hero->body, CONDITION_CONFUSED) &&
             route_run_onward(game, hero, &direction) && !is_risky(game, hero, direction));
    walk_report_sighting(game, hero);
}

void walk_fight(struct game *game, struct hero *hero)
{
    enum direction direction = hero->input.order.direction;
    struct point at = point_step(hero->body.at, direction);
    const struct character *foe =
        map_adjacent(game->level, hero->body.at, at) ? sight_monster_at(game, hero, at) : NULL;
    if (!foe) {
        tell(game, hero, TONE_PLAIN, "You see nothing within reach there.");
        return;
    }
    hero->this_key.foe = foe;
    while (walk_once(game, hero, direction, walk_picks_up(hero)) && turn_may_go_on(hero) && !hero_is_in_peril(hero)) {
        if (!sight_knows_monster(game, hero, foe) || !map_adjacent(game->level, hero->body.at, foe->at))
            break;
        map_line(hero->body.at, foe->at, &direction);
    }
}

static void wait_repeatedly(struct game *game, struct hero *hero, bool searching)
{
    int count = hero->input.order.count;
    if (count > 1 && guard_drop(game, hero))
        return;
    for (int left = int_max(count, 1); left > 0 && turn_may_go_on(hero); left--) {
        if (searching)
            discovery_search(game, hero);
        turn_spend(game, hero);
    }
    if (count > 1)
        walk_report_sighting(game, hero);
}

void walk_search(struct game *game, struct hero *hero)
{
    wait_repeatedly(game, hero, true);
}

void walk_rest(struct game *game, struct hero *hero)
{
    wait_repeatedly(game, hero, false);
}

void walk_recover(struct game *game, struct hero *hero)
{
    if (hero_needs_rest(hero) && (guard_threat(game, hero) || guard_hunger(game, hero) || guard_drop(game, hero)))
        return;
    while (hero_needs_rest(hero) && turn_may_go_on(hero)) {
        turn_spend(game, hero);
        hero->this_key.relieved = false;
    }
    if (!hero_needs_rest(hero))
        tell(game, hero, TONE_PLAIN, "You are as well as you can be.");
    walk_report_sighting(game, hero);
}
