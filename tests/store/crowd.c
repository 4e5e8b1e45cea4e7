#include "tests/store/crowd.h"

#include "store/careers.h"
#include "store/graves.h"
#include "store/news.h"

enum { SOMEONE = 7, DAY = 3, ROWS = 10 };
static const struct store_page page = {.limit = ROWS};

void crowd_fill(struct store *store, int accounts)
{
    struct game_record first = start_game_of(store, "first");
    store_begin(store);
    run_sql(store, test_format("WITH n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
                               " INSERT INTO accounts (id, name, password_hash, options, preferences, created)"
                               " SELECT i, 'p' || i, '', 0, 0, 0 FROM n",
                               accounts));
    run_sql(
        store,
        test_format("WITH n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 10 * %d - 1)"
                    " INSERT INTO games (account, dungeon, plan, seed, wizard, chosen_seed, tournament, started, ended,"
                    " outcome, cause, score, ranked) SELECT 1 + i %% %d, iif(i %% 3, 'classic', 'suites'), 1, i, 0,"
                    " 0, iif(i %% 5, 0, 1 + i %% 4), i, 1 + i, 'died', 'killed by a bat', i * 7919 %% 5003, 1 FROM n",
                    accounts, accounts));
    run_sql(store, "INSERT INTO games (account, dungeon, plan, seed, wizard, chosen_seed, tournament, started, steps)"
                   " SELECT id, 'classic', 1, id, 0, 0, 0, 0, 0 FROM accounts WHERE id > 1;"
                   "INSERT INTO snapshots SELECT id, snapshots.rules_version, data FROM games, snapshots"
                   " WHERE ended IS NULL AND id > 1");
    assert_ok(put_chunk(store, first.id, 0, noise(10)));
    assert_ok(store_commit(store));
}

static void list_dungeon(struct store *store)
{
    size_t count;
    assert_ok(store_scores_of_table(store, &(struct table_key){.dungeon = "suites"}, page,
                                    (struct game_record[ROWS]){0}, &count));
    assert_int_equal(count, ROWS);
}

static void list_day(struct store *store)
{
    size_t count;
    assert_ok(store_scores_of_table(store, &(struct table_key){DAY}, page, (struct game_record[ROWS]){0}, &count));
    assert_int_equal(count, ROWS);
}

static void list_history(struct store *store)
{
    size_t count;
    assert_ok(store_scores_of_account(store, SOMEONE, page, (struct game_record[ROWS]){0}, &count));
    assert_int_equal(count, ROWS);
}

static void list_recent(struct store *store)
{
    size_t count;
    assert_ok(store_scores_recent(store, page, (struct game_record[ROWS]){0}, &count));
    assert_int_equal(count, ROWS);
}

static void read_career(struct store *store)
{
    struct career career;
    assert_ok(store_career(store, SOMEONE, &career));
    assert_ok(store_career_best(store, SOMEONE, ROWS, (struct game_record[ROWS]){0}, &(size_t){0}));
    assert_true(career.games >= ROWS);
}

static bool shows_any(const void *context, const struct game_record *record)
{
    (void)context, (void)record;
    return true;
}

static void bury_and_tell(struct store *store)
{
    enum { GAME = 9 };
    struct remains remains = {.depth = 2};
    struct grave_wish wish = {strtoll(run_sql(store, "SELECT edition FROM plans"), NULL, 10), 2, SOMEONE};
    assert_ok(store_grave_add(store, GAME, &remains));
    assert_ok(store_news_add(store, &(struct news){.record.id = GAME}));
    assert_ok(store_grave_choose(store, &wish, &remains));
    assert_ok(store_news_read(store, shows_any, NULL, page, (struct news[ROWS]){0}, &(size_t){0}));
}

static void log_in_and_load(struct store *store)
{
    struct account account;
    assert_ok(store_account_find(store, "P7", &account));
    assert_ok(store_tournament_entry(store, DAY, account.id, &(struct tournament_entry){0}));
    load_save(store, account.id);
}

static void keep_house(struct store *store)
{
    size_t count;
    assert_int_equal(store_save_next_with_tail(store, 0, &(struct game_record){0}), STORE_NOT_FOUND);
    assert_ok(store_save_list_aside(store, page, (struct aside_save[ROWS]){0}, &count));
    assert_ok(store_prune(store, (struct recording_bounds){1, 1 << 20, 1 << 20}, &(bool){0}));
}

static void play_and_vanish(struct store *store)
{
    struct game_record game = start_game_of(store, "newcomer");
    assert_ok(put_chunk(store, game.id, 0, noise(10)));
    finish_game(store, game, 1000000, 1);
    assert_ok(store_account_delete(store, game.account));
    prune_all(store, (struct recording_bounds){0});
}

const struct errand crowd_errands[] = {
    {"a dungeon's table", list_dungeon},
    {"a day's table", list_day},
    {"a player's history", list_history},
    {"recent games", list_recent},
    {"a career", read_career},
    {"graves and news", bury_and_tell},
    {"logging in and loading", log_in_and_load},
    {"housekeeping", keep_house},
    {"an account's whole life", play_and_vanish},
    {0},
};
