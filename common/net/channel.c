#include "common/net/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <sys/un.h>
#include <unistd.h>
#include <uv.h>

#include "common/memory.h"
#include "common/net/framing.h"

enum { READ_BYTES = 16 * 1024, MOST_RESPONSE_BYTES = 8192, HTTP_PORT = 80, HTTPS_PORT = 443 };

int64_t channel_now(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

static bool await_socket(int socket, short event, int64_t deadline)
{
    for (int64_t left; (left = deadline - channel_now()) > 0;)
        if (poll(&(struct pollfd){socket, event, 0}, 1, left < INT_MAX ? (int)left : INT_MAX) == 1)
            return true;
    return false;
}

/* -1, with errno, if it fails. */
static int connect_to(const struct target *target, const struct sockaddr *to, socklen_t size, int64_t deadline)
{
    int descriptor = socket(to->sa_family, SOCK_STREAM, 0);
    if (descriptor < 0)
        return -1;
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    if (target->receive_bytes)
        setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &target->receive_bytes, sizeof(int));
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    int error = connect(descriptor, to, size) == 0 ? 0 : errno;
    if (error == EINPROGRESS) {
        error = ETIMEDOUT;
        if (await_socket(descriptor, POLLOUT, deadline))
            getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error});
    }
    if (error == 0)
        return descriptor;
    close(descriptor);
    errno = error;
    return -1;
}

static bool connect_by_path(struct channel *channel, struct target *target, int64_t deadline, struct problem *problem)
{
    struct sockaddr_un named = {.sun_family = AF_UNIX};
    text_copy(named.sun_path, sizeof named.sun_path, bytes_of(target->address.host));
    channel->socket = connect_to(target, (struct sockaddr *)&named, sizeof named, deadline);
    return channel->socket >= 0 || problem_set(problem, "%s", strerror(errno));
}

