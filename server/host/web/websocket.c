#include "host/web/websocket.h"

#include <libwebsockets.h>

#include "host/net/sockets.h"

enum { FINISH_SECONDS = 2 };

static void close_now(void *link)
{
    struct websocket *socket = link;
    socket->is_finishing = true;
    http_hang_up(socket->client);
}

/* At once, since waiting to be told that the socket is writable would double the cost of a key. */
static void send_message(struct websocket *socket, struct bytes bytes)
{
    struct lws *wsi = socket->client->wsi;
    char *start = buffer_reserve(&socket->client->port->http->output, LWS_PRE + bytes.size) + LWS_PRE;
    memcpy(start, bytes.data, bytes.size);
    if (lws_write(wsi, (unsigned char *)start, bytes.size, LWS_WRITE_BINARY) < 0)
        close_now(socket);
    socket->last_written = bytes.size;
    socket->is_behind = lws_partial_buffered(wsi);
    if (socket->is_behind)
        lws_callback_on_writable(wsi);
}

static void write_bytes(void *link, struct bytes bytes)
{
    struct websocket *socket = link;
    if (socket->is_finishing || bytes.size == 0)
        return;
    if (socket->is_behind)
        buffer_add(&socket->waiting, bytes.data, bytes.size);
    else
        send_message(socket, bytes);
}

static size_t count_unsent(void *link)
{
    const struct websocket *socket = link;
    return socket->is_behind ? socket->last_written + socket->waiting.size : 0;
}

static void pause_reading(void *link, bool is_paused)
{
    struct websocket *socket = link;
    if (socket->is_paused == is_paused)
        return;
    socket->is_paused = is_paused;
    lws_rx_flow_control(socket->client->wsi,
                        LWS_RXFLOW_REASON_USER_BOOL | LWS_RXFLOW_REASON_FLAG_PROCESS_NOW |
                            (is_paused ? LWS_RXFLOW_REASON_APPLIES_DISABLE : LWS_RXFLOW_REASON_APPLIES_ENABLE));
    /* The library passes on what it has read already only after some event. */
    if (!is_paused)
        lws_callback_on_writable(socket->client->wsi);
}

static bool has_input(void *link)
{
    return socket_has_input(((struct websocket *)link)->client->descriptor);
}

static bool is_secure(void *link)
{
    return ((struct websocket *)link)->client->is_secure;
}

static bool is_dead(void *link)
{
    return socket_is_dead(((struct websocket *)link)->client->descriptor);
}

static void finish(void *link)
{
    struct websocket *socket = link;
    if (socket->is_finishing)
        return;
    socket->is_finishing = true;
    pause_reading(socket, false);
    http_set_deadline(socket->client, FINISH_SECONDS);
    lws_callback_on_writable(socket->client->wsi);
}

int websocket_open(struct websocket *socket, struct http_client *client)
{
    static const struct transport transport = {write_bytes, count_unsent, pause_reading, has_input,
                                               is_secure,   is_dead,      finish,        close_now};
    struct net *net = client->port->http->net;
    if (net->env->is_stopping)
        return -1;
    http_set_deadline(client, 0);
    socket_limit_sending(client->descriptor);
    socket->client = client;
    socket->connection = connection_open(net, &transport, socket);
    struct sockaddr_storage ip;
    connection_set_address(socket->connection, ip_parse(client->address, &ip) ? (struct sockaddr *)&ip : NULL);
    socket->connection->is_local = http_client_is_local(client);
    connection_judge(socket->connection);
    return 0;
}

void websocket_received(struct websocket *socket, struct bytes bytes)
{
    static const struct refusal not_binary = {ERROR_MALFORMED, {"Only binary messages carry the protocol."}};
    if (socket->is_finishing || bytes.size == 0)
        return;
    if (lws_frame_is_binary(socket->client->wsi))
        connection_received(socket->connection, bytes);
    else
        connection_input_broke(socket->connection, &not_binary);
}

/* Not by returning -1: on libuv, Debian's build then closes twice, and never sends the close or waits for the peer's.
 * Input that was left unread would reset the connection, and the peer might lose our last words. */
static void send_close(struct lws *wsi)
{
    lws_close_reason(wsi, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
    lws_set_timeout(wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_SYNC);
}

void websocket_writable(struct websocket *socket)
{
    bool was_behind = socket->is_behind;
    socket->is_behind = false;
    if (socket->waiting.size > 0)
        send_message(socket, buffer_bytes(&socket->waiting));
    buffer_free(&socket->waiting);
    if (socket->is_behind)
        return;
    if (socket->is_finishing)
        send_close(socket->client->wsi);
    else if (was_behind)
        connection_drained(socket->connection);
}

void websocket_closed(struct websocket *socket)
{
    if (!socket || !socket->connection)
        return;
    buffer_free(&socket->waiting);
    connection_closed(socket->connection, false);
    socket->connection = NULL;
}
