/* One connection of a case. It notes all that passes, holds each message to the rules of form, and keeps the Screen.
 * Whatever goes against what a function expects ends the case. Formats are in the notation of notation.h. */
#pragma once

#include "protocol/check/encodings.h"
#include "protocol/check/trial.h"
#include "protocol/frame.h"
#include "protocol/overlay_codec.h"
#include "protocol/reply.h"
#include "protocol/request.h"

/* What a read gives in place of a type, when the server has closed the connection. */
enum { PROBE_CLOSED = -1 };

struct probe {
    struct trial *trial;
    int number;
    const struct encoding *encoding; /* How to write what is sent from now on; NULL for the shortest way. */

    struct reply reply; /* The last ok, error or bye. Its fields last until the next read. */
    struct screen screen;
    struct view view;
    struct overlay overlay;
    bool is_shut_out; /* The server has no guests, and this has not logged in. */
    size_t frames, frame_bytes, overlays;

    struct channel channel;
    struct buffer received;
    struct inbox inbox;
    struct unpacker *unpacker;
};

#define FORMAT(position) __attribute__((format(printf, position, (position) + 1)))

/* Each lasts as long as the case. */
struct probe *probe_connect(struct trial *trial);
struct probe *probe_greeted(struct trial *trial);
/* Straight after a hello: whether its ok had that field as false. */
bool probe_says_off(const struct probe *probe, const char *field);
/* Ends the connection, and gives the server a moment to notice. */
void probe_hang_up(struct probe *probe);

/* Each is one write. They return the type of the first message in it. */
int probe_write(struct probe *probe, struct bytes bytes);
int probe_send(struct probe *probe, const char *format, ...) FORMAT(2);
int probe_send_request(struct probe *probe, const struct request *request);

/* Reads one message, and returns its type. `awaited` is for the report, should none come by the deadline. */
int probe_read(struct probe *probe, int64_t deadline, const char *awaited);
/* Reads up to an ok, an error, a bye or the close, and returns which. */
int probe_await_answer(struct probe *probe, const char *awaited);
/* The same, but skips the case if the answer is that the server does not offer `what`. */
int probe_await_offered(struct probe *probe, const char *awaited, const char *what);

/* These judge the answer just read. Where a limit of the server's is in the way, they skip the case. */
const msgpack_object *probe_judge_ok(struct probe *probe, int answer, int request);
void probe_judge_error(struct probe *probe, int answer, int request, enum error_code code);

/* These read the next answer and judge it. */
const msgpack_object *probe_expect_ok(struct probe *probe, int request);
void probe_expect_error(struct probe *probe, int request, enum error_code code);
/* These expect the close as well. The error is one that answers no request. */
void probe_expect_rejection(struct probe *probe, enum error_code code);
void probe_expect_bye(struct probe *probe, enum bye_code code);
void probe_expect_close(struct probe *probe);

/* These send one request and expect its answer. */
const msgpack_object *probe_ask(struct probe *probe, const char *format, ...) FORMAT(2);
void probe_refused(struct probe *probe, enum error_code code, const char *format, ...) FORMAT(3);

/* For a later request that needs a view: sends it without one, and skips the case if the server does not know it. */
void probe_skip_unless_known(struct probe *probe, const char *request);

/* Pings, and so reads all that earlier requests have caused. */
void probe_sync(struct probe *probe);
