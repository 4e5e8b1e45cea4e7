#include "host/views/play/party_request.h"

#include <inttypes.h>

#include "host/net/limits.h"
#include "host/session/seats.h"
#include "host/session/starting.h"

static const struct rate wrong_codes = {.count = 10, .period = MINUTE};

bool refuse_finished_game(const struct game_record *record, struct refusal *refusal)
{
    if (record->party && record->outcome == OUTCOME_QUIT)
        return refuse(refusal, ERROR_NOT_FOUND, "You have left that party for good.");
    return refuse(refusal, ERROR_NOT_FOUND, "That game is over: %s on level %d, with a score of %" PRId64 ".",
                  record->cause, record->progress.depth, record->score);
}

static bool may_take_seat(struct peer *peer, struct refusal *refusal)
{
    return seats_have_room(peer->env, peer->account, refusal) &&
           limits_take(&peer->connection, LIMIT_NEW_GAMES, refusal);
}

static bool start(struct sessions *sessions, struct peer *peer, const struct request *request, struct entrance *out,
                  struct refusal *refusal)
{
    if (!starting_is_allowed(peer->env, peer->account, request, refusal) || !may_take_seat(peer, refusal))
        return false;
    char code[JOIN_CODE_SIZE];
    join_code_make(code);
    struct party *party = party_open(sessions, code);
    if (!starting_start(party, peer->account, request, refusal))
        return false;
    out->session = party->seats[0];
    peer_log(peer, "party-started", "game=%" PRId64 " dungeon=%s", party->keeper, out->session->record.dungeon);
    return true;
}

static bool enter(struct sessions *sessions, struct peer *peer, const struct party_seats *seats, struct entrance *out,
                  struct refusal *refusal)
{
    const struct game_record *own = party_seats_find(seats, peer->account);
    if (own && own->outcome)
        return refuse_finished_game(own, refusal);
    struct party *party = seats_load(sessions, seats, &out->warning, refusal);
    if (!party)
        return false;
    out->session = seats_find(party, peer->account);
    out->resumes = out->session != NULL;
    if (out->resumes)
        return true;
    if (!may_take_seat(peer, refusal) || !(out->session = seats_take(party, peer->account, refusal)))
        return false;
    peer_log(peer, "party-joined", "game=%" PRId64, out->session->record.party);
    return true;
}

/* Whoever has guessed too often is told nothing, even of a right code, unless they have a seat there already. */
static bool find_by_code(struct peer *peer, struct bytes typed, struct party_seats *seats, struct refusal *refusal)
{
    struct env *env = peer->env;
    char code[JOIN_CODE_SIZE], guesser[THROTTLE_NAME_SIZE];
    if (!join_code_read(typed, code))
        return refuse(refusal, ERROR_NOT_FOUND, "No party has that code. " JOIN_CODE_RULE);
    int64_t party;
    enum store_result result = store_party_find(env->store, code, &party);
    if (result == STORE_OK)
        result = store_party_seats(env->store, party, seats);
    if (result != STORE_OK && result != STORE_NOT_FOUND)
        return refuse_for_store(refusal, env);
    if (result == STORE_OK && party_seats_find(seats, peer->account))
        return true;

    text_format(guesser, sizeof guesser, "codes %s",
                limits_apply_to(&peer->connection) ? peer->connection.origin : peer->name);
    uint64_t wait = throttle_wait(&env->throttles, guesser, wrong_codes, env_now(env));
    if (wait > 0)
        return refuse(refusal, ERROR_LIMIT, "Too many wrong codes. Try again in %" PRIu64 " s.", wait / SECOND + 1);
    if (result == STORE_OK)
        return true;
    throttle_charge(&env->throttles, guesser, wrong_codes, env_now(env));
    return refuse(refusal, ERROR_NOT_FOUND, "No party here has that code.");
}

static bool has_seat_in_game(struct peer *peer, struct number game, struct party_seats *seats, bool *has_seat,
                             struct refusal *refusal)
{
    enum store_result result = game.given && game.value <= INT64_MAX
                                   ? store_party_seats(peer->env->store, (int64_t)game.value, seats)
                                   : STORE_NOT_FOUND;
    *has_seat = result == STORE_OK && party_seats_find(seats, peer->account);
    return result == STORE_OK || result == STORE_NOT_FOUND || refuse_for_store(refusal, peer->env);
}

bool party_request_serve(struct sessions *sessions, struct peer *peer, const struct request *request,
                         struct entrance *out, struct refusal *refusal)
{
    bool has_code = request->play.party.data != NULL, has_seat;
    struct party_seats seats;
    if (request->play.new_party && (has_code || request->play.game.given))
        return refuse(refusal, ERROR_INVALID, "A request starts a party or names one, and not both.");
    if ((request->play.new_party || has_code) && (request->play.daily || request->play.tournament.data))
        return refuse(refusal, ERROR_INVALID, "The daily game and tournaments are played alone.");
    if (request->play.new_party)
        return start(sessions, peer, request, out, refusal);
    if (has_code)
        return find_by_code(peer, request->play.party, &seats, refusal) && enter(sessions, peer, &seats, out, refusal);
    return has_seat_in_game(peer, request->play.game, &seats, &has_seat, refusal) &&
           (!has_seat || enter(sessions, peer, &seats, out, refusal));
}
