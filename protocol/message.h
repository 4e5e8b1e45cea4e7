/* What all messages share: their types, their bounds, and how a byte stream is cut into them. */
#pragma once

#include "protocol/value.h"

enum { PROTOCOL_VERSION = 1 };

enum message_type {
    REQUEST_HELLO = 1,
    REQUEST_LOGIN,
    REQUEST_PLAY,
    REQUEST_WATCH,
    REQUEST_KEY,
    REQUEST_LOBBY,
    REQUEST_LIST,
    REQUEST_PING,
    REQUEST_REPLAY,
    REQUEST_ACCOUNT,
    REQUEST_EXPORT,
    REQUEST_PLAN,
    REQUEST_DESCRIBE,
    REQUEST_SEEK,
    REQUEST_WEB,
    REQUEST_PARTIES,
    REQUEST_LIMIT,

    REPLY_OK = 32,
    REPLY_ERROR,
    REPLY_FRAME,
    REPLY_BYE,
    REPLY_OVERLAY,
};

enum { MESSAGE_MAX_DEPTH = 8, REQUEST_MAX_BYTES = 4096, REPLY_MAX_BYTES = 1 << 20 };
#define REQUEST_LIMITS ((struct scan_limits){REQUEST_MAX_BYTES, MESSAGE_MAX_DEPTH})
#define REPLY_LIMITS ((struct scan_limits){REPLY_MAX_BYTES, MESSAGE_MAX_DEPTH})

struct message {
    int type;                    /* Maybe one that this program does not know. */
    const msgpack_object *array; /* The whole message, its type first. */
    struct bytes bytes;          /* As it came. */
};

/* As unpacker_take, but what is not an array that starts with a type is SCAN_MALFORMED. */
enum scan_status message_take(struct unpacker *unpacker, struct scanner *scanner, struct bytes *input,
                              struct scan_limits limits, struct message *out);

/* Cuts one connection's bytes into messages. It copies only what is left over from a read, so an idle one holds no
 * memory. Zeroed is ready. */
struct inbox {
    struct bytes unread; /* In the caller's bytes, or in `kept`. */
    struct buffer kept;
    struct scanner scanner;
};

/* Borrows `bytes` until inbox_keep. */
void inbox_add(struct inbox *inbox, struct bytes bytes);
/* The message lasts until the next call on the inbox or the unpacker. After an error the stream is lost. */
enum scan_status inbox_next(struct inbox *inbox, struct unpacker *unpacker, struct scan_limits limits,
                            struct message *out);
/* Copies what has not been taken. Call it before the bytes last added go away. */
void inbox_keep(struct inbox *inbox);
void inbox_free(struct inbox *inbox);
