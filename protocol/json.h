/* msgpack values as JSON, for people and their tools to read. */
#pragma once

#include "protocol/value.h"

enum json_secrets { JSON_SHOW_SECRETS, JSON_HIDE_SECRETS };

/* Adds one line of plain text. What JSON lacks is {"bin": "HEX"} or {"ext": TYPE}, or a string for a float that is not
 * finite or a name that is not text. A hidden password or token is "(hidden)". */
void json_add_value(struct buffer *out, const msgpack_object *value, enum json_secrets secrets);
