#include "host/env/tournaments/wording.h"

enum tournament_state tournament_state(const struct tournament *tournament)
{
    int64_t now = clock_now();
    return now < tournament->opens ? TOURNAMENT_COMING : now < tournament->closes ? TOURNAMENT_OPEN : TOURNAMENT_OVER;
}

struct date tournament_date(int64_t time)
{
    return clock_date(time, "%a %F %R UTC");
}

static struct wording time_until(int64_t time)
{
    long long left = time - clock_now();
    if (left >= 2LL * DAY)
        return wording_of("%lld days", left / DAY);
    if (left >= 2LL * HOUR)
        return wording_of("%lld hours", left / HOUR);
    return wording_of("%lld min", (left + MINUTE - 1) / MINUTE);
}

struct wording tournament_timing(const struct tournament *tournament)
{
    switch (tournament_state(tournament)) {
    case TOURNAMENT_COMING: return wording_of("opens in %s", time_until(tournament->opens).text);
    case TOURNAMENT_OPEN: return wording_of("%s left", time_until(tournament->closes).text);
    default: return wording_of("ended %s", clock_date(tournament->closes - 1, "%F").text);
    }
}

struct wording tournament_terms(const struct tournament *tournament)
{
    static const char *const aims[] = {"The best score", "The deepest hero", "The fastest escape"};
    int tries = tournament->tries;
    return wording_of("%s in %s wins. %s, on %s.", aims[tournament->ranking], tournament->dungeon,
                      tries == TRIES_WITHOUT_LIMIT ? "Any number of tries"
                      : tries == 1                 ? "One try"
                                                   : wording_of("%d tries", tries).text,
                      tournament->seeds == SEEDS_OWN ? (tries == 1 ? "your own seed" : "your own seeds")
                      : tries == 1                   ? "a shared seed"
                                                     : "shared seeds");
}

struct wording tournament_next_try(const struct tournament *tournament, const struct tournament_entry *entry)
{
    if (tournament->tries == 1)
        return wording_of("your one try");
    if (tournament->tries == TRIES_WITHOUT_LIMIT)
        return wording_of("try %d", entry->tries_used + 1);
    return wording_of("try %d of %d", entry->tries_used + 1, tournament->tries);
}
