/* A tournament's file is refused with its line, or else has terms that can be told and dates that read back the same.
 */
#include "host/env/tournaments/file.h"
#include "host/env/tournaments/wording.h"
#include "tests/fuzz/harness/target.h"

static void read_dates_back(const struct tournament *tournament)
{
    struct tournament_file again;
    struct problem problem;
    struct wording text = wording_of("opens = %s\ncloses = %s", clock_date(tournament->opens, "%a %e %B %Y %T").text,
                                     clock_date(tournament->closes, "%FT%TZ").text);
    if (tournament_file_read(&again, "cup", bytes_of(text.text), NULL, &problem))
        REQUIRE(again.tournament.opens == tournament->opens && again.tournament.closes == tournament->closes);
    else
        REQUIRE(strstr(problem.text, "year")); /* A zone can carry it past the first or the last. */
    buffer_free(&again.entrants);
}

bool target_try(struct bytes input)
{
    struct tournament_file file;
    struct problem problem;
    bool is_right = tournament_file_read(&file, "cup", input, NULL, &problem);
    if (is_right) {
        REQUIRE(text_is_plain(bytes_of(file.tournament.title)));
        REQUIRE(text_is_plain(bytes_of(tournament_terms(&file.tournament).text)));
        read_dates_back(&file.tournament);
    } else {
        REQUIRE(strncmp(problem.text, "cup:", strlen("cup:")) == 0 && problem.text[strlen("cup:")] != '0');
    }
    buffer_free(&file.entrants);
    return is_right;
}

void target_sow(seed_taker *take)
{
    take(bytes_of(
        "name = Winter Cup\nopens = Friday, January 8th, 2027 at 6:30 p.m. CET\ncloses = 28/1/2027 noon UTC+2\n"
        "dungeon = delve\nentrants = ada, bob\ntries = 3\nseeds = own\nranking = deepest\nspectators = finished\n"));
    take(bytes_of(
        "zone = America/New_York\r\nopens: 2027-03-14T01:30:00.5\r\ncloses = '7 Nov 2027'\r\ntries = any\r\n"));
}
