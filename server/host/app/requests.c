#include "host/app/requests.h"

#include "host/app/gate.h"
#include "host/app/site.h"
#include "host/net/scheduler.h"
#include "host/peer/accounts/account.h"
#include "host/peer/accounts/login.h"
#include "host/peer/hello.h"
#include "host/queries/export.h"
#include "host/queries/lists.h"
#include "host/queries/parties.h"
#include "host/views/lobby/door.h"
#include "host/views/lobby/lobby.h"
#include "host/views/plan/plan_view.h"
#include "host/views/play/play.h"
#include "host/views/replay/replay.h"
#include "host/views/watch/watch.h"

static bool serve_ping(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    (void)refusal;
    send_ok(peer, request->type);
    return true;
}

static bool serve_key(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (!peer->view)
        return refuse(refusal, ERROR_STATE, "There is nothing to press a key in: play or watch first.");
    peer->view->press(peer, request->key.chord);
    return true;
}

static bool serve_describe(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (!peer->view || !peer->view->describe)
        return refuse(refusal, ERROR_STATE, "There is nothing to describe: play or watch first.");
    return peer->view->describe(peer, request, refusal);
}

static bool serve_seek(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (!peer->view || !peer->view->seek)
        return refuse(refusal, ERROR_STATE, "There is nothing to seek in: open a replay first.");
    return peer->view->seek(peer, request, refusal);
}

static bool serve_lobby_or_door(struct live_rooms *rooms, struct peer *peer, const struct request *request,
                                struct refusal *refusal)
{
    if (peer_is_outsider(peer) || (peer->destination && peer->destination->is_invited))
        return serve_door(peer, request, refusal);
    return serve_lobby(rooms, peer, request, refusal);
}

static const struct handler {
    request_handler *serve;
    room_request_handler *serve_in_rooms;
    bool needs_login;
} handlers[REQUEST_LIMIT] = {
    [REQUEST_HELLO] = {serve_hello},
    [REQUEST_LOGIN] = {serve_login},
    [REQUEST_PLAY] = {.serve_in_rooms = serve_play, .needs_login = true},
    [REQUEST_WATCH] = {.serve_in_rooms = serve_watch},
    [REQUEST_KEY] = {serve_key},
    [REQUEST_LOBBY] = {.serve_in_rooms = serve_lobby_or_door},
    [REQUEST_LIST] = {.serve_in_rooms = serve_list},
    [REQUEST_PING] = {serve_ping},
    [REQUEST_REPLAY] = {.serve_in_rooms = serve_replay},
    [REQUEST_ACCOUNT] = {serve_account, .needs_login = true},
    [REQUEST_EXPORT] = {.serve_in_rooms = serve_export},
    [REQUEST_PLAN] = {serve_plan},
    [REQUEST_DESCRIBE] = {serve_describe},
    [REQUEST_SEEK] = {serve_seek},
    [REQUEST_WEB] = {serve_web},
    [REQUEST_PARTIES] = {.serve_in_rooms = serve_parties, .needs_login = true},
};

static bool serve(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    const struct handler *handler = &handlers[request->type];
    if (peer->is_greeted == (request->type == REQUEST_HELLO))
        return refuse(refusal, ERROR_STATE, "A connection starts with hello, and says it once.");
    if (handler->needs_login && !peer->account)
        return refuse(refusal, ERROR_STATE, "Log in first.");
    if (!gate_allows(peer, request->type, refusal))
        return false;
    return handler->serve ? handler->serve(peer, request, refusal)
                          : handler->serve_in_rooms(rooms, peer, request, refusal);
}

static void serve_message(struct live_rooms *rooms, struct peer *peer, const struct message *message)
{
    struct request request;
    struct refusal refusal = {ERROR_INVALID};
    bool is_right = request_decode(message, &request, &refusal.why);
    /* An answer comes after the frames of all earlier keys, so that a client can ping to learn that it has them. */
    if (!is_right || request.type != REQUEST_KEY)
        send_catch_up(peer);
    if (!is_right || !serve(rooms, peer, &request, &refusal))
        send_error(peer, message->type, &refusal);
    else if (request.type != REQUEST_PING)
        peer->last_active = env_now(peer->env);
}

static void serve_destination(struct live_rooms *rooms, struct peer *peer)
{
    struct destination *where = peer->destination;
    /* Its view is from before the gate was shut, and must not be the one that stays. */
    if (peer_is_outsider(peer))
        *where = (struct destination){REQUEST_LOBBY};
    struct bytes name = bytes_if_any(where->name);
    struct bytes tournament = bytes_if_any(where->tournament);
    struct request request = {
        where->request,
        .play = {.dungeon = name,
                 .is_new = where->is_new,
                 .tournament = tournament,
                 .wizard = where->is_wizard,
                 .game = {where->game != 0, (uint64_t)where->game},
                 .new_party = where->is_new_party,
                 .party = bytes_if_any(where->party)},
        .watch.name = name,
        .replay = {number_of((uint64_t)where->game), .hero = name},
    };
    struct refusal refusal;
    if (!serve(rooms, peer, &request, &refusal))
        peer->view->refused(peer, refusal.why.text);
    free(where);
    peer->destination = NULL;
}

void requests_serve_waiting(struct live_rooms *rooms, struct peer *peer)
{
    struct message message;
    /* After a move any message is offered anew, since it may now be a game's key. */
    if (peer->destination)
        serve_destination(rooms, peer);
    else if (scheduler_take_waiting(&peer->connection, &message))
        serve_message(rooms, peer, &message);
    if (peer->connection.hold == HOLD_FOR_COMMIT)
        scheduler_resume(&peer->connection);
}
