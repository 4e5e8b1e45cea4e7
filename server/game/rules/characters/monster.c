#include "game/rules/characters/monster.h"

#include "common/memory.h"
#include "game/perception/appearance.h"
#include "game/perception/naming.h"
#include "game/perception/sight.h"
#include "game/rules/characters/hero.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/item.h"
#include "game/rules/party/rounds.h"
#include "game/rules/world/discovery.h"
#include "game/rules/world/place.h"

/* So that no summoner is an endless source of experience. */
enum { USUAL_SUMMONS = 3 };

enum monster_id monster_random_kind(struct rng *rng, int depth, bool wandering)
{
    depth = int_min(depth, DUNGEON_DEPTH);
    int fits[MONSTER_KIND_COUNT];
    for (int id = 0; id < MONSTER_KIND_COUNT; id++) {
        const struct monster_kind *kind = &monster_kinds[id];
        fits[id] = depth >= kind->depths.least && depth <= kind->depths.most && !(wandering && kind->never_wanders);
    }
    return (enum monster_id)dice_weighted(rng, fits, MONSTER_KIND_COUNT);
}

void monster_become(struct rng *rng, struct character *monster, enum monster_id kind)
{
    const struct monster_kind *row = &monster_kinds[kind];
    monster->kind = kind;
    monster->level = row->level;
    monster->armour = row->armour;
    monster->damage_bonus = 0;
    monster->hit_points = monster->max_hit_points = rng_roll(rng, row->level, MONSTER_HIT_DIE);
    monster->ai.inertia = row->inertia;
    monster->ai.aggression = row->aggression;
    monster->ai.grip = 0;
    monster->ai.habits = row->habits;
    monster->ai.summons = row->summons;
    monster->ai.summons_left = row->habits & HABIT_SUMMONING ? USUAL_SUMMONS : 0;
    monster->ai.post = monster->at;
    if (row->is_slow)
        monster->conditions[CONDITION_SLOWED] = FOREVER;
    monster->ai.cancelled = monster->ai.has_gazed = monster->ai.wound_up = false;
    monster->ai.posing = row->powers.poses && !monster->ai.aggressive;
    if (monster->ai.posing)
        monster->ai.pose = item_roll_category(rng);
}

struct character *monster_add(struct game *game, struct rng *rng, enum monster_id kind, struct point at)
{
    if (game->monster_count == MOST_MONSTERS)
        return NULL;
    game->monsters = memory_grow(game->monsters, (size_t)game->monster_count, sizeof(struct character *));
    struct character *monster = game->monsters[game->monster_count++] = memory_alloc(sizeof *monster);
    monster->at = at;
    monster->ai.heading = (enum direction)rng_below(rng, DIRECTION_COUNT);
    monster_become(rng, monster, kind);
    space_at(game, at)->flags |= SPACE_MONSTER;
    return monster;
}

struct character *monster_summon(struct game *game, struct point beside, enum monster_id kind)
{
    struct point at;
    if (!place_find(game, &game->rng, (struct place_filter){.centre = beside, .radius = 1, .hallway = true}, &at))
        return NULL;
    return monster_add(game, &game->rng, kind, at);
}

void monster_take_habits(struct game *game, struct rng *rng, struct character *monster, unsigned habits)
{
    struct monster_ai *ai = &monster->ai;
    if (habits & ~ai->habits & HABIT_SUMMONING) {
        ai->summons = monster_random_kind(rng, level_difficulty(game->level), true);
        ai->summons_left = USUAL_SUMMONS;
    }
    ai->habits |= habits;
    if (habits & HABIT_GUARDING)
        ai->inertia = 100;
    if (habits & HABIT_SWIFT)
        monster->conditions[CONDITION_HASTED] = FOREVER;
    if (habits & HABIT_HUNTING) {
        ai->aggressive = ai->hunting = true;
        ai->posing = false;
    }
}

void monster_give_loot(struct game *game, struct rng *rng, struct character *monster)
{
    if (rng_percent(rng, monster_kinds[monster->kind].carry))
        item_list_add(&monster->pack, item_roll_any(game, rng));
}

static void anger(struct game *game, struct character *monster)
{
    if (monster->ai.aggressive)
        return;
    bool was_posing = monster->ai.posing;
    monster->ai.aggressive = true;
    monster->ai.posing = false;
    game->stale.things |= was_posing;
    EACH_HERO_ON_MAP (hero, game) {
        if (monster_is_in_view_of(game, hero, monster) && monster != hero->this_key.foe)
            hero->this_key.disturbed = true;
        if (was_posing && sight_shows_monster(game, hero, monster)) {
            tell(game, hero, TONE_WARNING, "The %s grows teeth: it is %s!", item_categories[monster->ai.pose].name,
                 phrase_indefinite(appearance_of_monster(game, hero, monster)->name).text);
            hero->alarm_step = game->step;
        }
    }
    for (int i = 0; monster->ai.pack_number && i < game->monster_count; i++)
        if (game->monsters[i]->ai.pack_number == monster->ai.pack_number && !game->monsters[i]->gone &&
            !game->monsters[i]->ai.posing)
            anger(game, game->monsters[i]);
}

