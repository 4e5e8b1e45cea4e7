/* The play requests that lead into a party: to start one, to join one by its code, or to come back to a seat. */
#pragma once

#include "host/live/room.h"

/* The session that a play request leads to. */
struct entrance {
    struct session *session;
    bool resumes;
    struct problem warning; /* Empty, unless keys were lost. */
};

/* Leaves `out->session` NULL, and succeeds, if the request is for the player's own game. */
bool party_request_serve(struct sessions *sessions, struct peer *peer, const struct request *request,
                         struct entrance *out, struct refusal *refusal);

/* Refuses a game of this player's that has ended. */
bool refuse_finished_game(const struct game_record *record, struct refusal *refusal);
