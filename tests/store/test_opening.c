/* Which stores open, which are refused, and how an old one is brought up to date. */
#include <sys/stat.h>
#include <unistd.h>

#include "store/internal/schema.h"
#include "store/sanctions.h"
#include "tests/store/shelf.h"

static unsigned mode_of(const char *path)
{
    struct stat status;
    REQUIRE(stat(path, &status) == 0);
    return status.st_mode & 0777;
}

static const char *refusal_untouched(const struct shelf *shelf, const char *file)
{
    struct bytes before = test_read_bytes(file);
    const char *refusal = shelf_refusal(shelf);
    assert_true(bytes_equal(test_read_bytes(file), before));
    return refusal;
}

TEST(a_new_store_is_its_owners_alone)
{
    mode_t mask = umask(0);
    struct shelf *shelf = shelf_new();
    umask(mask);
    assert_int_equal(mode_of(shelf->folder), 0700);
    assert_int_equal(mode_of(shelf->path), 0600);
    assert_int_equal(mode_of(test_format("%s-wal", shelf->path)), 0600);
    assert_int_equal(mode_of(test_format("%s/yendor.lock", shelf->folder)), 0600);
}

TEST(each_store_keeps_a_secret_of_its_own)
{
    struct shelf *shelf = shelf_new();
    uint8_t secret[STORE_SECRET_SIZE];
    memcpy(secret, store_secret(shelf->store), sizeof secret);
    shelf_reopen(shelf);
    assert_memory_equal(store_secret(shelf->store), secret, sizeof secret);
    assert_memory_not_equal(store_secret(scratch_store()), secret, sizeof secret);
}

TEST(a_second_server_is_refused)
{
    struct shelf *shelf = shelf_new();
    assert_contains(shelf_refusal(shelf), "in use by another server");
    add_account(shelf->store, "ada");
}

TEST(a_folder_that_cannot_be_made_is_named)
{
    const char *file = test_format("%s/file", test_folder());
    test_write_file(file, "");
    assert_contains(shelf_refusal(&(struct shelf){.folder = test_format("%s/data", file)}), "Not a directory");
    assert_contains(shelf_refusal(&(struct shelf){.folder = ""}), "No such file");
}

TEST(a_newer_store_is_refused_untouched)
{
    struct shelf *shelf = shelf_new();
    shelf_close(shelf);
    run_sql_on_file(shelf->path, "PRAGMA user_version = 999");
    assert_contains(refusal_untouched(shelf, shelf->path), "newer version");
    assert_int_equal(access(test_format("%s-wal", shelf->path), F_OK), -1);
}

/* Leaves that SQL's changes in the log alone, as a crash does. */
static void crash_after(struct shelf *shelf, const char *sql)
{
    run_sql(shelf->store, sql);
    sqlite3_db_config(shelf->store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    shelf_close(shelf);
}

TEST(so_is_the_log_of_a_newer_server_that_crashed)
{
    struct shelf *shelf = shelf_new();
    crash_after(shelf, "PRAGMA user_version = 999");
    assert_contains(refusal_untouched(shelf, shelf->path), "newer version");
    assert_contains(refusal_untouched(shelf, test_format("%s-wal", shelf->path)), "newer version");
}

TEST(a_log_without_its_database_is_kept)
{
    struct shelf *shelf = shelf_new();
    crash_after(shelf, "DELETE FROM sanctions");
    REQUIRE(unlink(shelf->path) == 0);
    assert_contains(refusal_untouched(shelf, test_format("%s-wal", shelf->path)), "missing or empty");
}

TEST(foreign_and_corrupt_files_are_refused_untouched)
{
    struct shelf *shelf = shelf_new();
    shelf_close(shelf);
    REQUIRE(truncate(shelf->path, (off_t)test_read_bytes(shelf->path).size / 2) == 0);
    assert_contains(refusal_untouched(shelf, shelf->path), "damaged");

    const char *texts[] = {"a shopping list\n", "\n"};
    for (int i = 0; i < 2; i++) {
        test_write_file(shelf->path, texts[i]);
        assert_contains(refusal_untouched(shelf, shelf->path), "not a Yendor store");
    }

    REQUIRE(unlink(shelf->path) == 0);
    run_sql_on_file(shelf->path, "CREATE TABLE recipes (name)");
    assert_contains(refusal_untouched(shelf, shelf->path), "not a Yendor store");
}

TEST(migrations_run_once_and_all_or_none)
{
    struct store *store = scratch_store();
    add_account(store, "ada");
    const char *add_column = "ALTER TABLE accounts ADD COLUMN motto TEXT DEFAULT 'onward'";
    const char *broken[MANY] = {0}, *sound[MANY] = {0};
    int version = 0;
    for (; schema_migrations[version]; version++)
        broken[version] = sound[version] = schema_migrations[version];
    broken[version] = sound[version] = add_column;
    broken[version + 1] = "DROP TABLE no_such_table";
    sound[version + 1] = "UPDATE accounts SET motto = motto || '!'";

    assert_int_equal(schema_migrate(store, broken), STORE_FAILED);
    assert_string_equal(run_sql(store, "PRAGMA user_version"), test_format("%d", version));
    assert_ok(schema_migrate(store, sound));
    assert_ok(schema_migrate(store, sound));
    assert_string_equal(run_sql(store, "PRAGMA user_version"), test_format("%d", version + 2));
    assert_string_equal(run_sql(store, "SELECT motto FROM accounts"), "onward!");
}

TEST(keys_and_chunks_of_a_newer_format_are_refused_and_kept)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    assert_ok(put_chunk(shelf->store, game.id, 0, noise(10)));
    press_keys(shelf->store, game.id, 1, 3);
    run_sql(shelf->store, "UPDATE journal SET format = 9 WHERE position = 2; UPDATE chunks SET format = 9");
    assert_int_equal(store_chunk_read(shelf->store, game.id, 0, &(struct chunk){0}, &(struct buffer){0}),
                     STORE_TOO_NEW);
    assert_contains(store_error(shelf->store), "the recording is from a newer version of Yendor (format 9;");
    shelf_close(shelf);
    assert_contains(shelf_refusal(shelf), "the journal is from a newer version of Yendor (format 9;");

    run_sql_on_file(shelf->path, "UPDATE journal SET format = 1");
    shelf_reopen(shelf);
    assert_int_equal(load_save(shelf->store, game.account)->tail_count, 3);
    run_sql(shelf->store, "UPDATE tails SET format = 9");
    struct save save;
    assert_int_equal(store_save_load(shelf->store, game.id, &save), STORE_TOO_NEW);
    save_release(&save);
}

