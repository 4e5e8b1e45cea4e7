#include "protocol/check/message_rules.h"

static bool is_text(const msgpack_object *value)
{
    return value && value->type == MSGPACK_OBJECT_STR;
}

static bool has_only_plain_text(const msgpack_object *value)
{
    if (is_text(value))
        return text_is_plain((struct bytes){value->via.str.ptr, value->via.str.size});
    for (size_t i = 0; i < value_count(value); i++)
        if (!has_only_plain_text(value_at(value, i)))
            return false;
    for (size_t i = 0; value_is_map(value) && i < value->via.map.size; i++)
        if (!has_only_plain_text(&value->via.map.ptr[i].key) || !has_only_plain_text(&value->via.map.ptr[i].val))
            return false;
    return true;
}

static bool is_map_or_absent(const msgpack_object *value)
{
    return !value_is_given(value) || value_is_map(value);
}

static bool check_frame(const msgpack_object *fields, struct problem *expected)
{
    if (!is_map_or_absent(fields))
        return problem_set(expected, "a frame's fields in a map (frame-form)");
    const msgpack_object *ending = value_field(fields, "end"), *messages = value_field(fields, "messages");
    if (ending && !is_text(value_field(ending, "outcome")))
        return problem_set(expected, "an outcome in a frame's end (frame-form)");
    if (!value_field(fields, "size"))
        return true;
    if (!is_text(value_field(value_field(fields, "view"), "kind")))
        return problem_set(expected, "a view with a kind in every keyframe (frame-form)");
    for (size_t i = 0; i < value_count(messages); i++)
        if (!value_to_u64(value_at(value_at(messages, i), 2), &(uint64_t){0}))
            return problem_set(expected, "a step with each message of a keyframe (frame-form)");
    return true;
}

bool message_rules_check(const struct message *message, struct problem *expected)
{
    if (!has_only_plain_text(message->array))
        return problem_set(expected, "only UTF-8 text with no control character (server-text)");
    switch (message->type) {
    case REPLY_OK:
        return is_map_or_absent(value_at(message->array, 2)) ||
               problem_set(expected, "an ok's fields in a map (server-messages)");
    case REPLY_OVERLAY:
        return is_map_or_absent(value_at(message->array, 1)) ||
               problem_set(expected, "an overlay's fields in a map (overlay-form)");
    case REPLY_FRAME: return check_frame(value_at(message->array, 5), expected);
    default: return true;
    }
}
