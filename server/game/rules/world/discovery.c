#include "game/rules/world/discovery.h"

#include "game/model/party.h"
#include "game/perception/sight.h"
#include "game/rules/items/kinds.h"

enum { KNOWN = SPACE_DISCOVERED | SPACE_LIGHTED };

/* Returns whether it is new to the hero. */
static bool learn_of_item(struct game *game, const struct hero *hero, struct item *item)
{
    bool is_new = !item->noticed;
    bool unsure = character_is(&hero->body, CONDITION_HALLUCINATING) && (is_new || item->unsure);
    game->stale.things |= is_new || unsure != item->unsure;
    item->noticed = true;
    item->unsure = unsure;
    return is_new;
}

static void notice_item(struct game *game, struct hero *hero, struct item *item)
{
    if ((item->noticed && !item->unsure) || !sight_covers(game, hero, item->at))
        return;
    const struct character *monster = monster_at(game, item->at);
    if (!(monster && sight_shows_monster(game, hero, monster)) && learn_of_item(game, hero, item) &&
        (item->unsure || item->category != CATEGORY_GOLD))
        hero_note_sighting(hero, item->at);
}

void discovery_handle_item(struct game *game, struct item *item)
{
    game->stale.things = item->noticed = true;
    item->unsure = false;
    stale_mark_space(game, item->at);
}

static void discover(struct game *game, struct hero *hero, struct point at, unsigned flags)
{
    struct space *space = space_at(game, at);
    if (space_has_burnt_unseen(space))
        space->flags &= (uint8_t)~SPACE_HIDDEN;
    if (terrain_is_wall(space_shown_terrain(space)) && !(space->flags & SPACE_LIGHTED))
        stale_mark(game, map_around(at, 1)); /* Those beside it may join it. */
    if (space->terrain == TERRAIN_SIGN && !(space->flags & SPACE_DISCOVERED) && sign_at(game, at) &&
        !character_is(&hero->body, CONDITION_BLIND)) {
        tell(game, hero, TONE_MAGIC, "A sign reads: %s", sign_at(game, at)->words);
        hero->this_key.disturbed = true;
    }
    if (!(space->flags & SPACE_DISCOVERED) &&
        (space->terrain == TERRAIN_STAIRS || space->terrain == TERRAIN_GRAVE || terrain_is_lock(space->terrain))) {
        hero_note_sighting(hero, at);
        game->stale.things = true;
    }
    space->flags |= (uint8_t)flags;
}

static void light(struct game *game, struct hero *hero, int room)
{
    struct rect area = map_clip(game->level, game->level->rooms[room].bounds);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            if (space_at(game, at)->room == room)
                discover(game, hero, at, KNOWN | SPACE_SURVEYED);
            else if (level_is_inside(game->level, at, room))
                discover(game, hero, at, KNOWN);
    stale_mark(game, area);
}

/* It will be found lit by whoever next looks. */
static void light_unseen(struct game *game, int room)
{
    struct rect area = map_clip(game->level, game->level->rooms[room].bounds);
    game->level->rooms[room].dark = false;
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            space_at(game, at)->flags &= (uint8_t)~SPACE_SURVEYED;
}

static void add_area(struct rect *total, struct rect area)
{
    *total = total->width ? rect_around(*total, area) : area;
}

static void notice_items(struct game *game, struct hero *hero, struct rect area)
{
    add_area(&game->stale.items, area);
    for (int i = 0; i < game->floor.count; i++)
        if (rect_contains(area, game->floor.items[i].at))
            notice_item(game, hero, &game->floor.items[i]);
}

bool discovery_light_room(struct game *game, struct hero *hero)
{
    int rooms[MOST_ROOMS_AT_A_SPACE];
    int count = level_rooms_at(game->level, hero->body.at, rooms);
    for (int i = 0; i < count; i++)
        if (character_is(&hero->body, CONDITION_BLIND) || game->level->has_sightlines)
            light_unseen(game, rooms[i]);
        else
            light(game, hero, rooms[i]);
    game->stale.all = true;
    discovery_refresh(game, hero);
    return count > 0;
}

