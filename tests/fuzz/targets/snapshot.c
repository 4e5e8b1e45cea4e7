/* A snapshot that loads gives a game that saves to the same again, and is safe to play and draw. */
#include "protocol/frame.h"
#include "tests/fuzz/harness/stream.h"
#include "tests/snapshot/specimen.h"

enum { KEYS = 12, SEED_COUNT = 8, KEYS_A_SEED = 25 };

static const struct dungeon *dungeon(void)
{
    static const struct dungeon *classic;
    if (!classic)
        classic = dungeon_builtin("classic");
    return classic;
}

static void expect_round_trip(const struct game *game)
{
    struct buffer once = {0}, twice = {0};
    snapshot_write(game, &once);
    struct game *again = load(buffer_bytes(&once), dungeon());
    snapshot_write(again, &twice);
    REQUIRE(bytes_equal(buffer_bytes(&once), buffer_bytes(&twice)));
    game_free(again);
    buffer_free(&once);
    buffer_free(&twice);
}

static void show(struct screen *screen)
{
    struct buffer frame = {0};
    frame_encode_changes(&frame, screen, &(struct view){VIEW_PLAY});
    expect_plain_message(buffer_bytes(&frame));
    REQUIRE(rect_contains(display_map_bounds(&screen->map), screen->focus));
    screen_settle(screen);
    buffer_free(&frame);
}

/* The keys follow from the step, which the fuzzer can change. */
static void play(struct game *game)
{
    struct screen screen = {0};
    struct rng rng = rng_stream(game->step, "keys", 0);
    game_draw(game, 0, &screen);
    show(&screen);
    for (int i = 0; i < KEYS; i++) {
        game_press(game, 0, specimen_chord(game, &rng), false);
        game_redraw(game, 0, &screen);
        show(&screen);
    }
    if (!hero_has_ended(game->heroes))
        game_abandon(game);
    game_redraw(game, 0, &screen);
    show(&screen);
    game_summarize(game, 0, &(struct game_summary){0});
    screen_free(&screen);
}

bool target_try(struct bytes input)
{
    struct problem problem;
    struct game *game = snapshot_read(input, dungeon(), &problem);
    if (!game) {
        REQUIRE(text_is_plain(bytes_of(problem.text)));
        return false;
    }
    expect_round_trip(game);
    play(game);
    game_free(game);
    return true;
}

void target_sow(seed_taker *take)
{
    for (int i = 0; i < SEED_COUNT; i++) {
        struct game *game = specimen_new(dungeon(), i, KEYS_A_SEED + i);
        if (i == 0)
            game_abandon(game);
        take(snapshot_of(game));
        game_free(game);
    }
}
