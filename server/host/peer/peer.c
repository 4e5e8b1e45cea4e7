#include "host/peer/peer.h"

#include "host/net/limits.h"
#include "host/net/scheduler.h"
#include "host/peer/send.h"

/* How long one that is turned away has to show whether it speaks TLS. */
enum { REFUSAL_WAIT = SECOND };
enum { TICKS_A_LINK_CHECK = 8 };

static struct peer *peer_of(struct connection *connection)
{
    return CONTAINER_OF(connection, struct peer, connection);
}

static void mark(struct peer *peer)
{
    if (!peer->is_marked)
        TAILQ_INSERT_TAIL(&peers_of(peer)->marked, peer, mark_link);
    peer->is_marked = true;
}

void peer_refresh_soon(struct peer *peer)
{
    peer->needs_refresh = true;
    mark(peer);
}

void peer_send_soon(struct peer *peer, struct bytes message)
{
    if (peer->is_behind)
        return;
    buffer_add(&peer->outbox, message.data, message.size);
    mark(peer);
}

void peer_go(struct peer *peer, const struct destination *destination)
{
    peer->destination = memory_resize(peer->destination, sizeof *destination);
    *peer->destination = *destination;
    mark(peer);
}

void peer_leave(struct peer *peer, const char *farewell)
{
    struct destination lobby = {REQUEST_LOBBY};
    text_copy(lobby.words, sizeof lobby.words, bytes_of(farewell));
    if (peer->came_from_lobby)
        peer_go(peer, &lobby);
    else
        peer_end(peer, BYE_LEFT, farewell);
}

void peer_enter(struct peer *peer, const struct view_ops *view, void *state)
{
    if (peer->view)
        peer->view->stop(peer);
    line_close(&peer->line);
    if (peer->has_menu)
        send_menu(peer, NULL, NULL);
    peer->view = view;
    peer->view_state = state;
    peer->is_behind = peer->needs_refresh = false;
    if (view)
        send_notice(peer, NULL);
}

static void send_outbox(struct peer *peer)
{
    connection_write(&peer->connection, buffer_bytes(&peer->outbox));
    buffer_free(&peer->outbox);
}

static void say_last_words(struct peer *peer)
{
    send_outbox(peer);
    connection_finish(&peer->connection);
}

static void begin_ending(struct peer *peer, const char *why)
{
    if (peer->account && !peer->env->is_stopping)
        peer_log(peer, "logout", "why=%s", why);
    scheduler_stop(&peer->connection);
    mark(peer);
    /* With no view it is owed no frames, and one that is shut out is closed before the commit. */
    if (!peer->view)
        say_last_words(peer);
}

void peer_end(struct peer *peer, enum bye_code code, const char *text)
{
    if (peer->connection.is_ending)
        return;
    reply_encode_bye(&peer->outbox, code, text);
    begin_ending(peer, bye_code_names[code]);
}

void peer_reject(struct peer *peer, const struct refusal *refusal)
{
    if (peer->connection.is_ending)
        return;
    peer_log(peer, "rejected", "code=%s reason=%s", error_code_names[refusal->code],
             log_quoted(refusal->why.text).text);
    reply_encode_error(&peer->outbox, 0, refusal->code, refusal->why.text);
    begin_ending(peer, "rejected");
}

static void wind_up(struct peer *peer)
{
    struct peers *peers = peers_of(peer);
    peer_enter(peer, NULL, NULL);
    say_last_words(peer);
    if (peer->is_marked || !connection_release(&peer->connection))
        return;
    if (peers->next_to_tick == peer)
        peers->next_to_tick = TAILQ_NEXT(peer, link);
    TAILQ_REMOVE(&peers->all, peer, link);
    free(peer->destination);
    free(peer->notice);
    free(peer);
}

static void refresh(struct peer *peer)
{
    peer->needs_refresh = false;
    if (peer->view && peer->view->refresh && !peer->is_behind)
        peer->view->refresh(peer);
}

bool peer_attend(struct peer *peer)
{
    TAILQ_REMOVE(&peers_of(peer)->marked, peer, mark_link);
    peer->is_marked = false;
    if (peer->connection.is_ending) {
        wind_up(peer);
        return false;
    }
    send_outbox(peer);
    if (!peer->destination && connection_unsent(&peer->connection) == 0)
        send_catch_up(peer);
    if (!peer->destination && peer->needs_refresh)
        refresh(peer);
    return true;
}

