/* Full disks, damage, constant load, and backups under it. */
#include <glob.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>

#include "common/rng.h"
#include "store/backup.h"
#include "tests/store/shelf.h"

static size_t size_of(const char *path)
{
    struct stat status;
    REQUIRE(stat(path, &status) == 0);
    return (size_t)status.st_size;
}

static size_t wal_size(const struct shelf *shelf)
{
    return size_of(test_format("%s-wal", shelf->path));
}

/* Returns the last step that was stored. */
static uint32_t press_until_full(struct store *store, int64_t game)
{
    for (uint32_t step = 1; step < 100000; step++) {
        struct journal_entry entry = key_at(game, step);
        enum store_result result = store_journal_append(store, &entry, 1, RULES, NULL);
        if (result != STORE_OK) {
            assert_int_equal(result, STORE_FAILED);
            assert_string_equal(store_error(store), "the disk is full");
            return step - 1;
        }
    }
    FAIL("the store never filled");
}

TEST(a_store_at_its_limit_refuses_keys_until_it_is_lifted)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    assert_ok(store_limit_size(shelf->store, 1));
    uint32_t stored = press_until_full(shelf->store, game.id);
    assert_ok(store_limit_size(shelf->store, 0));
    press_keys(shelf->store, game.id, stored + 1, stored + 500);
    shelf_reopen(shelf);
    assert_int_equal(last_step_of(load_save(shelf->store, game.account)), stored + 500);
}

TEST(a_file_that_cannot_grow_loses_no_key)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    assert_ok(store_token_add(shelf->store, game.account, (uint8_t[TOKEN_HASH_SIZE]){1}, 1));
    limit_file_size(wal_size(shelf) + 20000);
    uint32_t stored = press_until_full(shelf->store, game.id);
    assert_ok(store_token_check(shelf->store, game.account, (uint8_t[TOKEN_HASH_SIZE]){1}, 2));

    /* A checkpoint lets the log be used again. */
    assert_ok(store_tick(shelf->store));
    press_keys(shelf->store, game.id, stored + 1, stored + 5);
    limit_file_size(1);
    shelf_reopen(shelf);
    limit_file_size(0);
    shelf_reopen(shelf);
    assert_int_equal(last_step_of(load_save(shelf->store, game.account)), stored + 5);
    assert_string_equal(run_sql(shelf->store, "PRAGMA integrity_check"), "ok");
}

static enum store_result end_game(struct store *store, struct game_record game)
{
    store_begin(store);
    store_game_finish(store, &game);
    put_chunk(store, game.id, 0, noise(50000));
    store_account_set_options(store, game.account, 1);
    return store_commit(store);
}

TEST(a_group_fails_whole_and_can_be_tried_again)
{
    for (int by_file_size = 0; by_file_size < 2; by_file_size++) {
        struct shelf *shelf = shelf_new();
        struct game_record game = start_game_of(shelf->store, "ada");
        if (by_file_size)
            limit_file_size(wal_size(shelf) + 20000);
        else
            assert_ok(store_limit_size(shelf->store, 1));
        enum store_result result = end_game(shelf->store, game);
        limit_file_size(0);
        assert_int_equal(result, STORE_FAILED);
        assert_string_equal(store_error(shelf->store), "the disk is full");
        assert_int_equal(load_save(shelf->store, game.account)->record.id, game.id);
        assert_string_equal(run_sql(shelf->store, "SELECT options FROM accounts"), "0");

        assert_ok(store_limit_size(shelf->store, 0));
        assert_ok(end_game(shelf->store, game));
        assert_int_equal(store_save_find(shelf->store, game.account, &game), STORE_NOT_FOUND);
    }
}

static void assert_damaged(struct store *store, struct game_record game, const char *part)
{
    struct save save;
    assert_int_equal(store_save_load(store, game.id, &save), STORE_DAMAGED);
    assert_int_equal(save.record.id, game.id);
    assert_contains(store_error(store), part);
    save_release(&save);
    assert_ok(store_save_set_aside(store, game.id, store_error(store), 1));
    load_save(store, start_game(store, game).account);
}

