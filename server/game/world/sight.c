#include "game/world/sight.h"

#include "game/characters/monster.h"
#include "game/items/floor.h"
#include "game/items/rings.h"
#include "game/world/map.h"

enum { KNOWN = SPACE_DISCOVERED | SPACE_LIGHTED };

static bool is_blind(const struct game *game)
{
    return character_is(&game->hero, CONDITION_BLIND);
}

bool sight_covers(const struct game *game, struct point at)
{
    if (is_blind(game))
        return false;
    if (point_range(at, game->hero.at) <= 1)
        return true;
    unsigned flags = space_at(game, at)->flags;
    return flags & SPACE_LIGHTED && (flags & SPACE_REMOTE_SIGHT || map_same_room(game->level, at, game->hero.at));
}

bool sight_shows_terrain(const struct game *game, struct point at)
{
    return space_at(game, at)->flags & SPACE_LIGHTED || (point_range(at, game->hero.at) <= 1 && !is_blind(game));
}

bool sight_shows_monster(const struct game *game, const struct character *monster)
{
    if (character_is(&game->hero, CONDITION_DETECTING))
        return !is_blind(game);
    return sight_covers(game, monster->at) &&
           (!monster_is_invisible(monster) || character_is(&game->hero, CONDITION_SEEING_INVISIBLE) ||
            ring_is_worn(game, RING_SEE_INVISIBLE));
}

struct character *sight_monster_at(const struct game *game, struct point at)
{
    struct character *monster = monster_at(game, at);
    return monster && !monster->mind.posing && sight_shows_monster(game, monster) ? monster : NULL;
}

bool sight_knows_item_at(const struct game *game, struct point at)
{
    const struct character *monster = monster_at(game, at);
    const struct item *item = floor_item_at(game, at);
    return (item && item->noticed) || (monster && monster->mind.posing && monster->mind.noticed);
}

static void notice_item(struct game *game, struct item *item)
{
    if (item->noticed || !sight_covers(game, item->at) || sight_monster_at(game, item->at))
        return;
    item->noticed = true;
    if (item->category != CATEGORY_GOLD)
        scratch_note_sighting(game, item->at);
}

static void discover(struct game *game, struct point at, unsigned flags)
{
    struct space *space = space_at(game, at);
    if (space->terrain == TERRAIN_STAIRS && !(space->flags & SPACE_DISCOVERED))
        scratch_note_sighting(game, at);
    space->flags |= (uint8_t)flags;
}

static void light(struct game *game, int room)
{
    struct rect area = map_clip(game->level, game->level->rooms[room].bounds);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            if (space_at(game, at)->room == room)
                discover(game, at, KNOWN | SPACE_SURVEYED);
            else if (level_is_inside(game->level, at, room))
                discover(game, at, KNOWN);
    scratch_touch(game, area);
}

static void notice_items(struct game *game)
{
    game->scratch.items_stale = true;
    for (int i = 0; i < game->floor.count; i++)
        notice_item(game, &game->floor.items[i]);
}

bool sight_light_room(struct game *game)
{
    int rooms[MOST_ROOMS_AT_A_SPACE];
    int count = level_rooms_at(game->level, game->hero.at, rooms);
    for (int i = 0; i < count; i++)
        light(game, rooms[i]);
    notice_items(game);
    return count > 0;
}

static void light_lit_rooms(struct game *game)
{
    struct space *here = space_at(game, game->hero.at);
    if (here->flags & SPACE_SURVEYED)
        return;
    here->flags |= SPACE_SURVEYED;
    int rooms[MOST_ROOMS_AT_A_SPACE];
    for (int i = level_rooms_at(game->level, game->hero.at, rooms) - 1; i >= 0; i--)
        if (!game->level->rooms[rooms[i]].dark)
            light(game, rooms[i]);
}

