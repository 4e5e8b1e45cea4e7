/* Where values and messages end, however their bytes arrive. */
#include "common/geometry.h"
#include "common/memory.h"
#include "common/rng.h"
#include "protocol/put.h"
#include "tests/protocol/samples.h"

static const struct scan_limits roomy = {1 << 20, SCANNER_MAX_DEPTH};

static enum scan_status scan(struct bytes input, struct scan_limits limits)
{
    size_t size;
    return scanner_scan(&(struct scanner){0}, input, limits, &size);
}

static void add_noise(struct buffer *out, struct rng *rng, int count)
{
    while (count-- > 0)
        buffer_add(out, &(char){(char)rng_next(rng)}, 1);
}

static void add_header(struct buffer *out, int first, int count_size, int count)
{
    buffer_add(out, &(char){(char)first}, 1);
    while (count_size-- > 0)
        buffer_add(out, &(char){(char)(count >> 8 * count_size)}, 1);
}

/* Draws on every format, written here from the msgpack specification. Returns how deep the value is. */
static int add_random_value(struct buffer *out, struct rng *rng, int depth_left)
{
    static const struct {
        int first, count_size, payload, per_count, elements;
    } formats[] = {
        {0x00},
        {0x70},
        {0xe0},
        {0xf0},
        {0xc0, 0, 0},
        {0xc2, 0, 0},
        {0xc3, 0, 0},
        {0xca, 0, 4},
        {0xcb, 0, 8},
        {0xcc, 0, 1},
        {0xcd, 0, 2},
        {0xce, 0, 4},
        {0xcf, 0, 8},
        {0xd0, 0, 1},
        {0xd1, 0, 2},
        {0xd2, 0, 4},
        {0xd3, 0, 8},
        {0xd4, 0, 2},
        {0xd5, 0, 3},
        {0xd6, 0, 5},
        {0xd7, 0, 9},
        {0xd8, 0, 17},
        {0xa0, 0, 0, 1},
        {0xd9, 1, 0, 1},
        {0xda, 2, 0, 1},
        {0xdb, 4, 0, 1},
        {0xc4, 1, 0, 1},
        {0xc5, 2, 0, 1},
        {0xc6, 4, 0, 1},
        {0xc7, 1, 1, 1},
        {0xc8, 2, 1, 1},
        {0xc9, 4, 1, 1},
        {0x90, 0, 0, 0, 1},
        {0xdc, 2, 0, 0, 1},
        {0xdd, 4, 0, 0, 1},
        {0x80, 0, 0, 0, 2},
        {0xde, 2, 0, 0, 2},
        {0xdf, 4, 0, 0, 2},
    };
    enum { CONTAINERS = 6, SCALARS = COUNT_OF(formats) - CONTAINERS };
    int which = depth_left > 0 && rng_percent(rng, 40) ? SCALARS + rng_below(rng, CONTAINERS) : rng_below(rng, SCALARS);
    int first = formats[which].first, count_size = formats[which].count_size;
    int count = rng_below(rng, formats[which].elements ? 4 : count_size > 1 ? 300 : 16);
    bool holds_its_count = first < 0xc0 || first >= 0xe0;
    add_header(out, holds_its_count ? first + count : first, count_size, count_size ? count : 0);
    add_noise(out, rng, formats[which].payload + formats[which].per_count * count);

    int depth = 0;
    for (int i = 0; i < formats[which].elements * count; i++)
        depth = int_max(depth, add_random_value(out, rng, depth_left - 1));
    return depth + (formats[which].elements > 0);
}

/* How many bytes msgpack-c takes for the first value; 0 if it wants more. */
static size_t size_by_library(struct bytes input)
{
    msgpack_unpacked unpacked;
    size_t size = 0;
    msgpack_unpacked_init(&unpacked);
    msgpack_unpack_return result = msgpack_unpack_next(&unpacked, input.data, input.size, &size);
    msgpack_unpacked_destroy(&unpacked);
    REQUIRE(result == MSGPACK_UNPACK_SUCCESS || result == MSGPACK_UNPACK_CONTINUE);
    return result == MSGPACK_UNPACK_SUCCESS ? size : 0;
}

TEST(a_value_split_at_every_byte_ends_where_the_library_says)
{
    struct rng rng = rng_stream(1, "values", 0);
    struct scanner scanner = {0};
    for (int round = 0; round < 3000; round++) {
        struct buffer *value = sample_buffer();
        add_random_value(value, &rng, 5);
        add_noise(value, &rng, 3);
        size_t expected = size_by_library(buffer_bytes(value)), size = 0;
        assert_int_equal(expected, value->size - 3);
        for (size_t split = 0; split < expected; split++)
            REQUIRE(scanner_scan(&scanner, (struct bytes){value->data, split}, roomy, &size) == SCAN_INCOMPLETE);
        assert_int_equal(scanner_scan(&scanner, buffer_bytes(value), roomy, &size), SCAN_COMPLETE);
        assert_int_equal(size, expected);
    }
}

TEST(any_value_passes_at_its_own_size_and_depth_and_no_less)
{
    struct rng rng = rng_stream(2, "values", 0);
    for (int round = 0; round < 3000; round++) {
        struct buffer *value = sample_buffer();
        int depth = add_random_value(value, &rng, 5);
        struct bytes bytes = buffer_bytes(value);
        assert_int_equal(scan(bytes, (struct scan_limits){bytes.size, depth}), SCAN_COMPLETE);
        assert_int_equal(scan(bytes, (struct scan_limits){bytes.size - 1, depth}), SCAN_TOO_LARGE);
        if (depth > 0)
            assert_int_equal(scan(bytes, (struct scan_limits){bytes.size, depth - 1}), SCAN_TOO_DEEP);
    }
}

