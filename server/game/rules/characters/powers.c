#include "game/rules/characters/powers.h"

#include <inttypes.h>

#include "game/model/distance.h"
#include "game/model/party.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/characters/combat.h"
#include "game/rules/characters/hero.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/flight.h"
#include "game/rules/items/item.h"
#include "game/rules/items/pack.h"
#include "game/rules/world/discovery.h"
#include "game/rules/world/ground.h"

enum { BLOOD_DRAIN_PERCENT = 30, LEVEL_DRAIN_PERCENT = 15, GAZE_TURNS = 20, PILES_IN_A_HOARD = 5 };

void power_rust(struct game *game, struct hero *hero, struct character *monster)
{
    (void)monster;
    character_rust(game, &hero->body);
}

void power_freeze(struct game *game, struct hero *hero, struct character *monster)
{
    (void)monster;
    if (character_is(&hero->body, CONDITION_PARALYSED))
        return;
    tell(game, hero, TONE_BAD, "Frost locks your joints.");
    condition_add(game, &hero->body, CONDITION_PARALYSED, rng_between(&game->rng, 2, 3));
}

void power_shoot_ice(struct game *game, struct hero *hero, struct character *monster, enum direction direction)
{
    flight_show(game, monster->at, flight_trace(game, monster->at, direction, false),
                glyph_make('*', COLOUR_BRIGHT_CYAN));
    tell_tallied(game, hero, TONE_WARNING, "%s spits a shard of ice.", naming_character(game, hero, monster).text);
    combat_strike(game, monster, &hero->body);
}

void power_shoot_arrow(struct game *game, struct hero *hero, struct character *monster, enum direction direction)
{
    flight_show(game, monster->at, flight_trace(game, monster->at, direction, false), glyph_make(')', COLOUR_BROWN));
    combat_strike(game, monster, &hero->body);
}

void power_throw_embers(struct game *game, struct hero *hero, struct character *monster, enum direction direction)
{
    flight_show(game, monster->at, flight_trace(game, monster->at, direction, false),
                glyph_make('*', COLOUR_BRIGHT_RED));
    bool lands = combat_lands(game, monster, 0, &hero->body);
    tell_tallied(game, hero, TONE_WARNING, "%s flings embers%s.", naming_attacker(game, hero, monster).text,
                 lands ? "" : ", and misses");
    ground_kindle(game, hero->body.at);
    if (lands)
        ground_ignite(game, &hero->body);
}

void power_breathe_fire(struct game *game, struct hero *hero, struct character *monster, enum direction direction)
{
    tell_tallied(game, hero, TONE_BAD, "%s breathes fire!", naming_character(game, hero, monster).text);
    flight_bolt(game, monster, direction, &bolt_of_fire);
}

bool power_wind_up(struct game *game, struct character *monster)
{
    if (monster->ai.wound_up || monster->ai.grip > 0)
        return false;
    monster->ai.wound_up = true;
    EACH_HERO_ON_MAP (hero, game) {
        if (point_range(monster->at, hero->body.at) > 1)
            continue;
        hero->this_key.disturbed = true;
        hero->alarm_step = game->step;
        discovery_feel(game, hero, monster, false);
        tell(game, hero, TONE_BAD, "%s gapes, ready to snap. Step away!", naming_attacker(game, hero, monster).text);
    }
    return true;
}

void power_grip(struct game *game, struct hero *hero, struct character *monster)
{
    if (monster->ai.grip++ == 0)
        tell(game, hero, TONE_BAD, "%s has you fast!", naming_character(game, hero, monster).text);
}

void power_squeeze(struct game *game, struct hero *hero, struct character *monster)
{
    monster->ai.wound_up &= point_range(monster->at, hero->body.at) <= 1;
    if (monster->ai.grip == 0 || character_is(monster, CONDITION_PARALYSED))
        return;
    struct phrase cause;
    tell_tallied(game, hero, TONE_WARNING, "%s squeezes.", naming_character(game, hero, monster).text);
    character_hurt(game, &hero->body, monster->ai.grip, combat_harm(monster, &cause));
}

static int roll_gold(struct game *game, bool hoard)
{
    int gold = 0;
    for (int piles = hoard ? PILES_IN_A_HOARD : 1; piles > 0; piles--)
        gold += item_roll_pile(&game->rng, level_difficulty(game->level));
    return gold;
}

void power_steal_gold(struct game *game, struct hero *hero, struct character *monster)
{
    int64_t taken = roll_gold(game, !character_saves(game, &hero->body, SAVE_MAGIC));
    if (taken > hero->body.gold)
        taken = hero->body.gold;
    hero->body.gold -= taken;
    if (taken > 0)
        tell(game, hero, TONE_BAD, "%s winks out, with %" PRId64 " of your gold.",
             naming_character(game, hero, monster).text, taken);
    else
        tell(game, hero, TONE_PLAIN, "%s finds your purse empty, and leaves in disgust.",
             naming_character(game, hero, monster).text);
    monster_remove(game, monster);
}