TEST(a_damaged_save_is_known_and_harms_no_other)
{
    static const struct {
        const char *sql, *part;
    } damages[] = {
        {"UPDATE snapshots SET data = replace(data, 'game', 'gome') WHERE game = 1", "snapshot"},
        {"UPDATE snapshots SET data = substr(data, 1, 12) WHERE game = 1", "snapshot"},
        {"UPDATE snapshots SET data = x'28b52ffde0000000000100000001000000' WHERE game = 1", "snapshot"}, /* 4 GiB. */
        {"DELETE FROM snapshots WHERE game = 1", "snapshot"},
        {"UPDATE tails SET batch = batch || 'x' WHERE game = 1", "last keys"},
        {"UPDATE plans SET text = 'rooms 8'", "plan"},
    };
    for (size_t i = 0; i < sizeof damages / sizeof *damages; i++) {
        struct shelf *shelf = shelf_new();
        struct game_record ada = start_game_of(shelf->store, "ada"), bob = start_game_of(shelf->store, "bob");
        press_keys(shelf->store, ada.id, 1, 3);
        shelf_reopen(shelf);
        run_sql(shelf->store, damages[i].sql);
        const char *look = "SELECT hex(data) FROM snapshots WHERE game = 1", *before = run_sql(shelf->store, look);
        assert_damaged(shelf->store, ada, damages[i].part);
        assert_string_equal(run_sql(shelf->store, look), before);
        load_save(shelf->store, bob.account);
    }
}

TEST(so_is_one_whose_pages_are_torn)
{
    struct shelf *shelf = shelf_new();
    struct game_record ada = start_game_of(shelf->store, "ada"), bob = start_game_of(shelf->store, "bob");
    assert_ok(store_save_put(shelf->store, ada.id, &(struct save_point){.snapshot = noise(8000)}));
    shelf_close(shelf);
    struct bytes file = test_read_bytes(shelf->path);
    memset((char *)file.data + file.size - 4096, 0x7f, 2048);
    test_write_bytes(shelf->path, file);
    shelf_reopen(shelf);
    assert_damaged(shelf->store, ada, "snapshot");
    load_save(shelf->store, bob.account);
}

TEST(damage_anywhere_never_loads_a_wrong_snapshot)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys(shelf->store, game.id, 1, 200);
    shelf_close(shelf);
    struct bytes sound = test_read_bytes(shelf->path);
    struct rng rng = rng_stream(1, "damage", 0);
    for (int round = 0; round < 100; round++) {
        struct buffer file = {0};
        buffer_add(&file, sound.data, sound.size);
        for (int i = 0; i < 20; i++)
            file.data[rng_below(&rng, (int)file.size)] ^= 0x11;
        test_write_bytes(shelf->path, buffer_bytes(&file));
        buffer_free(&file);

        struct store *store = store_open(shelf->folder, &(struct problem){0});
        struct save save = {0};
        if (store && store_save_load(store, game.id, &save) == STORE_OK)
            assert_true(bytes_equal(buffer_bytes(&save.snapshot), point_at(0).snapshot));
        save_release(&save);
        store_close(store);
    }
}

TEST(ticks_keep_the_log_short)
{
    struct shelf *shelf = shelf_new();
    int64_t game = start_game_of(shelf->store, "ada").id;
    for (uint32_t step = 0; step < 10000; step += 500) {
        press_keys(shelf->store, game, step + 1, step + 500);
        assert_true(store_needs_sync(shelf->store));
        assert_true(store_sync(shelf->store, &(struct problem){0}));
        assert_false(store_needs_sync(shelf->store));
        assert_ok(store_tick(shelf->store));
    }
    assert_in_range(wal_size(shelf), 1, 2 << 20);
}

TEST(heavy_load_asks_for_an_early_tick)
{
    struct store *store = shelf_new()->store;
    int64_t game = start_game_of(store, "ada").id;
    assert_false(store_sync_is_urgent(store));
    assert_ok(put_chunk(store, game, 0, noise(3 << 20)));
    assert_true(store_sync_is_urgent(store));
    assert_ok(store_tick(store));
    assert_false(store_sync_is_urgent(store));
}

TEST(the_log_is_bounded_even_without_ticks)
{
    struct shelf *shelf = shelf_new();
    int64_t game = start_game_of(shelf->store, "ada").id;
    struct bytes data = noise(1 << 20);
    for (size_t i = 0; i < 72; i++)
        assert_ok(put_chunk(shelf->store, game, 0, bytes_after(data, i)));
    assert_in_range(wal_size(shelf), 1, 68 << 20);
}

struct backup_job {
    struct store *store;
    const char *path;
    struct problem problem;
    bool succeeded;
    atomic_bool done;
};

