/* The journal: how it is trimmed, and what becomes of it after a crash. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/rng.h"
#include "tests/store/shelf.h"

static int batches_in(struct store *store)
{
    return (int)strtol(run_sql(store, "SELECT count(*) FROM journal"), NULL, 10);
}

TEST(a_journal_goes_to_the_saves_that_need_it)
{
    struct shelf *shelf = shelf_new();
    struct game_record ada = start_game_of(shelf->store, "ada"), bob = start_game_of(shelf->store, "bob");
    struct game_record eve = start_game_of(shelf->store, "eve");
    for (uint32_t step = 1; step <= 30; step++) {
        struct journal_entry batch[] = {key_at(eve.id, step), key_at(ada.id, step), key_at(bob.id, step)};
        assert_ok(store_journal_append(shelf->store, batch, 3, RULES + 1, NULL));
    }
    assert_ok(put_snapshot(shelf->store, ada.id, 12));
    assert_ok(put_snapshot(shelf->store, bob.id, 30));
    finish_game(shelf->store, eve, 0, 1);
    shelf_reopen(shelf);

    assert_int_equal(batches_in(shelf->store), 0);
    const struct save *save = load_save(shelf->store, ada.account);
    assert_true(save->tail_count == 18 && save->tail_rules_version == RULES + 1 && !save->tail_is_cut);
    struct game_record next;
    assert_ok(store_save_next_with_tail(shelf->store, 0, &next));
    assert_int_equal(next.id, ada.id);
    assert_int_equal(store_save_next_with_tail(shelf->store, ada.id, &next), STORE_NOT_FOUND);

    assert_ok(put_snapshot(shelf->store, ada.id, 30));
    assert_int_equal(load_save(shelf->store, ada.account)->tail_count, 0);
    assert_int_equal(store_save_next_with_tail(shelf->store, 0, &next), STORE_NOT_FOUND);
}

TEST(a_tail_grows_with_each_crash_and_knows_mixed_rules)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys(shelf->store, game.id, 1, 5);
    shelf_reopen(shelf);
    press_keys(shelf->store, game.id, 6, 9);
    shelf_reopen(shelf);
    const struct save *save = load_save(shelf->store, game.account);
    assert_true(save->tail_count == 9 && save->tail_rules_version == RULES);

    struct journal_entry entry = key_at(game.id, 10);
    assert_ok(store_journal_append(shelf->store, &entry, 1, RULES + 1, NULL));
    shelf_reopen(shelf);
    save = load_save(shelf->store, game.account);
    assert_true(save->tail_count == 10 && save->tail_rules_version == 0);
}

TEST(steps_played_again_replace_the_old_ones)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys(shelf->store, game.id, 1, 9);
    press_keys(shelf->store, game.id, 3, 4);
    shelf_reopen(shelf);
    assert_int_equal(load_save(shelf->store, game.account)->tail_count, 4);
}

TEST(a_damaged_batch_cuts_only_the_games_in_it)
{
    const char *damages[] = {"x''", "substr(batch, 1, 9)", "x'08' || substr(batch, 2)", "42"};
    for (size_t i = 0; i < sizeof damages / sizeof *damages; i++) {
        struct shelf *shelf = shelf_new();
        struct game_record ada = start_game_of(shelf->store, "ada"), bob = start_game_of(shelf->store, "bob");
        press_keys(shelf->store, ada.id, 1, 10);
        press_keys(shelf->store, bob.id, 1, 10);
        run_sql(shelf->store, test_format("UPDATE journal SET batch = %s WHERE position = 4", damages[i]));
        shelf_reopen(shelf);

        assert_int_equal(store_counts(shelf->store)->damaged_batches, 1);
        const struct save *cut = load_save(shelf->store, ada.account), *whole = load_save(shelf->store, bob.account);
        assert_true(cut->tail_count == 3 && cut->tail_is_cut);
        assert_true(whole->tail_count == 10 && !whole->tail_is_cut);
    }
}

TEST(trimming_keeps_up_with_appends_and_spares_later_keys)
{
    struct store *store = scratch_store();
    int64_t game = start_game_of(store, "ada").id;
    for (uint32_t step = 0; step < 10000; step += 1000) {
        int64_t end = store_journal_end(store);
        press_keys(store, game, step + 1, step + 1000);
        store_journal_trim(store, end);
        assert_true(batches_in(store) <= 2000);
    }
    for (int tick = 0; tick < 16; tick++)
        assert_ok(store_tick(store));
    assert_int_equal(batches_in(store), 1000);
}

/* The files as `kill -9` would leave them now, with so many bytes of the last missing. */
static struct shelf *as_crashed(const struct shelf *shelf, size_t missing)
{
    struct shelf *copy = shelf_new();
    shelf_close(copy);
    for (const char *const *end = (const char *[]){"", "-wal", "-keys", NULL}; *end; end++) {
        struct bytes file = test_read_bytes(test_format("%s%s", shelf->path, *end));
        file.size -= end[1] ? 0 : missing;
        test_write_bytes(test_format("%s%s", copy->path, *end), file);
    }
    return copy;
}