void power_find_rest(struct game *game, struct hero *hero, struct character *monster)
{
    if (!monster_is_boss(monster) || !grave_here(game))
        return;
    tell(game, hero, TONE_MAGIC, "It looks almost grateful, and is gone.");
    hero->this_key.milestone = "laid a ghost to rest";
}

void power_spill_gold(struct game *game, struct hero *hero, struct character *monster)
{
    /* A level gives up its treasure once. */
    if (game->is_revisit)
        return;
    int gold = roll_gold(game, character_saves(game, &hero->body, SAVE_MAGIC));
    item_list_add(&monster->pack, item_gold(gold));
}

void power_steal_magic(struct game *game, struct hero *hero, struct character *monster)
{
    struct item_list *pack = &hero->body.pack;
    int tempting[PACK_SIZE], count = 0;
    for (int i = 0; i < pack->count; i++) {
        const struct item *item = &pack->items[i];
        if (item_is_magic(item) && item->category != CATEGORY_AMULET && pack_slot_of(hero, item) == SLOT_COUNT)
            tempting[count++] = i;
    }
    if (count == 0)
        return;
    struct item loot = pack_take(game, hero, &pack->items[tempting[rng_below(&game->rng, count)]], 1);
    tell(game, hero, TONE_BAD, "%s is gone, and with her %s.", naming_character(game, hero, monster).text,
         naming_item(game, &loot).text);
    item_destroy(game, &loot);
    monster_remove(game, monster);
}

void power_poison(struct game *game, struct hero *hero, struct character *monster)
{
    (void)monster;
    if (!character_saves(game, &hero->body, SAVE_POISON))
        hero_weaken(game, hero, 1);
}

void power_drain_blood(struct game *game, struct hero *hero, struct character *monster)
{
    if (!rng_percent(&game->rng, BLOOD_DRAIN_PERCENT))
        return;
    struct phrase cause;
    tell_tallied(game, hero, TONE_BAD, "There is less of you than there was.");
    character_wither(game, &hero->body, rng_roll(&game->rng, 1, 3), combat_harm(monster, &cause));
}

void power_drain_level(struct game *game, struct hero *hero, struct character *monster)
{
    if (!rng_percent(&game->rng, LEVEL_DRAIN_PERCENT))
        return;
    struct phrase cause;
    tell(game, hero, TONE_BAD, "Hard-won lessons slip from your mind.");
    hero_lose_level(game, hero, combat_harm(monster, &cause));
}

void power_gaze(struct game *game, struct hero *hero, struct character *monster)
{
    if (monster->ai.has_gazed || !monster->ai.aggressive || character_is(monster, CONDITION_BLIND) ||
        character_is(monster, CONDITION_PARALYSED) || !sight_covers(game, hero, monster->at) ||
        !sight_senses_monster(game, hero, monster))
        return;
    monster->ai.has_gazed = true;
    if (character_saves(game, &hero->body, SAVE_MAGIC)) {
        tell(game, hero, TONE_PLAIN, "You look away from %s just in time.", naming_character(game, hero, monster).text);
        return;
    }
    tell(game, hero, TONE_BAD, "You meet the eyes of %s, and your wits scatter.",
         naming_character(game, hero, monster).text);
    condition_add(game, &hero->body, CONDITION_CONFUSED, GAZE_TURNS);
}

static bool is_gold_for(const struct game *game, const struct character *monster, const struct item *item)
{
    return item->category == CATEGORY_GOLD && map_same_room(game->level, monster->at, item->at);
}

static bool has_gold_to_guard(const struct game *game, const struct character *monster)
{
    for (int i = 0; i < game->floor.count; i++)
        if (is_gold_for(game, monster, &game->floor.items[i]))
            return true;
    return false;
}

void power_watch_gold(struct game *game, struct hero *hero, struct character *monster)
{
    if (monster->ai.aggressive)
        return;
    if (point_range(monster->at, hero->body.at) <= 1 ||
        (map_same_room(game->level, monster->at, hero->body.at) && !has_gold_to_guard(game, monster)))
        monster_take_offence(game, hero, monster);
}

bool power_seek_gold(struct game *game, struct character *monster, struct distance_map *spare, struct point *goal)
{
    const struct item *item = floor_item_at(game, monster->at);
    *goal = monster->at;
    if (item && item->category == CATEGORY_GOLD)
        return true;
    if (!has_gold_to_guard(game, monster))
        return false;

    distance_restart(spare, monster->at);
    for (int rank = 1; distance_ranked(spare, rank, goal); rank++) {
        item = floor_item_at(game, *goal);
        if (item && is_gold_for(game, monster, item))
            return true;
    }
    return false;
}
