/* Measures snapshots, for docs/storage.md. */
#include <stdio.h>
#include <time.h>

#include "tests/snapshot/specimen.h"

static void measure(const char *name)
{
    enum { GAMES = 20, KEYS = 300, ROUNDS = 200 };
    const struct dungeon *dungeon = dungeon_called(name);
    struct buffer snapshot = {0};
    clock_t writing = 0, reading = 0;
    size_t bytes = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        struct game *game = specimen_new(dungeon, seed, KEYS);
        clock_t start = clock();
        for (int round = 0; round < ROUNDS; round++) {
            snapshot.size = 0;
            snapshot_write(game, &snapshot);
        }
        clock_t middle = clock();
        for (int round = 0; round < ROUNDS; round++)
            game_free(load(buffer_bytes(&snapshot), dungeon));
        writing += middle - start;
        reading += clock() - middle;
        bytes += snapshot.size;
        game_free(game);
    }
    buffer_free(&snapshot);
    double scale = 1e6 / CLOCKS_PER_SEC / GAMES / ROUNDS;
    printf("%s: %zu bytes, written in %.0f us, read in %.0f us\n", name, bytes / GAMES, (double)writing * scale,
           (double)reading * scale);
}

TEST(costs)
{
    measure("classic");
    measure("suites");
}