static bool is_overdue(const struct peer *peer)
{
    const struct settings *settings = &peer->env->settings;
    uint64_t seconds = (uint64_t)(peer->is_greeted ? settings->idle_seconds : settings->hello_seconds);
    uint64_t patience = peer->connection.refusal ? REFUSAL_WAIT : seconds * SECOND;
    return patience > 0 && env_now(peer->env) - peer->last_active > patience &&
           !connection_has_input(&peer->connection);
}

static void tick(struct peer *peer)
{
    if (peer->is_marked || peer->connection.is_ending)
        return;
    if (++peer->ticks % TICKS_A_LINK_CHECK == 0)
        connection_close_if_dead(&peer->connection);
    if (!is_overdue(peer))
        refresh(peer);
    else if (peer->connection.refusal)
        peer_reject(peer, peer->connection.refusal);
    else
        peer_end(peer, BYE_IDLE,
                 peer->is_greeted ? "You were idle for too long. Any game is saved." : "No hello came in time.");
}

bool peers_tick_next(struct peers *peers)
{
    struct peer *peer = peers->next_to_tick;
    if (!peer)
        return false;
    peers->next_to_tick = TAILQ_NEXT(peer, link);
    tick(peer);
    return true;
}

static struct connection *make(struct net *net)
{
    struct peer *peer = memory_alloc(sizeof *peer);
    peer->env = net->env;
    peer->last_active = env_now(net->env);
    TAILQ_INSERT_TAIL(&CONTAINER_OF(net, struct peers, net)->all, peer, link);
    return &peer->connection;
}

static void warm(struct connection *connection, int round)
{
    const struct peer *peer = peer_of(connection);
    if (round == 0)
        memory_warm(peer, offsetof(struct peer, connection));
    else if (peer->view && peer->view->warm)
        peer->view->warm(peer, round - 1);
}

static bool take(struct connection *connection, const struct message *message)
{
    struct peer *peer = peer_of(connection);
    struct request request;
    struct problem problem;
    bool is_played = message->type == REQUEST_KEY && peer->view && peer->view->play && !peer->destination &&
                     request_decode(message, &request, &problem) && peer->view->play(peer, &request);
    if (is_played)
        peer->last_active = env_now(peer->env);
    else
        mark(peer);
    return is_played;
}

static void wake(struct connection *connection)
{
    mark(peer_of(connection));
}

static void hung_up(struct connection *connection, const char *why)
{
    if (!connection->is_ending)
        begin_ending(peer_of(connection), why);
}

static void reject(struct connection *connection, const struct refusal *refusal)
{
    peer_reject(peer_of(connection), refusal);
}

void peers_init(struct peers *peers, struct env *env)
{
    static const struct connection_handler handler = {make, warm, take, wake, hung_up, reject};
    net_init(&peers->net, env, &handler);
    TAILQ_INIT(&peers->all);
    TAILQ_INIT(&peers->marked);
    hasher_init(&peers->hasher, &env->loop);
}

void peers_free(struct peers *peers)
{
    net_free(&peers->net);
    buffer_free(&peers->draft);
}

/* Counted by address, or a client could start afresh by reconnecting; but local players each have their own count. */
static bool may_log(struct peer *peer)
{
    struct env *env = peer->env;
    struct rate rate = {env->settings.log_lines_per_minute, MINUTE};
    bool by_name = peer->account && !limits_apply_to(&peer->connection);
    char name[THROTTLE_NAME_SIZE];
    text_format(name, sizeof name, "log %s=%s", by_name ? "name" : "from",
                by_name ? peer->name : peer->connection.origin);
    if (throttle_take(&env->throttles, name, rate, env_now(env)) == 0)
        return true;

    env->metrics.log_lines_dropped++;
    char notice[THROTTLE_NAME_SIZE];
    text_format(notice, sizeof notice, "dropping-%s", name);
    if (throttle_take(&env->throttles, notice, (struct rate){1, MINUTE}, env_now(env)) == 0)
        log_line("%s", notice);
    return false;
}

void peer_log(struct peer *peer, const char *event, const char *format, ...)
{
    if (!may_log(peer))
        return;
    char details[sizeof(struct quoted)];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(details, sizeof details, format, arguments);
    va_end(arguments);
    log_line("%s from=%s%s%s %s", event, peer->connection.address, peer->account ? " name=" : "", peer->name, details);
}
