/* What finished games leave behind: careers, graves and news. */
#include "store/careers.h"
#include "store/graves.h"
#include "store/news.h"
#include "tests/store/shelf.h"

/* Ranked, unless the record says why not. */
static int64_t play(struct store *store, struct game_record record, enum outcome outcome, const char *cause, int depth)
{
    struct game_record started = start_game(store, record);
    started.outcome = outcome;
    started.progress = (struct game_progress){1, 100, depth, depth, 60, record.progress.closed};
    started.score = record.score;
    started.ended = started.id;
    started.ranked = true;
    text_copy(started.cause, sizeof started.cause, bytes_of(cause));
    assert_ok(put_chunk(store, started.id, 0, noise(10)));
    assert_ok(store_game_finish(store, &started));
    return started.id;
}

/* W is a win, w a wizard's, and any other letter a death. Returns the first game. */
static int64_t play_all(struct store *store, int64_t account, const char *games)
{
    int64_t first = 0;
    for (; *games; games++) {
        bool wins = *games == 'W' || *games == 'w';
        int64_t game = play(store, (struct game_record){.account = account, .wizard = *games == 'w'},
                            wins ? OUTCOME_WON : OUTCOME_DIED, test_format("killed by %c", *games), wins ? 26 : 3);
        first = first ? first : game;
    }
    return first;
}

static const char *summed_up(struct store *store, int64_t account)
{
    struct career career;
    assert_ok(store_career(store, account, &career));
    const char *text =
        test_format("%d+%d games, %d won, streak %d/%d, deepest %d", (int)career.games, (int)career.other_games,
                    (int)career.wins, (int)career.streak, (int)career.best_streak, career.deepest);
    for (size_t i = 0; i < career.killer_count; i++)
        text = test_format("%s, %d %s", text, (int)career.killers[i].deaths, career.killers[i].cause);
    return text;
}

TEST(a_career_counts_ranked_games_and_follows_striking)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada"), bob = add_account(store, "bob");
    assert_string_equal(summed_up(store, ada), "0+0 games, 0 won, streak 0/0, deepest 0");
    int64_t first = play_all(store, ada, "aWWwWbbW"), only_win = play_all(store, bob, "Wa");
    const char *whole = "7+1 games, 4 won, streak 1/3, deepest 26, 2 killed by b, 1 killed by a";
    assert_string_equal(summed_up(store, ada), whole);

    for (int64_t game = first; game < first + 2; game++)
        assert_ok(store_game_set_ranked(store, game, false));
    assert_string_equal(summed_up(store, ada), "5+3 games, 3 won, streak 1/2, deepest 26, 2 killed by b");
    for (int64_t game = first; game < first + 2; game++)
        assert_ok(store_game_set_ranked(store, game, true));
    assert_string_equal(summed_up(store, ada), whole);

    assert_ok(store_game_set_ranked(store, only_win, false));
    assert_string_equal(summed_up(store, bob), "1+1 games, 0 won, streak 0/0, deepest 3, 1 killed by a");
}

TEST(all_ghosts_are_one_killer_and_the_best_replays_are_those_that_are_kept)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada");
    int64_t pruned =
        play(store, (struct game_record){.account = ada, .score = 90}, OUTCOME_DIED, "killed by b's ghost", 2);
    int64_t low = play(store, (struct game_record){.account = ada, .score = 5}, OUTCOME_DIED, "killed by c's ghost", 2);
    int64_t high = play(store, (struct game_record){.account = ada, .score = 50}, OUTCOME_QUIT, "quit", 2);
    play(store, (struct game_record){.account = ada, .score = 99, .chosen_seed = true}, OUTCOME_QUIT, "quit", 9);
    assert_string_equal(summed_up(store, ada), "3+1 games, 0 won, streak 0/0, deepest 2, 2 killed by a ghost");

    prune_all(store, (struct recording_bounds){.ended_since = pruned + 1});
    struct game_record best[4];
    size_t count;
    assert_ok(store_career_best(store, ada, 4, best, &count));
    assert_true(count == 2 && best[0].id == high && best[1].id == low);
}

static int64_t bury(struct store *store, struct game_record record, int depth)
{
    int64_t game = play(store, record, OUTCOME_DIED, "killed by a bat", depth);
    assert_ok(store_grave_add(store, game, &(struct remains){depth, {.epitaph = "Alas."}, {1, 2, 3, 4}, "mace,"}));
    return game;
}