static void *run_backup(void *argument)
{
    struct backup_job *job = argument;
    job->succeeded = store_backup(job->store, job->path, &job->problem) && store_sync(job->store, &job->problem);
    job->done = true;
    return NULL;
}

TEST(a_backup_under_load_restores_every_game)
{
    enum { PLAYERS = 10 };
    struct shelf *shelf = shelf_new(), *restored = shelf_new();
    for (int i = 0; i < PLAYERS; i++)
        assert_ok(put_chunk(shelf->store, start_game_of(shelf->store, test_format("p%d", i)).id, 0, noise(400000)));
    shelf_close(restored);
    REQUIRE(remove(restored->path) == 0);

    struct backup_job job = {.store = shelf->store, .path = restored->path};
    pthread_t thread;
    for (uint32_t step = 1; !job.done; step++) {
        struct journal_entry keys[PLAYERS];
        for (int i = 0; i < PLAYERS; i++)
            keys[i] = key_at(1 + i, step);
        assert_ok(store_journal_append(shelf->store, keys, PLAYERS, RULES, NULL));
        assert_ok(put_snapshot(shelf->store, 1 + step % PLAYERS, step));
        assert_ok(store_tick(shelf->store));
        if (step == 50)
            REQUIRE(pthread_create(&thread, NULL, run_backup, &job) == 0);
    }
    pthread_join(thread, NULL);
    if (!job.succeeded)
        FAIL("%s", job.problem.text);

    shelf_reopen(restored);
    uint32_t moment = last_step_of(load_save(restored->store, 1));
    assert_true(moment >= 50);
    for (int account = 1; account <= PLAYERS; account++)
        assert_int_equal(last_step_of(load_save(restored->store, account)), moment);
    assert_string_equal(run_sql(restored->store, "PRAGMA integrity_check"), "ok");
}

static size_t files_in(const char *folder)
{
    glob_t found = {0};
    glob(test_format("%s/*", folder), 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

TEST(a_backup_replaces_nothing_and_leaves_no_half)
{
    struct shelf *shelf = shelf_new();
    const char *folder = test_folder(), *path = test_format("%s/backup.db", folder);
    struct problem problem;
    limit_file_size(5000);
    bool written = store_backup(shelf->store, path, &problem);
    limit_file_size(0);
    assert_false(written);
    assert_contains(problem.text, "the disk is full");
    assert_int_equal(files_in(folder), 0);

    assert_true(store_backup(shelf->store, path, &problem));
    assert_int_equal(files_in(folder), 1);
    test_write_file(path, "precious");
    assert_false(store_backup(shelf->store, path, &problem));
    assert_contains(problem.text, "already exists");
    assert_string_equal(test_read_file(path), "precious");
    assert_false(store_backup(shelf->store, test_format("%s/no/such", folder), &problem));
    assert_contains(problem.text, "No such file");
    assert_false(store_backup(scratch_store(), test_format("%s/other.db", folder), &problem));
}

TEST(a_backup_is_one_plain_file_with_nothing_of_a_deleted_account)
{
    struct shelf *shelf = shelf_new();
    struct game_record gone = start_game_of(shelf->store, "forgettable"), kept = start_game_of(shelf->store, "ada");
    struct bytes recording = noise(200000);
    assert_ok(put_chunk(shelf->store, gone.id, 0, recording));
    press_keys(shelf->store, gone.id, 1, 1);
    struct bytes key = bytes_of(run_sql(shelf->store, "SELECT hex(batch) FROM journal"));
    press_keys(shelf->store, kept.id, 1, 5);
    assert_ok(store_account_delete(shelf->store, gone.account));
    prune_all(shelf->store, (struct recording_bounds){0});

    const char *path = test_format("%s/backup.db", test_folder());
    assert_true(store_backup(shelf->store, path, &(struct problem){0}));
    struct bytes file = test_read_bytes(path);
    assert_in_range(file.size, 1, recording.size / 2);
    assert_null(memmem(file.data, file.size, "forgettable", strlen("forgettable")));
    struct buffer hex = {0};
    for (size_t i = 0; i < file.size; i++)
        buffer_printf(&hex, "%02X", (unsigned char)file.data[i]);
    assert_null(strstr(buffer_text(&hex), key.data));
    buffer_free(&hex);
    assert_string_equal(run_sql_on_file(path, "PRAGMA journal_mode"), "delete");
}
