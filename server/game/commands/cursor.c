#include "game/commands/cursor.h"

#include "game/commands/travel.h"
#include "game/view/describe.h"
#include "game/world/map.h"
#include "game/world/sight.h"

enum { LEAP = 8 };

typedef bool interest(const struct game *game, struct point at);

/* Orders spaces by their range from the hero, and then as one reads. */
static int rank_of(const struct game *game, struct point at)
{
    return (point_range(game->hero.at, at) * LEVEL_MAX_HEIGHT + at.y) * LEVEL_MAX_WIDTH + at.x;
}

/* Moves to the next space of interest, going round from the last to the first. `sense` is 1, or -1 for backwards. */
static void cycle(struct game *game, interest *is_interesting, int sense)
{
    enum { RANKS = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT * LEVEL_MAX_WIDTH };
    struct point *spot = &game->input.order.spot;
    int start = rank_of(game, *spot), least = RANKS;
    for (struct point at = {0, 0}; at.y < game->level->height; at.y++)
        for (at.x = 0; at.x < game->level->width; at.x++) {
            if (!(space_at(game, at)->flags & (SPACE_DISCOVERED | SPACE_MONSTER)) || !is_interesting(game, at))
                continue;
            int ahead = (sense * (rank_of(game, at) - start) + RANKS) % RANKS;
            if (ahead > 0 && ahead < least) {
                least = ahead;
                *spot = at;
            }
        }
}

static bool cycle_on_tab(struct game *game, struct chord chord, interest *is_interesting)
{
    if (chord.key == CHORD_TAB)
        cycle(game, is_interesting, chord.mods & MOD_SHIFT ? -1 : 1);
    return chord.key == CHORD_TAB;
}

static bool has_monster(const struct game *game, struct point at)
{
    return sight_monster_at(game, at) != NULL;
}

static bool is_target(const struct game *game, struct point at)
{
    enum direction direction;
    if (!has_monster(game, at) || !map_line(game->hero.at, at, &direction))
        return false;
    if (game->input.order.command == COMMAND_FIGHT)
        return map_adjacent(game->level, game->hero.at, at);
    for (struct point way = point_step(game->hero.at, direction); !point_equal(way, at);
         way = point_step(way, direction))
        if (has_monster(game, way) ||
            (space_at(game, way)->flags & SPACE_DISCOVERED && !map_is_passable(game->level, way)))
            return false;
    return true;
}

void cursor_start_aim(struct game *game)
{
    cycle(game, is_target, 1);
}

void cursor_press_aim(struct game *game, struct chord chord)
{
    struct order *order = &game->input.order;
    bool confirms = chord_is(chord, CHORD_ENTER) || chord_is(chord, '.') || chord_is(chord, CHORD_CENTER);
    if (cycle_on_tab(game, chord, is_target))
        return;
    if (confirms ? map_line(game->hero.at, order->spot, &order->direction)
                 : input_direction(game, chord, &order->direction) != STRIDE_NONE)
        input_finish(game);
}

struct phrase cursor_prompt_aim(const struct game *game)
{
    const char *verb = game_commands[game->input.order.command].prompt;
    const struct character *target = sight_monster_at(game, game->input.order.spot);
    if (!target)
        return phrase_of("%s which way?", verb);
    return phrase_of("%s which way? (Enter: %s; Tab: another)", verb, character_name(game, target).text);
}

static bool is_noteworthy(const struct game *game, struct point at)
{
    enum terrain terrain = map_terrain(game->level, at);
    return has_monster(game, at) || sight_knows_item_at(game, at) ||
           (space_at(game, at)->flags & SPACE_DISCOVERED && (terrain == TERRAIN_STAIRS || terrain == TERRAIN_TRAP));
}

void cursor_start_at_monster(struct game *game)
{
    cycle(game, has_monster, 1);
}

void cursor_start_at_stairs(struct game *game)
{
    if (travel_knows_stairs(game))
        game->input.order.spot = game->level->stairs;
}

void cursor_press_spot(struct game *game, struct chord chord)
{
    struct point *spot = &game->input.order.spot;
    enum direction direction;
    enum stride stride = input_direction(game, chord, &direction);
    if (stride != STRIDE_NONE) {
        for (int left = stride == STRIDE_RUN ? LEAP : 1; left > 0; left--)
            if (level_contains(game->level, point_step(*spot, direction)))
                *spot = point_step(*spot, direction);
    } else if (chord_is(chord, '>') || chord_is(chord, '<')) {
        cursor_start_at_stairs(game);
    } else if (chord_is(chord, CHORD_ENTER) || chord_is(chord, '.') || chord_is(chord, '_')) {
        input_finish(game);
    } else {
        cycle_on_tab(game, chord, is_noteworthy);
    }
}

struct phrase cursor_prompt_spot(const struct game *game)
{
    return phrase_of("%s (Tab: next; Enter: go; Escape)", describe_space(game, game->input.order.spot).text);
}