static void rouse(struct game *game, struct hero *hero, struct character *monster)
{
    monster->ai.enemy = hero_seat(game, hero);
    if (character_is_held(monster)) {
        condition_end(game, monster, CONDITION_PARALYSED);
        discovery_forget(game, monster);
    }
    anger(game, monster);
}

void monster_provoke(struct game *game, struct hero *hero, struct character *monster)
{
    rouse(game, hero, monster);
    rounds_note_attack(game, hero, monster);
}

void monster_take_offence(struct game *game, struct hero *hero, struct character *monster)
{
    /* Its mood does not show on the map, so this is all that tells why a journey has stopped. */
    if (monster_is_in_view_of(game, hero, monster) && !monster->ai.posing)
        tell_tallied(game, hero, TONE_WARNING, "%s turns on you.", naming_character(game, hero, monster).text);
    anger(game, monster);
}

void monster_set_hunting(struct game *game, struct hero *hero, struct character *monster)
{
    rouse(game, hero, monster);
    rounds_set_on(game, hero, monster);
    monster->ai.hunting = true;
}

void monsters_aggravate(struct game *game, struct hero *hero)
{
    for (int i = 0; i < game->monster_count; i++)
        if (!game->monsters[i]->gone && !game->monsters[i]->ai.posing)
            monster_set_hunting(game, hero, game->monsters[i]);
}

void monster_vacate(struct game *game, struct character *monster)
{
    space_at(game, monster->at)->flags &= (uint8_t)~SPACE_MONSTER;
    if (monster->ai.in_view)
        stale_mark_space(game, monster->at);
    discovery_forget(game, monster);
    discovery_uncover(game, monster->at);
}

static int experience_for(const struct character *monster)
{
    int toughness = monster->max_hit_points / 6;
    int scale = monster->level >= 10 ? 20 : monster->level >= 7 ? 4 : 1;
    return (monster_kinds[monster->kind].experience + toughness * scale) * (monster_is_boss(monster) ? 3 : 1);
}

static void count_kill(struct game *game, struct hero *hero, const struct character *monster)
{
    enum { NOTABLE_LEVEL = 6 };
    uint16_t *kills = &hero->kills[monster->kind];
    if (monster_is_boss(monster))
        timeline_note(game, hero, "slew %s", monster->ai.title);
    else if (*kills == 0 && monster->level >= NOTABLE_LEVEL)
        timeline_note(game, hero, "first killed %s", phrase_indefinite(monster_kinds[monster->kind].name).text);
    if (*kills < UINT16_MAX)
        ++*kills;
}

/* All who live have the experience, near or far, so that nobody gains by striking the last blow. */
static void share_kill(struct game *game, const struct hero *killer, const struct character *monster)
{
    EACH_HERO (hero, game) {
        if (hero != killer && (monster_is_boss(monster) || sight_witnesses(game, hero, monster)))
            tell(game, hero, TONE_GOOD, "%s kills %s.", killer->name, naming_character(game, hero, monster).text);
        if (hero != killer && party_living(game) & hero_bit(game, hero))
            hero_gain_experience(game, hero, experience_for(monster));
    }
}

static void take_off_level(struct game *game, struct character *monster)
{
    monster_vacate(game, monster);
    monster->gone = true;
    monster->ai.grip = 0;
    monster->ai.in_view = false;
    monster->ai.seen_by = 0;
}

void monster_die(struct game *game, struct character *monster, bool by_hero)
{
    struct hero *hero = monster_enemy(game, monster);
    if (by_hero) {
        tell(game, hero, TONE_GOOD, "You kill %s.", naming_character(game, hero, monster).text);
        count_kill(game, hero, monster);
        if (hero->presence != PRESENCE_FALLEN)
            hero_gain_experience(game, hero, experience_for(monster));
        share_kill(game, hero, monster);
    }
    take_off_level(game, monster);
    if (monster_powers(monster)->on_death)
        monster_powers(monster)->on_death(game, hero, monster);
    while (monster->pack.count > 0)
        floor_scatter(game, item_list_take(&monster->pack, monster->pack.items), monster->at);
    item_list_destroy(game, &monster->pack);
}

void monster_remove(struct game *game, struct character *monster)
{
    take_off_level(game, monster);
    for (int i = monster->pack.count - 1; i >= 0; i--)
        if (monster->pack.items[i].category == CATEGORY_KEY || monster_is_boss(monster))
            floor_scatter(game, item_list_take(&monster->pack, &monster->pack.items[i]), monster->at);
    item_list_destroy(game, &monster->pack);
}

void monsters_sweep(struct game *game)
{
    int kept = 0;
    for (int i = 0; i < game->monster_count; i++)
        if (game->monsters[i]->gone)
            free(game->monsters[i]);
        else
            game->monsters[kept++] = game->monsters[i];
    game->monster_count = kept;
}
