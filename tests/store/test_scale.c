/* Costs are counted in SQLite's own instructions, which unlike times are the same on every run. */
#include "store/careers.h"
#include "store/internal/state.h"
#include "tests/store/crowd.h"

/* What it takes to walk one band of a list. */
enum { MOST_INSTRUCTIONS = 2048 * 8 };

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

/* Holds a list against the query that defines it, at pages all along it. */
static void check_pages(struct store *store, const struct table_key *key, const char *definition)
{
    for (size_t offset = 0; offset < 10100; offset += 509) {
        struct game_record row = {0};
        struct store_page page = {1, offset};
        size_t count;
        instructions_run(store);
        assert_ok(key ? store_scores_of_table(store, key, page, &row, &count)
                      : store_scores_recent(store, page, &row, &count));
        assert_in_range(instructions_run(store), 0, MOST_INSTRUCTIONS);
        assert_string_equal(
            count ? test_format("%d", (int)row.id) : "",
            run_sql(store, test_format("SELECT id FROM games %s LIMIT 1 OFFSET %zu", definition, offset)));
        struct rank rank;
        if (key && count) {
            instructions_run(store);
            assert_true(store_score_rank(store, row.id, &rank) == STORE_OK && rank.place == (int64_t)offset + 1);
            assert_in_range(instructions_run(store), 0, 2 * MOST_INSTRUCTIONS);
        }
    }
}

TEST(a_career_of_ten_times_the_games_costs_no_more)
{
    int costs[2];
    for (int i = 0; i < 2; i++) {
        struct store *store = scratch_store();
        struct career career;
        start_game_of(store, "ada");
        run_sql(store, test_format(
                           "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
                           " INSERT INTO games (account, dungeon, plan, seed, wizard, chosen_seed, tournament, started,"
                           " ended, deepest, outcome, cause, score, ranked, recording_bytes) SELECT 1, 'classic',"
                           " 1, i, 0, 0, 0, i, i, 1 + i %% 26, iif(i %% 3, 'died', 'won'), i / 4, i, 1, 1 FROM n",
                           i ? 1000 : 100));
        instructions_run(store);
        assert_ok(store_career(store, 1, &career));
        assert_ok(store_career_best(store, 1, 5, (struct game_record[5]){0}, &(size_t){0}));
        costs[i] = instructions_run(store);
        assert_int_equal(career.wins, i ? 333 : 33);
    }
    assert_in_range(costs[1], 0, costs[0] + costs[0] / 10);
}

TEST(a_deep_page_and_its_rank_are_right_and_are_not_walked_to)
{
    struct store *store = reopened_crowd(1000);
    assert_ok(store_account_delete(store, 5));
    prune_all(store, (struct recording_bounds){0});
    run_sql(store, "UPDATE games SET score = 0 WHERE score < 2500; UPDATE games SET ranked = 0 WHERE score % 50 = 1");
    check_pages(store, &(struct table_key){.dungeon = "classic"},
                "WHERE ranked AND tournament = 0 AND dungeon = 'classic' ORDER BY score DESC, ended, id");
    check_pages(store, NULL, "WHERE ended IS NOT NULL ORDER BY ended DESC, id DESC");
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
