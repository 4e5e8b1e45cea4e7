/* Messages for tests, written in the checker's notation. All that these return lasts until the test ends. */
#pragma once

#include "protocol/check/encodings.h"
#include "protocol/message.h"
#include "tests/support/test.h"

struct buffer *sample_buffer(void);
struct bytes sample_bytes(const char *notation);
struct bytes sample_rewritten(struct bytes shortest, const struct encoding *encoding);

/* The bytes must be exactly one value, or one message. */
const msgpack_object *sample_unpack(struct bytes bytes);
const struct message *sample_take(struct bytes bytes);
const msgpack_object *sample_value(const char *notation);
const struct message *sample_message(const char *notation);

const char *sample_json(const msgpack_object *value);
void assert_packed(struct bytes actual, const char *notation);
