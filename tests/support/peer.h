/* A test's own end of a connection: it blocks, and keeps the Screen and the overlay as a client would. */
#pragma once

#include <openssl/types.h>

#include "protocol/frame.h"
#include "protocol/overlay_codec.h"
#include "protocol/reply.h"
#include "protocol/request.h"

struct peer {
    int socket; /* -1 once closed. */
    SSL *ssl;
    struct unframer *websocket;
    struct inbox inbox;
    struct unpacker *unpacker;

    struct message message; /* The last one read. */
    struct reply reply;     /* The last ok, error or bye; its fields last until the next read. */
    struct screen screen;
    struct view view;
    struct overlay overlay;
    size_t frames, keyframes, frame_bytes;
};

#define REQUEST(name, ...) (&(struct request){.type = REQUEST_##name, __VA_ARGS__})

/* Each is closed and freed when the test ends. An address may be ws://HOST:PORT. */
struct peer *peer_connect(const char *address);
/* Accepts any certificate. */
struct peer *peer_connect_tls(const char *address);
/* These go further each: past hello, past login (by name alone), and into a game, which NULL starts or resumes. */
struct peer *peer_greeted(const char *address);
struct peer *peer_logged_in(const char *address, const char *name);
struct peer *peer_playing(const char *address, const char *name, const struct request *play);
struct peer *peer_watching(const char *address, const char *name);
void peer_close(struct peer *peer);

void peer_write(struct peer *peer, struct bytes bytes);
void peer_send(struct peer *peer, const struct request *request);
/* Sends a script, as chord_take reads it, in one write. */
void peer_send_keys(struct peer *peer, const char *keys);

/* Reads one message and returns its type; 0 when the server has closed the connection. */
int peer_read(struct peer *peer);
/* Reads up to a message of that type. An error or bye on the way fails the test. */
void peer_await(struct peer *peer, int type);
/* Sends a request that must succeed, and returns the fields of its ok. */
const msgpack_object *peer_ask(struct peer *peer, const struct request *request);
/* The same for a request that opens a view, reading on to its keyframe. */
void peer_open(struct peer *peer, const struct request *request);
/* Sends a request that must fail with that code, and returns the error's text. */
const char *peer_refused(struct peer *peer, const struct request *request, enum error_code code);
/* Reads up to a bye with that code, and then the close. */
void peer_await_bye(struct peer *peer, enum bye_code code);

/* Pings, and so reads all that the server had for this connection. */
void peer_sync(struct peer *peer);
/* Sends keys and syncs. */
void peer_press(struct peer *peer, const char *keys);

/* A Screen as ASCII text, until the test ends. */
const char *screen_printed(const struct screen *screen);
void assert_same_screen(const struct screen *actual, const struct screen *expected);
/* A field that must be there. */
int64_t field_number(const msgpack_object *map, const char *name);
const char *field_text(const msgpack_object *map, const char *name);
