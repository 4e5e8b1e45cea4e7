#include "tests/fuzz/harness/guest.h"

#include <stdio.h>
#include <unistd.h>

#include "protocol/frame.h"
#include "protocol/overlay_codec.h"
#include "tests/fuzz/harness/stream.h"

static struct unpacker *unpacker;

void guest_connect(struct guest *guest, enum door door)
{
    if (!unpacker)
        unpacker = unpacker_new();
    *guest = (struct guest){.is_connected = true, .socket = rig_connect(door)};
}

void guest_leave(struct guest *guest)
{
    if (guest->is_connected)
        close(guest->socket);
    inbox_free(&guest->sent);
    inbox_free(&guest->received);
    buffer_free(&guest->awaited);
    buffer_free(&guest->exported);
    screen_free(&guest->screen);
    overlay_free(&guest->overlay);
    *guest = (struct guest){0};
}

/* A key is answered by a frame, and an error for type 0 looks like one that answers nothing. */
static bool is_always_answered(int type)
{
    return type != REQUEST_KEY && type != 0;
}

void guest_send(struct guest *guest, struct bytes bytes)
{
    bytes.size = rig_send(guest->socket, bytes);
    inbox_add(&guest->sent, bytes);
    for (struct message message; inbox_next(&guest->sent, unpacker, REQUEST_LIMITS, &message) == SCAN_COMPLETE;)
        if (is_always_answered(message.type))
            buffer_add(&guest->awaited, &message.type, sizeof message.type);
    inbox_keep(&guest->sent);
}

void guest_type(struct guest *guest, struct bytes keys)
{
    struct buffer burst = {0};
    for (struct request request = {REQUEST_KEY}; chord_take(&keys, &request.key.chord);)
        request_encode(&burst, &request);
    guest_send(guest, buffer_bytes(&burst));
    buffer_free(&burst);
}

static void take_answer(struct guest *guest, const struct message *message)
{
    struct reply reply;
    struct bytes piece;
    REQUIRE(reply_decode(message, &reply));
    guest->has_had_bye = message->type == REPLY_BYE;
    if (message->type == REPLY_ERROR) {
        guest->error_count++;
        fprintf(stderr, "refused: %s\n", reply.text);
    }
    if (value_to_binary(value_field(reply.fields, "bytes"), &piece))
        buffer_add(&guest->exported, piece.data, piece.size);
    if (!is_always_answered(reply.request))
        return;
    if (guest->awaited.size == 0 || memcmp(guest->awaited.data, &reply.request, sizeof reply.request) != 0)
        FAIL("an answer to a request of type %d is out of turn", reply.request);
    buffer_drop_front(&guest->awaited, sizeof reply.request);
}

static void take_message(struct guest *guest, const struct message *message)
{
    struct problem problem;
    REQUIRE(!guest->has_had_bye);
    expect_plain_value(message->array);
    if (message->type != REPLY_FRAME && message->type != REPLY_OVERLAY)
        take_answer(guest, message);
    else if (message->type == REPLY_FRAME ? !frame_apply(message, &guest->screen, &guest->view, &problem)
                                          : !overlay_apply(message, &guest->overlay, &problem))
        FAIL("%s", problem.text);
    screen_settle(&guest->screen);
}

/* Returns whether anything came. */
static bool listen_to_host(struct guest *guest)
{
    if (!guest->is_connected || guest->is_stalled)
        return false;
    struct buffer input = {0};
    bool is_open = rig_receive(guest->socket, &input), has_heard = input.size > 0;
    inbox_add(&guest->received, buffer_bytes(&input));
    enum scan_status status;
    for (struct message message;
         (status = inbox_next(&guest->received, unpacker, REPLY_LIMITS, &message)) == SCAN_COMPLETE;)
        take_message(guest, &message);
    REQUIRE(status == SCAN_INCOMPLETE);
    inbox_keep(&guest->received);
    buffer_free(&input);
    if (!is_open)
        guest_leave(guest);
    return has_heard || !is_open;
}

void guests_settle(struct host *host, struct guest *guests, size_t count)
{
    for (bool has_heard = true; has_heard;) {
        rig_settle(host);
        has_heard = false;
        for (size_t i = 0; i < count; i++)
            has_heard |= listen_to_host(&guests[i]);
    }
    for (size_t i = 0; i < count; i++)
        REQUIRE(guests[i].is_stalled || guests[i].awaited.size == 0 || !TAILQ_EMPTY(&host->peers.net.awaiting_rate));
}
