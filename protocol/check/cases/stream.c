/* How bytes become messages, and what happens to those that do not. */
#include <poll.h>

#include "common/memory.h"
#include "protocol/check/cases/cases.h"
#include "protocol/check/notation.h"

CASE_GROUP(stream_cases);

/* Has a header of every length to be split. */
#define SPLIT_REQUEST "<dc 0003> 7 <d9 05 67616d6573> {limit: <ce 00000001>, 'é': 2.5}"

static struct bytes packed(struct trial *trial, const char *notation)
{
    struct buffer *out = trial_buffer(trial);
    notation_put(out, notation);
    return buffer_bytes(out);
}

/* Each write ends with the start of a request. The answer to the one before shows that the server has read as far. */
static void split_in_two_everywhere(struct probe *probe, struct bytes request)
{
    struct buffer *piece = trial_buffer(probe->trial);
    for (size_t split = 0; split < request.size; split++) {
        piece->size = 0;
        buffer_add(piece, request.data + split, request.size - split);
        buffer_add(piece, request.data, (split + 1) % request.size);
        probe_write(probe, buffer_bytes(piece));
        probe_expect_ok(probe, REQUEST_LIST);
    }
}

CASE("stream-split", "a request may arrive in pieces, split at any byte")
{
    enum { PAUSE_MILLISECONDS = 2 };
    struct probe *probe = probe_connect(trial);
    struct bytes hello = packed(trial, "[1, <cd 0001>, {client: 'é'}]");
    for (size_t i = 0; i < hello.size; i++) {
        probe_write(probe, (struct bytes){hello.data + i, 1});
        poll(NULL, 0, PAUSE_MILLISECONDS);
    }
    probe_expect_ok(probe, REQUEST_HELLO);
    split_in_two_everywhere(probe, packed(trial, SPLIT_REQUEST));
}

/* A ping of exactly that many bytes, the last of them in an element that the server is to ignore. */
static void add_padded_ping(struct buffer *out, size_t size)
{
    enum { OVERHEAD = 6 };
    size_t padding = size - OVERHEAD;
    notation_put(out, "<93> 8 {}");
    buffer_printf(out, "\xda%c%c%*s", (int)(padding >> 8), (int)(padding & 0xff), (int)padding, "");
}

CASE("stream-burst", "many requests may arrive in one piece")
{
    enum { COUNT = 60, EACH_BYTES = 400 };
    struct probe *probe = player_visiting(trial);
    struct buffer *burst = trial_buffer(trial);
    for (int i = 0; i < COUNT; i++)
        add_padded_ping(burst, EACH_BYTES);
    notation_put(burst, "[7, 'games', {limit: 0}]");
    probe_write(probe, buffer_bytes(burst));
    for (int i = 0; i < COUNT; i++)
        probe_expect_ok(probe, REQUEST_PING);
    probe_expect_ok(probe, REQUEST_LIST);
}

CASE("error-malformed", "what is not a message gets an error and a close")
{
    /* The last is "GET /". */
    static const char *const wrong[] = {"8", "{}", "[]", "['8']", "[-1]", "[8.5]", "[8, <c1>]", "<47 45 54 20 2f>"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        struct probe *probe = i % 2 ? probe_connect(trial) : player_visiting(trial);
        probe_send(probe, "%s", wrong[i]);
        probe_expect_rejection(probe, ERROR_MALFORMED);
        probe_hang_up(probe);
    }
}

CASE("close-in-order", "requests before such bytes are answered, and those after are not")
{
    struct probe *probe = player_visiting(trial);
    probe_send(probe, "[8] [7, 'games', {limit: 0}] <c1> [8]");
    probe_expect_ok(probe, REQUEST_PING);
    probe_expect_ok(probe, REQUEST_LIST);
    probe_expect_rejection(probe, ERROR_MALFORMED);
}

static struct probe *send_padded_ping(struct trial *trial, size_t size)
{
    struct probe *probe = player_visiting(trial);
    struct buffer *ping = trial_buffer(trial);
    add_padded_ping(ping, size);
    probe_write(probe, buffer_bytes(ping));
    return probe;
}

CASE("size-edge", "a request of 4096 bytes is served")
{
    probe_expect_ok(send_padded_ping(trial, REQUEST_MAX_BYTES), REQUEST_PING);
}

CASE("error-too-large", "a request of 4097 bytes gets an error and a close")
{
    probe_expect_rejection(send_padded_ping(trial, REQUEST_MAX_BYTES + 1), ERROR_TOO_LARGE);
}

CASE("size-claimed", "a header that claims too much is refused without waiting for the rest")
{
    static const char *const headers[] = {"<dd ffffffff>", "<92 08 df ffffffff>", "<92 04 db ffffffff>",
                                          "<93 08 80 c5 1001>"};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        struct probe *probe = player_visiting(trial);
        probe_send(probe, "%s", headers[i]);
        probe_expect_rejection(probe, ERROR_TOO_LARGE);
        probe_hang_up(probe);
    }
}

CASE("depth-edge", "a request 8 levels deep is served")
{
    probe_ask(player_visiting(trial), "[8, {a: [[{b: [[[1]]]}]]}]");
}

CASE("depth-past", "a request 9 levels deep gets an error and a close")
{
    struct probe *probe = player_visiting(trial);
    probe_send(probe, "[8, {a: [[{b: [[[[1]]]]}]]}]");
    probe_expect_rejection(probe, ERROR_TOO_LARGE);
}
