#include "game/commands/walk.h"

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
#include "game/rules/world/traps.h"

enum { CONFUSED_STEP_PERCENT = 80 };

bool walk_picks_up(const struct hero *hero)
{
    return !(hero->options & OPTION_NO_AUTO_PICKUP);
}

static void meet_item(struct game *game, struct hero *hero, bool pick_up)
{
    struct item *item = floor_item_at(game, hero->body.at);
    if (item && pick_up) {
        floor_pick_up(game, hero, item);
    } else if (item) {
        tell(game, hero, TONE_PLAIN, "You stand over %s.", naming_item(game, item).text);
        item->declined = true;
    }
}

static void move_hero(struct game *game, struct hero *hero, struct point to, bool pick_up)
{
    if (character_is(&hero->body, CONDITION_STUCK)) {
        tell(game, hero, TONE_WARNING, "You tug at the bear trap.");
        return;
    }
    character_place(game, &hero->body, to);
    meet_item(game, hero, pick_up);
    trap_spring(game, &hero->body);
}

bool walk_once(struct game *game, struct hero *hero, enum direction direction, bool pick_up)
{
    ways open = map_ways(game->level, hero->body.at, 0);
    if (open && character_is(&hero->body, CONDITION_CONFUSED) && rng_percent(&game->rng, CONFUSED_STEP_PERCENT))
        direction = ways_pick(&game->rng, open);
    if (!ways_have(open, direction))
        return false;

    struct point to = point_step(hero->body.at, direction);
    struct character *monster = monster_at(game, to), *gripper = hero_gripper(game, hero);
    if (monster) {
        combat_strike(game, &hero->body, monster);
    } else if (gripper) {
        tell(game, hero, TONE_WARNING, "You cannot pull free of %s.", naming_character(game, hero, gripper).text);
        return false;
    } else {
        move_hero(game, hero, to, pick_up);
    }
    turn_spend(game, hero);
    return true;
}

bool walk_stride(struct game *game, struct hero *hero, enum direction direction, bool pick_up)
{
    struct point from = hero->body.at;
    int depth = game->level->depth;
    if (!walk_once(game, hero, direction, pick_up) || depth != game->level->depth ||
        !point_equal(hero->body.at, point_step(from, direction)))
        return false;
    hero_note_trail(hero, from, APPEARANCE_OF_HERO);
    return true;
}

bool walk_is_threatened(struct game *game, struct hero *hero)
{
    const struct character *threat = sight_threat(game, hero);
    if (threat)
        tell(game, hero, TONE_WARNING, "Not while %s is after you. (Tab fights.)",
             naming_character(game, hero, threat).text);
    return threat != NULL;
}

bool walk_should_eat_first(struct game *game, struct hero *hero)
{
    for (int i = 0; hero_hunger(hero) >= HUNGER_WEAK && i < hero->body.pack.count; i++)
        if (hero->body.pack.items[i].category == CATEGORY_FOOD) {
            tell(game, hero, TONE_WARNING, "Not on so empty a stomach, with food in your pack. (e eats.)");
            return true;
        }
    return false;
}

void walk_report_sighting(struct game *game, struct hero *hero)
{
    struct phrase thing;
    if (hero->this_key.sighted && !hero_has_ended(hero) && describe_thing(game, hero, hero->this_key.sighting, &thing))
        tell(game, hero, sight_monster_at(game, hero, hero->this_key.sighting) ? TONE_WARNING : TONE_PLAIN,
             "You see %s.", thing.text);
}

static void step_repeatedly(struct game *game, struct hero *hero, bool pick_up)
{
    const struct game_order order = hero->input.order;
    if (order.count <= 1) {
        walk_once(game, hero, order.direction, pick_up);
        return;
    }
    for (int left = order.count; left > 0 && turn_may_go_on(hero); left--) {
        if (left < order.count && map_terrain(game->level, point_step(hero->body.at, order.direction)) == TERRAIN_TRAP)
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
             route_run_onward(game, hero, &direction));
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
        if (!foe->ai.in_view || !map_adjacent(game->level, hero->body.at, foe->at))
            break;
        map_line(hero->body.at, foe->at, &direction);
    }
}

static void wait_repeatedly(struct game *game, struct hero *hero, bool searching)
{
    int count = hero->input.order.count;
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
    const struct character *body = &hero->body;
    if (body->hit_points < body->max_hit_points &&
        (walk_is_threatened(game, hero) || walk_should_eat_first(game, hero)))
        return;
    while (body->hit_points < body->max_hit_points && turn_may_go_on(hero))
        turn_spend(game, hero);
    if (body->hit_points == body->max_hit_points)
        tell(game, hero, TONE_PLAIN, "You are as well as you can be.");
    walk_report_sighting(game, hero);
}
