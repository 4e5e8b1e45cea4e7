/* Accounts, bans, saves and scores: what goes in comes out. */
#include "store/members.h"
#include "store/sanctions.h"
#include "tests/store/shelf.h"

TEST(names_are_unique_in_any_case)
{
    struct store *store = scratch_store();
    struct account ada = {.name = "Ada", .password_hash = "$argon2id$'x", .options = 3, .created = 55}, found;
    assert_ok(store_account_add(store, &ada));
    assert_int_equal(store_account_add(store, &(struct account){.name = "aDA"}), STORE_TAKEN);
    assert_ok(store_account_find(store, "ADA", &found));
    assert_int_equal(found.id, ada.id);
    assert_string_equal(found.name, "Ada");
    assert_string_equal(found.password_hash, "$argon2id$'x");
    assert_int_equal(found.options, 3);
    assert_int_equal(found.created, 55);
    assert_int_equal(store_account_find(store, "' OR ''='", &found), STORE_NOT_FOUND);
}

TEST(an_account_keeps_its_changes)
{
    struct shelf *shelf = shelf_new();
    int64_t ada = add_account(shelf->store, "ada");
    assert_ok(store_account_set_password(shelf->store, ada, "hash"));
    assert_ok(store_account_set_options(shelf->store, ada, 0x80000001));
    assert_ok(store_account_set_preferences(shelf->store, ada, 6));
    assert_int_equal(store_account_set_options(shelf->store, ada + 1, 1), STORE_NOT_FOUND);
    shelf_reopen(shelf);
    struct account found;
    assert_ok(store_account_get(shelf->store, ada, &found));
    assert_string_equal(found.password_hash, "hash");
    assert_int_equal(found.options, 0x80000001);
    assert_int_equal(found.preferences, 6);
}

TEST(a_token_opens_one_account_until_it_is_revoked)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada"), bob = add_account(store, "bob");
    const uint8_t first[TOKEN_HASH_SIZE] = {0, 1}, second[TOKEN_HASH_SIZE] = {0, 2}, bobs[TOKEN_HASH_SIZE] = {3};
    assert_ok(store_token_add(store, ada, first, 1));
    assert_ok(store_token_add(store, ada, second, 2));
    assert_ok(store_token_add(store, bob, bobs, 2));
    assert_int_equal(store_token_add(store, bob + 1, bobs, 2), STORE_NOT_FOUND);
    assert_int_equal(store_token_check(store, bob, first, 3), STORE_NOT_FOUND);

    assert_ok(store_token_check(store, ada, second, 3));
    assert_ok(store_token_revoke_all(store, ada));
    assert_int_equal(store_token_check(store, ada, second, 4), STORE_NOT_FOUND);
    assert_ok(store_token_check(store, bob, bobs, 4));
}

TEST(the_longest_unused_token_makes_way)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada");
    for (int i = 0; i < MOST_TOKENS_AN_ACCOUNT; i++)
        assert_ok(store_token_add(store, ada, (uint8_t[TOKEN_HASH_SIZE]){(uint8_t)i}, i));
    assert_ok(store_token_check(store, ada, (uint8_t[TOKEN_HASH_SIZE]){0}, 100));
    assert_ok(store_token_add(store, ada, (uint8_t[TOKEN_HASH_SIZE]){MOST_TOKENS_AN_ACCOUNT}, 101));
    for (int i = 0; i <= MOST_TOKENS_AN_ACCOUNT; i++)
        assert_int_equal(store_token_check(store, ada, (uint8_t[TOKEN_HASH_SIZE]){(uint8_t)i}, 102),
                         i == 1 ? STORE_NOT_FOUND : STORE_OK);
}