static size_t keys_after_a_crash(const struct shelf *shelf, int64_t account, size_t missing)
{
    struct shelf *copy = as_crashed(shelf, missing);
    shelf_reopen(copy);
    const struct save *save = load_save(copy->store, account);
    assert_false(save->tail_is_cut);
    shelf_close(copy);
    assert_int_equal(access(test_format("%s-keys", copy->path), F_OK), -1);
    return save->tail_count;
}

TEST(lone_keys_share_a_row_and_outlast_a_crash_before_they_are_in_it)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    for (uint32_t step = 1; step <= 600; step++) {
        struct journal_entry key = key_at(game.id, step);
        assert_ok(store_journal_append(shelf->store, &key, 1, RULES, NULL));
        if (step == 9)
            assert_int_equal(keys_after_a_crash(shelf, game.account, 1), 8);
        if (step % 128 <= 1)
            assert_int_equal(keys_after_a_crash(shelf, game.account, 0), step);
    }
    assert_int_equal(batches_in(shelf->store), 2);

    int64_t games;
    assert_ok(put_snapshot(shelf->store, game.id, 600));
    assert_int_equal(keys_after_a_crash(shelf, game.account, 0), 0);
    struct journal_entry key = key_at(game.id, 601);
    assert_ok(store_journal_append(shelf->store, &key, 1, RULES, NULL));
    assert_true(store_check_old_keys(as_crashed(shelf, 0)->folder, RULES + 1, false, &games, &(struct problem){0}));
    assert_int_equal(games, 1);
}

TEST(a_clean_stop_leaves_no_journal_and_no_log)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys(shelf->store, game.id, 1, 3000);
    assert_ok(put_snapshot(shelf->store, game.id, 3000));
    store_journal_trim(shelf->store, INT64_MAX);
    shelf_close(shelf);
    assert_int_equal(access(test_format("%s-wal", shelf->path), F_OK), -1);
    assert_string_equal(run_sql_on_file(shelf->path, "SELECT count(*) FROM journal"), "0");
}

TEST(a_trim_is_undone_with_its_group)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys(shelf->store, game.id, 1, 20);
    store_begin(shelf->store);
    assert_ok(put_snapshot(shelf->store, game.id, 20));
    store_journal_trim(shelf->store, store_journal_end(shelf->store));
    shelf_reopen(shelf);
    assert_int_equal(load_save(shelf->store, game.account)->tail_count, 20);
}

TEST(a_journal_waits_for_room_to_become_tails)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys(shelf->store, game.id, 1, 500);
    shelf_close(shelf);

    limit_file_size(1);
    shelf_reopen(shelf);
    struct save save;
    enum store_result result = store_save_load(shelf->store, game.id, &save);
    save_release(&save);
    limit_file_size(0);
    assert_int_equal(result, STORE_FAILED);
    assert_string_equal(store_error(shelf->store), "the disk is full");

    press_keys(shelf->store, start_game_of(shelf->store, "bob").id, 1, 300);
    store_journal_trim(shelf->store, INT64_MAX);
    press_keys(shelf->store, game.id + 1, 301, 600);
    assert_int_equal(load_save(shelf->store, game.account)->tail_count, 500);
}

/* In batches of a hundred, with those of a game that is not there. */
static void press_keys_among_others(struct store *store, int64_t game, uint32_t steps)
{
    store_begin(store);
    for (uint32_t step = 1; step <= steps; step++) {
        struct journal_entry batch[100] = {key_at(game, step)};
        for (size_t i = 1; i < COUNT_OF(batch); i++)
            batch[i] = key_at(game + 1, step);
        store_journal_append(store, batch, COUNT_OF(batch), RULES, NULL);
    }
    assert_ok(store_commit(store));
}

static size_t peak_kilobytes(void)
{
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "r");
    REQUIRE(file && fread(status, 1, sizeof status - 1, file) > 0 && fclose(file) == 0 && strstr(status, "VmHWM:"));
    return strtoul(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL, 10);
}

TEST(three_million_keys_are_recovered_in_little_memory)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys_among_others(shelf->store, game.id, 30000);
    size_t before = peak_kilobytes();
    shelf_reopen(shelf);
#ifndef __SANITIZE_ADDRESS__ /* It holds on to what is freed. */
    assert_in_range(peak_kilobytes() - before, 0, 32 << 10);
#endif
    (void)before;
    assert_int_equal(load_save(shelf->store, game.account)->tail_count, 30000);
}

TEST(a_long_journal_that_had_to_wait_is_moved_in_pieces)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys_among_others(shelf->store, game.id, 300);
    shelf_close(shelf);
    limit_file_size(1);
    shelf_reopen(shelf);
    bool goes_on = store_journal_move_some(shelf->store);
    limit_file_size(0);
    assert_false(goes_on);

    struct save save;
    assert_int_equal(store_save_load(shelf->store, game.id, &save), STORE_FAILED);
    save_release(&save);
    int pieces = 0;
    while (store_journal_move_some(shelf->store))
        pieces++;
    assert_true(pieces > 10);
    assert_int_equal(load_save(shelf->store, game.account)->tail_count, 300);
}

