#include "host/net/sockets.h"

#include <netinet/tcp.h>
#include <sys/ioctl.h>

#include "common/net/stream.h"

enum {
    /* Left alone, the kernel would queue megabytes for a peer that never reads. */
    KERNEL_SEND_BYTES = 32 * 1024,
    LONGEST_UNANSWERED = 40 * SECOND,
};

void socket_limit_sending(int descriptor)
{
    setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &(int){KERNEL_SEND_BYTES}, sizeof(int));
}

static void write_bytes(void *stream, struct bytes bytes)
{
    stream_write(stream, bytes);
}

static size_t count_unsent(void *stream)
{
    return stream_unsent(stream);
}

static void pause_reading(void *stream, bool is_paused)
{
    stream_pause(stream, is_paused);
}

bool socket_has_input(int descriptor)
{
    int count = 0;
    return ioctl(descriptor, FIONREAD, &count) == 0 && count > 0;
}

static bool is_secure(void *stream)
{
    return stream_ssl(stream) != NULL;
}

/* Keep-alive finds a dead link only while nothing is being sent, and the kernel goes on sending for a quarter of an
 * hour. TCP_USER_TIMEOUT would shorten that, but also ends a live peer that merely stops reading. */
bool socket_is_dead(int descriptor)
{
#ifdef __linux__
    struct tcp_info info;
    return getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info}) == 0 &&
           info.tcpi_retransmits > 0 && info.tcpi_last_ack_recv > LONGEST_UNANSWERED;
#else
    (void)descriptor;
    return false;
#endif
}

static bool has_input(void *stream)
{
    return socket_has_input(stream_descriptor(stream));
}

static bool is_dead(void *stream)
{
    return socket_is_dead(stream_descriptor(stream));
}

static void finish(void *stream)
{
    stream_finish(stream);
}

static void close_now(void *stream)
{
    stream_close(stream);
}

static void on_data(void *connection, struct bytes bytes)
{
    connection_received(connection, bytes);
}

static void on_drained(void *connection)
{
    connection_drained(connection);
}

static void on_end(void *connection)
{
    connection_input_ended(connection);
}

static void on_closed(void *connection, const char *error)
{
    connection_closed(connection, error != NULL);
}

static void accept_stream(struct listener *listener, struct stream *stream)
{
    static const struct transport transport = {write_bytes, count_unsent, pause_reading, has_input,
                                               is_secure,   is_dead,      finish,        close_now};
    static const struct stream_events events = {
        .on_data = on_data, .on_drained = on_drained, .on_end = on_end, .on_closed = on_closed};
    struct sockets *sockets = listener->owner;
    struct connection *connection = connection_open(sockets->net, &transport, stream);
    connection->is_on_gateway = listener->is_gateway;

    struct sockaddr_storage ip;
    if (listener->address.is_unix)
        connection_set_address(connection, NULL);
    else if (uv_tcp_getpeername((uv_tcp_t *)stream_handle(stream), (struct sockaddr *)&ip, &(int){sizeof ip}) == 0)
        connection_set_address(connection, (struct sockaddr *)&ip);
    socket_limit_sending(stream_descriptor(stream));

    stream_offer_tls(stream, sockets->tls);
    stream_start(stream, &events, connection);
    connection_judge(connection);
}

bool sockets_listen(struct sockets *sockets, struct net *net, struct problem *problem)
{
    struct env *env = net->env;
    struct listener direct = {.on_stream = accept_stream, .owner = sockets}, gateway = direct;
    gateway.is_gateway = true;
    sockets->net = net;
    return listeners_open(&sockets->listeners, &env->loop, &env->settings.listen, &direct, problem) &&
           listeners_open(&sockets->listeners, &env->loop, &env->settings.gateway, &gateway, problem);
}