/* What every fixture holds. */
static void fill_fixture(struct shelf *shelf)
{
    struct account ada = {.name = "Ada", .password_hash = "hash", .options = 1, .preferences = 2};
    assert_ok(store_account_add(shelf->store, &ada));
    assert_ok(store_token_add(shelf->store, ada.id, (uint8_t[TOKEN_HASH_SIZE]){1}, 1));
    assert_ok(store_sanction_add(shelf->store, &(struct sanction){SANCTION_BAN, "mallory", "spam", 1},
                                 &(struct sanction_bounds){"", ""}));
    struct game_record over = start_game(shelf->store, (struct game_record){.account = ada.id, .seed = UINT64_MAX});
    assert_ok(put_chunk(shelf->store, over.id, 0, bytes_of("frames")));
    finish_game(shelf->store, over, 120, 1000);
    struct game_record game = start_game(shelf->store, (struct game_record){.account = ada.id, .tournament = 9});
    assert_ok(put_snapshot(shelf->store, game.id, 10));
    press_keys(shelf->store, game.id, 11, 15);
    shelf_reopen(shelf);
    press_keys(shelf->store, game.id, 16, 20);
    shelf_close(shelf);
}

static void check_fixture(struct store *store, int version)
{
    struct account ada;
    assert_ok(store_account_find(store, "ada", &ada));
    assert_true(ada.options == 1 && ada.preferences == 2 && strcmp(ada.password_hash, "hash") == 0);
    assert_ok(store_token_check(store, ada.id, (uint8_t[TOKEN_HASH_SIZE]){1}, 2));
    assert_ok(store_sanction_find(store, SANCTION_BAN, "mallory", 2, &(struct sanction){0}));
    assert_int_equal(last_step_of(load_save(store, ada.id)), 20);
    struct tournament_entry entry;
    assert_true(store_tournament_entry(store, 9, ada.id, &entry) == STORE_OK && entry.is_playing &&
                entry.tries_used == 1);

    struct game_record rows[MANY];
    size_t count;
    assert_ok(store_scores_of_table(store, &(struct table_key){.dungeon = "classic"}, FIRST_PAGE, rows, &count));
    assert_true(count == 1 && rows[0].score == 120 && rows[0].seed == UINT64_MAX && rows[0].outcome == OUTCOME_DIED);
    assert_int_equal(rows[0].rules_version, version == 1 ? 1 : RULES);
    assert_true(rows[0].has_recording);
    struct rank rank;
    assert_true(store_score_rank(store, rows[0].id, &rank) == STORE_OK && rank.place == 1 && rank.table.games == 1);
    assert_string_equal(run_sql(store, "SELECT recording_bytes FROM server"),
                        run_sql(store, "SELECT size FROM chunks"));
    struct buffer data = {0};
    assert_ok(store_chunk_read(store, rows[0].id, 0, &(struct chunk){0}, &data));
    assert_string_equal(buffer_text(&data), "frames");
    buffer_free(&data);
}

/* A fixture never changes. That of a new version is written by the first run, which fails, for it to be committed. */
TEST(a_store_of_every_version_opens)
{
    for (int version = 1; schema_migrations[version - 1]; version++) {
        const char *fixture = test_format(YENDOR_SOURCE_DIR "/tests/store/fixtures/version-%d.db", version);
        struct shelf *shelf = shelf_new();
        if (access(fixture, F_OK) != 0 && !schema_migrations[version]) {
            fill_fixture(shelf);
            test_write_bytes(fixture, test_read_bytes(shelf->path));
            FAIL("%s was missing, and has been written", fixture);
        }
        shelf_close(shelf);
        test_write_bytes(shelf->path, test_read_bytes(fixture));
        shelf_reopen(shelf);
        check_fixture(shelf->store, version);
    }
}
