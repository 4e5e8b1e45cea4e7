/* The web port bears any bytes, cut anywhere, and then lets go of the connection. The first byte is the size of the
 * pieces. The second says whether the rest is raw, raw after an upgrade, or the protocol's stream: that must get the
 * same answers on /ws as on the game's port, however it is cut into messages and those into writes. */
#include <unistd.h>

#include "common/net/framing.h"
#include "tests/fuzz/harness/rig.h"

enum mode { RAW, UPGRADED, FRAMED, MODE_COUNT };
enum { MOST_INPUT_BYTES = 2048 };

static struct host *host;

static void stop_host(void)
{
    rig_free(host);
}

static struct bytes take_piece(struct bytes *rest, size_t most)
{
    struct bytes piece = {rest->data, rest->size < most ? rest->size : most};
    *rest = bytes_after(*rest, piece.size);
    return piece;
}

static void talk(enum door door, struct bytes opening, struct bytes rest, size_t piece, struct buffer *heard)
{
    int socket = rig_connect(door);
    rig_send(socket, opening);
    rig_settle(host);
    rig_receive(socket, heard);
    heard->size = 0;
    while (rest.size > 0) {
        rig_send(socket, take_piece(&rest, piece));
        rig_settle(host);
        rig_receive(socket, heard);
    }
    close(socket);
    rig_settle(host);
    rig_settle(host);
    REQUIRE(host->peers.net.count == 0);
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

bool target_try(struct bytes input)
{
    if (input.size < 2 || input.size > MOST_INPUT_BYTES)
        return false;
    if (!host) {
        host = rig_new(WITH_WEB "keys_per_second = 0\nregistration = no\nfailed_logins_per_minute = 0\n");
        atexit(stop_host);
    }
    size_t piece = (size_t)(uint8_t)input.data[0] + 1;
    enum mode mode = (uint8_t)input.data[1] % MODE_COUNT;
    input = bytes_after(input, 2);
    struct buffer opening = {0}, framed = {0}, heard = {0}, native = {0};
    if (mode != RAW)
        framing_add_request(&opening, "localhost", "/ws");
    for (struct bytes rest = input; mode == FRAMED && rest.size > 0;)
        framing_add_message(&framed, take_piece(&rest, piece));
    talk(DOOR_WEB, buffer_bytes(&opening), mode == FRAMED ? buffer_bytes(&framed) : input, piece, &heard);
    bool is_answered = heard.size > 0;
    if (mode == FRAMED) {
        talk(DOOR_GAMES, (struct bytes){0}, input, piece, &native);
        heard.size = framing_unwrap(&(struct unframer){0}, heard.data, heard.size, &framed);
        keep_answers(&heard);
        keep_answers(&native);
        REQUIRE(bytes_equal(buffer_bytes(&heard), buffer_bytes(&native)));
    }
    buffer_free(&opening);
    buffer_free(&framed);
    buffer_free(&heard);
    buffer_free(&native);
    return is_answered;
}

#define SEED(text) take((struct bytes){text, sizeof(text) - 1})

void target_sow(seed_taker *take)
{
    SEED("\x05\0GET /api/scores?limit=1&daily=true HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n\r\n");
    SEED("\xff\0HEAD /watch/ada HTTP/1.1\r\nHost: [::1]:80\r\nIf-None-Match: x\r\nX-Forwarded-For: ::2\r\n\r\n");
    /* A hello in two fragments with a ping between, and a close. */
    SEED("\0\1\x02\x81\0\0\0\0\x92\x89\x80\0\0\0\0\x80\x82\0\0\0\0\x01\x01\x88\x80\0\0\0\0");
    SEED("\0\2\x92\x01\x01\x91\x06\x93\x05\xa1j\0\x91\x08\xc1");
    SEED("\x06\2\x92\x01\x01\x92\x07\xa5games\x91\x08");
}
