#include "host/net/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/net/stream.h"

/* The kernel lowers this to its own bound. */
enum { BACKLOG = 65535 };

/* A killed server leaves its socket's file behind. Anything else at that path is not ours to remove. */
static void remove_dead_socket(const char *path)
{
    struct stat file;
    if (lstat(path, &file) != 0 || !S_ISSOCK(file.st_mode))
        return;
    struct sockaddr_un named = {.sun_family = AF_UNIX};
    text_copy(named.sun_path, sizeof named.sun_path, bytes_of(path));
    int probe = socket(AF_UNIX, SOCK_STREAM, 0);
    if (probe < 0)
        return;
    fcntl(probe, F_SETFL, O_NONBLOCK);
    if (connect(probe, (struct sockaddr *)&named, sizeof named) != 0 && errno == ECONNREFUSED)
        unlink(path);
    close(probe);
}

static int bind_unix(struct listener *listener, uv_loop_t *loop, mode_t mode)
{
    uv_pipe_init(loop, &listener->pipe, 0);
    remove_dead_socket(listener->address.host);
    int status = uv_pipe_bind(&listener->pipe, listener->address.host);
    if (status == 0 && mode && chmod(listener->address.host, mode) != 0)
        return uv_translate_sys_error(errno);
    /* libuv turns a missing folder into "permission denied". */
    return status == UV_EACCES && errno == ENOENT ? UV_ENOENT : status;
}

static int bind_tcp(struct listener *listener, uv_loop_t *loop, bool ipv6_only)
{
    uv_tcp_init(loop, &listener->tcp);
    char port[8];
    text_format(port, sizeof port, "%d", listener->address.port);
    uv_getaddrinfo_t lookup;
    int status = uv_getaddrinfo(loop, &lookup, NULL, listener->address.host, port,
                                &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    if (status < 0)
        return status;
    const struct sockaddr *ip = lookup.addrinfo->ai_addr;
    status = uv_tcp_bind(&listener->tcp, ip, ipv6_only && ip->sa_family == AF_INET6 ? UV_TCP_IPV6ONLY : 0);
    uv_freeaddrinfo(lookup.addrinfo);
    return status;
}

static void learn_port(struct listener *listener)
{
    struct sockaddr_storage bound;
    int size = sizeof bound;
    /* The port is at the same place in both families. */
    if (uv_tcp_getsockname(&listener->tcp, (struct sockaddr *)&bound, &size) == 0)
        listener->address.port = ntohs(((struct sockaddr_in *)&bound)->sin_port);
}

static void on_connection(uv_stream_t *socket, int status)
{
    struct listener *listener = socket->data;
    if (status < 0)
        return;
    struct stream *stream = stream_new(socket->loop, listener->address.is_unix);
    if (uv_accept(socket, stream_handle(stream)) == 0)
        listener->on_stream(listener, stream);
    else
        stream_close(stream);
}

/* [::] takes IPv4 too, unless that has a listener of its own on the port. */
static bool has_ipv4_on_port(const struct address_list *list, int port)
{
    for (int i = 0; i < list->count; i++)
        if (port != 0 && list->items[i].port == port && !strchr(list->items[i].host, ':'))
            return true;
    return false;
}

static bool open_one(struct listener *listener, uv_loop_t *loop, const struct address_list *list,
                     const struct address *address, struct problem *problem)
{
    listener->address = *address;
    int status = address->is_unix ? bind_unix(listener, loop, list->socket_mode)
                                  : bind_tcp(listener, loop, has_ipv4_on_port(list, address->port));
    listener->handle.data = listener;
    if (status == 0)
        status = uv_listen(&listener->socket, BACKLOG, on_connection);
    if (status < 0 && !(status == UV_EADDRINUSE && listener->may_be_in_use)) {
        char text[ADDRESS_TEXT_SIZE];
        address_format(address, text);
        return problem_set(problem, "cannot listen on %s: %s", text, uv_strerror(status));
    }
    if (status == 0 && !address->is_unix)
        learn_port(listener);
    return true;
}

bool listeners_open(struct listeners *listeners, uv_loop_t *loop, const struct address_list *addresses,
                    const struct listener *model, struct problem *problem)
{
    for (int i = 0; i < addresses->count; i++) {
        const struct address *address = &addresses->items[i];
        struct listener *listener = &listeners->items[listeners->count++];
        *listener = *model;
        if (!open_one(listener, loop, addresses, address, problem))
            return false;
    }
    return true;
}

void listeners_announce(const struct listeners *listeners)
{
    for (int i = 0; i < listeners->count; i++) {
        char text[ADDRESS_TEXT_SIZE];
        address_format(&listeners->items[i].address, text);
        printf("listening on %s\n", text);
    }
    fflush(stdout);
}

void listeners_close(struct listeners *listeners)
{
    for (int i = 0; i < listeners->count; i++)
        uv_close(&listeners->items[i].handle, NULL);
    listeners->count = 0;
}
