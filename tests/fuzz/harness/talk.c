#include "tests/fuzz/harness/talk.h"

#include <openssl/ssl.h>
#include <unistd.h>

#include "common/net/framing.h"
#include "common/net/tls.h"

static struct host *host;
static SSL_CTX *context;

static void stop_host(void)
{
    rig_free(host);
    SSL_CTX_free(context);
}

struct visit {
    struct talk talk;
    int socket;
    struct tls *tls;
    size_t sent;
    struct buffer outgoing, heard;
};

static struct bytes take_piece(struct bytes *rest, size_t most)
{
    struct bytes piece = {rest->data, rest->size < most ? rest->size : most};
    *rest = bytes_after(*rest, piece.size);
    return piece;
}

static void queue(void *visit, struct bytes bytes)
{
    buffer_add(&((struct visit *)visit)->outgoing, bytes.data, bytes.size);
}

static void hear(struct visit *visit, struct bytes bytes)
{
    char space[4096];
    if (!visit->tls)
        buffer_add(&visit->heard, bytes.data, bytes.size);
    for (enum tls_event event = TLS_DATA; visit->tls && (event == TLS_DATA || event == TLS_SECURED);) {
        struct bytes plain;
        event = tls_read(visit->tls, &bytes, space, sizeof space, &plain);
        if (event == TLS_DATA)
            buffer_add(&visit->heard, plain.data, plain.size);
    }
}

/* What is heard may be answered in turn, as in a handshake. */
static void exchange(struct visit *visit)
{
    struct buffer incoming = {0};
    for (size_t done = 0; done < visit->outgoing.size;) {
        struct bytes rest = bytes_after(buffer_bytes(&visit->outgoing), done),
                     piece = take_piece(&rest, visit->talk.piece);
        size_t place = visit->talk.spoilt_byte - 1 - visit->sent;
        if (place < piece.size)
            visit->outgoing.data[done + place] ^= 1;
        rig_send(visit->socket, piece);
        done += piece.size;
        visit->sent += piece.size;
        /* A server whose socket is full goes on once it has been read. */
        do {
            rig_settle(host);
            incoming.size = 0;
            rig_receive(visit->socket, &incoming);
            hear(visit, buffer_bytes(&incoming));
        } while (incoming.size > 0);
    }
    visit->outgoing.size = 0;
    buffer_free(&incoming);
}

static void say(struct visit *visit, struct bytes bytes)
{
    if (!visit->tls)
        queue(visit, bytes);
    else if (bytes.size > 0)
        tls_write(visit->tls, bytes);
    exchange(visit);
}

/* Returns what was heard of `input`. */
static struct buffer pay_visit(struct talk talk, struct bytes input)
{
    if (!host) {
        host = rig_new(WITH_WEB WITH_TLS "keys_per_second = 0\nregistration = no\nfailed_logins_per_minute = 0\n"
                                         "hello_seconds = 0\n");
        context = tls_context_new(false);
        atexit(stop_host);
    }
    struct visit visit = {talk, rig_connect(talk.door)};
    if (talk.is_secured) {
        visit.tls = tls_new_client(SSL_new(context), queue, &visit);
        hear(&visit, (struct bytes){0});
        exchange(&visit);
    }
    if (talk.is_upgraded) {
        struct buffer request = {0};
        framing_add_request(&request, "localhost", "/ws");
        say(&visit, buffer_bytes(&request));
        buffer_free(&request);
        visit.heard.size = 0;
    }
    say(&visit, input);
    close(visit.socket);
    rig_settle(host);
    rig_settle(host);
    REQUIRE(host->peers.net.count == 0);
    tls_free(visit.tls);
    buffer_free(&visit.outgoing);
    return visit.heard;
}

bool talk_raw(struct talk talk, struct bytes input)
{
    struct buffer heard = pay_visit(talk, input);
    bool is_answered = heard.size > 0;
    buffer_free(&heard);
    return is_answered;
}

/* The types of the answers, since their contents hold times and games' numbers. */
static void keep_answers(struct buffer *heard)
{
    struct bytes rest = buffer_bytes(heard);
    struct buffer types = {0};
    struct message message;
    while (message_take(host->peers.net.unpacker, &(struct scanner){0}, &rest, REPLY_LIMITS, &message) == SCAN_COMPLETE)
        if (message.type == REPLY_OK || message.type == REPLY_ERROR)
            buffer_printf(&types, "%d ", (int)value_at(message.array, 1)->via.u64);
    REQUIRE(rest.size == 0);
    buffer_free(heard);
    *heard = types;
}

bool talk_compare(struct talk talk, struct bytes input)
{
    /* In the clear, such a stream is taken for a handshake. */
    if (tls_starts_handshake(*input.data))
        return talk_raw(talk, input);
    struct buffer framed = {0};
    for (struct bytes rest = input; talk.is_upgraded && rest.size > 0;)
        framing_add_message(&framed, take_piece(&rest, talk.piece));
    struct buffer heard = pay_visit(talk, talk.is_upgraded ? buffer_bytes(&framed) : input);
    struct buffer native = pay_visit((struct talk){DOOR_GAMES, talk.piece}, input);
    if (talk.is_upgraded)
        heard.size = framing_unwrap(&(struct unframer){0}, heard.data, heard.size, &framed);
    bool is_answered = heard.size > 0;
    keep_answers(&heard);
    keep_answers(&native);
    REQUIRE(bytes_equal(buffer_bytes(&heard), buffer_bytes(&native)));
    buffer_free(&framed);
    buffer_free(&heard);
    buffer_free(&native);
    return is_answered;
}