TEST(bans_are_found_listed_and_lifted)
{
    struct store *store = scratch_store();
    const struct sanction_bounds none = {"", ""};
    assert_ok(store_sanction_add(store, &(struct sanction){SANCTION_BAN, "mallory", "spam", 1}, &none));
    assert_ok(store_sanction_add(store, &(struct sanction){SANCTION_BAN, "Mallory", "more spam", 2}, &none));
    assert_ok(store_sanction_add(store, &(struct sanction){SANCTION_BAN, "192.0.2.7", "", 3, .expires = 9}, &none));
    struct sanction rows[MANY];
    assert_ok(store_sanction_find(store, SANCTION_BAN, "MALLORY", 8, rows));
    assert_string_equal(rows[0].reason, "more spam");
    assert_int_equal(store_sanction_find(store, SANCTION_MUTE, "mallory", 8, rows), STORE_NOT_FOUND);
    size_t count;
    assert_ok(store_sanction_list(store, SANCTION_BAN, "", 8, MANY, rows, &count));
    assert_int_equal(count, 2);
    assert_string_equal(rows[0].target, "192.0.2.7");
    assert_int_equal(rows[0].created, 3);
    assert_ok(store_sanction_remove(store, SANCTION_BAN, "mallory"));
    assert_int_equal(store_sanction_remove(store, SANCTION_BAN, "mallory"), STORE_NOT_FOUND);
    assert_ok(store_sanction_list(store, SANCTION_BAN, "", 9, MANY, rows, &count));
    assert_int_equal(count, 0);
}

TEST(a_record_comes_back_whole)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game(shelf->store, (struct game_record){.account = add_account(shelf->store, "Ada"),
                                                                            .dungeon = "suites",
                                                                            .seed = UINT64_MAX - 1,
                                                                            .chosen_seed = true,
                                                                            .tournament = 20000,
                                                                            .started = 1800000000123});
    struct save_point point = point_at(UINT32_MAX);
    point.progress = (struct game_progress){UINT32_MAX, 900, 4, 5, 3600, true};
    assert_ok(store_save_put(shelf->store, game.id, &point));
    shelf_reopen(shelf);

    const struct save *save = load_save(shelf->store, game.account);
    const struct game_record *got = &save->record;
    assert_int_equal(save->rules_version, RULES);
    assert_string_equal(got->name, "Ada");
    assert_string_equal(got->dungeon, "suites");
    assert_true(got->id == game.id && got->seed == UINT64_MAX - 1 && got->chosen_seed && !got->wizard);
    assert_true(got->tournament == 20000 && got->started == 1800000000123 && got->outcome == OUTCOME_NONE);
    assert_true(got->progress.steps == UINT32_MAX && got->progress.turns == 900 && got->progress.depth == 4);
    assert_true(got->progress.deepest == 5 && got->progress.seconds_played == 3600 && got->progress.closed);
}

TEST(an_account_has_one_save_until_it_ends)
{
    struct store *store = scratch_store();
    struct game_record game = start_game_of(store, "ada"), other = game;
    struct save_point first = point_at(0);
    assert_int_equal(store_game_start(store, &other, bytes_of(PLAN), &first), STORE_TAKEN);

    game.progress.turns = 77;
    finish_game(store, game, 120, 5000);
    assert_int_equal(store_save_find(store, game.account, &other), STORE_NOT_FOUND);
    assert_int_equal(put_snapshot(store, game.id, 9), STORE_NOT_FOUND);
    assert_int_equal(store_game_finish(store, &game), STORE_NOT_FOUND);
    assert_int_equal(store_game_discard(store, game.id), STORE_NOT_FOUND);
    assert_string_equal(run_sql(store, "SELECT count(*) FROM snapshots"), "0");
    assert_ok(store_game_get(store, game.id, &other));
    assert_true(other.outcome == OUTCOME_DIED && other.score == 120 && other.ended == 5000 && other.ranked);
    assert_int_equal(other.progress.turns, 77);
    assert_string_equal(other.cause, "killed by a bat");
    assert_true(start_game(store, game).id > game.id);
}

TEST(a_plan_is_stored_once)
{
    struct store *store = scratch_store();
    struct game_record ada = start_game_of(store, "ada"), eve = {.account = add_account(store, "eve")};
    struct save_point first = point_at(0);
    assert_ok(store_game_start(store, &eve, bytes_of("another plan"), &first));
    assert_int_equal(start_game_of(store, "bob").plan, ada.plan);
    assert_int_not_equal(eve.plan, ada.plan);
    assert_string_equal(run_sql(store, "SELECT count(*) FROM plans"), "2");
}

