#include "tests/support/peer.h"

#include <errno.h>
#include <fcntl.h>
#include <openssl/ssl.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/net/channel.h"
#include "common/screen/printout.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

void peer_close(struct peer *peer)
{
    if (peer->socket >= 0)
        close(peer->socket);
    peer->socket = -1;
}

static void peer_free(void *thing)
{
    struct peer *peer = thing;
    peer_close(peer);
    SSL_free(peer->ssl);
    free(peer->websocket);
    inbox_free(&peer->inbox);
    unpacker_free(peer->unpacker);
    screen_free(&peer->screen);
    overlay_free(&peer->overlay);
    free(peer);
}

static int64_t deadline(void)
{
    return channel_now() + PATIENCE_MILLISECONDS;
}

struct peer *peer_connect(const char *address)
{
    struct target target = {0};
    struct channel channel;
    struct problem problem;
    bool is_open = target_parse(address, &target, &problem) && channel_open(&channel, &target, deadline(), &problem);
    target_free(&target);
    if (!is_open)
        FAIL("%s: %s", address, problem.text);
    struct peer *peer = memory_alloc(sizeof *peer);
    *peer = (struct peer){.socket = channel.socket, .websocket = channel.websocket, .unpacker = unpacker_new()};
    test_defer(peer_free, peer);

