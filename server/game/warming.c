#include "common/memory.h"
#include "game/game.h"
#include "game/model/state.h"

static void warm_area(const struct level *level, struct rect area)
{
    area = map_clip(level, area);
    for (int y = area.y; y < area.y + area.height; y++)
        memory_warm(level_space(level, (struct point){area.x, y}), (size_t)area.width * sizeof(struct space));
}

static void warm_lists(const struct game *game)
{
    EACH_HERO (hero, game)
        memory_warm(hero, offsetof(struct hero, log.messages));
    memory_warm(game->level, sizeof *game->level);
    memory_warm(game->monsters, (size_t)game->monster_count * sizeof(struct character *));
}

static void warm_characters(const struct game *game)
{
    const struct level *level = game->level;
    for (int i = 0; i < game->monster_count; i++)
        memory_warm(game->monsters[i], sizeof **game->monsters);
    EACH_HERO (hero, game) {
        memory_warm(hero->body.pack.items, (size_t)hero->body.pack.count * sizeof(struct item));
        warm_area(level, map_around(hero->body.at, int_max(game_rules(game)->light + 1, 2)));
    }
    memory_warm(level_space(level, level->stairs), 1);
    memory_warm(level->rooms, (size_t)(level->room_count + 1) * sizeof *level->rooms);
    memory_warm(level->suites, (size_t)(level->suite_count + 1) * sizeof *level->suites);
    memory_warm(game->floor.items, (size_t)game->floor.count * sizeof(struct item));
}

static void warm_surroundings(const struct game *game)
{
    const struct level *level = game->level;
    for (int i = 0; i < game->monster_count; i++)
        warm_area(level, map_around(game->monsters[i]->at, 1));
    EACH_HERO (hero, game) {
        int room = level_space(level, hero->body.at)->room;
        if (room && level->has_sightlines)
            warm_area(level, level->rooms[room].bounds);
    }
}

void game_warm(const struct game *game, int round)
{
    if (round == 0)
        memory_warm(game, offsetof(struct game, visits));
    else if (round == 1)
        warm_lists(game);
    else if (round == 2)
        warm_characters(game);
    else
        warm_surroundings(game);
}
