#include "host/live/access.h"

#include "host/env/tournaments/tournaments.h"
#include "store/parties.h"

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
    return !record_is_sealed(record) ||
           tournament_lets_see(peer->env, record->tournament, peer->account, record->name, refusal);
}