static void light_lit_rooms(struct game *game, struct hero *hero)
{
    struct space *here = space_at(game, hero->body.at);
    if (here->flags & SPACE_SURVEYED)
        return;
    here->flags |= SPACE_SURVEYED;
    int rooms[MOST_ROOMS_AT_A_SPACE];
    for (int i = level_rooms_at(game->level, hero->body.at, rooms) - 1; i >= 0; i--)
        if (!game->level->rooms[rooms[i]].dark)
            light(game, hero, rooms[i]);
}

static bool stays_drawn(const struct game *game, struct point at)
{
    const struct space *space = space_at(game, at);
    return space_shown_terrain(space) != TERRAIN_FLOOR || !game->level->rooms[space->room].dark ||
           space->flags & SPACE_GLOWING;
}

/* A line to a far wall grazes the nearer ones, so a wall is taken in with the floor before it. */
static void take_in_space(struct game *game, struct hero *hero, struct point at)
{
    discover(game, hero, at, stays_drawn(game, at) ? KNOWN | SPACE_SURVEYED : SPACE_DISCOVERED | SPACE_SURVEYED);
    stale_mark_space(game, at);
    for (enum direction way = NORTH; way < DIRECTION_COUNT && map_is_passable(game->level, at); way++) {
        struct point next = point_step(at, way);
        if (level_contains(game->level, next) && !space_at(game, next)->room &&
            !(space_at(game, next)->flags & SPACE_LIGHTED) &&
            (space_at(game, at)->room || !map_is_passable(game->level, next))) {
            discover(game, hero, next, KNOWN);
            stale_mark_space(game, next);
        }
    }
}

/* On such a level SPACE_SURVEYED means that a space has been seen, and need not be looked at again.
 * Each step asks this of a lamp's whole square, so it has no branches. */
static bool is_left_to_see(const struct space *space)
{
    bool is_seen = space->flags & SPACE_SURVEYED, is_rock = space_shown_terrain(space) == TERRAIN_ROCK;
    bool is_lighted = space->flags & SPACE_LIGHTED, is_wall = terrain_is_wall(space->terrain);
    return !(is_seen | is_rock | (is_lighted & is_wall));
}

static void trace_sightlines(struct game *game, struct hero *hero, struct rect area, int room)
{
    area = map_clip(game->level, area);
    unsigned glow = room && game->level->rooms[room].dark ? SPACE_GLOWING : 0;
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        const struct space *space = space_at(game, (struct point){area.x, at.y});
        for (at.x = area.x; at.x < area.x + area.width; at.x++, space++) {
            bool is_wanted = room ? (space->room == room) & ((space->flags & (SPACE_SURVEYED | glow)) == glow)
                                  : is_left_to_see(space);
            if (is_wanted && sight_is_lit(game, hero, at) && map_has_sightline(game->level, hero->body.at, at))
                take_in_space(game, hero, at);
        }
    }
}

static void look_along_lines(struct game *game, struct hero *hero)
{
    int rooms[MOST_ROOMS_AT_A_SPACE];
    for (int i = level_rooms_at(game->level, hero->body.at, rooms) - 1; i >= 0; i--)
        trace_sightlines(game, hero, game->level->rooms[rooms[i]].bounds, rooms[i]);
    trace_sightlines(game, hero, sight_lamp_area(game, hero), NO_ROOM);
}

static void look_around(struct game *game, struct hero *hero)
{
    struct rect near = map_clip(game->level, map_around(hero->body.at, 1));
    stale_mark(game, near);
    bool is_blind = character_is(&hero->body, CONDITION_BLIND);
    if (!is_blind)
        (game->level->has_sightlines ? look_along_lines : light_lit_rooms)(game, hero);
    for (struct point at = {0, near.y}; at.y < near.y + near.height; at.y++)
        for (at.x = near.x; at.x < near.x + near.width; at.x++) {
            const struct space *space = space_at(game, at);
            if (!(space->flags & SPACE_LIGHTED) || space_has_burnt_unseen(space)) {
                bool dark_floor =
                    space_shown_terrain(space) == TERRAIN_FLOOR && (is_blind || game->level->rooms[space->room].dark);
                discover(game, hero, at, dark_floor ? SPACE_DISCOVERED : KNOWN);
            }
            if (space->flags & SPACE_ITEM)
                notice_item(game, hero, floor_item_at(game, at));
        }
}