/* 0 for none. */
static int64_t grave_for(struct store *store, struct grave_wish wish)
{
    struct remains remains;
    wish.edition += strtoll(run_sql(store, "SELECT edition FROM plans"), NULL, 10);
    enum store_result result = store_grave_choose(store, &wish, &remains);
    if (result == STORE_NOT_FOUND)
        return 0;
    assert_ok(result);
    assert_string_equal(test_format("%s %s %s %d", remains.inscription.cause, remains.inscription.epitaph, remains.pack,
                                    remains.prowess.damage),
                        "killed by a bat Alas. mace, 4");
    return remains.inscription.game;
}

TEST(a_grave_is_for_others_at_its_depth_of_its_plan_and_once_each)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada"), bob = add_account(store, "bob"), cy = add_account(store, "cy");
    bury(store, (struct game_record){.account = ada}, 3);
    int64_t grave = bury(store, (struct game_record){.account = ada}, 3);
    for (uint32_t lot = 0; lot < 2; lot++)
        assert_int_equal(grave_for(store, (struct grave_wish){0, 3, bob, .lot = lot}), grave);
    assert_int_equal(grave_for(store, (struct grave_wish){0, 4, bob}), 0);
    assert_int_equal(grave_for(store, (struct grave_wish){1, 3, bob}), 0);
    assert_int_equal(grave_for(store, (struct grave_wish){0, 3, ada}), 0);
    assert_int_equal(grave_for(store, (struct grave_wish){0, 3, ada, .takes_own = true}), grave);
    assert_ok(store_grave_note_met(store, grave, bob));
    assert_int_equal(grave_for(store, (struct grave_wish){0, 3, bob}), 0);
    assert_int_equal(grave_for(store, (struct grave_wish){0, 3, cy}), grave);
}

TEST(no_grave_comes_of_a_closed_unranked_struck_or_deleted_hero_or_a_bot)
{
    struct store *store = scratch_store();
    int64_t ada = add_account(store, "ada"), bot = add_account(store, "bot");
    struct grave_wish wish = {0, 3, add_account(store, "bob")};
    assert_ok(store_account_set_preferences(store, bot, ACCOUNT_IS_BOT));
    bury(store, (struct game_record){.account = bot}, 3);
    bury(store, (struct game_record){.account = ada, .progress.closed = true}, 3);
    bury(store, (struct game_record){.account = ada, .chosen_seed = true}, 3);
    assert_int_equal(grave_for(store, wish), 0);

    int64_t grave = bury(store, (struct game_record){.account = ada}, 3);
    char name[NAME_SIZE];
    for (int ranked = 0; ranked <= 1; ranked++) {
        assert_ok(store_game_set_ranked(store, grave, ranked));
        assert_int_equal(grave_for(store, wish), ranked ? grave : 0);
        assert_ok(store_grave_name(store, grave, name));
        assert_string_equal(name, ranked ? "ada" : "");
    }
    assert_ok(store_grave_note_met(store, grave, bot));
    assert_ok(store_account_delete(store, ada));
    assert_int_equal(grave_for(store, wish), 0);
    assert_ok(store_grave_name(store, grave, name));
    assert_string_equal(name, "");
    prune_all(store, (struct recording_bounds){0});
    assert_string_equal(run_sql(store, "SELECT count(*) FROM (SELECT 1 FROM graves UNION ALL SELECT 1 FROM graves_met"
                                       " UNION ALL SELECT 1 FROM career_killers WHERE account = 1)"),
                        "0");
}

static bool is_not_of(const void *name, const struct game_record *record)
{
    return strcmp(record->name, name) != 0;
}

TEST(only_the_latest_graves_and_news_are_kept)
{
    enum { PLAYERS = GRAVES_A_DEPTH + 3, TOLD = NEWS_AN_ACCOUNT + 2 };
    struct store *store = scratch_store();
    int64_t account = 0;
    for (int i = 0; i < PLAYERS; i++) {
        account = add_account(store, test_format("p%d", i));
        int64_t game = bury(store, (struct game_record){.account = account}, 3);
        for (uint32_t step = 1; step <= TOLD; step++)
            assert_ok(store_news_add(store, &(struct news){.step = step, .text = "did it", .record.id = game}));
    }
    assert_string_equal(run_sql(store, "SELECT count(*) || ' from ' || min(game) FROM graves"), "32 from 4");

    static struct news rows[NEWS_KEPT + 1];
    size_t count;
    assert_ok(store_news_read(store, is_not_of, "", (struct store_page){NEWS_KEPT + 1}, rows, &count));
    assert_int_equal(count, NEWS_KEPT);
    assert_ok(store_account_delete(store, account));
    assert_ok(store_news_read(store, is_not_of, "p33", (struct store_page){2, NEWS_AN_ACCOUNT - 1}, rows, &count));
    assert_string_equal(
        test_format("%zu: %s %u, %s %u", count, rows[0].record.name, rows[0].step, rows[1].record.name, rows[1].step),
        "2: p32 3, p31 7");
}
