#include "host/queries/parties.h"

#include "host/queries/lists.h"
#include "host/session/seats.h"

static bool give_up(struct sessions *sessions, int64_t account, uint64_t game, struct refusal *refusal)
{
    struct game_record seats[MOST_SEATS_AN_ACCOUNT];
    size_t count;
    if (!seats_list(sessions->env, account, seats, &count, refusal))
        return false;
    for (size_t i = 0; i < count; i++)
        if ((uint64_t)seats[i].party == game)
            return seats_give_up(sessions, &seats[i], refusal);
    return refuse(refusal, ERROR_NOT_FOUND, "You have no seat in that game.");
}

static void put_seat(struct buffer *out, const struct sessions *sessions, const struct game_record *seat)
{
    struct party_seats all = {0};
    store_party_seats(sessions->env->store, seat->party, &all);
    struct container row = put_open(out);
    put_int(put_name(&row, "game"), seat->party);
    put_text(put_name(&row, "dungeon"), seat->dungeon);
    put_int(put_name(&row, "depth"), seat->progress.depth);
    lists_put_heroes(&row, &all);
    put_bool(put_name(&row, "playing"), seats_party_is_in_play(sessions, seat));
    put_close_map(&row);
}

bool serve_parties(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    struct number unwanted = request->parties.give_up;
    if (unwanted.given && !give_up(&rooms->sessions, peer->account, unwanted.value, refusal))
        return false;
    struct game_record seats[MOST_SEATS_AN_ACCOUNT];
    size_t count;
    if (!seats_list(peer->env, peer->account, seats, &count, refusal))
        return false;
    struct container fields = send_ok_open(peer, REQUEST_PARTIES);
    put_array(put_name(&fields, "rows"), count);
    for (size_t i = 0; i < count; i++)
        put_seat(fields.out, &rooms->sessions, &seats[i]);
    send_ok_close(peer, &fields);
    return true;
}