void discovery_follow_hero(struct game *game, struct hero *hero, struct point from)
{
    look_around(game, hero);
    stale_mark(game, map_around(from, 1));
    int light = int_max(game_rules(game)->light, 1);
    struct rect swept = rect_around(map_around(from, light), map_around(hero->body.at, light));
    if (light > 1)
        add_area(&game->stale.lamplit, swept);
    const struct space *old = space_at(game, from), *new = space_at(game, hero->body.at);
    if (old->room != new->room || old->terrain == TERRAIN_DOOR || new->terrain == TERRAIN_DOOR)
        notice_items(game, hero, map_bounds(game->level));
    else if (game->level->has_sightlines)
        notice_items(game, hero, new->room ? rect_around(swept, game->level->rooms[new->room].bounds) : swept);
}

void discovery_refresh(struct game *game, struct hero *hero)
{
    if (hero->presence != PRESENCE_ON_MAP)
        return;
    look_around(game, hero);
    stale_mark(game, sight_lamp_area(game, hero));
    notice_items(game, hero, map_bounds(game->level));
    discovery_watch_monsters(game, hero);
}

static void come_into_view(struct game *game, struct hero *hero, struct character *monster)
{
    if (monster->ai.posing) {
        /* It must have just the effect of the item that it seems to be. */
        if (!monster->ai.noticed)
            hero_note_sighting(hero, monster->at);
    } else {
        hero->alarm_step = game->step;
        const struct character *other = hero->this_key.sighted ? monster_at(game, hero->this_key.sighting) : NULL;
        if (!other || !monster_is_boss(other))
            hero->this_key.sighting = monster->at;
        hero->this_key.disturbed = hero->this_key.sighted = true;
        if (monster_is_invisible(monster) && !character_is(&hero->body, CONDITION_DETECTING) &&
            !character_is(&hero->body, CONDITION_SEEING_INVISIBLE))
            ring_shows_itself(game, hero, RING_SEE_INVISIBLE);
    }
}

static void go_out_of_view(struct game *game, struct hero *hero, const struct character *monster)
{
    stale_mark_space(game, monster->at);
    /* As one does by a step back into tall grass. */
    if (monster_is_boss(monster) && !monster->gone && !monster->ai.unsure &&
        point_range(monster->at, hero->body.at) == 2)
        tell_tallied(game, hero, TONE_WARNING, "You lose sight of %s, close by.", monster->ai.title);
}

static void take_in(struct game *game, const struct hero *hero, struct character *monster)
{
    struct monster_ai *ai = &monster->ai;
    bool unsure = character_is(&hero->body, CONDITION_HALLUCINATING) && (!ai->noticed || ai->unsure);
    game->stale.things |= ai->posing && (!ai->noticed || unsure != ai->unsure);
    ai->noticed = true;
    ai->unsure = unsure;
    ai->remembered =
        !ai->posing && (character_is_held(monster) || (monster_kinds[monster->kind].never_moves && !unsure));
}

void discovery_feel(struct game *game, const struct hero *hero, struct character *monster, bool in_a_fight)
{
    if (point_range(monster->at, hero->body.at) > 1)
        return;
    monster->ai.felt = true;
    monster->ai.felt_blow |= in_a_fight;
    stale_mark_space(game, monster->at);
}

void discovery_forget(struct game *game, struct character *monster)
{
    struct monster_ai *ai = &monster->ai;
    if (ai->felt || ai->remembered)
        stale_mark_space(game, monster->at);
    game->stale.things |= ai->remembered;
    ai->felt = ai->felt_blow = ai->remembered = false;
}