static void look_around(struct game *game)
{
    struct rect near = map_clip(game->level, map_around(game->hero.at, 1));
    scratch_touch(game, near);
    if (is_blind(game))
        return;
    light_lit_rooms(game);
    for (struct point at = {0, near.y}; at.y < near.y + near.height; at.y++)
        for (at.x = near.x; at.x < near.x + near.width; at.x++) {
            const struct space *space = space_at(game, at);
            if (!(space->flags & SPACE_LIGHTED)) {
                bool dark_floor = space_shown_terrain(space) == TERRAIN_FLOOR && game->level->rooms[space->room].dark;
                discover(game, at, dark_floor ? SPACE_DISCOVERED : KNOWN);
            }
            if (space->flags & SPACE_ITEM)
                notice_item(game, floor_item_at(game, at));
        }
}

void sight_follow_hero(struct game *game, struct point from)
{
    scratch_touch(game, map_around(from, 1));
    look_around(game);
    const struct space *old = space_at(game, from), *new = space_at(game, game->hero.at);
    if (old->room != new->room || old->terrain == TERRAIN_DOOR || new->terrain == TERRAIN_DOOR)
        notice_items(game);
}

void sight_refresh(struct game *game)
{
    look_around(game);
    notice_items(game);
    sight_watch_monsters(game);
}

static void come_into_view(struct game *game, struct character *monster)
{
    if (monster->mind.posing) {
        /* It must have just the effect of the item that it seems to be. */
        if (!monster->mind.noticed)
            scratch_note_sighting(game, monster->at);
    } else {
        game->alarm_step = game->step;
        game->scratch.disturbed = game->scratch.sighted = true;
        game->scratch.sighting = monster->at;
        if (monster_is_invisible(monster) && !character_is(&game->hero, CONDITION_DETECTING) &&
            !character_is(&game->hero, CONDITION_SEEING_INVISIBLE))
            ring_shows_itself(game, RING_SEE_INVISIBLE);
    }
    monster->mind.noticed = true;
}

void sight_watch_monsters(struct game *game)
{
    for (int i = 0; i < game->monster_count; i++) {
        struct character *monster = &game->monsters[i];
        bool shows = !monster->gone && sight_shows_monster(game, monster);
        if (shows && !monster->mind.in_view)
            come_into_view(game, monster);
        if (!shows && monster->mind.in_view)
            scratch_touch_space(game, monster->at);
        monster->mind.in_view = shows;
        if (shows && !monster->mind.posing && i + 1 != game->scratch.foe &&
            point_range(monster->at, game->hero.at) <= 1)
            game->scratch.disturbed = true;
    }
}

void sight_uncover(struct game *game, struct point at)
{
    if (space_at(game, at)->flags & SPACE_ITEM)
        notice_item(game, floor_item_at(game, at));
}

void sight_reveal(struct game *game, struct point at)
{
    struct space *space = space_at(game, at);
    space->flags = (uint8_t)((space->flags & ~SPACE_HIDDEN) | KNOWN);
    scratch_touch_space(game, at);
}

void sight_detect(struct game *game, struct item *item)
{
    item->noticed = true;
    space_at(game, item->at)->flags |= KNOWN | SPACE_REMOTE_SIGHT;
    scratch_touch_space(game, item->at);
}

bool sight_search(struct game *game)
{
    static const struct {
        int odds;
        const char *news;
    } secrets[TERRAIN_COUNT] = {
        [TERRAIN_DOOR] = {5, "A stone gives: a hidden door!"},
        [TERRAIN_HALLWAY] = {3, "The rock rings hollow. The way goes on!"},
        [TERRAIN_TRAP] = {2, "You find a trap, the easy way."},
    };
    int handicap = (is_blind(game) ? 2 : 0) + (character_is(&game->hero, CONDITION_HALLUCINATING) ? 3 : 0);
    bool found = false;
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        struct point at = point_step(game->hero.at, direction);
        if (!level_contains(game->level, at) || !(space_at(game, at)->flags & SPACE_HIDDEN))
            continue;
        enum terrain terrain = space_at(game, at)->terrain;
        if (!secrets[terrain].news || !dice_one_in(&game->rng, secrets[terrain].odds + handicap))
            continue;
        sight_reveal(game, at);
        say(game, TONE_GOOD, "%s", secrets[terrain].news);
        found = game->scratch.disturbed = true;
    }
    return found;
}
