#include "host/live/access.h"

#include "store/parties.h"
#include "store/scores.h"

bool access_has_finished_daily(const struct peer *peer, int day)
{
    enum daily_try try;
    return peer->account && store_daily_try(peer->env->store, peer->account, day, &try) == STORE_OK &&
           try == DAILY_OVER;
}

static bool is_in_party(const struct peer *peer, int64_t party)
{
    struct party_seats seats;
    return party && peer->account && store_party_seats(peer->env->store, party, &seats) == STORE_OK &&
           party_seats_find(&seats, peer->account);
}

bool access_allows(const struct peer *peer, const struct game_record *record, struct refusal *refusal)
{
    if (peer->account == record->account)
        return true;
    if (record->progress.closed && !record->outcome && !is_in_party(peer, record->party))
        return refuse(refusal, ERROR_DENIED, "%s's game is closed to spectators.", record->name);
    if (clock_daily_is_open(record->day) && !access_has_finished_daily(peer, record->day))
        return refuse(refusal, ERROR_DENIED, "%s's game is today's daily: finish your own try to see it.",
                      record->name);
    return true;
}
