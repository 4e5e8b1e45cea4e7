/* A game that is saved and loaded after every key, beside one that never is. */
#include "tests/snapshot/specimen.h"

enum { LEAST_KEYS = 2500, KEYS_A_GAME = 110 };

struct twins {
    const struct dungeon *dungeon;
    struct game *live, *saved;
    struct screen live_screen, saved_screen;
};

/* What the games got to, so that the test cannot quietly go hollow. */
struct tour {
    int keys;
    bool depths[DUNGEON_DEPTH + 1], modes[MODE_COUNT];
    bool full_pack, nickname, condition;
};

static void note(struct tour *tour, const struct game *game)
{
    tour->keys++;
    tour->depths[game->level->depth] = tour->modes[game->heroes->input.mode] = true;
    tour->full_pack |= game->heroes->body.pack.count == PACK_SIZE;
    tour->condition |= conditions_of(&game->heroes->body) != 0;
    for (int category = 0; category < DISGUISED_CATEGORY_COUNT; category++)
        for (int kind = 0; kind < MOST_KINDS; kind++)
            tour->nickname |= game->knowledge[category][kind].nickname != NULL;
}

static void expect_same_screens(const struct twins *twins, const char *when)
{
    if (!screen_equal(&twins->live_screen, &twins->saved_screen))
        FAIL("the Screens differ %s step %u of seed %d", when, twins->live->step, (int)twins->live->seed);
}

static void save_and_load(struct twins *twins, struct tour *tour)
{
    note(tour, twins->live);
    struct buffer live = {0}, saved = {0};
    snapshot_write(twins->live, &live);
    snapshot_write(twins->saved, &saved);
    if (!bytes_equal(buffer_bytes(&live), buffer_bytes(&saved)))
        FAIL("the games differ at step %u of seed %d", twins->live->step, (int)twins->live->seed);
    game_free(twins->saved);
    twins->saved = load(buffer_bytes(&saved), twins->dungeon);
    buffer_free(&live);
    buffer_free(&saved);

    screen_settle(&twins->live_screen);
    game_draw(twins->saved, 0, &twins->saved_screen);
    expect_same_screens(twins, "on loading");
    screen_settle(&twins->saved_screen);
}

static void press(struct twins *twins, struct chord chord, bool is_void)
{
    enum game_reply reply = game_press(twins->live, 0, chord, is_void);
    assert_int_equal(game_press(twins->saved, 0, chord, is_void), reply);
    game_redraw(twins->live, 0, &twins->live_screen);
    game_redraw(twins->saved, 0, &twins->saved_screen);
    expect_same_screens(twins, "after");
    assert_int_equal(twins->saved_screen.trail_length, twins->live_screen.trail_length);
}

static struct game *start(const struct game_setup *setup)
{
    struct game *game = game_new(setup);
    struct rng rng = rng_stream(setup->seed, "pack", 0);
    if (setup->wizard)
        monkey_equip(game, &rng);
    return game;
}

static void play(struct game_setup setup, int keys, struct tour *tour)
{
    struct twins twins = {setup.dungeon, start(&setup), start(&setup)};
    game_draw(twins.live, 0, &twins.live_screen);
    struct rng rng = rng_stream(setup.seed, "keys", 0);
    for (int i = 0; i < keys && !hero_has_ended(twins.live->heroes); i++) {
        save_and_load(&twins, tour);
        press(&twins, specimen_chord(twins.live, &rng), rng_percent(&rng, 1));
    }
    if (!hero_has_ended(twins.live->heroes)) {
        game_abandon(twins.live);
        game_abandon(twins.saved);
        game_redraw(twins.live, 0, &twins.live_screen);
    }
    save_and_load(&twins, tour);
    press(&twins, (struct chord){CHORD_ENTER}, false);

    game_free(twins.live);
    game_free(twins.saved);
    screen_free(&twins.live_screen);
    screen_free(&twins.saved_screen);
}

static bool has_seen_all(const struct tour *tour)
{
    return tour->keys >= LEAST_KEYS && !memchr(tour->depths + 1, false, DUNGEON_DEPTH) &&
           !memchr(tour->modes, false, MODE_COUNT) && tour->full_pack && tour->nickname && tour->condition;
}

/* Games are added until all has been seen, so that a change to the rules needs no new seeds. */
static void tour_dungeon(const char *name)
{
    const struct dungeon *dungeon = dungeon_called(name);
    struct tour tour = {0};
    for (int i = 0; !has_seen_all(&tour); i++) {
        REQUIRE(i < 10 * DUNGEON_DEPTH);
        struct game_setup setup = {dungeon,
                                   "ada",
                                   UINT64_MAX - i,
                                   .options = i % 4,
                                   .wizard = i % 5 != 0,
                                   .withhold_seed = i % 2,
                                   .depth = 1 + i % DUNGEON_DEPTH};
        play(setup, KEYS_A_GAME, &tour);
    }
}

TEST(saving_changes_nothing_in_classic)
{
    tour_dungeon("classic");
}

TEST(saving_changes_nothing_in_suites)
{
    tour_dungeon("suites");
}
