#include "game/characters/monster.h"

#include "common/memory.h"
#include "game/characters/hero.h"
#include "game/items/floor.h"
#include "game/view/appearance.h"
#include "game/world/map.h"
#include "game/world/place.h"
#include "game/world/sight.h"

enum { LOOT_SCATTER = 2 };

void monster_become(struct rng *rng, struct character *monster, enum monster_id kind)
{
    const struct monster_kind *row = &monster_kinds[kind];
    monster->kind = kind;
    monster->level = row->level;
    monster->armour = row->armour;
    monster->damage_bonus = 0;
    monster->hit_points = monster->max_hit_points = rng_roll(rng, row->level, MONSTER_HIT_DIE);
    monster->mind.inertia = row->inertia;
    monster->mind.aggression = row->aggression;
    monster->mind.grip = 0;
    monster->mind.cancelled = monster->mind.has_gazed = false;
    monster->mind.posing = row->powers.poses && !monster->mind.aggressive;
    if (monster->mind.posing)
        monster->mind.pose = item_roll_category(rng);
}

struct character *monster_add(struct game *game, struct rng *rng, enum monster_id kind, struct point at)
{
    if (game->monster_count == MOST_MONSTERS)
        return NULL;
    game->monsters = memory_grow(game->monsters, (size_t)game->monster_count, sizeof *game->monsters);
    struct character *monster = &game->monsters[game->monster_count++];
    *monster = (struct character){.at = at};
    monster->mind.heading = (enum direction)rng_below(rng, DIRECTION_COUNT);
    monster_become(rng, monster, kind);
    space_at(game, at)->flags |= SPACE_MONSTER;
    return monster;
}

struct character *monster_summon(struct game *game, enum monster_id kind)
{
    struct point at;
    if (!place_find(game, &game->rng, (struct place_wish){.centre = game->hero.at, .radius = 1, .hallway = true}, &at))
        return NULL;
    return monster_add(game, &game->rng, kind, at);
}

void monster_give_loot(struct game *game, struct rng *rng, struct character *monster)
{
    if (rng_percent(rng, monster_kinds[monster->kind].carry))
        item_list_add(&monster->pack, item_roll_any(game, rng));
}

struct character *monster_at(const struct game *game, struct point at)
{
    if (!(space_at(game, at)->flags & SPACE_MONSTER))
        return NULL;
    for (int i = 0; i < game->monster_count; i++)
        if (!game->monsters[i].gone && point_equal(game->monsters[i].at, at))
            return &game->monsters[i];
    return NULL;
}

const struct powers *monster_powers(const struct character *monster)
{
    static const struct powers none;
    return monster->mind.cancelled ? &none : &monster_kinds[monster->kind].powers;
}

struct item monster_pose(const struct character *monster)
{
    /* Any kind will do, so long as it stays the same. */
    enum category category = monster->mind.pose;
    int kind = monster->max_hit_points % item_categories[category].kind_count;
    return (struct item){.category = category, .kind = kind, .count = 1, .at = monster->at};
}

bool monster_is_invisible(const struct character *monster)
{
    return character_is(monster, CONDITION_INVISIBLE) || monster_powers(monster)->invisible;
}

bool monster_is_with_hero(const struct game *game, const struct character *monster)
{
    return !monster->gone &&
           (point_range(monster->at, game->hero.at) <= 1 || map_same_room(game->level, monster->at, game->hero.at));
}

static void anger(struct game *game, struct character *monster)
{
    if (monster->mind.aggressive)
        return;
    monster->mind.aggressive = true;
    if (monster->mind.in_view && monster - game->monsters + 1 != game->scratch.foe)
        game->scratch.disturbed = true;
    if (!monster->mind.posing)
        return;
    monster->mind.posing = false;
    if (sight_shows_monster(game, monster)) {
        say(game, TONE_WARNING, "The %s grows teeth: it is %s!", item_categories[monster->mind.pose].name,
            phrase_indefinite(appearance_of_monster(game, monster)->name).text);
        game->alarm_step = game->step;
    }
}

void monster_provoke(struct game *game, struct character *monster)
{
    if (monster->conditions[CONDITION_PARALYSED] == FOREVER)
        condition_end(game, monster, CONDITION_PARALYSED);
    anger(game, monster);
}

void monster_take_offence(struct game *game, struct character *monster)
{
    /* Its mood does not show on the map, so this is all that tells why a journey has stopped. */
    if (monster->mind.in_view && !monster->mind.posing)
        say_tallied(game, TONE_WARNING, "%s turns on you.", character_name(game, monster).text);
    anger(game, monster);
}

void monster_set_hunting(struct game *game, struct character *monster)
{
    monster_provoke(game, monster);
    monster->mind.hunting = true;
}

void monsters_aggravate(struct game *game)
{
    for (int i = 0; i < game->monster_count; i++)
        if (!game->monsters[i].gone)
            monster_set_hunting(game, &game->monsters[i]);
}

void monster_vacate(struct game *game, struct character *monster)
{
    space_at(game, monster->at)->flags &= (uint8_t)~SPACE_MONSTER;
    if (monster->mind.in_view)
        scratch_touch_space(game, monster->at);
    sight_uncover(game, monster->at);
}

static int experience_for(const struct character *monster)
{
    int toughness = monster->max_hit_points / 6;
    int scale = monster->level >= 10 ? 20 : monster->level >= 7 ? 4 : 1;
    return monster_kinds[monster->kind].experience + toughness * scale;
}

static void take_off_level(struct game *game, struct character *monster)
{
    monster_vacate(game, monster);
    monster->gone = true;
    monster->mind.grip = 0;
    monster->mind.in_view = false;
}

void monster_die(struct game *game, struct character *monster, bool by_hero)
{
    if (by_hero) {
        say(game, TONE_GOOD, "You kill %s.", character_name(game, monster).text);
        hero_gain_experience(game, experience_for(monster));
    }
    take_off_level(game, monster);
    if (monster_powers(monster)->on_death)
        monster_powers(monster)->on_death(game, monster);
    while (monster->pack.count > 0)
        floor_scatter(game, item_list_take(&monster->pack, monster->pack.items), monster->at, LOOT_SCATTER);
    item_list_destroy(game, &monster->pack);
}

void monster_remove(struct game *game, struct character *monster)
{
    take_off_level(game, monster);
    item_list_destroy(game, &monster->pack);
}

void monsters_sweep(struct game *game)
{
    int kept = 0;
    for (int i = 0; i < game->monster_count; i++) {
        if (game->monsters[i].gone)
            continue;
        if (kept != i)
            game->monsters[kept] = game->monsters[i];
        kept++;
    }
    game->monster_count = kept;
}
