#include "game/game.h"

#include "common/memory.h"
#include "game/characters/hero.h"
#include "game/characters/monster.h"
#include "game/ending.h"
#include "game/items/lore.h"
#include "game/state.h"
#include "game/world/arrival.h"

struct game *game_new(const struct game_setup *setup)
{
    struct game *game = memory_alloc(sizeof *game);
    game->dungeon = setup->dungeon;
    game->seed = setup->seed;
    game->rng = rng_stream(setup->seed, "play", 0);
    game->options = setup->options;
    game->wizard = setup->wizard;
    game->withhold_seed = setup->withhold_seed;
    text_copy(game->name, sizeof game->name, bytes_of(setup->name));

    lore_shuffle(game);
    hero_create(game);
    arrival_at_depth(game, int_clamp(setup->depth, 1, DUNGEON_DEPTH));
    say(game, TONE_HEADING, "Welcome, %s. Move with the arrows or hjklyubn; x explores; ? is help.", game->name);
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    arrival_clear_level(game);
    lore_free(game);
    messages_free(&game->log);
    free(game->hero.pack.items);
    free(game->scratch.trail);
    free(game);
}

static void warm_around(const struct level *level, struct point at)
{
    for (int y = int_max(at.y - 1, 0); y <= int_min(at.y + 1, level->height - 1); y++)
        memory_warm(level_space(level, (struct point){at.x, y}), 1);
}

void game_warm(const struct game *game)
{
    memory_warm(game, offsetof(struct game, log));
    memory_warm(game->level, sizeof *game->level);
    memory_warm(game->monsters, (size_t)game->monster_count * sizeof *game->monsters);
    memory_warm(game->hero.pack.items, (size_t)game->hero.pack.count * sizeof *game->hero.pack.items);
    warm_around(game->level, game->hero.at);
    for (int i = 0; i < game->monster_count; i++)
        warm_around(game->level, game->monsters[i].at);
}

static void begin_step(struct game *game)
{
    game->step++;
    scratch_reset(game);
}

enum game_reply game_press(struct game *game, struct chord chord, bool is_void)
{
    begin_step(game);
    if (is_void)
        return GAME_GOES_ON;
    input_press(game, chord);
    monsters_sweep(game);
    return game->scratch.reply;
}

bool game_voids(const struct game *game, uint64_t seen)
{
    return seen < game->alarm_step;
}

void game_abandon(struct game *game)
{
    begin_step(game);
    ending_quit(game);
}

enum host_command game_host_command(const struct game *game, struct chord chord)
{
    enum direction direction;
    if (game->input.mode != MODE_COMMAND || input_direction(game, chord, &direction) != STRIDE_NONE)
        return HOST_COMMAND_NONE;
    enum command_id command = command_for_chord(game, chord);
    return game_commands[command].host;
}

void game_summarize(const struct game *game, struct game_summary *out)
{
    *out = (struct game_summary){
        .step = game->step,
        .turns = game->turns,
        .depth = game->level->depth,
        .deepest = game->deepest,
        .hit_points = game->hero.hit_points,
        .max_hit_points = game->hero.max_hit_points,
        .experience_level = game->hero.level,
        .gold = game->hero.gold,
        .options = game->options,
        .got_amulet = game->player.got_amulet,
        .has_eaten = game->player.has_eaten,
        .ending = game->ending,
    };
}

const char *game_milestone(const struct game *game)
{
    return game->scratch.milestone;
}
