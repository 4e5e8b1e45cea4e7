#include "game/perception/sight.h"
#include "game/model/party.h"

struct rect sight_lamp_area(const struct game *game, const struct hero *hero)
{
    return map_clip(game->level, map_around(hero->body.at, int_max(game_rules(game)->light, 1)));
}

bool sight_is_lit(const struct game *game, const struct hero *hero, struct point at)
{
    const struct level *level = game->level;
    if (map_within(at, hero->body.at, int_max(game_rules(game)->light, 1)))
        return true;
    int rooms[MOST_ROOMS_AT_A_SPACE];
    for (int i = level_rooms_at(level, at, rooms) - 1; i >= 0; i--)
        if ((!level->rooms[rooms[i]].dark || space_at(game, at)->flags & SPACE_GLOWING) &&
            rect_contains(level->rooms[rooms[i]].bounds, at) && level_is_inside(level, hero->body.at, rooms[i]))
            return true;
    return false;
}

bool sight_covers(const struct game *game, const struct hero *hero, struct point at)
{
    if (character_is(&hero->body, CONDITION_BLIND) || hero->presence != PRESENCE_ON_MAP)
        return false;
    if (point_range(at, hero->body.at) <= 1)
        return true;
    unsigned flags = space_at(game, at)->flags;
    if (game->level->has_sightlines && !(flags & SPACE_REMOTE_SIGHT))
        return sight_is_lit(game, hero, at) && map_has_sightline(game->level, hero->body.at, at);
    return flags & SPACE_LIGHTED && (flags & SPACE_REMOTE_SIGHT || map_same_room(game->level, at, hero->body.at));
}

bool sight_of_party_covers(const struct game *game, struct point at)
{
    EACH_HERO_ON_MAP (hero, game)
        if (sight_covers(game, hero, at))
            return true;
    return false;
}

bool sight_shows_terrain(const struct game *game, struct point at)
{
    unsigned flags = space_at(game, at)->flags;
    if (flags & SPACE_LIGHTED)
        return true;
    EACH_HERO_ON_MAP (hero, game)
        if (point_range(at, hero->body.at) <= 1 ||
            (game->level->has_sightlines && flags & SPACE_DISCOVERED && sight_covers(game, hero, at)))
            return true;
    return false;
}

bool sight_senses_monster(const struct game *game, const struct hero *hero, const struct character *monster)
{
    if (character_is(&hero->body, CONDITION_DETECTING))
        return hero->presence == PRESENCE_ON_MAP;
    return sight_covers(game, hero, monster->at) &&
           (!monster_is_invisible(monster) || character_is(&hero->body, CONDITION_SEEING_INVISIBLE) ||
            ring_is_worn(hero, RING_SEE_INVISIBLE));
}

bool sight_shows_monster(const struct game *game, const struct hero *hero, const struct character *monster)
{
    return (monster->ai.seen_by && monster->ai.seen_by != hero_bit(game, hero)) ||
           sight_senses_monster(game, hero, monster);
}

bool sight_witnesses(const struct game *game, const struct hero *hero, const struct character *who)
{
    if (hero->presence != PRESENCE_ON_MAP)
        return hero->presence != PRESENCE_AWAY && !hero_has_ended(hero) && (is_hero(who) || who->ai.in_view);
    return is_hero(who) ? sight_covers(game, hero, who->at) : sight_senses_monster(game, hero, who);
}

bool sight_knows_monster(const struct game *game, const struct hero *hero, const struct character *monster)
{
    return !monster->gone && !monster->ai.posing &&
           (monster->ai.felt || monster->ai.remembered || sight_shows_monster(game, hero, monster));
}

const struct character *sight_monster_at(const struct game *game, const struct hero *hero, struct point at)
{
    const struct character *monster = monster_at(game, at);
    return monster && sight_knows_monster(game, hero, monster) ? monster : NULL;
}

bool sight_knows_rooted(const struct character *monster)
{
    return monster->ai.remembered && !monster->ai.unsure && monster_kinds[monster->kind].never_moves;
}

bool sight_item_at(const struct game *game, struct point at, struct item *out)
{
    const struct character *monster = monster_at(game, at);
    const struct item *item = floor_item_at(game, at);
    if (monster && monster->ai.posing)
        *out = monster_pose(monster);
    else if (item)
        *out = *item;
    else
        return false;
    return out->noticed;
}

bool sight_knows_stairs(const struct game *game)
{
    return space_at(game, game->level->stairs)->flags & SPACE_DISCOVERED;
}

bool sight_knows_amulet(const struct game *game, struct point *at)
{
    for (int i = 0; i < game->floor.count; i++) {
        const struct item *item = &game->floor.items[i];
        *at = item->at;
        if (item->category == CATEGORY_AMULET && item->noticed && !item->unsure)
            return true;
    }
    return false;
}

static int insert_in_reading_order(struct point *list, int count, int most, struct point at)
{
    int place = count;
    while (place > 0 && (list[place - 1].y > at.y || (list[place - 1].y == at.y && list[place - 1].x > at.x)))
        place--;
    if (place == most || (place > 0 && point_equal(list[place - 1], at)))
        return count;
    count = int_min(count + 1, most);
    memmove(list + place + 1, list + place, (size_t)(count - place - 1) * sizeof *list);
    list[place] = at;
    return count;
}

int sight_places(const struct game *game, struct point *out, int most)
{
    int first = sight_knows_stairs(game), count = 0;
    if (first)
        out[0] = game->level->stairs;
    for (int i = 0; i < game->floor.count; i++)
        if (game->floor.items[i].noticed)
            count = insert_in_reading_order(out + first, count, most - first, game->floor.items[i].at);
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        if (monster->ai.posing ? monster->ai.noticed : monster->ai.remembered && !monster->ai.in_view)
            count = insert_in_reading_order(out + first, count, most - first, monster->at);
    }
    const struct grave *grave = grave_here(game);
    if (grave && !grave->is_open && space_at(game, grave->at)->flags & SPACE_DISCOVERED)
        count = insert_in_reading_order(out + first, count, most - first, grave->at);
    return first + count;
}
