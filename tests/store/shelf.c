#include "tests/store/shelf.h"

#include <sodium.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "common/memory.h"
#include "store/internal/state.h"

static void free_shelf(void *shelf)
{
    shelf_close(shelf);
    free(shelf);
}

struct shelf *shelf_new(void)
{
    struct shelf *shelf = memory_alloc(sizeof *shelf);
    shelf->folder = test_format("%s/data/yendor", test_folder());
    shelf->path = test_format("%s/" STORE_FILE_NAME, shelf->folder);
    test_defer(free_shelf, shelf);
    shelf_reopen(shelf);
    return shelf;
}

void shelf_close(struct shelf *shelf)
{
    store_close(shelf->store);
    shelf->store = NULL;
}

void shelf_reopen(struct shelf *shelf)
{
    shelf_close(shelf);
    struct problem problem;
    shelf->store = store_open(shelf->folder, &problem);
    if (!shelf->store)
        FAIL("%s", problem.text);
}

const char *shelf_refusal(const struct shelf *shelf)
{
    struct problem problem;
    assert_null(store_open(shelf->folder, &problem));
    assert_contains(problem.text, shelf->folder);
    return test_format("%s", problem.text);
}

struct store *scratch_store(void)
{
    struct shelf *shelf = memory_alloc(sizeof *shelf);
    test_defer(free_shelf, shelf);
    shelf_reopen(shelf);
    return shelf->store;
}

static int keep_first_column(void *answer, int count, char **values, char **names)
{
    (void)count, (void)names;
    *(const char **)answer = test_format("%s", values[0] ? values[0] : "NULL");
    return 0;
}

static const char *answer_of(sqlite3 *database, const char *sql)
{
    const char *answer = "";
    if (sqlite3_exec(database, sql, keep_first_column, &answer, NULL) != SQLITE_OK)
        FAIL("%s: %s", sql, sqlite3_errmsg(database));
    return answer;
}

const char *run_sql(struct store *store, const char *sql)
{
    return answer_of(store->database, sql);
}

const char *run_sql_on_file(const char *path, const char *sql)
{
    sqlite3 *database;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    const char *answer = answer_of(database, sql);
    sqlite3_close(database);
    return answer;
}

struct bytes noise(size_t size)
{
    uint8_t seed[randombytes_SEEDBYTES] = {(uint8_t)size};
    char *data = memory_alloc(size);
    test_defer(free, data);
    randombytes_buf_deterministic(data, size, seed);
    return (struct bytes){data, size};
}

int64_t add_account(struct store *store, const char *name)
{
    struct account account = {0};
    text_copy(account.name, sizeof account.name, bytes_of(name));
    assert_ok(store_account_add(store, &account));
    return account.id;
}

struct save_point point_at(uint32_t step)
{
    return (struct save_point){bytes_of(test_format("the game at step %u", step)), RULES, {.steps = step}};
}

struct game_record start_game(struct store *store, struct game_record record)
{
    if (!record.dungeon[0])
        text_copy(record.dungeon, sizeof record.dungeon, bytes_of("classic"));
    struct save_point first = point_at(0);
    assert_ok(store_game_start(store, &record, bytes_of(PLAN), &first));
    return record;
}

struct game_record start_game_of(struct store *store, const char *name)
{
    return start_game(store, (struct game_record){.account = add_account(store, name)});
}

enum store_result put_snapshot(struct store *store, int64_t game, uint32_t step)
{
    struct save_point point = point_at(step);
    return store_save_put(store, game, &point);
}

void finish_game(struct store *store, struct game_record record, int64_t score, int64_t ended)
{
    record.outcome = OUTCOME_DIED;
    text_copy(record.cause, sizeof record.cause, bytes_of("killed by a bat"));
    record.score = score;
    record.ended = ended;
    record.ranked = true;
    record.rules_version = RULES;
    assert_ok(store_game_finish(store, &record));
}

enum store_result put_chunk(struct store *store, int64_t game, int number, struct bytes data)
{
    return store_chunk_put(store, &(struct chunk){.game = game, .number = number}, data);
}

struct journal_entry key_at(int64_t game, uint32_t step)
{
    static const struct chord chords[] = {{'h'},
                                          {CHORD_TAB, MOD_ALL},
                                          {0x1f409},
                                          {'d', MOD_CTRL},
                                          {'>'},
                                          {CHORD_CLICK, .x = 12, .y = 5},
                                          {CHORD_INSPECT, MOD_ALL, true, CHORD_MOST_COORDINATE, CHORD_MOST_COORDINATE}};
    /* The fixtures of older versions hold the first keys of each game, and none of those points at a cell. */
    size_t kinds = step <= 20 ? 5 : COUNT_OF(chords);
    /* Now and then the clock goes back. */
    int64_t time = 1800000000000 + step * 200 - (step % 7 == 0 ? 5000 : 0);
    return (struct journal_entry){game, step, chords[(step + game) % kinds], step % 3 == 0, time};
}

void press_keys(struct store *store, int64_t game, uint32_t first_step, uint32_t last_step)
{
    for (uint32_t step = first_step; step <= last_step; step++) {
        struct journal_entry entry = key_at(game, step);
        assert_ok(store_journal_append(store, &entry, 1, RULES, NULL));
        assert_ok(store_flush_keys(store)); /* A row each, for the tests that count or damage rows. */
    }
}

static void free_save(void *save)
{
    save_release(save);
    free(save);
}

const struct save *load_save(struct store *store, int64_t account)
{
    struct save *save = memory_alloc(sizeof *save);
    test_defer(free_save, save);
    struct game_record game;
    assert_ok(store_save_find(store, account, &game));
    assert_ok(store_save_load(store, game.id, save));
    assert_string_equal(buffer_text(&save->plan), PLAN);
    assert_string_equal(buffer_text(&save->snapshot), point_at(save->record.progress.steps).snapshot.data);
    for (uint32_t i = 0; i < save->tail_count; i++) {
        struct journal_entry got = save->tail[i], wanted = key_at(save->record.id, save->record.progress.steps + 1 + i);
        REQUIRE(got.game == wanted.game && got.step == wanted.step && chord_equal(got.chord, wanted.chord) &&
                got.chord.is_cautious == wanted.chord.is_cautious && got.is_void == wanted.is_void &&
                got.time == wanted.time);
    }
    return save;
}

uint32_t last_step_of(const struct save *save)
{
    return save->record.progress.steps + (uint32_t)save->tail_count;
}

static void lift_file_size_limit(void *unused)
{
    (void)unused;
    limit_file_size(0);
}

void limit_file_size(size_t bytes)
{
    struct rlimit limit;
    REQUIRE(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0);
    if (bytes)
        test_defer(lift_file_size_limit, NULL);
}

int prune_all(struct store *store, struct recording_bounds bounds)
{
    int calls = 0;
    for (bool more = true; more; calls++)
        assert_ok(store_prune(store, bounds, &more));
    return calls;
}
