#include "protocol/check/wire/channel.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

#include "common/memory.h"

enum {
    READ_BYTES = 16 * 1024,
    /* Small, so that a server soon feels it when a case stops reading. */
    KERNEL_RECEIVE_BYTES = 16 * 1024,
};

struct channel {
    int socket;
    struct tls *tls;
    struct buffer outgoing; /* What TLS has made, until it is flushed. */
    struct bytes unread;    /* In `received`. */
    char received[READ_BYTES], decrypted[READ_BYTES];
};

int64_t channel_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

static bool await_socket(int socket, short event, int64_t deadline)
{
    for (int64_t left; (left = deadline - channel_now()) > 0;)
        if (poll(&(struct pollfd){socket, event, 0}, 1, (int)left) == 1)
            return true;
    return false;
}

/* -1, with errno, if it fails. */
static int connect_to(const struct sockaddr *to, socklen_t size, int64_t deadline)
{
    int descriptor = socket(to->sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        return -1;
    setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &(int){KERNEL_RECEIVE_BYTES}, sizeof(int));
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

static bool connect_by_path(struct channel *channel, const char *path, int64_t deadline, struct problem *problem)
{
    struct sockaddr_un named = {.sun_family = AF_UNIX};
    text_copy(named.sun_path, sizeof named.sun_path, bytes_of(path));
    channel->socket = connect_to((struct sockaddr *)&named, sizeof named, deadline);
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
        channel->socket = connect_to(each->ai_addr, each->ai_addrlen, its_deadline);
        if (channel->socket >= 0) {
            target->reached = each;
            return true;
        }
    }
    return problem_set(problem, "%s", strerror(errno));
}

static enum channel_status send_all(int socket, struct bytes bytes, int64_t deadline)
{
    while (bytes.size > 0) {
        if (!await_socket(socket, POLLOUT, deadline))
            return CHANNEL_TIMED_OUT;
        ssize_t sent = send(socket, bytes.data, bytes.size, MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN && errno != EINTR)
            return CHANNEL_CLOSED;
        bytes = bytes_after(bytes, sent > 0 ? (size_t)sent : 0);
    }
    return CHANNEL_OK;
}

static enum channel_status receive(struct channel *channel, struct bytes *out, int64_t deadline)
{
    while (await_socket(channel->socket, POLLIN, deadline)) {
        ssize_t count = recv(channel->socket, channel->received, sizeof channel->received, 0);
        if (count > 0) {
            *out = (struct bytes){channel->received, (size_t)count};
            return CHANNEL_OK;
        }
        if (count == 0 || (errno != EAGAIN && errno != EINTR))
            return CHANNEL_CLOSED;
    }
    return CHANNEL_TIMED_OUT;
}

static void queue_encrypted(void *channel, struct bytes bytes)
{
    buffer_add(&((struct channel *)channel)->outgoing, bytes.data, bytes.size);
}

static enum channel_status flush_encrypted(struct channel *channel, int64_t deadline)
{
    enum channel_status status = send_all(channel->socket, buffer_bytes(&channel->outgoing), deadline);
    channel->outgoing.size = 0;
    return status;
}

/* Works the session until `wanted` happens. */
static enum channel_status await_tls(struct channel *channel, enum tls_event wanted, struct bytes *out,
                                     int64_t deadline)
{
    enum channel_status status = CHANNEL_OK;
    while (status == CHANNEL_OK) {
        enum tls_event event = tls_read(channel->tls, &channel->unread, channel->decrypted, READ_BYTES, out);
        flush_encrypted(channel, deadline);
        if (event == wanted)
            break;
        if (event == TLS_ENDED || event == TLS_FAILED)
            status = CHANNEL_CLOSED;
        else if (event == TLS_NEEDS_MORE)
            status = receive(channel, &channel->unread, deadline);
    }
    return status;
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
    SSL *session = new_session(target);
    channel->tls = session ? tls_new_client(session, queue_encrypted, channel) : NULL;
    if (!channel->tls)
        return problem_set(problem, "cannot start TLS");
    enum channel_status status = await_tls(channel, TLS_SECURED, &(struct bytes){0}, deadline);
    if (status != CHANNEL_OK)
        return problem_set(problem, "the TLS handshake %s", status == CHANNEL_CLOSED ? "failed" : "took too long");

    char seen[FINGERPRINT_SIZE];
    switch (trust_judge(session, target->fingerprint, *target->fingerprint, seen)) {
    case VERDICT_TRUSTED: return true;
    case VERDICT_CHANGED: return problem_set(problem, "its certificate is not the one given, but %s", seen);
    default:
        return problem_set(problem, "nobody vouches for its certificate; if its host agrees, add --fingerprint %s",
                           seen);
    }
}

struct channel *channel_open(struct target *target, int64_t deadline, struct problem *problem)
{
    struct channel *channel = memory_alloc(sizeof *channel);
    channel->socket = -1;
    bool is_connected = target->address.is_unix ? connect_by_path(channel, target->address.host, deadline, problem)
                                                : connect_by_host(channel, target, deadline, problem);
    if (is_connected && (!target->uses_tls || secure(channel, target, deadline, problem)))
        return channel;
    channel_free(channel);
    return NULL;
}

void channel_free(struct channel *channel)
{
    if (channel->socket >= 0)
        close(channel->socket);
    tls_free(channel->tls);
    buffer_free(&channel->outgoing);
    free(channel);
}

void target_free(struct target *target)
{
    if (target->found)
        freeaddrinfo(target->found);
    SSL_free(target->model);
}

enum channel_status channel_write(struct channel *channel, struct bytes bytes, int64_t deadline)
{
    if (!channel->tls)
        return send_all(channel->socket, bytes, deadline);
    return tls_write(channel->tls, bytes) ? flush_encrypted(channel, deadline) : CHANNEL_CLOSED;
}

enum channel_status channel_read(struct channel *channel, struct bytes *out, int64_t deadline)
{
    return channel->tls ? await_tls(channel, TLS_DATA, out, deadline) : receive(channel, out, deadline);
}

void channel_end(struct channel *channel)
{
    shutdown(channel->socket, SHUT_WR);
}
