#include "game/rules/turn.h"

#include "game/rules/characters/character.h"
#include "game/rules/characters/monster_ai.h"
#include "game/rules/ending.h"
#include "game/rules/items/kinds.h"
#include "game/rules/party/rounds.h"
#include "game/rules/world/discovery.h"
#include "game/rules/world/ground.h"
#include "game/rules/world/populate.h"

enum { WANDERER_LEAST_TURNS = 71, WANDERER_MOST_TURNS = 118, WANDERER_CROWD = 100, MONSTERS_OF_A_LONG_TURN = 50 };
enum {
    STARVED_BELOW = -850,
    FAINT_PERCENT = 20,
    FAINT_LEAST_TURNS = 4,
    FAINT_MOST_TURNS = 11,
    VETERAN_LEVEL = 8, /* From here healing comes no sooner, but there is more of it. */
    VETERAN_HEALING_TURNS = 3,
    NOVICE_HEALING_TURNS = 11, /* Less one for each level. */
};

static void heal(struct game *game, struct hero *hero)
{
    struct character *body = &hero->body;
    bool veteran = body->level >= VETERAN_LEVEL;
    if (++hero->quiet_turns < (veteran ? VETERAN_HEALING_TURNS : NOVICE_HEALING_TURNS - body->level))
        return;
    hero->quiet_turns = 0;
    if (body->hit_points < body->max_hit_points)
        character_heal(body, veteran ? rng_between(&game->rng, 1, body->level - VETERAN_LEVEL + 1) : 1);
}

static void digest(struct game *game, struct hero *hero, bool was_free)
{
    static const char *const pangs[HUNGER_COUNT] = {
        [HUNGER_HUNGRY] = "Your stomach growls. (e eats.)",
        [HUNGER_WEAK] = "You are weak with hunger.",
        [HUNGER_FAINT] = "You are starving!",
    };
    enum hunger before = hero_hunger(hero);
    int appetite = 1 + rings_appetite(game, hero);
    hero->stomach -= int_max(appetite, 0);

    enum hunger now = hero_hunger(hero);
    if (now != before) {
        tell(game, hero, now == HUNGER_HUNGRY ? TONE_WARNING : TONE_BAD, "%s", pangs[now]);
        hero->this_key.disturbed = true;
    }
    if (hero->stomach < STARVED_BELOW) {
        ending_die(game, hero, "starved to death");
    } else if (now == HUNGER_FAINT && was_free && rng_percent(&game->rng, FAINT_PERCENT)) {
        tell(game, hero, TONE_BAD, "Hunger folds your knees.");
        int turns = rng_between(&game->rng, FAINT_LEAST_TURNS, FAINT_MOST_TURNS);
        condition_add(game, &hero->body, CONDITION_PARALYSED, turns);
    }
}

static void upkeep_hero(struct game *game, struct hero *hero)
{
    /* Only a free turn can end in a faint, so a hero who comes round always gets to act. */
    bool was_free = !character_is(&hero->body, CONDITION_PARALYSED);
    conditions_tick(game, &hero->body, hero->this_key.conditions);
    heal(game, hero);
    digest(game, hero, was_free);
    if (!hero_is_out(hero))
        rings_work(game, hero);
    ground_upkeep(game, &hero->body);
}

void turn_wind_wanderer_clock(struct game *game)
{
    const struct population_group *asked = &game_rules(game)->wanderers;
    game->wanderer_clock = asked->most ? rng_between(&game->rng, asked->least, asked->most)
                                       : rng_between(&game->rng, WANDERER_LEAST_TURNS, WANDERER_MOST_TURNS);
}

static void tick_wanderer_clock(struct game *game, struct hero *hero)
{
    if (--game->wanderer_clock > 0)
        return;
    turn_wind_wanderer_clock(game);
    if (game->monster_count < WANDERER_CROWD && !game_rules(game)->no_wanderers)
        populate_wanderer(game, hero);
}

static void run_world(struct game *game, struct hero *hero)
{
    monster_ai_take_turns(game, hero);
    bool ticks = !game_is_party(game) || rounds_tick(game, hero);
    if (ticks)
        ground_spread_fire(game);
    if (!hero_is_out(hero))
        upkeep_hero(game, hero);
    if (ticks && !hero_is_out(hero))
        tick_wanderer_clock(game, hero);
    game->turns += ticks;
    if (game_is_party(game)) {
        hero->body.turns++;
        hero->awaits = rounds_awaited_by(game, hero);
    }
    hero->actions_taken = 0;
    /* Among a crowd a turn counts for several, so that no key holds the server for long. */
    hero->this_key.turns += 1 + game->monster_count / MONSTERS_OF_A_LONG_TURN;
    hero->this_key.conditions = conditions_of(&hero->body);
}

static bool is_out_of_actions(const struct game *game, const struct hero *hero)
{
    return !hero_is_out(hero) && !hero->awaits && hero->actions_taken >= character_actions(game, &hero->body);
}

static void run_until_free(struct game *game, struct hero *hero)
{
    while (is_out_of_actions(game, hero))
        run_world(game, hero);
    discovery_watch_monsters(game, hero);
    hero->log.timeless = 0;
}

void turn_spend(struct game *game, struct hero *hero)
{
    hero->this_key.has_acted = true;
    hero->input.warnings = 0;
    if (hero->presence != PRESENCE_ON_MAP)
        return;
    if (hero->awaits) {
        hero->actions_owed++;
        return;
    }
    hero->actions_taken++;
    ground_unlock(game, hero);
    run_until_free(game, hero);
}

/* Returns whether the hero had a turn coming that needs no key: the rest of a long deed, or a helpless or idle one. */
static bool take_turn_unasked(struct game *game, struct hero *hero)
{
    if (hero->stands_by &&
        (hero->this_key.disturbed || hero->this_key.turns >= MOST_TURNS_OF_A_KEY || !rounds_has_partner(game, hero))) {
        hero->stands_by = false;
        tell(game, hero, TONE_PLAIN, "You stop standing by.");
    }
    hero->awaits = rounds_awaited_by(game, hero);
    if (hero->awaits || hero_is_out(hero))
        return false;
    if (is_out_of_actions(game, hero)) {
        run_until_free(game, hero);
        return true;
    }
    if (hero->actions_owed == 0 && !hero->stands_by)
        return false;
    hero->actions_owed = int_max(hero->actions_owed - 1, 0);
    turn_spend(game, hero);
    return true;
}

void turn_settle_party(struct game *game, seat_set were_on_map)
{
    for (bool has_changed = true; has_changed;) {
        /* The monsters that were waiting only for one who has gone wait no longer. */
        seat_set on_map = party_on_map(game);
        has_changed = were_on_map & ~on_map;
        were_on_map = on_map;
        if (has_changed)
            monster_ai_take_turns(game, NULL);
        EACH_HERO_ON_MAP (hero, game)
            discovery_watch_monsters(game, hero);
        EACH_HERO_ON_MAP (hero, game)
            has_changed |= take_turn_unasked(game, hero);
    }
    seat_set awaited = party_awaited(game);
    EACH_HERO (hero, game)
        hero->is_awaited = awaited & hero_bit(game, hero);
}

bool turn_may_go_on(const struct hero *hero)
{
    return !hero_is_out(hero) && !hero->awaits && !hero->this_key.disturbed && !hero->this_key.relieved &&
           hero->this_key.turns < MOST_TURNS_OF_A_KEY;
}
