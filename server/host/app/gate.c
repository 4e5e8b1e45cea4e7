#include "host/app/gate.h"

bool gate_allows(const struct peer *peer, enum message_type request, struct refusal *refusal)
{
    /* For an outsider the lobby is the door, and so a key can be for nothing else. */
    if (!peer_is_outsider(peer) || request == REQUEST_HELLO || request == REQUEST_LOGIN || request == REQUEST_PING ||
        request == REQUEST_LOBBY || request == REQUEST_KEY)
        return true;
    return refuse(refusal, ERROR_DENIED,
                  "This server shows nothing before a login. Open its lobby, by connecting with no other option, "
                  "and press l to log in or r to register.");
}

void gate_clear_guests(struct peers *peers)
{
    struct peer *peer;
    TAILQ_FOREACH (peer, &peers->all, link) {
        if (!peer->is_greeted || !peer_is_outsider(peer))
            continue;
        if (peer->came_from_lobby)
            peer_go(peer, &(struct destination){REQUEST_LOBBY});
        else
            peer_end(peer, BYE_LOGIN, "This server is now for its members only. Connect again, and log in.");
    }
}
