#include "game/perception/targets.h"

#include "game/model/party.h"
#include "game/perception/sight.h"

int targets_rank(const struct hero *hero, struct point at)
{
    return (point_range(hero->body.at, at) * LEVEL_MAX_HEIGHT + at.y) * LEVEL_MAX_WIDTH + at.x;
}

/* One that only a friend sees or feels is that friend's affair, unless it has turned on the party. */
static bool is_known_by_hearsay(const struct game *game, const struct hero *hero, const struct character *monster)
{
    return game_is_party(game) && (monster->ai.in_view || monster->ai.felt) &&
           !monster_is_in_view_of(game, hero, monster) &&
           (point_range(monster->at, hero->body.at) > 1 || hero->presence != PRESENCE_ON_MAP);
}

enum urgency targets_urgency(const struct game *game, const struct hero *hero, const struct character *monster)
{
    const struct monster_ai *ai = &monster->ai;
    if (!(ai->in_view || ai->felt || ai->remembered) || !sight_knows_monster(game, hero, monster))
        return URGENCY_NONE;
    if (is_known_by_hearsay(game, hero, monster))
        return (ai->in_view ? ai->aggressive && !character_is_held(monster) && !sight_knows_rooted(monster)
                            : ai->felt_blow)
                   ? URGENCY_HOSTILE
                   : URGENCY_NONE;
    if (ai->grip > 0)
        return URGENCY_THREAT;
    bool is_near = monster_is_with_hero(game, hero, monster);
    if (!ai->in_view && !ai->felt)
        return !is_near ? URGENCY_NONE : sight_knows_rooted(monster) ? URGENCY_HOSTILE : URGENCY_HARMLESS;
    if (!ai->in_view)
        return ai->felt_blow ? URGENCY_THREAT : URGENCY_HARMLESS;
    /* A calm one strikes a hero who is in its way, and goes on doing so. */
    if (!(ai->aggressive || ai->felt_blow) || character_is_held(monster))
        return URGENCY_HARMLESS;
    is_near |= monster_powers(monster)->shoot && sight_covers(game, hero, monster->at);
    return is_near && !sight_knows_rooted(monster) && !character_is(monster, CONDITION_PARALYSED) ? URGENCY_THREAT
                                                                                                  : URGENCY_HOSTILE;
}

bool targets_line_is_clear(const struct game *game, const struct hero *hero, struct point at, enum reach reach)
{
    enum direction direction;
    if (!map_line(hero->body.at, at, &direction))
        return false;
    if (reach == REACH_BLOW)
        return map_adjacent(game->level, hero->body.at, at);
    for (struct point way = point_step(hero->body.at, direction); !point_equal(way, at);
         way = point_step(way, direction)) {
        bool is_barred = !map_is_passable(game->level, way) ||
                         (reach == REACH_MISSILE && map_terrain(game->level, way) == TERRAIN_DOOR);
        if (sight_monster_at(game, hero, way) || (space_at(game, way)->flags & SPACE_DISCOVERED && is_barred))
            return false;
    }
    return true;
}

bool targets_can_reach(const struct game *game, const struct hero *hero, struct point at, enum reach reach)
{
    return sight_monster_at(game, hero, at) && targets_line_is_clear(game, hero, at, reach);
}

/* Less is sooner. Nothing that the hero cannot tell comes into it, such as which monster is the older. */
static int64_t precedence(const struct game *game, const struct hero *hero, const struct character *monster,
                          enum urgency urgency)
{
    int weakness = NUMBER_LIMIT + 1;
    if (map_adjacent(game->level, hero->body.at, monster->at))
        weakness = monster->ai.in_view ? monster->hit_points : NUMBER_LIMIT;
    return ((int64_t)urgency * 2 * NUMBER_LIMIT + weakness) * TARGETS_RANKS + targets_rank(hero, monster->at);
}

/* `reach` may be NULL. */
static const struct character *first(const struct game *game, const struct hero *hero, enum urgency least,
                                     const enum reach *reach)
{
    const struct character *best = NULL;
    int64_t best_precedence = INT64_MAX;
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        enum urgency urgency = targets_urgency(game, hero, monster);
        if (urgency > least || precedence(game, hero, monster, urgency) > best_precedence ||
            (reach && !targets_can_reach(game, hero, monster->at, *reach)))
            continue;
        best = monster;
        best_precedence = precedence(game, hero, monster, urgency);
    }
    return best;
}

const struct character *targets_first(const struct game *game, const struct hero *hero)
{
    return first(game, hero, URGENCY_HARMLESS, NULL);
}

const struct character *targets_threat(const struct game *game, const struct hero *hero)
{
    return first(game, hero, URGENCY_THREAT, NULL);
}

const struct character *targets_first_in_reach(const struct game *game, const struct hero *hero, enum reach reach)
{
    return first(game, hero, targets_threat(game, hero) ? URGENCY_THREAT : URGENCY_HARMLESS, &reach);
}

int targets_in_view(const struct game *game, const struct hero *hero, const struct character **out, int most)
{
    int count = 0;
    for (int i = 0; i < game->monster_count; i++) {
        const struct character *monster = game->monsters[i];
        if (!(monster->ai.in_view || monster->ai.felt) || monster->ai.posing)
            continue;
        int place = count;
        for (; place > 0 && targets_rank(hero, out[place - 1]->at) > targets_rank(hero, monster->at); place--)
            if (place < most)
                out[place] = out[place - 1];
        if (place < most)
            out[place] = monster;
        count = int_min(count + 1, most);
    }
    return count;
}
