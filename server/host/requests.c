#include "host/requests.h"

#include "host/accounts/login.h"
#include "host/accounts/password.h"
#include "host/host.h"
#include "host/lists.h"
#include "host/lobby/visit.h"
#include "host/net/hello.h"
#include "host/net/turns.h"
#include "host/plans/viewing.h"
#include "host/play/play.h"
#include "host/replay/export/export.h"
#include "host/replay/replay.h"
#include "host/watch/watch.h"

/* At the usual rate of keys, this leaves one connection a twentieth of the loop. */
enum { NANOSECONDS_WORTH_A_KEY = 500 * 1000 };

static bool serve_ping(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    (void)refusal;
    send_ok(connection, request->type);
    return true;
}

static bool serve_key(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    if (!connection->activity)
        return refuse(refusal, ERROR_STATE, "There is nothing to press a key in: play or watch first.");
    connection->activity->press(connection, request);
    return true;
}

static const struct {
    request_handler *serve;
    bool needs_login;
    bool is_charged_by_time; /* Anyone may ask, and the answer can take milliseconds to make. */
} handlers[REQUEST_LIMIT] = {
    [REQUEST_HELLO] = {serve_hello},
    [REQUEST_LOGIN] = {serve_login},
    [REQUEST_PLAY] = {serve_play, .needs_login = true},
    [REQUEST_WATCH] = {serve_watch},
    [REQUEST_KEY] = {serve_key},
    [REQUEST_LOBBY] = {serve_lobby},
    [REQUEST_LIST] = {serve_list, .is_charged_by_time = true},
    [REQUEST_PING] = {serve_ping},
    [REQUEST_REPLAY] = {serve_replay},
    [REQUEST_ACCOUNT] = {serve_account, .needs_login = true},
    [REQUEST_EXPORT] = {serve_export, .is_charged_by_time = true},
    [REQUEST_PLAN] = {serve_plan},
};

static bool is_in_order(const struct connection *connection, enum message_type type, struct refusal *refusal)
{
    if (connection->is_greeted == (type == REQUEST_HELLO))
        return refuse(refusal, ERROR_STATE, "A connection starts with hello, and says it once.");
    if (!handlers[type].serve)
        return refuse(refusal, ERROR_UNAVAILABLE, "This server does not serve %s requests.", request_name(type));
    if (handlers[type].needs_login && !connection->account)
        return refuse(refusal, ERROR_STATE, "Log in first.");
    return true;
}

/* An answer comes after the frames of all earlier keys, so that a client can ping to learn that it has them. */
static void finish_earlier_keys(struct connection *connection)
{
    commit_flush(connection->host);
    send_catch_up(connection);
}

static bool serve(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    if (!handlers[request->type].is_charged_by_time)
        return handlers[request->type].serve(connection, request, refusal);
    uint64_t started = uv_hrtime();
    bool is_served = handlers[request->type].serve(connection, request, refusal);
    for (uint64_t keys = (uv_hrtime() - started) / NANOSECONDS_WORTH_A_KEY; keys > 0; keys--)
        turns_charge(connection);
    return is_served;
}

void requests_serve(struct connection *connection, const struct message *message)
{
    struct request request;
    struct refusal refusal;
    refusal.code = ERROR_INVALID;
    bool is_right = request_decode(message, &request, &refusal.why) && is_in_order(connection, request.type, &refusal);
    if (!is_right || request.type != REQUEST_KEY)
        finish_earlier_keys(connection);
    if (!is_right || !serve(connection, &request, &refusal))
        send_error(connection, message->type, refusal.code, "%s", refusal.why.text);
    else if (request.type != REQUEST_PING)
        connection->last_active = uv_now(&connection->host->loop);
}
