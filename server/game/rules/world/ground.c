#include "game/rules/world/ground.h"

#include "common/memory.h"
#include "game/perception/sight.h"
#include "game/rules/characters/character.h"
#include "game/rules/characters/monster.h"
#include "game/rules/party/presence.h"
#include "game/rules/world/arrival.h"
#include "game/rules/world/discovery.h"

enum { BURNING_TURNS = 4, SPREAD_PERCENT = 60, DYING_PERCENT = 25, SPILL_LENGTH = 2 };

static const struct dice burn_damage = {1, 4}, fall_damage = {2, 4};

static const struct terrain_kind *ground_under(const struct game *game, const struct character *who)
{
    return &terrain_kinds[space_at(game, who->at)->terrain];
}

/* No light that a space gives or stops goes further. */
static int farthest_glow(void)
{
    return terrain_kinds[TERRAIN_BRAZIER].glow;
}

static void change(struct game *game, struct point at, enum terrain terrain)
{
    space_at(game, at)->terrain = (uint8_t)terrain;
    game->has_fire |= terrain == TERRAIN_FIRE;
    stale_mark(game, map_around(at, farthest_glow()));
}

static void fall(struct game *game, struct character *who)
{
    bool holds_on = is_hero(who) && party_friends_on_map(game, hero_of(who));
    if (holds_on)
        presence_climb_out(game, hero_of(who));
    else
        say(game, who, TONE_BAD, "You fall into the dark, and land hard.", "falls into the chasm.");
    if (!is_hero(who)) {
        monster_remove(game, who);
        return;
    }
    character_hurt(game, who, dice_roll(&game->rng, fall_damage), (struct harm){.cause = "killed by a fall"});
    if (character_is_alive(who) && !holds_on)
        arrival_at_depth(game, game->level->depth + 1);
}

void ground_ignite(struct game *game, struct character *who)
{
    if (character_is_fireproof(who) || !character_is_alive(who) ||
        (ground_under(game, who)->slows && !character_is_aloft(who)))
        return;
    if (!character_is(who, CONDITION_BURNING))
        say(game, who, TONE_BAD, "You catch fire! (Water puts it out.)", "catches fire.");
    condition_add(game, who, CONDITION_BURNING, int_max(BURNING_TURNS - who->conditions[CONDITION_BURNING], 0));
}

bool ground_meet(struct game *game, struct character *who)
{
    const struct terrain_kind *ground = ground_under(game, who);
    if (character_is_aloft(who) || !character_is_alive(who))
        return false;
    if (ground->drops && !game_is_at_bottom(game))
        fall(game, who);
    else if (ground->scorches)
        ground_ignite(game, who);
    else if (ground->slows)
        condition_end(game, who, CONDITION_BURNING);
    return ground->slows && (is_hero(who) || !monster_powers(who)->swims);
}

void ground_upkeep(struct game *game, struct character *who)
{
    if (game->level->has_sightlines)
        ground_meet(game, who);
    if (!character_is(who, CONDITION_BURNING) || !character_is_alive(who))
        return;
    ground_kindle(game, who->at);
    if (is_hero(who))
        tell_tallied(game, hero_of(who), TONE_BAD, "You burn.");
    character_hurt(game, who, dice_roll(&game->rng, burn_damage),
                   (struct harm){"burnt to death", !is_hero(who) && who->ai.aggressive && who->ai.in_view});
}

void ground_kindle(struct game *game, struct point at)
{
    struct space *space = space_at(game, at);
    if (!terrain_kinds[space->terrain].burns)
        return;
    bool is_seen = false;
    EACH_HERO_ON_MAP (hero, game)
        is_seen |= sight_covers(game, hero, at) || point_range(at, hero->body.at) <= 1;
    if (!is_seen) {
        space->disguise = space->terrain & 0xfU;
        space->flags = (uint8_t)((space->flags | SPACE_HIDDEN) & ~SPACE_SURVEYED);
    }
    change(game, at, TERRAIN_FIRE);
}

