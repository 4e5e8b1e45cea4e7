#include "host/net/connection.h"

#include "host/net/admission.h"
#include "host/net/origins.h"
#include "host/net/scheduler.h"

void net_init(struct net *net, struct env *env, const struct connection_handler *handler)
{
    *net = (struct net){.env = env, .handler = handler, .unpacker = unpacker_new()};
    TAILQ_INIT(&net->batch);
    TAILQ_INIT(&net->awaiting_turn);
    TAILQ_INIT(&net->awaiting_share);
    TAILQ_INIT(&net->awaiting_rate);
    uv_idle_init(&env->loop, &net->next_pass);
    uv_timer_init(&env->loop, &net->rate_timer);
    net->next_pass.data = net->rate_timer.data = net;
}

void net_free(struct net *net)
{
    unpacker_free(net->unpacker);
}

struct connection *connection_open(struct net *net, const struct transport *transport, void *link)
{
    struct connection *connection = net->handler->make(net);
    *connection = (struct connection){.net = net, .transport = transport, .link = link};
    net->count++;
    return connection;
}

void connection_set_address(struct connection *connection, const struct sockaddr *ip)
{
    if (ip)
        ip_format(ip, connection->address);
    else
        text_copy(connection->address, sizeof connection->address, bytes_of(UNIX_ADDRESS));
    connection->is_local = !ip || ip_is_loopback(ip);
    origin_name(connection->address, connection->origin);
}

void connection_judge(struct connection *connection)
{
    if (admission_judge(connection) != SHUT_OUT)
        return;
    connection->net->handler->reject(connection, connection->refusal);
    connection->transport->close(connection->link);
}

static bool may_speak(const struct connection *connection)
{
    return settings_allow_plain(&connection->net->env->settings, connection->is_local) ||
           connection->transport->is_secure(connection->link);
}

void connection_received(struct connection *connection, struct bytes bytes)
{
    static const struct refusal needs_tls = {ERROR_DENIED,
                                             {"This server takes only TLS connections from where you are."}};
    struct net *net = connection->net;
    net->env->metrics.bytes_received += bytes.size;
    if (!connection->has_spoken && (connection->refusal || !may_speak(connection)))
        net->handler->reject(connection, connection->refusal ? connection->refusal : &needs_tls);
    connection->has_spoken = true;
    if (!connection->is_ending && !connection->fault)
        scheduler_take_input(connection, bytes);
}

void connection_drained(struct connection *connection)
{
    if (connection->hold == HOLD_FOR_OUTPUT)
        scheduler_resume(connection);
    connection->net->handler->wake(connection);
}

/* What it has sent is still served, so that a close loses no key. */
static void end_input(struct connection *connection, const char *why)
{
    if (!connection->input_end)
        connection->input_end = why;
    if (connection->hold == HOLD_NONE)
        scheduler_resume(connection);
}

void connection_input_ended(struct connection *connection)
{
    end_input(connection, "closed");
}

void connection_input_broke(struct connection *connection, const struct refusal *fault)
{
    connection->fault = fault;
    connection_input_ended(connection);
}

void connection_closed(struct connection *connection, bool is_lost)
{
    connection->link = NULL;
    end_input(connection, is_lost ? "lost" : "closed");
    connection_drained(connection);
}

void connection_write(struct connection *connection, struct bytes bytes)
{
    connection->net->env->metrics.bytes_sent += bytes.size;
    if (connection->link)
        connection->transport->write(connection->link, bytes);
}

size_t connection_unsent(const struct connection *connection)
{
    return connection->link ? connection->transport->unsent(connection->link) : 0;
}

void connection_pause(struct connection *connection, bool is_paused)
{
    if (connection->link)
        connection->transport->pause(connection->link, is_paused);
}

void connection_finish(struct connection *connection)
{
    if (connection->link)
        connection->transport->finish(connection->link);
}

void connection_close_if_dead(struct connection *connection)
{
    if (connection->is_local || !connection->link || !connection->transport->is_dead(connection->link))
        return;
    connection->input_end = "lost";
    connection->transport->close(connection->link);
}

bool connection_has_input(const struct connection *connection)
{
    return connection->hold == HOLD_FOR_BATCH ||
           (!connection->hold && connection->link && connection->transport->has_input(connection->link));
}

bool connection_release(struct connection *connection)
{
    if (connection->link || connection->hold == HOLD_FOR_WORK)
        return false;
    admission_forget(connection);
    inbox_free(&connection->inbox);
    connection->net->count--;
    return true;
}
