#include "game/rules/world/traps.h"

#include "common/memory.h"
#include "game/perception/arms.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/item.h"
#include "game/rules/party/presence.h"
#include "game/rules/world/arrival.h"
#include "game/rules/world/discovery.h"
#include "game/rules/world/place.h"

enum { ARROW_HIT_PERCENT = 50, ARROW_SCATTER = 2, BEAR_TRAP_TURNS = 3, GAS_TURNS = 5 };

static void shoot_arrow(struct game *game, struct character *victim)
{
    if (rng_percent(&game->rng, ARROW_HIT_PERCENT)) {
        say(game, victim, TONE_BAD, "A string twangs, and an arrow nicks you.", NULL);
        character_hurt(game, victim, 1, (struct harm){.cause = "killed by an arrow trap"});
        return;
    }
    say(game, victim, TONE_WARNING, "A string twangs, and an arrow skitters past.", NULL);
    struct point at;
    if (place_find(game, &game->rng, (struct place_filter){.centre = victim->at, .radius = ARROW_SCATTER}, &at))
        floor_put(game, item_make(game, CATEGORY_WEAPON, WEAPON_ARROW, 1), at);
}

static void snap_shut(struct game *game, struct character *victim)
{
    say(game, victim, TONE_BAD, "Iron jaws snap shut on your boot.", NULL);
    condition_add(game, victim, CONDITION_STUCK, BEAR_TRAP_TURNS);
}

static void release_gas(struct game *game, struct character *victim)
{
    say(game, victim, TONE_BAD, "Something hisses. The floor looks so comfortable...", NULL);
    condition_add(game, victim, CONDITION_PARALYSED, GAS_TURNS);
}

static void shoot_dart(struct game *game, struct character *victim)
{
    int chance = arms_hit_chance(level_difficulty(game->level) / 2 + 1, 0, victim);
    if (!rng_percent(&game->rng, chance)) {
        say(game, victim, TONE_WARNING, "A wet little dart pings off the stone.", NULL);
        return;
    }
    say(game, victim, TONE_BAD, "A wet little dart finds your neck.", NULL);
    character_hurt(game, victim, rng_roll(&game->rng, 1, 4), (struct harm){.cause = "killed by a poison dart"});
    if (is_hero(victim) && !hero_is_out(hero_of(victim)) && !character_saves(game, victim, SAVE_POISON))
        hero_weaken(game, hero_of(victim), 1);
}

static void drop_through(struct game *game, struct character *victim)
{
    if (is_hero(victim) && party_friends_on_map(game, hero_of(victim))) {
        say(game, victim, TONE_WARNING, "The floor swings open!", NULL);
        presence_climb_out(game, hero_of(victim));
        return;
    }
    say(game, victim, TONE_BAD, "The floor swings open, and you drop a level.", NULL);
    if (is_hero(victim))
        arrival_at_depth(game, game->level->depth + 1);
    else
        monster_remove(game, victim);
}

static void teleport(struct game *game, struct character *victim)
{
    say(game, victim, TONE_MAGIC, "A rune flares underfoot, and you are elsewhere.", NULL);
    character_teleport(game, victim);
}

static void drench(struct game *game, struct character *victim)
{
    say(game, victim, TONE_WARNING, "Brine pours from the ceiling.", NULL);
    character_rust(game, victim);
}

static void puzzle(struct game *game, struct character *victim)
{
    static const char *const oddities[] = {
        "Far below, somebody applauds politely.",
        "Your shadow arrives a moment after you do.",
        "A small flag pops out of the floor. It is blank.",
        "For an instant, everything smells of Thursday.",
        "A voice counts to one, and stops.",
    };
    if (is_hero(victim))
        tell(game, hero_of(victim), TONE_MAGIC, "%s", oddities[rng_below(&game->rng, COUNT_OF(oddities))]);
}

/* clang-format off */
const struct trap_kind trap_kinds[TRAP_KIND_COUNT] = {
    [TRAP_ARROW] = {
        .name = "arrow", .noun = "an arrow trap", .weight = 25, .spring = shoot_arrow,
    },
    [TRAP_BEAR] = {
        .name = "bear trap", .noun = "a bear trap", .weight = 13, .spring = snap_shut,
    },
    [TRAP_SLEEPING_GAS] = {
        .name = "sleeping gas", .noun = "a sleeping gas trap", .weight = 12, .spring = release_gas,
    },
    [TRAP_POISON_DART] = {
        .name = "poison dart", .noun = "a poison dart trap", .weight = 12, .spring = shoot_dart,
    },
    [TRAP_TRAPDOOR] = {
        .name = "trapdoor", .noun = "a trapdoor", .weight = 12, .needs_level_below = true, .spring = drop_through,
    },
    [TRAP_TELEPORT] = {
        .name = "teleport", .noun = "a teleport trap", .weight = 12, .spring = teleport,
    },
    [TRAP_RUST] = {
        .name = "rust", .noun = "a rust trap", .weight = 9, .spring = drench,
    },
    [TRAP_ODDITY] = {
        .name = "oddity", .noun = "a harmless oddity", .weight = 5, .spring = puzzle,
    },
};
/* clang-format on */

void trap_add(struct game *game, struct point at)
{
    struct space *space = space_at(game, at);
    space->terrain = TERRAIN_TRAP;
    space->disguise = TERRAIN_FLOOR;
    space->flags |= SPACE_HIDDEN;
    game->traps = memory_grow(game->traps, (size_t)game->trap_count, sizeof *game->traps);
    game->traps[game->trap_count++] = (struct trap){.at = at};
}

static bool can_be_here(const struct game *game, enum trap_id kind)
{
    return !trap_kinds[kind].needs_level_below || !game_is_at_bottom(game);
}

static enum trap_id roll_kind(struct game *game)
{
    int weights[TRAP_KIND_COUNT];
    for (enum trap_id kind = 0; kind < TRAP_KIND_COUNT; kind++)
        weights[kind] = can_be_here(game, kind) ? trap_kinds[kind].weight : 0;
    return (enum trap_id)dice_weighted(&game->rng, weights, TRAP_KIND_COUNT);
}

void trap_spring(struct game *game, struct character *victim)
{
    struct trap *trap = trap_at(game, victim->at);
    if (!trap || character_is(victim, CONDITION_LEVITATING))
        return;
    if (!trap->has_kind || !can_be_here(game, trap->kind))
        trap->kind = roll_kind(game);
    trap->has_kind = true;
    if (is_hero(victim)) {
        trap->kind_is_known = hero_of(victim)->this_key.disturbed = true;
        discovery_reveal(game, trap->at);
    }
    trap_kinds[trap->kind].spring(game, victim);
}