static void shine(struct game *game, struct point source, struct rect area)
{
    int reach = terrain_kinds[space_at(game, source)->terrain].glow;
    area = rect_intersect(area, map_around(source, reach));
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            if (!(space_at(game, at)->flags & SPACE_GLOWING) && map_within(source, at, reach) &&
                map_has_sightline(game->level, source, at))
                space_at(game, at)->flags |= SPACE_GLOWING;
}

void ground_cast_glow(struct game *game, struct rect changed)
{
    struct rect area = map_clip(game->level, rect_grow(changed, farthest_glow()));
    struct rect sources = map_clip(game->level, rect_grow(area, farthest_glow()));
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            space_at(game, at)->flags &= (uint8_t)~SPACE_GLOWING;
    for (struct point at = {0, sources.y}; at.y < sources.y + sources.height; at.y++)
        for (at.x = sources.x; at.x < sources.x + sources.width; at.x++)
            if (terrain_kinds[space_at(game, at)->terrain].glow)
                shine(game, at, area);
}

/* Light and cover have changed there. */
static void look_again(struct game *game, struct rect changed)
{
    ground_cast_glow(game, changed);
    EACH_HERO_ON_MAP (hero, game)
        discovery_refresh(game, hero);
}

void ground_spread_fire(struct game *game)
{
    if (!game->has_fire)
        return;
    const struct level *level = game->level;
    struct point *fires = NULL;
    size_t count = 0;
    for (int i = 0; i < level->width * level->height; i++)
        if (level->spaces[i].terrain == TERRAIN_FIRE) {
            fires = memory_grow(fires, count, sizeof *fires);
            fires[count++] = (struct point){i % level->width, i / level->width};
        }
    game->has_fire = count > 0;
    if (count == 0)
        return;
    struct rect blaze = map_around(fires[0], 1);
    for (size_t i = 0; i < count; i++) {
        blaze = rect_around(blaze, map_around(fires[i], 1));
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
            if (terrain_kinds[space_at(game, point_step(fires[i], way))->terrain].burns &&
                rng_percent(&game->rng, SPREAD_PERCENT))
                ground_kindle(game, point_step(fires[i], way));
        if (rng_percent(&game->rng, DYING_PERCENT))
            change(game, fires[i], TERRAIN_FLOOR);
    }
    free(fires);
    look_again(game, blaze);
}

/* The coals fan out, over floor and grass. */
void ground_spill_brazier(struct game *game, struct hero *hero, enum direction direction)
{
    struct point brazier = point_step(hero->body.at, direction);
    tell(game, hero, TONE_WARNING, "You kick the brazier over, and its coals fly.");
    change(game, brazier, TERRAIN_FIRE);
    for (int side = -1; side <= 1; side++) {
        struct point at = brazier;
        for (int i = 0; i < SPILL_LENGTH; i++) {
            at = point_step(at, direction_turn(direction, side));
            if (!map_is_passable(game->level, at) || !space_at(game, at)->room)
                break;
            if (space_at(game, at)->terrain == TERRAIN_FLOOR)
                change(game, at, TERRAIN_FIRE);
            ground_kindle(game, at);
            if (trap_at(game, at) && space_at(game, at)->flags & SPACE_HIDDEN) {
                tell(game, hero, TONE_GOOD, "The coals rattle on a trap.");
                discovery_reveal(game, at);
            }
            struct character *victim = monster_at(game, at);
            if (victim) {
                monster_provoke(game, hero, victim);
                ground_ignite(game, victim);
            }
        }
    }
    look_again(game, map_around(brazier, SPILL_LENGTH));
}

void ground_unlock(struct game *game, struct hero *hero)
{
    for (enum direction way = NORTH; game->keys && way < DIRECTION_COUNT; way++) {
        struct point at = point_step(hero->body.at, way);
        enum terrain terrain = map_terrain(game->level, at);
        if (!game_has_key_for(game, terrain))
            continue;
        tell(game, hero, TONE_GOOD, "The %s turns, and the door swings open.", terrain_kinds[terrain].key);
        change(game, at, TERRAIN_DOOR);
        discovery_refresh(game, hero);
    }
}
