/* Which games are ranked together. */
#include "common/memory.h"
#include "dungeon/dungeon.h"
#include "tests/store/shelf.h"

static const char cave[] =
    "about A cave\nplan Cave\nsuite hall\nroom drawn\n"
    "  ---------\n  |.@..k..|\n  |...%...|\n  ---------\nwhere k is monster kobold\nend\nfinish\n";

static int64_t edition_of(const char *plan)
{
    struct problem problem;
    struct dungeon *dungeon = dungeon_parse("cave", "cave", bytes_of(plan), NULL, &problem);
    if (!dungeon)
        FAIL("%s", problem.text);
    int64_t edition = dungeon_edition(dungeon);
    dungeon_free(dungeon);
    return edition;
}

static const char *cave_with(const char *old, const char *new)
{
    struct buffer text = {0};
    const char *rest = cave;
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old))
        buffer_printf(&text, "%.*s%s", (int)(found - rest), rest, new);
    const char *result = test_format("%s%s", buffer_text(&text), rest);
    buffer_free(&text);
    return result;
}

TEST(only_what_a_plan_says_makes_its_edition)
{
    const char *same[][2] = {{"\n", "\r\n"},
                             {"\n", "  \n"},
                             {"\n", "\n\t"},
                             {"suite", "# A hall.\n\nSUITE  "},
                             {"kobold", "kobold # weak"},
                             {"A cave", "Another"},
                             {"about", "\xef\xbb\xbf"
                                       "about"}};
    const char *other[][2] = {{"kobold", "troll"}, {"..k..", ".k..."}, {".%.", "~%."}, {"plan", "length 5\nplan"}};
    for (size_t i = 0; i < COUNT_OF(same); i++)
        assert_int_equal(edition_of(cave_with(same[i][0], same[i][1])), edition_of(cave));
    for (size_t i = 0; i < COUNT_OF(other); i++)
        assert_int_not_equal(edition_of(cave_with(other[i][0], other[i][1])), edition_of(cave));
    /* Stores hold this number. */
    assert_int_equal(edition_of(cave), 0x6a60a67d160bfe69);
}

static int64_t play(struct store *store, int64_t account, const char *plan, int rules, int64_t score)
{
    struct game_record game = {.account = account, .dungeon = "cave"};
    struct save_point first = point_at(0);
    assert_ok(store_game_start(store, &game, bytes_of(plan), &first));
    game.outcome = OUTCOME_DIED;
    game.ranked = true;
    game.ended = game.id;
    game.score = score;
    game.rules_version = rules;
    assert_ok(store_game_finish(store, &game));
    return game.id;
}

static const char *table(struct store *store, const char *plan, int rules, int division)
{
    struct game_record rows[MANY];
    size_t count;
    assert_ok(store_scores_of_table(store, &(struct table_key){0, "Cave", edition_of(plan), rules, division},
                                    FIRST_PAGE, rows, &count));
    const char *scores = "";
    for (size_t i = 0; i < count; i++)
        scores = test_format("%s%s%d", scores, i ? " " : "", (int)rows[i].score);
    return scores;
}

TEST(plans_rules_and_bots_have_tables_of_their_own)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada"), robot = add_account(store, "robot");
    assert_ok(store_account_set_preferences(store, robot, ACCOUNT_IS_BOT));
    const char *harder = cave_with("kobold", "troll");
    play(store, ada, cave, 1, 10);
    int64_t best = play(store, ada, cave_with("\n", "\r\n"), 2, 20);
    play(store, ada, harder, 2, 30);
    play(store, robot, cave, 2, 40);
    assert_string_equal(table(store, cave, 0, DIVISION_PEOPLE), "20 10");
    assert_string_equal(table(store, cave, 1, DIVISION_PEOPLE), "10");
    assert_string_equal(table(store, cave, 2, DIVISION_PEOPLE), "20");
    assert_string_equal(table(store, harder, 0, DIVISION_PEOPLE), "30");
    assert_string_equal(table(store, cave, 0, DIVISION_BOTS), "40");

    struct rank rank;
    assert_ok(store_game_set_ranked(store, best, false));
    assert_string_equal(table(store, cave, 0, DIVISION_PEOPLE), "10");
    assert_int_equal(store_score_rank(store, best, &rank), STORE_NOT_FOUND);
    assert_ok(store_game_set_ranked(store, best, true));
    assert_true(store_score_rank(store, best, &rank) == STORE_OK && rank.place == 1 && rank.table.games == 2);
}

static int64_t try(struct store *store, int64_t tournament, int64_t account, int64_t score, int deepest,
                   int turns_to_win)
{
    struct game_record game = start_game(store, (struct game_record){.account = account, .tournament = tournament});
    game.outcome = turns_to_win ? OUTCOME_WON : OUTCOME_DIED;
    game.progress = (struct game_progress){.deepest = deepest, .turns = turns_to_win};
    game.ranked = true;
    game.ended = game.id;
    game.score = score;
    assert_ok(store_game_finish(store, &game));
    return game.id;
}

static const char *standings(struct store *store, int64_t tournament)
{
    struct game_record rows[MANY];
    size_t count;
    assert_ok(store_scores_of_table(store, &(struct table_key){tournament}, FIRST_PAGE, rows, &count));
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        text = test_format("%s%s%s:%d", text, i ? " " : "", rows[i].name, (int)rows[i].score);
    return text;
}

TEST(standings_have_each_entrants_best_try_by_the_tournaments_ranking)
{
    const char *expected[][2] = {
        [RANKING_BY_SCORE] = {"cy:900 ada:800 bob:600", "cy:900 bob:600 ada:500"},
        [RANKING_BY_DEPTH] = {"ada:800 bob:600 cy:100", "bob:600 ada:500 cy:100"},
        [RANKING_BY_TURNS] = {"ada:500 bob:600 cy:100", "ada:500 bob:600 cy:100"},
    };
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada"), bob = add_account(store, "bob"), cy = add_account(store, "cy");
    for (int ranking = 0; ranking < (int)COUNT_OF(expected); ranking++) {
        struct tournament cup = {.name = "cup", .ranking = ranking};
        assert_ok(store_tournament_put(store, &cup, "", bytes_of(PLAN)));
        try(store, cup.id, ada, 10, 1, 0);
        int64_t richest = try(store, cup.id, ada, 800, 26, 9000);
        try(store, cup.id, ada, 500, 26, 7000);
        try(store, cup.id, bob, 600, 26, 8000);
        try(store, cup.id, cy, 100, 9, 0);
        try(store, cup.id, cy, 900, 3, 0);
        assert_string_equal(standings(store, cup.id), expected[ranking][0]);
        assert_ok(store_game_set_ranked(store, richest, false));
        assert_string_equal(standings(store, cup.id), expected[ranking][1]);
        assert_ok(store_game_set_ranked(store, richest, true));
        assert_string_equal(standings(store, cup.id), expected[ranking][0]);
    }
}
