/* Measures the store. Each TEST prints figures for docs/storage.md; an argument picks some by pattern. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

#include "common/memory.h"
#include "tests/store/crowd.h"

static double microseconds(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static double now(void)
{
    return microseconds(CLOCK_MONOTONIC);
}

struct samples {
    double *values;
    size_t count;
};

static void sample_since(struct samples *samples, double start)
{
    double value = now() - start;
    samples->values = memory_grow(samples->values, samples->count, sizeof value);
    samples->values[samples->count++] = value;
}

static int rising(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static void report(const char *name, struct samples *samples)
{
    double *values = samples->values;
    size_t count = samples->count;
    qsort(values, count, sizeof *values, rising);
    printf("  %-26s median %8.1f us   p99 %8.1f   most %8.1f\n", name, values[count / 2], values[count * 99 / 100],
           values[count - 1]);
    free(values);
}

TEST(append)
{
    enum { APPENDS = 10000, ROUNDS = 7, LARGEST = 100 };
    for (size_t size = 1; size <= LARGEST; size *= 10) {
        struct store *store = shelf_new()->store;
        double least = 1e9;
        for (int round = 0; round < ROUNDS; round++) {
            double start = microseconds(CLOCK_THREAD_CPUTIME_ID);
            store_journal_trim(store, store_journal_end(store));
            for (uint32_t step = 0; step < APPENDS; step++) {
                struct journal_entry batch[LARGEST];
                for (size_t i = 0; i < size; i++)
                    batch[i] = (struct journal_entry){50000 + (int64_t)i, step, {'h'}, false, 1800000000000};
                assert_ok(store_journal_append(store, batch, size, RULES, NULL));
            }
            assert_ok(store_tick(store));
            double cost = (microseconds(CLOCK_THREAD_CPUTIME_ID) - start) / APPENDS / (double)size;
            least = cost < least ? cost : least;
        }
        printf("  %3zu keys a batch: %.2f us of CPU a key\n", size, least);
    }
}

struct load {
    struct store *store;
    int players;
    pthread_t sync_thread;
    bool syncing;
    atomic_bool synced;
    struct samples appends, snapshots, ticks;
};

static void *sync_load(void *argument)
{
    struct load *load = argument;
    store_sync(load->store, &(struct problem){0});
    load->synced = true;
    return NULL;
}

static void sync_and_tick(struct load *load, bool is_due)
{
    if (is_due && !load->syncing)
        load->syncing = pthread_create(&load->sync_thread, NULL, sync_load, load) == 0;
    if (!atomic_exchange(&load->synced, false))
        return;
    pthread_join(load->sync_thread, NULL);
    load->syncing = false;
    double start = now();
    assert_ok(store_tick(load->store));
    sample_since(&load->ticks, start);
}

static void save_someone(struct load *load, int turn, struct bytes data)
{
    int64_t game = 1 + turn * 7919 % load->players;
    data.size -= (size_t)turn % 1000;
    double start = now();
    store_begin(load->store);
    store_save_put(load->store, game, &(struct save_point){.snapshot = data, .progress.steps = turn});
    put_chunk(load->store, game, turn / load->players, data);
    assert_ok(store_commit(load->store));
    sample_since(&load->snapshots, start);
}

static void run_load(int keys_a_second)
{
    enum { SECONDS = 10, KEYS_BETWEEN_SNAPSHOTS = 300, PLAYERS = 1000 };
    struct load load = {.store = shelf_new()->store, .players = PLAYERS};
    store_begin(load.store);
    for (int i = 0; i < PLAYERS; i++)
        start_game_of(load.store, test_format("p%d", i));
    assert_ok(store_commit(load.store));
    assert_ok(store_tick(load.store));

    struct bytes data = noise(3000);
    double begun = now();
    for (int key = 0; key < SECONDS * keys_a_second; key++) {
        while (now() < begun + 1e6 * key / keys_a_second)
            sync_and_tick(&load, false);
        double start = now();
        press_keys(load.store, 1 + key % PLAYERS, key, key);
        sample_since(&load.appends, start);
        if (key % KEYS_BETWEEN_SNAPSHOTS == 0)
            save_someone(&load, key / KEYS_BETWEEN_SNAPSHOTS, data);
        store_journal_trim(load.store, key - 2 * keys_a_second);
        sync_and_tick(&load, key % keys_a_second == keys_a_second / 2 || store_sync_is_urgent(load.store));
    }
    while (load.syncing)
        sync_and_tick(&load, false);
    printf("%d keys a second, each alone\n", keys_a_second);
    report("append", &load.appends);
    report("snapshot and chunk", &load.snapshots);
    report("tick", &load.ticks);
}

TEST(stalls)
{
    run_load(1000);
    run_load(5000);
    run_load(20000);
}

static void time_errand(struct shelf *shelf, const struct errand *errand, struct samples *samples)
{
    if (!errand)
        shelf_close(shelf);
    double start = now();
    if (errand)
        errand->run(shelf->store);
    else
        shelf_reopen(shelf);
    sample_since(samples, start);
}

/* By turns, so that both meet the same noise. With no errand, it times opening. */
static void compare(struct shelf *small, struct shelf *large, const struct errand *errand)
{
    enum { ROUNDS = 200 };
    struct samples few = {0}, many = {0};
    for (int round = 0; round < ROUNDS; round++) {
        time_errand(small, errand, &few);
        time_errand(large, errand, &many);
    }
    printf("%s\n", errand ? errand->name : "opening");
    report("100,000 games", &few);
    report("1,000,000 games", &many);
}

TEST(crowds)
{
    struct shelf *small = shelf_new(), *large = shelf_new();
    crowd_fill(small->store, 10000);
    crowd_fill(large->store, 100000);
    compare(small, large, NULL);
    for (const struct errand *errand = crowd_errands; errand->name; errand++)
        compare(small, large, errand);
}