static bool connect_by_host(struct channel *channel, struct target *target, int64_t deadline, struct problem *problem)
{
    char port[8];
    text_format(port, sizeof port, "%d", target->address.port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
    int error = target->found ? 0 : getaddrinfo(target->address.host, port, &hints, &target->found);
    if (error)
        return problem_set(problem, "%s", gai_strerror(error));

    for (struct addrinfo *each = target->reached ? target->reached : target->found; each; each = each->ai_next) {
        /* An address that stays silent leaves time for the next. */
        bool is_last_try = target->reached || !each->ai_next;
        int64_t its_deadline = is_last_try ? deadline : (channel_now() + deadline) / 2;
        channel->socket = connect_to(target, each->ai_addr, each->ai_addrlen, its_deadline);
        if (channel->socket >= 0) {
            target->reached = each;
            return true;
        }
    }
    return problem_set(problem, "%s", strerror(errno));
}

/* After a read, write or handshake gave `result` and did nothing: waits until it is worth trying again. */
static enum channel_status await_retry(struct channel *channel, ssize_t result, short event, int64_t deadline)
{
    if (channel->ssl) {
        int error = SSL_get_error(channel->ssl, (int)result);
        ERR_clear_error();
        if (error != SSL_ERROR_WANT_READ && error != SSL_ERROR_WANT_WRITE)
            return CHANNEL_CLOSED;
        event = error == SSL_ERROR_WANT_READ ? POLLIN : POLLOUT;
    } else if (result == 0 || (errno != EAGAIN && errno != EINTR)) {
        return CHANNEL_CLOSED;
    }
    return await_socket(channel->socket, event, deadline) ? CHANNEL_OK : CHANNEL_TIMED_OUT;
}

/* Copied from a model, since reading the system's authorities takes longer than most cases. */
static SSL *new_session(struct target *target)
{
    if (!target->model)
        target->model = trust_new_session(&target->address);
    SSL *session = target->model ? SSL_dup(target->model) : NULL;
    if (session)
        SSL_set_tlsext_host_name(session, SSL_get_servername(target->model, TLSEXT_NAMETYPE_host_name));
    return session;
}

static bool secure(struct channel *channel, struct target *target, int64_t deadline, struct problem *problem)
{
    channel->ssl = new_session(target);
    if (!channel->ssl || !SSL_set_fd(channel->ssl, channel->socket))
        return problem_set(problem, "cannot start TLS");
    ERR_clear_error();
    enum channel_status status = CHANNEL_OK;
    for (int result; status == CHANNEL_OK && (result = SSL_connect(channel->ssl)) != 1;)
        status = await_retry(channel, result, POLLIN, deadline);
    if (status != CHANNEL_OK)
        return problem_set(problem, "the TLS handshake %s", status == CHANNEL_CLOSED ? "failed" : "took too long");

    char seen[FINGERPRINT_SIZE];
    switch (trust_judge(channel->ssl, target->fingerprint, *target->fingerprint, seen)) {
    case TRUST_GIVEN: return true;
    case TRUST_CHANGED: return problem_set(problem, "its certificate is not the one given, but %s", seen);
    default:
        return problem_set(problem, "nobody vouches for its certificate%s; if its host agrees, add --fingerprint %s",
                           trust_doubt(channel->ssl).text, seen);
    }
}

static enum channel_status write_bare(struct channel *channel, struct bytes bytes, int64_t deadline)
{
    enum channel_status status = CHANNEL_OK;
    while (status == CHANNEL_OK && bytes.size > 0) {
        ssize_t sent = channel->ssl ? SSL_write(channel->ssl, bytes.data, (int)bytes.size)
                                    : send(channel->socket, bytes.data, bytes.size, MSG_NOSIGNAL);
        if (sent > 0)
            bytes = bytes_after(bytes, (size_t)sent);
        else
            status = await_retry(channel, sent, POLLOUT, deadline);
    }
    return status;
}

static enum channel_status read_bare(struct channel *channel, struct buffer *out, int most, int64_t deadline)
{
    char *end = buffer_reserve(out, (size_t)most);
    /* A server that never stops sending must not hold the caller either. */
    enum channel_status status = channel_now() < deadline ? CHANNEL_OK : CHANNEL_TIMED_OUT;
    while (status == CHANNEL_OK) {
        ssize_t count = channel->ssl ? SSL_read(channel->ssl, end, most) : recv(channel->socket, end, (size_t)most, 0);
        if (count > 0) {
            out->size += (size_t)count;
            break;
        }
        status = await_retry(channel, count, POLLIN, deadline);
    }
    return status;
}

/* The response is read a byte at a time, since frames may follow it at once. */
static bool upgrade(struct channel *channel, const struct target *target, int64_t deadline, struct problem *problem)
{
    char host[ADDRESS_TEXT_SIZE];
    struct buffer text = {0};
    address_format(&target->address, host);
    framing_add_request(&text, host, target->websocket_path);
    enum channel_status status = write_bare(channel, buffer_bytes(&text), deadline);
    for (text.size = 0; status == CHANNEL_OK && !strstr(buffer_text(&text), "\r\n\r\n");)
        status = text.size < MOST_RESPONSE_BYTES ? read_bare(channel, &text, 1, deadline) : CHANNEL_CLOSED;
    const char *response = buffer_text(&text);
    if (status == CHANNEL_OK && strncmp(response, "HTTP/1.1 101", strlen("HTTP/1.1 101")) == 0)
        channel->websocket = memory_alloc(sizeof *channel->websocket);
    else
        problem_set(problem, "it opened no WebSocket, but said \"%.*s\"", (int)strcspn(response, "\r\n"), response);
    buffer_free(&text);
    return channel->websocket != NULL;
}

bool channel_open(struct channel *channel, struct target *target, int64_t deadline, struct problem *problem)
{
    *channel = (struct channel){.socket = -1};
    return (target->address.is_unix ? connect_by_path : connect_by_host)(channel, target, deadline, problem) &&
           (!target->uses_tls || secure(channel, target, deadline, problem)) &&
           (!target->websocket_path || upgrade(channel, target, deadline, problem));
}

void channel_close(struct channel *channel)
{
    SSL_free(channel->ssl);
    free(channel->websocket);
    if (channel->socket >= 0)
        close(channel->socket);
    *channel = (struct channel){.socket = -1};
}

void target_free(struct target *target)
{
    if (target->found)
        freeaddrinfo(target->found);
    SSL_free(target->model);
}

bool target_parse(const char *text, struct target *out, struct problem *problem)
{
    bool is_secure = strncmp(text, "wss://", strlen("wss://")) == 0;
    if (!is_secure && strncmp(text, "ws://", strlen("ws://")) != 0)
        return address_parse(text, &out->address, problem);
    const char *host = strchr(text, '/') + 2, *path = host + strcspn(host, "/");
    out->uses_tls |= is_secure;
    out->websocket_path = *path && path[1] ? path : "/ws";
    char place[ADDRESS_TEXT_SIZE];
    text_copy(place, sizeof place, (struct bytes){host, (size_t)(path - host)});
    if (!address_parse(place, &out->address, problem))
        return false;
    if (!strchr(strchr(place, ']') ? strchr(place, ']') : place, ':'))
        out->address.port = is_secure ? HTTPS_PORT : HTTP_PORT;
    return true;
}

enum channel_status channel_write(struct channel *channel, struct bytes bytes, int64_t deadline)
{
    if (!channel->websocket)
        return write_bare(channel, bytes, deadline);
    struct buffer frame = {0};
    framing_add_message(&frame, bytes);
    enum channel_status status = write_bare(channel, buffer_bytes(&frame), deadline);
    buffer_free(&frame);
    return status;
}

enum channel_status channel_read(struct channel *channel, struct buffer *out, int64_t deadline)
{
    if (!channel->websocket)
        return read_bare(channel, out, READ_BYTES, deadline);
    enum channel_status status = CHANNEL_OK;
    for (size_t start = out->size; status == CHANNEL_OK && out->size == start;) {
        status = channel->websocket->is_closed ? CHANNEL_CLOSED : read_bare(channel, out, READ_BYTES, deadline);
        if (status != CHANNEL_OK)
            break;
        struct buffer pongs = {0};
        out->size = start + framing_unwrap(channel->websocket, out->data + start, out->size - start, &pongs);
        write_bare(channel, buffer_bytes(&pongs), deadline);
        buffer_free(&pongs);
    }
    return status;
}
