/* Costs are counted in SQLite's own instructions, which unlike times are the same on every run. */
#include "store/internal/state.h"
#include "tests/store/crowd.h"

/* Since the last call. */
static int instructions_run(struct store *store)
{
    int total = 0;
    for (sqlite3_stmt *statement = NULL; (statement = sqlite3_next_stmt(store->database, statement));)
        total += sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, true);
    return total;
}

static struct store *reopened_crowd(int accounts)
{
    struct shelf *shelf = shelf_new();
    crowd_fill(shelf->store, accounts);
    shelf_reopen(shelf);
    return shelf->store;
}

TEST(ten_times_the_games_cost_no_more)
{
    struct store *small = reopened_crowd(100), *large = reopened_crowd(1000);
    assert_int_equal(instructions_run(large), instructions_run(small));
    for (const struct errand *errand = crowd_errands; errand->name; errand++) {
        errand->run(small);
        errand->run(large);
        int few = instructions_run(small), many = instructions_run(large);
        if (many > few + few / 10)
            FAIL("%s took %d instructions, up from %d", errand->name, many, few);
    }
}

TEST(a_deep_page_of_scores_is_right_and_is_not_walked_to)
{
    struct store *store = reopened_crowd(1000);
    assert_ok(store_account_delete(store, 5));
    prune_all(store, (struct recording_bounds){0});
    for (size_t offset = 0; offset < 5500; offset += 61) {
        struct game_record row = {0};
        size_t count;
        instructions_run(store);
        assert_ok(store_scores_of_dungeon(store, "classic", (struct store_page){1, offset}, &row, &count));
        assert_in_range(instructions_run(store), 0, 3000);
        assert_string_equal(
            count ? test_format("%d", (int)row.id) : "",
            run_sql(store, test_format("SELECT id FROM games WHERE ranked AND day = 0 AND dungeon = 'classic'"
                                       " ORDER BY score DESC, ended, id LIMIT 1 OFFSET %zu",
                                       offset)));
    }
}

TEST(a_rank_is_the_place_in_the_table)
{
    enum { ROWS = 400 };
    static struct game_record rows[ROWS];
    struct store *store = reopened_crowd(100);
    run_sql(store, "UPDATE games SET score = score & ~15, ended = ended / 500 + 1 WHERE ranked");
    for (int day = 0; day <= 1; day++) {
        size_t count;
        assert_ok(day ? store_scores_of_day(store, day, (struct store_page){ROWS}, rows, &count)
                      : store_scores_of_dungeon(store, "suites", (struct store_page){ROWS}, rows, &count));
        assert_true(count > 1);
        for (size_t i = 0; i < count; i++) {
            struct rank rank;
            assert_ok(store_score_rank(store, &rows[i], &rank));
            assert_int_equal(rank.place, i + 1);
            assert_int_equal(rank.total, count);
        }
    }
}

TEST(a_rank_among_very_many_equal_scores_is_not_counted_out)
{
    struct store *store = reopened_crowd(1000);
    run_sql(store, "UPDATE games SET ranked = 0; UPDATE games SET score = 0, ranked = 1 WHERE ended IS NOT NULL");
    struct rank rank;
    assert_ok(store_score_rank(store, &(struct game_record){.dungeon = "classic", .ended = INT64_MAX}, &rank));
    assert_true(rank.may_be_lower && rank.place == RANK_MOST_WALKED + 1 && rank.total > rank.place);
}

TEST(no_query_sorts_or_scans_the_games_or_is_prepared_twice)
{
    struct store *store = reopened_crowd(100);
    for (const struct errand *errand = crowd_errands; errand->name; errand++)
        errand->run(store);

    for (size_t i = 0; i < STATEMENT_SLOTS; i++) {
        const char *sql = store->statements[i].sql;
        sqlite3_stmt *plan;
        if (!sql)
            continue;
        assert_ok(sqlite3_prepare_v2(store->database, test_format("EXPLAIN QUERY PLAN %s", sql), -1, &plan, NULL));
        while (sqlite3_step(plan) == SQLITE_ROW) {
            const char *step = (const char *)sqlite3_column_text(plan, 3);
            if (strstr(step, "TEMP B-TREE") || strstr(step, "AUTOMATIC") || strcmp(step, "SCAN games") == 0)
                FAIL("%s, in %s", step, sql);
        }
        sqlite3_finalize(plan);
        if (strncmp(sql, "PRAGMA", 6) != 0 &&
            sqlite3_stmt_status(store->statements[i].prepared, SQLITE_STMTSTATUS_REPREPARE, false) > 0)
            FAIL("prepared again: %s", sql);
    }
}