enum { PLAYERS = 4, KILLS = 40, STEPS_BETWEEN_SNAPSHOTS = 16 };

/* Plays until it is killed, with ids from 1, and counts a step as seen once it is stored. Writes to `ready` when busy.
 */
static _Noreturn void play_for_ever(const char *folder, volatile uint32_t *seen, int ready, int passes_before_ready)
{
    struct problem problem;
    struct store *store = store_open(folder, &problem);
    for (int pass = 0; store; pass++) {
        if (pass == passes_before_ready && write(ready, "", 1) != 1)
            break;
        uint32_t step = *seen + 1;
        struct journal_entry batch[PLAYERS];
        for (int i = 0; i < PLAYERS; i++)
            batch[i] = key_at(i + 1, step);
        if (store_journal_append(store, batch, PLAYERS, RULES, NULL) != STORE_OK)
            break;
        *seen = step;

        if (step % STEPS_BETWEEN_SNAPSHOTS == 0) {
            store_begin(store);
            for (int i = 0; i < PLAYERS; i++) {
                put_snapshot(store, i + 1, step);
                store_chunk_put(store, &(struct chunk){.game = i + 1, .last_step = step}, noise(2000 + step % 999));
            }
            store_journal_trim(store, store_journal_end(store));
            if (store_commit(store) != STORE_OK || store_tick(store) != STORE_OK)
                break;
        }
    }
    _exit(1);
}

static void play_and_kill(const char *folder, volatile uint32_t *seen, int passes)
{
    int ready[2], status;
    REQUIRE(pipe(ready) == 0);
    pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0)
        play_for_ever(folder, seen, ready[1], passes);
    close(ready[1]);
    char byte;
    ssize_t count = read(ready[0], &byte, 1);
    kill(child, SIGKILL);
    close(ready[0]);
    REQUIRE(waitpid(child, &status, 0) == child && count == 1 && WIFSIGNALED(status));
}

TEST(kill_9_loses_no_step_that_was_seen)
{
    struct shelf *shelf = shelf_new();
    for (int i = 0; i < PLAYERS; i++)
        assert_ok(put_chunk(shelf->store, start_game_of(shelf->store, test_format("p%d", i)).id, 0, noise(1)));
    uint32_t *seen = mmap(NULL, sizeof *seen, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(seen != MAP_FAILED);

    struct rng rng = rng_stream(1, "kills", 0);
    for (int round = 0; round < KILLS; round++) {
        shelf_close(shelf);
        play_and_kill(shelf->folder, seen, rng_below(&rng, 200));
        shelf_reopen(shelf);
        uint32_t stored = last_step_of(load_save(shelf->store, 1));
        assert_in_range(stored, *seen, *seen + 1);
        for (int i = 1; i <= PLAYERS; i++) {
            const struct save *save = load_save(shelf->store, i);
            struct chunk chunk;
            assert_ok(store_chunk_last(shelf->store, i, &chunk));
            assert_int_equal(chunk.last_step, save->record.progress.steps);
            assert_int_equal(last_step_of(save), stored);
        }
        *seen = stored;
    }
    assert_string_equal(run_sql(shelf->store, "PRAGMA integrity_check"), "ok");
    munmap(seen, sizeof *seen);
}

static int64_t games_with_old_keys(struct shelf *shelf, int rules_version)
{
    shelf_close(shelf);
    int64_t count;
    assert_true(store_check_old_keys(shelf->folder, rules_version, false, &count, &(struct problem){0}));
    return count;
}

TEST(old_keys_are_those_that_a_save_still_needs)
{
    struct shelf *shelf = shelf_new();
    struct game_record games[5];
    for (int i = 0; i < 5; i++) {
        games[i] = start_game_of(shelf->store, test_format("p%d", i));
        press_keys(shelf->store, games[i].id, 1, 5);
    }
    assert_ok(put_snapshot(shelf->store, games[1].id, 4));
    assert_ok(put_snapshot(shelf->store, games[2].id, 5));
    finish_game(shelf->store, games[3], 0, 1);
    assert_ok(store_save_set_aside(shelf->store, games[4].id, "why not", 1));
    assert_int_equal(games_with_old_keys(shelf, RULES), 0);
    assert_int_equal(games_with_old_keys(shelf, RULES + 1), 2);

    /* One has a tail and keys in the journal, and the other a tail alone. */
    shelf_reopen(shelf);
    press_keys(shelf->store, games[0].id, 6, 7);
    assert_int_equal(games_with_old_keys(shelf, RULES + 1), 2);

    assert_true(store_check_old_keys(shelf->folder, RULES + 1, true, &(int64_t){0}, &(struct problem){0}));
    assert_int_equal(games_with_old_keys(shelf, RULES + 1), 0);
    shelf_reopen(shelf);
    const struct save *save = load_save(shelf->store, games[0].account);
    assert_true(save->tail_count == 7 && save->tail_rules_version == 0);
}