static bool is_within_touch(const struct game *game, const struct character *monster)
{
    EACH_HERO_ON_MAP (hero, game)
        if (point_range(monster->at, hero->body.at) <= 1)
            return true;
    return false;
}

void discovery_watch_monsters(struct game *game, struct hero *hero)
{
    seat_set own = game_is_party(game) ? hero_bit(game, hero) : 0;
    for (int i = 0; i < game->monster_count; i++) {
        struct character *monster = game->monsters[i];
        struct monster_ai *ai = &monster->ai;
        bool senses = !monster->gone && sight_senses_monster(game, hero, monster);
        if (senses && !monster_is_in_view_of(game, hero, monster))
            come_into_view(game, hero, monster);
        ai->seen_by = senses ? ai->seen_by | own : ai->seen_by & (seat_set)~own;
        bool shows = senses || ai->seen_by;
        if (!shows && ai->in_view)
            go_out_of_view(game, hero, monster);
        game->stale.things |= ai->remembered && shows != ai->in_view;
        ai->in_view = shows;
        if (senses)
            take_in(game, hero, monster);
        if (ai->felt && !is_within_touch(game, monster)) {
            ai->felt = ai->felt_blow = false;
            stale_mark_space(game, monster->at);
        }
        if (senses && !ai->posing && monster != hero->this_key.foe && point_range(monster->at, hero->body.at) <= 1)
            hero->this_key.disturbed = true;
    }
}

void discovery_uncover(struct game *game, struct point at)
{
    EACH_HERO (hero, game)
        if (space_at(game, at)->flags & SPACE_ITEM && sight_covers(game, hero, at))
            notice_item(game, hero, floor_item_at(game, at));
}

void discovery_reveal(struct game *game, struct point at)
{
    struct space *space = space_at(game, at);
    space->flags = (uint8_t)((space->flags & ~SPACE_HIDDEN) | KNOWN);
    stale_mark(game, map_around(at, 1));
}

bool discovery_detect(struct game *game, struct hero *hero, bool (*wanted)(const struct item *item))
{
    bool any = false;
    for (int i = 0; i < game->floor.count; i++) {
        struct item *item = &game->floor.items[i];
        if (!wanted(item))
            continue;
        any = true;
        learn_of_item(game, hero, item);
        space_at(game, item->at)->flags |= KNOWN | SPACE_REMOTE_SIGHT;
        stale_mark_space(game, item->at);
    }
    return any;
}

bool discovery_search(struct game *game, struct hero *hero)
{
    static const struct {
        int odds;
        const char *news;
    } secrets[TERRAIN_COUNT] = {
        [TERRAIN_DOOR] = {3, "A stone gives: a hidden door!"},
        [TERRAIN_HALLWAY] = {2, "The rock rings hollow. The way goes on!"},
        [TERRAIN_TRAP] = {2, "You find a trap, the easy way."},
    };
    int handicap = (character_is(&hero->body, CONDITION_BLIND) ? 2 : 0) +
                   (character_is(&hero->body, CONDITION_HALLUCINATING) ? 3 : 0);
    bool found = false;
    struct rect near = map_clip(game->level, map_around(hero->body.at, 1));
    stale_mark(game, near);
    for (struct point at = {0, near.y}; at.y < near.y + near.height; at.y++)
        for (at.x = near.x; at.x < near.x + near.width; at.x++) {
            struct space *space = space_at(game, at);
            if (space->searches < SEARCHES_TO_BE_SURE)
                space->searches++;
            const char *news = space->flags & SPACE_HIDDEN ? secrets[space->terrain].news : NULL;
            if (!news || !(space->searches == SEARCHES_TO_BE_SURE ||
                           dice_one_in(&game->rng, secrets[space->terrain].odds + handicap)))
                continue;
            discovery_reveal(game, at);
            tell(game, hero, TONE_GOOD, "%s", news);
            found = hero->this_key.disturbed = true;
        }
    if (found && game->level->has_sightlines)
        discovery_refresh(game, hero);
    return found;
}
