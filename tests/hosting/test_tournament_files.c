/* What a tournament's file and its dates may say. */
#include "common/memory.h"
#include "host/env/clock.h"
#include "host/env/tournaments/file.h"
#include "tests/hosting/hosting.h"

static struct tournament_file file;

/* The problem, or "". */
static const char *read_file(const char *text)
{
    struct problem problem;
    buffer_free(&file.entrants);
    bool is_right = tournament_file_read(&file, "cup", bytes_of(text), NULL, &problem);
    return test_format("%s", is_right ? "" : problem.text);
}

/* In UTC, or the problem. */
static const char *opening(const char *date)
{
    const char *problem = read_file(test_format("closes = 2100-01-01\nopens = %s\nzone = UTC", date));
    return *problem ? problem : test_format("%s", clock_date(file.tournament.opens, "%F %T").text);
}

TEST(one_moment_is_read_however_it_is_written)
{
    const char *ways[] = {
        "2027-01-28 18:00",
        "2027-01-28T18:00:00.000Z",
        "2027-01-28T13:00:00-05:00",
        "2027/1/28 23:30 +0530",
        "28 January 2027 18:00 UTC",
        "Thursday, January 28th, 2027 at 6pm",
        "Thu 28 Jan 2027 6:00 p.m. GMT",
        "28/1/2027 18h00",
        "1/28/2027 6 PM",
        "28.01.2027 19.00 CET",
        "28-Jan-2027 20:00 UTC+2",
        "28. jan. 2027, 18h",
        "1pm EST on the 28th of January 2027",
        "Jan 28 2027 10am (PT)",
        "2027-01-28 19:00 europe/berlin",
        "2027-01-29 05:00 Australia/Sydney",
        "2027–01–28\u00a06:00\u202fPM",
        "28 Jan 2027 noon UTC−6",
        "2027-01-28\t13:00 America/New_York",
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_string_equal(test_format("%s: %s", ways[i], opening(ways[i])),
                            test_format("%s: 2027-01-28 18:00:00", ways[i]));
    assert_string_equal(opening("3/3/2027 24:00"), "2027-03-04 00:00:00");
    assert_string_equal(opening("1 July 2027 12:30am Europe/Berlin"), "2027-06-30 22:30:00");
    assert_string_equal(opening("2027-10-31 02:30 CEST"), "2027-10-31 00:30:00");
}

TEST(a_doubtful_date_is_refused_with_its_cause)
{
    const char *cases[][2] = {
        {"03/04/2027", "ambiguous; write 3 April 2027 or 4 March 2027"},
        {"28/01/27", "four digits"},
        {"28 January 18:00", "without a year"},
        {"tomorrow", "depends on when it is read"},
        {"28 Jan 2027 midnight", "midnight is ambiguous"},
        {"28 Jan 2027 12am", "midnight is ambiguous"},
        {"28 Jan 2027 18:00 CST", "several countries"},
        {"1 July 2027 18:00 CET", "Europe/Berlin is not on it"},
        {"2027-10-31 02:30 Europe/Berlin", "that time is ambiguous"},
        {"2027-03-28 02:30 Europe/Berlin", "skip that time"},
        {"28 Jan 2027 18:00 Europe/Berlinn", "no time zone Europe/Berlinn"},
        {"28 Jan 2027 18:00 CET +1", "more than one time zone"},
        {"28 Jan 2027 18:00 UTC - 5", "cannot read \"5\""},
        {"Friday 28 Jan 2027", "is a Thursday, not a Friday"},
        {"29 Feb 2027", "February 2027 has no day 29"},
        {"2027-28-01", "no month 28"},
        {"28 Jan 2027 25:00", "no clock shows"},
        {"28 Jan 2027 18", "cannot read \"18\""},
        {"28 Janvier 2027", "\"Janvier\" is no month"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(opening(cases[i][0]), "cup:2: opens: ");
        assert_contains(opening(cases[i][0]), cases[i][1]);
    }
}

TEST(a_file_gives_every_term_and_a_bare_day_is_taken_whole)
{
    assert_string_equal(read_file("\xef\xbb\xbfName: Cup #1\r\nopens = 8 Jan 2027\r\ncloses = 10 Jan 2027 # Sunday\r\n"
                                  "entrants = ada, Bob;\r\nentrants = cy\r\ntries = 3\r\nseeds = Own\r\n"
                                  "ranking = fewest turns to win\r\nspectators = anyone\r\nzone = Asia/Tokyo"),
                        "");
    const struct tournament *cup = &file.tournament;
    assert_string_equal(cup->title, "Cup #1");
    assert_string_equal(clock_date(cup->opens, "%F %R").text, "2027-01-07 15:00");
    assert_int_equal(cup->closes - cup->opens, 3 * DAY);
    assert_string_equal(buffer_text(&file.entrants), " ada Bob cy ");
    assert_true(cup->tries == 3 && cup->seeds == SEEDS_OWN && cup->ranking == RANKING_BY_TURNS &&
                cup->spectators == SPECTATORS_ANYONE);
    buffer_free(&file.entrants);
}

TEST(each_mistake_names_its_line)
{
    const char *cases[][2] = {
        {"trys = 3", "cup:3: a key must be name, opens"},
        {"tries = 0", "cup:3: tries: found \"0\"; expected a number from 1 to 1000, or any"},
        {"ranking = gold", "cup:3: ranking: this must be score, deepest or turns, not \"gold\""},
        {"entrants =", "cup:3: entrants: it has no value"},
        {"entrants = ada b@d", "cup:3: entrants: \"b@d\" is no name"},
        {"entrants = ada\nentrants = anyone", "cup:4: entrants: expected either"},
        {"opens = 2027-01-01", "cup:3: opens: line 1 has set it already"},
        {"name = Caf\xe9", "cup:3: this line is not plain text"},
        {"tries = any\nspectators = finished", "cup:4: spectators: with any number of tries"},
        {"bob", "cup:3: this line is neither"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(read_file(test_format("opens = 2027-01-08\ncloses = 2027-01-10\n%s", cases[i][0])),
                        cases[i][1]);
    assert_contains(read_file("opens = 2027-01-08"), "cup:1: this file lacks a line such as: closes =");
    assert_contains(read_file("opens = 2027-01-08\ncloses = 2027-01-07"),
                    "cup:2: closes: 2027-01-08 00:00 UTC is not after");
    assert_contains(read_file("opens = 2027-01-08 18:00\ncloses = 2027-01-09 18:00 CET"),
                    "cup:1: opens: this is ambiguous");
}

TEST(checking_the_configuration_reads_tournaments_back)
{
    const char *folder = test_folder(), *path = test_format("%s/cup.tournament", folder);
    const char *const *check = ARGS(YENDORD, "--check-config", "--data", folder, "--listen", "127.0.0.1:0", "--set",
                                    test_format("tournaments=%s", folder));
    test_write_file(path, "zone = Europe/Berlin\nopens = 8 Jan 2100 6pm\ncloses = 2100-01-10\nranking = deepest");
    struct run_result result = process_run(check);
    assert_contains(result.output, "from Fri 2100-01-08 17:00 UTC to Sun 2100-01-10 23:00 UTC");
    assert_contains(result.output, "The deepest hero in delve wins. One try, on a shared seed.");
    test_write_file(path, "opens = 2100-01-08\ncloses = 2100-01-10\ndungeon = caves");
    result = process_run(check);
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "cup.tournament:3: dungeon: \"caves\" is not built in");
}
