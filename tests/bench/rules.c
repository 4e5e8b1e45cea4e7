/* The rules alone: one game takes keys and is redrawn, with no network and no store. Prints one JSON object.
 *
 *     bench-rules KEYS [PLAN]
 *
 * The keys are chosen in a first run and only played in the second, so choosing them is not timed. Then
 * every level is built from a seed for each 2,000 keys. */
#include <err.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>

#include "common/memory.h"
#include "game/game.h"
#include "host/env/catalog.h"
#include "tests/bench/hero.h"

enum { KEYS_FOR_A_SEED = 2000 };

/* With no `hero`, plays the keys that are there. */
static void play(const struct dungeon *dungeon, struct hero *hero, struct chord *keys, size_t count)
{
    struct screen screen = {0};
    struct game *game = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!game || screen.ending.outcome) {
            game_free(game);
            game = game_new(&(struct game_setup){dungeon, "hero", .seed = i, .wizard = true});
            game_draw(game, 0, &screen);
            if (hero)
                hero_begin_game(hero);
        }
        if (hero)
            keys[i] = hero_next_key(hero, &screen, &(bool){false});
        game_press(game, 0, keys[i], false);
        game_redraw(game, 0, &screen);
        screen_settle(&screen);
    }
    game_free(game);
    screen_free(&screen);
}

static double slowest_level_ms(const struct dungeon *dungeon, uint64_t seeds)
{
    clock_t slowest = 0;
    for (uint64_t seed = 0; seed < seeds; seed++)
        for (int depth = 1; depth <= dungeon_length(dungeon); depth++) {
            clock_t start = clock();
            level_free(dungeon_build(dungeon, seed, depth, 0));
            clock_t taken = clock() - start;
            slowest = taken > slowest ? taken : slowest;
        }
    return 1000.0 * (double)slowest / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    uint64_t count = 0;
    if (argc < 2 || argc > 3 || !text_to_number(argv[1], INT32_MAX, &count) || sodium_init() < 0)
        errx(2, "usage: bench-rules KEYS [PLAN]");
    struct problem problem;
    struct dungeon *dungeon = catalog_read(argc == 3 ? argv[2] : "classic", &problem);
    if (!dungeon)
        errx(2, "%s", problem.text);

    struct chord *keys = memory_alloc(count * sizeof *keys);
    struct hero hero;
    hero_start(&hero, 1);
    hero.length = dungeon_length(dungeon);
    play(dungeon, &hero, keys, count);
    clock_t start = clock();
    play(dungeon, NULL, keys, count);
    printf("{\"keys_per_s\": %.0f, ", (double)count * CLOCKS_PER_SEC / (double)(clock() - start + 1));
    printf("\"slowest_level_ms\": %.2f}\n", slowest_level_ms(dungeon, count / KEYS_FOR_A_SEED));
    free(keys);
    dungeon_free(dungeon);
    return 0;
}
