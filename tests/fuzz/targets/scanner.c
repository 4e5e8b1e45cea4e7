/* The scanner agrees with itself however the bytes are split, and with msgpack-c on where each value ends. */
#include "common/text.h"
#include "protocol/json.h"
#include "protocol/put.h"
#include "tests/fuzz/harness/stream.h"

static const struct scan_limits limits = {.bytes = 512, .depth = MESSAGE_MAX_DEPTH};

static enum scan_status scan_byte_by_byte(struct bytes input, size_t *size)
{
    struct scanner scanner = {0};
    enum scan_status status = SCAN_INCOMPLETE;
    for (size_t known = 1; known <= input.size && status == SCAN_INCOMPLETE; known++) {
        status = scanner_scan(&scanner, (struct bytes){input.data, known}, limits, size);
        REQUIRE(status != SCAN_INCOMPLETE || known < limits.bytes + sizeof(uint32_t) + 1);
    }
    return status;
}

static void expect_library_agrees(struct bytes value)
{
    msgpack_unpacked unpacked;
    size_t size = 0;
    msgpack_unpacked_init(&unpacked);
    REQUIRE(msgpack_unpack_next(&unpacked, value.data, value.size, &size) == MSGPACK_UNPACK_SUCCESS);
    REQUIRE(size == value.size);
    msgpack_unpacked_destroy(&unpacked);
}

/* Returns the value's JSON and then its shortest encoding. */
static struct buffer rewrite(struct bytes encoded, size_t *json_size)
{
    const msgpack_object *value;
    REQUIRE(stream_take_value(&encoded, &value) && encoded.size == 0);
    struct buffer out = {0};
    json_add_value(&out, value, JSON_HIDE_SECRETS);
    REQUIRE(text_is_plain(buffer_bytes(&out)));
    *json_size = out.size;
    put_value(&out, value);
    return out;
}

static void expect_round_trip(struct bytes value)
{
    size_t json_size;
    struct buffer once = rewrite(value, &json_size);
    struct buffer twice = rewrite(bytes_after(buffer_bytes(&once), json_size), &json_size);
    REQUIRE(bytes_equal(buffer_bytes(&once), buffer_bytes(&twice)));
    buffer_free(&once);
    buffer_free(&twice);
}

bool target_try(struct bytes input)
{
    while (input.size > 0) {
        size_t size, size_by_bytes = 0;
        enum scan_status status = scanner_scan(&(struct scanner){0}, input, limits, &size);
        REQUIRE(scan_byte_by_byte(input, &size_by_bytes) == status);
        if (status != SCAN_COMPLETE)
            return false;
        REQUIRE(size == size_by_bytes && size <= input.size && size <= limits.bytes);
        expect_library_agrees((struct bytes){input.data, size});
        expect_round_trip((struct bytes){input.data, size});
        input = bytes_after(input, size);
    }
    return true;
}

void target_sow(seed_taker *take)
{
    static const char *const seeds[] = {
        "[2, ada, {password: 'é', token: null, register: true}] [[[[[[[[-1]]]]]]]] {1: 2.5}",
        "<c4 01 00> <c7 01 05 00> <d4 01 00> <ca 7f 80 00 00> <da 00 01 61> <dd 00 00 00 01 c0> <de 00 01 01 02>",
        "18446744073709551615 -9223372036854775808 65536 -129",
        NULL,
    };
    stream_sow(take, seeds);
}
