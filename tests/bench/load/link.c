#include "tests/bench/load/link.h"

#include <arpa/inet.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <unistd.h>

static void upgrade(struct link *link)
{
    struct buffer text = {0};
    framing_add_request(&text, "localhost", "/ws");
    link_send(link, buffer_bytes(&text));
    for (text.size = 0; !strstr(buffer_text(&text), "\r\n\r\n");) {
        struct bytes more = link_receive(link);
        buffer_add(&text, more.data, more.size);
    }
    if (!strstr(buffer_text(&text), " 101 "))
        errx(1, "no WebSocket: %s", buffer_text(&text));
    buffer_free(&text);
    link->is_websocket = true;
}

void link_open(struct link *link, int port, SSL_CTX *tls, bool is_websocket)
{
    struct sockaddr_in to = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    /* Or one run's ports would be of no use to the next for a minute. */
    struct linger no_time_wait = {.l_onoff = 1};
    *link = (struct link){socket(AF_INET, SOCK_STREAM, 0), NULL};
    if (link->socket < 0 || setsockopt(link->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) ||
        setsockopt(link->socket, SOL_SOCKET, SO_LINGER, &no_time_wait, sizeof no_time_wait) ||
        connect(link->socket, (struct sockaddr *)&to, sizeof to))
        err(1, "connect");
    if (tls) {
        link->ssl = SSL_new(tls);
        if (!link->ssl || SSL_set_fd(link->ssl, link->socket) != 1 || SSL_connect(link->ssl) != 1)
            errx(1, "the TLS handshake failed");
        SSL_set_read_ahead(link->ssl, 1);
    }
    if (is_websocket)
        upgrade(link);
    fcntl(link->socket, F_SETFL, O_NONBLOCK);
}

void link_close(struct link *link)
{
    SSL_free(link->ssl);
    close(link->socket);
    *link = (struct link){-1, NULL};
}

void link_send(struct link *link, struct bytes bytes)
{
    static struct buffer frame;
    if (link->is_websocket) {
        frame.size = 0;
        framing_add_message(&frame, bytes);
        bytes = buffer_bytes(&frame);
    }
    ssize_t sent = link->ssl ? SSL_write(link->ssl, bytes.data, (int)bytes.size)
                             : send(link->socket, bytes.data, bytes.size, MSG_NOSIGNAL);
    if (sent != (ssize_t)bytes.size)
        err(1, "send");
}

struct bytes link_receive(struct link *link)
{
    static char space[64 * 1024];
    errno = 0;
    ssize_t count = link->ssl ? SSL_read(link->ssl, space, sizeof space) : recv(link->socket, space, sizeof space, 0);
    if (count > 0 && link->is_websocket)
        return (struct bytes){space, framing_unwrap(&link->unframer, space, (size_t)count, NULL)};
    if (count > 0)
        return (struct bytes){space, (size_t)count};
    if (errno != EAGAIN)
        errx(1, "the server dropped a connection");
    return (struct bytes){space, 0};
}

bool link_has_more(const struct link *link)
{
    return link->ssl && SSL_has_pending(link->ssl);
}