TEST(the_library_agrees_on_whatever_noise_the_scanner_passes)
{
    struct rng rng = rng_stream(3, "noise", 0);
    struct buffer *noise = sample_buffer();
    int passed = 0;
    for (int round = 0; round < 5000; round++) {
        noise->size = 0;
        add_header(noise, 0x90 + rng_below(&rng, 8), 0, 0);
        add_noise(noise, &rng, 40);
        size_t size;
        if (scanner_scan(&(struct scanner){0}, buffer_bytes(noise), REQUEST_LIMITS, &size) != SCAN_COMPLETE)
            continue;
        assert_int_equal(size, size_by_library(buffer_bytes(noise)));
        passed++;
    }
    assert_true(passed > 1000);
}

TEST(a_header_that_claims_too_much_is_refused_by_itself)
{
    static const char *const headers[] = {
        "<dd ff ff ff ff>", "<df ff ff ff ff>", "<df 80 00 00 00>", "<db ff ff ff ff>", "<c6 ff ff ff ff>",
        "<c9 ff ff ff ff>", "<dc 0f fe>",       "<de 07 ff>",       "<da 0f fe>",       "<dc 08 00 dc 08 00>",
    };
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        assert_int_equal(scan(sample_bytes(headers[i]), REQUEST_LIMITS), SCAN_TOO_LARGE);
    assert_int_equal(scan(sample_bytes("<dc 0f fd>"), REQUEST_LIMITS), SCAN_INCOMPLETE);
    assert_int_equal(scan(sample_bytes("<de 07 fe>"), REQUEST_LIMITS), SCAN_INCOMPLETE);
    assert_int_equal(scan(sample_bytes("<da 0f fd>"), REQUEST_LIMITS), SCAN_INCOMPLETE);
}

TEST(an_empty_container_counts_as_a_level)
{
    assert_int_equal(scan(sample_bytes("[[[[[[[{}]]]]]]]"), REQUEST_LIMITS), SCAN_COMPLETE);
    assert_int_equal(scan(sample_bytes("[[[[[[[[{}]]]]]]]]"), REQUEST_LIMITS), SCAN_TOO_DEEP);
    assert_int_equal(scan(sample_bytes("[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]"), roomy), SCAN_COMPLETE);
    assert_int_equal(scan(sample_bytes("[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]"), roomy), SCAN_TOO_DEEP);
}

TEST(only_an_array_that_starts_with_a_type_is_a_message)
{
    static const char *const wrong[] = {"8",     "'GET'", "{}",    "<c1>",   "[8, <c1>]",    "[]",  "[-1]",
                                        "[8.5]", "['8']", "[[8]]", "[null]", "[2147483648]", "<db>"};
    struct unpacker *unpacker = unpacker_new();
    struct message message;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        struct bytes input = sample_bytes(wrong[i]);
        assert_int_equal(message_take(unpacker, &(struct scanner){0}, &input, roomy, &message), SCAN_MALFORMED);
    }
    struct bytes input = sample_bytes("[2147483647, 'more'] [0]");
    assert_int_equal(message_take(unpacker, &(struct scanner){0}, &input, roomy, &message), SCAN_COMPLETE);
    assert_int_equal(message.type, INT32_MAX);
    assert_packed(message.bytes, "[2147483647, 'more']");
    assert_packed(input, "[0]");
    unpacker_free(unpacker);
}

/* Each read comes in a block that is freed afterwards, so the sanitizer sees any byte that was borrowed too long. */
static void read_in_pieces(struct bytes stream, struct rng *rng, int message_count)
{
    struct unpacker *unpacker = unpacker_new();
    struct inbox inbox = {0};
    struct message message;
    struct bytes expected = stream;
    int taken = 0;
    while (taken < message_count) {
        size_t size = (size_t)int_min(rng_below(rng, 200), (int)stream.size);
        char *block = memcpy(memory_alloc(size + 1), stream.data, size);
        stream = bytes_after(stream, size);
        inbox_add(&inbox, (struct bytes){block, size});
        /* A reader may stop early, as a server does when a connection's turn is over. */
        while (rng_percent(rng, 80) && inbox_next(&inbox, unpacker, roomy, &message) == SCAN_COMPLETE) {
            assert_int_equal(message.type, taken++);
            assert_memory_equal(message.bytes.data, expected.data, message.bytes.size);
            expected = bytes_after(expected, message.bytes.size);
        }
        inbox_keep(&inbox);
        free(block);
    }
    assert_int_equal(expected.size, 0);
    assert_in_range(inbox.kept.capacity, 0, 64);
    inbox_free(&inbox);
    unpacker_free(unpacker);
}

TEST(an_inbox_gives_the_same_messages_however_they_arrive)
{
    enum { MESSAGES = 200 };
    struct rng rng = rng_stream(4, "stream", 0);
    struct buffer *stream = sample_buffer();
    for (int type = 0; type < MESSAGES; type++) {
        put_array(stream, 2);
        put_int(stream, type);
        add_random_value(stream, &rng, 3);
    }
    for (int round = 0; round < 50; round++)
        read_in_pieces(buffer_bytes(stream), &rng, MESSAGES);
}
