/* Inputs that are streams of msgpack values: how to make them, read them and judge them. */
#pragma once

#include "protocol/message.h"
#include "tests/fuzz/harness/target.h"

/* Each text, in the notation of protocol/check/wire/notation.h, is one seed. The list ends with NULL. */
void stream_sow(seed_taker *take, const char *const *texts);
/* What a server might say, with every part that a reply can have. */
void stream_sow_replies(seed_taker *take);

/* Each takes what is at the front of `input`; false if that is not a whole one. It lasts until the next call. */
bool stream_take_value(struct bytes *input, const msgpack_object **out);
bool stream_take_message(struct bytes *input, struct message *out);

/* Fails the test if any string in it is not UTF-8, or holds a control character. */
void expect_plain_value(const msgpack_object *value);
/* The same for the one message that `encoded` must be. Returns it, until the next call. */
struct message expect_plain_message(struct bytes encoded);
