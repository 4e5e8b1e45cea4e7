/* A server's answers: ok, error and bye. Frames and overlays have files of their own. */
#pragma once

#include "protocol/message.h"
#include "protocol/put.h"

enum error_code {
    ERROR_OTHER, /* From a later server. */
    ERROR_MALFORMED,
    ERROR_TOO_LARGE,
    ERROR_VERSION,
    ERROR_INVALID,
    ERROR_STATE,
    ERROR_DENIED,
    ERROR_NOT_FOUND,
    ERROR_LIMIT,
    ERROR_UNAVAILABLE,
    ERROR_CODE_COUNT
};
extern const char *const error_code_names[ERROR_CODE_COUNT];

enum bye_code { BYE_OTHER, BYE_LEFT, BYE_REPLACED, BYE_KICKED, BYE_IDLE, BYE_SHUTDOWN, BYE_LOGIN, BYE_CODE_COUNT };
extern const char *const bye_code_names[BYE_CODE_COUNT];

/* Returns the map of an ok's fields, for the caller to fill and close. */
struct container reply_open_ok(struct buffer *out, int request);
/* `request` is 0 for an error that answers none. Both make their text plain. */
void reply_encode_error(struct buffer *out, int request, enum error_code code, const char *text);
void reply_encode_bye(struct buffer *out, enum bye_code code, const char *text);

struct reply {
    int request;                  /* Of an ok or an error. */
    const msgpack_object *fields; /* Of an ok; NULL if it has none. Part of the message. */
    enum error_code error;
    enum bye_code bye;
    char text[512]; /* Of an error or a bye; plain. */
};

/* False if the message is not an ok, error or bye, or lacks a part of one. */
bool reply_decode(const struct message *message, struct reply *out);
