#include "host/session/seats.h"

#include "host/session/attendance.h"
#include "host/session/keys.h"
#include "host/session/loading.h"
#include "host/session/party.h"
#include "host/session/saving.h"
#include "host/session/starting.h"
#include "store/accounts.h"

bool seats_list(struct env *env, int64_t account, struct game_record rows[MOST_SEATS_AN_ACCOUNT], size_t *count,
                struct refusal *refusal)
{
    struct store_page all = {MOST_SEATS_AN_ACCOUNT};
    return store_party_seats_of_account(env->store, account, all, rows, count) == STORE_OK ||
           refuse_for_store(refusal, env);
}

bool seats_have_room(struct env *env, int64_t account, struct refusal *refusal)
{
    struct game_record rows[MOST_SEATS_AN_ACCOUNT];
    size_t count;
    return seats_list(env, account, rows, &count, refusal) &&
           (count < MOST_SEATS_AN_ACCOUNT ||
            refuse(refusal, ERROR_DENIED, "You are in %zu parties, which is the most. Give up a seat first.", count));
}

bool seats_party_is_in_play(const struct sessions *sessions, const struct game_record *seat)
{
    const struct session *session = session_of_record(sessions, seat);
    return session && party_has_player(session->party);
}

struct party *seats_load(struct sessions *sessions, const struct party_seats *seats, struct problem *warning,
                         struct refusal *refusal)
{
    const struct game_record *keeper = seats->records, *last = &seats->records[seats->count - 1];
    while (keeper < last && keeper->outcome)
        keeper++;
    char code[JOIN_CODE_SIZE];
    if (keeper->outcome) {
        refuse(refusal, ERROR_NOT_FOUND, "That party's game is over.");
    } else if (seats->is_set_aside) {
        refuse(refusal, ERROR_DENIED, "That party's game could not be loaded, and is set aside for the host.");
    } else if (store_party_code(sessions->env->store, keeper->party, code) != STORE_OK) {
        refuse_for_store(refusal, sessions->env);
    } else {
        struct party *party = party_open(sessions, code);
        if (party->is_unstored)
            refuse_for_store(refusal, sessions->env);
        else if (party->game || loading_load(party, keeper->id, warning, refusal))
            return party;
    }
    return NULL;
}

struct session *seats_find(const struct party *party, int64_t account)
{
    EACH_SESSION (session, party)
        if (session->game && session->record.account == account)
            return session;
    return NULL;
}

struct session *seats_take(struct party *party, int64_t account, struct refusal *refusal)
{
    struct env *env = party->all->env;
    const char *why_not = game_refuses_joining(party->game);
    if (why_not) {
        refuse(refusal, ERROR_DENIED, "%s", why_not);
        return NULL;
    }
    struct account owner;
    struct game_record record;
    if (store_account_get(env->store, account, &owner) != STORE_OK ||
        store_party_add_seat(env->store, party->keeper, account, game_seats(party->game), clock_now(), &record) !=
            STORE_OK) {
        refuse_for_store(refusal, env);
        return NULL;
    }
    struct session *session = party_seat(party, &record);
    session_press(session, party_joining_event(owner.options, starting_gives_hints(env->store, account, record.wizard)),
                  false);
    party_store_keys(party);
    EACH_SESSION (friend, party)
        if (session_goes_on(friend))
            friend->record.party_size = record.party_size;
    seats_renew_closed(party);
    return session;
}

bool seats_give_up(struct sessions *sessions, const struct game_record *record, struct refusal *refusal)
{
    struct party_seats seats;
    if (store_party_seats(sessions->env->store, record->party, &seats) != STORE_OK)
        return refuse_for_store(refusal, sessions->env);
    struct party *party = seats_load(sessions, &seats, &(struct problem){""}, refusal);
    if (!party)
        return false;
    struct session *session = seats_find(party, record->account);
    if (session && session_goes_on(session)) {
        session_press(session, (struct chord){GAME_EVENT_QUIT}, false);
        party_store_keys(party);
    }
    return saving_save(party) || refuse_for_store(refusal, sessions->env);
}

bool seats_give_up_all(struct sessions *sessions, int64_t account, struct refusal *refusal)
{
    struct game_record rows[MOST_SEATS_AN_ACCOUNT];
    size_t count, left;
    while (seats_list(sessions->env, account, rows, &count, refusal)) {
        if (count == 0)
            return true;
        int64_t row = rows[0].id;
        if (!seats_give_up(sessions, rows, refusal) &&
            (!seats_list(sessions->env, account, rows, &left, refusal) || (left > 0 && rows[0].id == row)))
            break;
    }
    return false;
}

const struct session *seats_renew_closed(struct party *party)
{
    const struct session *closer = NULL;
    struct account account;
    EACH_SESSION (session, party)
        if (session_goes_on(session) &&
            store_account_get(party->all->env->store, session->record.account, &account) == STORE_OK &&
            account.preferences & PREFERS_NO_SPECTATORS)
            closer = session;
    bool is_changed = false;
    EACH_SESSION (session, party) {
        is_changed |= session->record.progress.closed != (closer != NULL);
        session->record.progress.closed = closer != NULL;
    }
    /* At once, since no journal would bring it back after a crash. */
    party->is_changed |= is_changed;
    if (is_changed)
        saving_save(party);
    return closer;
}