static const char *try_of(struct store *store, int64_t account, int day)
{
    struct tournament_entry entry;
    assert_ok(store_tournament_entry(store, day, account, &entry));
    return entry.is_playing ? "playing" : entry.tries_used ? "over" : "untried";
}

TEST(a_discarded_game_leaves_only_its_daily_try)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada");
    assert_string_equal(try_of(store, ada, 9), "untried");
    struct game_record game = start_game(store, (struct game_record){.account = ada, .tournament = 9}), again = game;
    assert_string_equal(try_of(store, ada, 9), "playing");
    assert_ok(put_chunk(store, game.id, 0, noise(100)));

    assert_ok(store_game_discard(store, game.id));
    assert_int_equal(store_game_get(store, game.id, &again), STORE_NOT_FOUND);
    assert_string_equal(run_sql(store, "SELECT count(*) FROM chunks"), "0");
    assert_true(start_game(store, (struct game_record){.account = ada, .tournament = 10}).id > game.id);
    assert_string_equal(try_of(store, ada, 9), "over");
}

TEST(a_deleted_account_leaves_nothing)
{
    struct shelf *shelf = shelf_new();
    struct store *store = shelf->store;
    struct game_record old = start_game_of(store, "ada");
    assert_ok(put_chunk(store, old.id, 0, noise(3000)));
    finish_game(store, old, 10, 10);
    struct game_record game = start_game(store, (struct game_record){.account = old.account, .tournament = 3});
    assert_ok(store_token_add(store, old.account, (uint8_t[TOKEN_HASH_SIZE]){1}, 0));
    press_keys(store, game.id, 1, 5);

    for (int i = 0; i < 100; i++)
        assert_ok(put_chunk(store, game.id, i, noise(10)));
    assert_ok(store_account_delete(store, old.account));
    assert_int_equal(store_account_find(store, "ada", &(struct account){0}), STORE_NOT_FOUND);
    assert_int_equal(store_account_get(store, old.account, &(struct account){0}), STORE_NOT_FOUND);
    shelf_reopen(shelf);
    store = shelf->store;
    assert_true(prune_all(store, (struct recording_bounds){0}) > 3);
    assert_int_equal(put_snapshot(store, game.id, 5), STORE_NOT_FOUND);
    assert_int_equal(put_chunk(store, game.id, 0, noise(10)), STORE_NOT_FOUND);
    assert_string_equal(
        run_sql(store,
                "SELECT 'left' FROM accounts UNION SELECT 'left' FROM games UNION"
                " SELECT 'left' FROM tokens UNION SELECT 'left' FROM snapshots UNION"
                " SELECT 'left' FROM chunks UNION SELECT 'left' FROM entries UNION"
                " SELECT 'left' FROM bands UNION SELECT 'left' FROM listings UNION SELECT 'left' FROM tails UNION"
                " SELECT 'left' FROM server WHERE recording_bytes != 0"),
        "");

    struct game_record namesake = start_game_of(store, "ada");
    assert_true(namesake.account > old.account && namesake.id > game.id);
    shelf_reopen(shelf);
    assert_int_equal(load_save(shelf->store, namesake.account)->tail_count, 0);
}

TEST(a_save_set_aside_frees_its_account_and_can_come_back)
{
    struct shelf *shelf = shelf_new();
    struct game_record game = start_game_of(shelf->store, "ada");
    press_keys(shelf->store, game.id, 1, 4);
    assert_ok(store_save_set_attempts(shelf->store, game.id, 3));
    shelf_reopen(shelf);
    struct store *store = shelf->store;
    assert_int_equal(load_save(store, game.account)->load_attempts, 3);

    assert_ok(store_save_set_aside(store, game.id, "it crashed the server", 99));
    assert_int_equal(put_snapshot(store, game.id, 4), STORE_NOT_FOUND);
    struct aside_save rows[MANY];
    size_t count;
    assert_ok(store_save_list_aside(store, FIRST_PAGE, rows, &count));
    assert_true(count == 1 && rows[0].record.id == game.id && rows[0].time == 99);
    assert_string_equal(rows[0].reason, "it crashed the server");

    struct game_record next = start_game(store, game);
    assert_int_equal(store_save_bring_back(store, game.id), STORE_TAKEN);
    finish_game(store, next, 0, 100);
    assert_ok(store_save_bring_back(store, game.id));
    const struct save *save = load_save(store, game.account);
    assert_true(save->record.id == game.id && save->tail_count == 4 && save->load_attempts == 0);
}

