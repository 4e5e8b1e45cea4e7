/* One game of 100,000 keys, recorded in this process so that its pauses can be a person's. */
#include <sys/stat.h>

#include "host/recording/playback.h"
#include "host/recording/recorder.h"
#include "store/accounts.h"
#include "store/saves.h"
#include "tests/bench/hero.h"
#include "tests/spectating/company.h"
#include "tests/spectating/keep_alive.h"

enum { KEYS = 100 * 1000, SAMPLE_INTERVAL = 4999, SAMPLES = KEYS / SAMPLE_INTERVAL + 1 };

struct long_game {
    struct store *store;
    struct game_record record;
    struct screen samples[SAMPLES];
};

static void long_game_free(void *thing)
{
    struct long_game *game = thing;
    for (int i = 0; i < SAMPLES; i++)
        screen_free(&game->samples[i]);
    if (game->store)
        store_close(game->store);
    free(game);
}

static struct long_game *long_game_new(const char *folder)
{
    struct long_game *game = memory_alloc(sizeof *game);
    struct problem problem;
    struct account account = {.name = "ada"};
    game->store = store_open(folder, &problem);
    REQUIRE(game->store && store_account_add(game->store, &account) == STORE_OK);
    test_defer(long_game_free, game);
    game->record = (struct game_record){.account = account.id, .dungeon = "classic"};
    REQUIRE(store_game_start(game->store, &game->record, bytes_of("plan"),
                             &(struct save_point){bytes_of("snapshot")}) == STORE_OK);
    return game;
}

/* Mostly a fraction of a second, and now and then a think. */
static int human_pause(struct rng *rng)
{
    return rng_percent(rng, 90) ? rng_between(rng, 60, 600) : rng_between(rng, 600, 8000);
}

static struct moment moment_of(struct twin *twin, int64_t time)
{
    struct game_summary summary;
    game_summarize(twin->game, 0, &summary);
    return (struct moment){&twin->screen, time, summary.depth};
}

static void record_keys(struct long_game *game)
{
    struct twin *twin = twin_new("ada", 1, true);
    struct rng rng = rng_stream(1, "pauses", 0);
    struct view view = {VIEW_REPLAY, game->record.id, "ada"};
    struct recorder recorder = {0};
    struct hero hero;
    hero_start(&hero, 1);
    hero_begin_game(&hero);
    screen_settle(&twin->screen);
    recorder_start(&recorder, &view, 0, moment_of(twin, 0));
    for (int64_t time = 0; twin->screen.step < KEYS;) {
        if (twin->screen.step % SAMPLE_INTERVAL == 0)
            screen_become(&game->samples[twin->screen.step / SAMPLE_INTERVAL], &twin->screen);
        keep_hero_alive(twin->game);
        bool is_step;
        if (game_press(twin->game, 0, hero_next_key(&hero, &twin->screen, &is_step), false) != GAME_GOES_ON)
            FAIL("the game ended at step %u:\n%s", twin->screen.step, screen_printed(&twin->screen));
        game_redraw(twin->game, 0, &twin->screen);
        time += human_pause(&rng);
        recorder_add(&recorder, moment_of(twin, time));
    }
    store_begin(game->store);
    recorder_write(&recorder, game->store);
    REQUIRE(store_commit(game->store) == STORE_OK);
    recorder_free(&recorder);
}

/* Closing moves all of the store into its one file. */
static int64_t reopen_and_measure(struct long_game *game, const char *folder)
{
    struct stat file;
    struct problem problem;
    store_close(game->store);
    game->store = NULL;
    REQUIRE(stat(test_format("%s/" STORE_FILE_NAME, folder), &file) == 0);
    game->store = store_open(folder, &problem);
    REQUIRE(game->store);
    return file.st_size;
}

TEST(a_long_game_takes_at_most_16_bytes_a_key_and_a_seek_reads_one_chunk)
{
    const char *folder = test_format("%s/data", test_folder());
    struct long_game *game = long_game_new(folder);
    int64_t size_before = reopen_and_measure(game, folder);
    record_keys(game);
    int64_t growth = reopen_and_measure(game, folder) - size_before;
    struct playback playback;
    REQUIRE(playback_open(&playback, game->store, game->record.id));
    print_message("%.1f bytes a key on disk, in %d chunks\n", (double)growth / KEYS, playback.last.number + 1);

    for (int i = SAMPLES - 1; i >= 0; i--) {
        uint64_t reads = store_counts(game->store)->chunk_reads;
        REQUIRE(playback_seek(&playback, (uint32_t)i * SAMPLE_INTERVAL));
        assert_int_equal(store_counts(game->store)->chunk_reads, reads + 1);
        assert_same_screen(&playback.screen, &game->samples[i]);
    }
    playback_close(&playback);
    assert_true(growth <= 16 * KEYS);
}
