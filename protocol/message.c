#include "protocol/message.h"

#include <limits.h>

enum scan_status message_take(struct unpacker *unpacker, struct scanner *scanner, struct bytes *input,
                              struct scan_limits limits, struct message *out)
{
    if (input->size > 0 && !scanner_starts_array(input->data[0]))
        return SCAN_MALFORMED;
    struct bytes before = *input;
    enum scan_status status = unpacker_take(unpacker, scanner, input, limits, &out->array);
    if (status != SCAN_COMPLETE)
        return status;
    out->bytes = (struct bytes){before.data, before.size - input->size};
    return value_to_int(value_at(out->array, 0), 0, INT_MAX, &out->type) ? SCAN_COMPLETE : SCAN_MALFORMED;
}

enum { BYTES_KEPT_FOR_A_KEY = 64 };

void inbox_add(struct inbox *inbox, struct bytes bytes)
{
    inbox_keep(inbox);
    if (inbox->unread.size == 0) {
        inbox->unread = bytes;
        return;
    }
    buffer_drop_front(&inbox->kept, inbox->kept.size - inbox->unread.size);
    buffer_add(&inbox->kept, bytes.data, bytes.size);
    inbox->unread = buffer_bytes(&inbox->kept);
}

enum scan_status inbox_next(struct inbox *inbox, struct unpacker *unpacker, struct scan_limits limits,
                            struct message *out)
{
    return message_take(unpacker, &inbox->scanner, &inbox->unread, limits, out);
}

void inbox_keep(struct inbox *inbox)
{
    if (inbox->unread.size == 0) {
        inbox->kept.size = 0;
        if (inbox->kept.capacity > BYTES_KEPT_FOR_A_KEY)
            buffer_free(&inbox->kept);
    } else if (inbox->kept.size == 0) {
        buffer_add(&inbox->kept, inbox->unread.data, inbox->unread.size);
        inbox->unread = buffer_bytes(&inbox->kept);
    }
}

void inbox_free(struct inbox *inbox)
{
    buffer_free(&inbox->kept);
    *inbox = (struct inbox){0};
}