static const char *scores_in(const struct game_record *rows, size_t count)
{
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        text = test_format("%s%s%s:%d", text, i ? " " : "", rows[i].name, (int)rows[i].score);
    return text;
}

TEST(each_table_has_its_own_games_in_its_own_order)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada"), bob = add_account(store, "bob");
    struct game_record tied = start_game(store, (struct game_record){.account = ada});
    finish_game(store, start_game(store, (struct game_record){.account = bob}), 50, 1);
    finish_game(store, tied, 50, 2);
    finish_game(store, start_game(store, (struct game_record){.account = ada}), 70, 3);
    struct game_record wizard = start_game(store, (struct game_record){.account = ada, .wizard = true});
    finish_game(store, wizard, 999, 4);
    finish_game(store, start_game(store, (struct game_record){.account = bob, .chosen_seed = true}), 888, 5);
    finish_game(store, start_game(store, (struct game_record){.account = bob, .dungeon = "suites"}), 5, 6);
    struct game_record daily = start_game(store, (struct game_record){.account = bob, .tournament = 9});
    finish_game(store, daily, 60, 7);
    start_game(store, (struct game_record){.account = ada, .tournament = 9});

    struct game_record rows[MANY];
    size_t count;
    assert_ok(store_scores_of_table(store, &(struct table_key){.dungeon = "classic"}, FIRST_PAGE, rows, &count));
    assert_string_equal(scores_in(rows, count), "ada:70 bob:50 ada:50");
    assert_ok(store_scores_of_table(store, &(struct table_key){.dungeon = "classic"}, (struct store_page){1, 1}, rows,
                                    &count));
    assert_string_equal(scores_in(rows, count), "bob:50");
    assert_ok(store_scores_of_table(store, &(struct table_key){.dungeon = "classic"}, (struct store_page){1, SIZE_MAX},
                                    rows, &count));
    assert_int_equal(count, 0);
    assert_ok(store_scores_of_table(store, &(struct table_key){9}, FIRST_PAGE, rows, &count));
    assert_string_equal(scores_in(rows, count), "bob:60");
    assert_ok(store_scores_of_account(store, ada, FIRST_PAGE, rows, &count));
    assert_string_equal(scores_in(rows, count), "ada:999 ada:70 ada:50");
    assert_ok(store_scores_recent(store, (struct store_page){.limit = 3}, rows, &count));
    assert_string_equal(scores_in(rows, count), "bob:60 bob:5 bob:888");
}

TEST(an_answer_does_not_end_a_group)
{
    struct store *store = scratch_store();
    store_begin(store);
    struct game_record game = start_game_of(store, "ada");
    assert_int_equal(store_account_add(store, &(struct account){.name = "ada"}), STORE_TAKEN);
    assert_int_equal(put_snapshot(store, game.id + 1, 5), STORE_NOT_FOUND);
    assert_ok(put_snapshot(store, game.id, 5));
    assert_ok(store_commit(store));
    assert_int_equal(last_step_of(load_save(store, game.account)), 5);
}

TEST(a_new_account_takes_its_name_from_whoever_used_to_have_it)
{
    struct store *store = scratch_store();
    int64_t first = add_account(store, "ada");
    assert_ok(store_member_rename(store, first, "ada", "eve"));
    assert_ok(store_account_delete(store, add_account(store, "Ada")));
    assert_int_equal(store_member_find_by_any_name(store, "ada", &(struct account){0}), STORE_NOT_FOUND);
}
