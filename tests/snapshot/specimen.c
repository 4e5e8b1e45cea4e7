#include "tests/snapshot/specimen.h"

#include "game/perception/choices.h"

static void free_dungeon(void *dungeon)
{
    dungeon_free(dungeon);
}

const struct dungeon *dungeon_called(const char *name)
{
    struct dungeon *dungeon = dungeon_builtin(name);
    REQUIRE(dungeon);
    test_defer(free_dungeon, dungeon);
    return dungeon;
}

/* As in a mutated game. */
static bool prompt_offers_nothing(const struct game *game)
{
    bool nothing = game->heroes->input.mode == MODE_ITEM || game->heroes->input.mode == MODE_SECOND_ITEM;
    for (int i = 0; nothing && i < game->heroes->body.pack.count; i++)
        nothing = !choices_offer(game, game->heroes, &game->heroes->body.pack.items[i]);
    return nothing;
}

struct chord specimen_chord(const struct game *game, struct rng *rng)
{
    if (prompt_offers_nothing(game))
        return (struct chord){rng_percent(rng, 50) ? 'a' : CHORD_ESCAPE};
    struct chord chord = game_commands[rng_below(rng, COMMAND_COUNT)].chords[0];
    return game->heroes->input.mode == MODE_COMMAND && chord.key && rng_percent(rng, 30) ? chord
                                                                                         : monkey_chord(game, rng);
}

struct game *specimen_new(const struct dungeon *dungeon, uint64_t seed, int keys)
{
    for (struct rng rng = rng_stream(seed, "specimen", 0);;) {
        int depth = rng_between(&rng, 1, DUNGEON_DEPTH);
        struct game *game = game_new(&(struct game_setup){dungeon, "ada", seed, .wizard = true, .depth = depth});
        monkey_equip(game, &rng);
        for (int i = 0; i < keys && !hero_has_ended(game->heroes); i++)
            game_press(game, 0, specimen_chord(game, &rng), false);
        if (!hero_has_ended(game->heroes))
            return game;
        game_free(game);
    }
}

struct bytes snapshot_of(const struct game *game)
{
    struct buffer snapshot = {0};
    snapshot_write(game, &snapshot);
    test_defer(free, snapshot.data);
    return buffer_bytes(&snapshot);
}

struct game *load(struct bytes snapshot, const struct dungeon *dungeon)
{
    struct problem problem;
    struct game *game = snapshot_read(snapshot, dungeon, &problem);
    if (!game)
        FAIL("%s", problem.text);
    return game;
}