    /* For the tests that use the socket by itself. */
    struct timeval patience = {PATIENCE_MILLISECONDS / 1000, 0};
    fcntl(peer->socket, F_SETFL, 0);
    setsockopt(peer->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(peer->socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    return peer;
}

struct peer *peer_connect_tls(const char *address)
{
    struct peer *peer = peer_connect(address);
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    peer->ssl = SSL_new(context);
    SSL_CTX_free(context);
    REQUIRE(SSL_set_fd(peer->ssl, peer->socket) == 1 && SSL_connect(peer->ssl) == 1);
    return peer;
}

struct peer *peer_greeted(const char *address)
{
    struct peer *peer = peer_connect(address);
    peer_ask(peer, REQUEST(HELLO, .hello.version = number_of(PROTOCOL_VERSION)));
    return peer;
}

struct peer *peer_logged_in(const char *address, const char *name)
{
    struct peer *peer = peer_greeted(address);
    peer_ask(peer, REQUEST(LOGIN, .login.name = bytes_of(name)));
    return peer;
}

struct peer *peer_playing(const char *address, const char *name, const struct request *play)
{
    struct peer *peer = peer_logged_in(address, name);
    peer_open(peer, play ? play : REQUEST(PLAY, .play.is_new = false));
    return peer;
}

struct peer *peer_watching(const char *address, const char *name)
{
    struct peer *peer = peer_greeted(address);
    peer_open(peer, REQUEST(WATCH, .watch.name = bytes_of(name)));
    return peer;
}

void peer_write(struct peer *peer, struct bytes bytes)
{
    if (channel_write(&(struct channel){peer->socket, peer->ssl, peer->websocket}, bytes, deadline()) != CHANNEL_OK)
        FAIL("could not send: %s", strerror(errno));
}

void peer_send(struct peer *peer, const struct request *request)
{
    struct buffer out = {0};
    request_encode(&out, request);
    peer_write(peer, buffer_bytes(&out));
    buffer_free(&out);
}

void peer_send_keys(struct peer *peer, const char *keys)
{
    struct buffer out = {0};
    struct request request = {.type = REQUEST_KEY};
    for (struct bytes script = bytes_of(keys); chord_take(&script, &request.key.chord);)
        request_encode(&out, &request);
    peer_write(peer, buffer_bytes(&out));
    buffer_free(&out);
}

static bool receive_more(struct peer *peer)
{
    struct buffer more = {0};
    enum channel_status status =
        channel_read(&(struct channel){peer->socket, peer->ssl, peer->websocket}, &more, deadline());
    inbox_add(&peer->inbox, buffer_bytes(&more));
    inbox_keep(&peer->inbox);
    buffer_free(&more);
    if (status == CHANNEL_TIMED_OUT)
        FAIL("gave up waiting for the server, at:\n%s", screen_printed(&peer->screen));
    return status == CHANNEL_OK;
}

static void apply(struct peer *peer)
{
    struct problem problem = {"a wrong ok, error or bye"};
    bool right;
    if (peer->message.type == REPLY_FRAME) {
        screen_settle(&peer->screen);
        right = frame_apply(&peer->message, &peer->screen, &peer->view, &problem);
        peer->frames++;
        peer->keyframes += peer->screen.changed_parts & SCREEN_RESET;
        peer->frame_bytes += peer->message.bytes.size;
    } else if (peer->message.type == REPLY_OVERLAY) {
        right = overlay_apply(&peer->message, &peer->overlay, &problem);
    } else {
        right = reply_decode(&peer->message, &peer->reply);
    }
    if (!right)
        FAIL("from the server: %s", problem.text);
}

int peer_read(struct peer *peer)
{
    enum scan_status status;
    while ((status = inbox_next(&peer->inbox, peer->unpacker, REPLY_LIMITS, &peer->message)) == SCAN_INCOMPLETE)
        if (!receive_more(peer))
            return 0;
    REQUIRE(status == SCAN_COMPLETE);
    apply(peer);
    return peer->message.type;
}

void peer_await(struct peer *peer, int type)
{
    for (int got; (got = peer_read(peer)) != type;) {
        if (got == 0)
            FAIL("the server closed the connection before a message of type %d", type);
        if (got == REPLY_ERROR || got == REPLY_BYE)
            FAIL("expected type %d, but got %s%s: %s", type, error_code_names[peer->reply.error],
                 bye_code_names[peer->reply.bye], peer->reply.text);
    }
}

const msgpack_object *peer_ask(struct peer *peer, const struct request *request)
{
    peer_send(peer, request);
    peer_await(peer, REPLY_OK);
    assert_int_equal(peer->reply.request, request->type);
    return peer->reply.fields;
}

void peer_open(struct peer *peer, const struct request *request)
{
    peer_ask(peer, request);
    peer_await(peer, REPLY_FRAME);
    assert_true(peer->screen.changed_parts & SCREEN_RESET);
}

const char *peer_refused(struct peer *peer, const struct request *request, enum error_code code)
{
    peer_send(peer, request);
    int got;
    while ((got = peer_read(peer)) == REPLY_FRAME || got == REPLY_OVERLAY)
        continue;
    if (got != REPLY_ERROR || peer->reply.error != code)
        FAIL("expected %s, but got type %d %s: %s", error_code_names[code], got, error_code_names[peer->reply.error],
             peer->reply.text);
    assert_int_equal(peer->reply.request, request->type);
    return test_format("%s", peer->reply.text);
}

void peer_await_bye(struct peer *peer, enum bye_code code)
{
    peer_await(peer, REPLY_BYE);
    assert_string_equal(bye_code_names[peer->reply.bye], bye_code_names[code]);
    assert_int_equal(peer_read(peer), 0);
    peer_close(peer);
}

void peer_sync(struct peer *peer)
{
    peer_ask(peer, &(struct request){.type = REQUEST_PING});
}

void peer_press(struct peer *peer, const char *keys)
{
    peer_send_keys(peer, keys);
    peer_sync(peer);
}

const char *screen_printed(const struct screen *screen)
{
    struct buffer text = {0};
    printout_screen(&text, screen, CHARSET_ASCII);
    char *whole = buffer_take_text(&text);
    test_defer(free, whole);
    return whole;
}

void assert_same_screen(const struct screen *actual, const struct screen *expected)
{
    if (!screen_equal(actual, expected))
        FAIL("expected, at step %u:\n%s\nbut got, at step %u:\n%s", expected->step, screen_printed(expected),
             actual->step, screen_printed(actual));
}

int64_t field_number(const msgpack_object *map, const char *name)
{
    int64_t number;
    if (!value_to_i64(value_field(map, name), &number))
        FAIL("no number called \"%s\"", name);
    return number;
}

const char *field_text(const msgpack_object *map, const char *name)
{
    struct bytes text;
    if (!value_to_text(value_field(map, name), &text))
        FAIL("no text called \"%s\"", name);
    return test_format("%.*s", (int)text.size, text.data);
}
