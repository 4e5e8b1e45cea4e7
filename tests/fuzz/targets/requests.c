/* An inbox gives the same requests however the bytes arrive, and each that decodes survives a round trip. */
#include "protocol/request.h"
#include "tests/fuzz/harness/stream.h"

static struct unpacker *unpacker;

/* Adds the request's own encoding, or why it is refused. */
static bool add_meaning(struct buffer *out, const struct message *message)
{
    struct request request;
    struct problem problem;
    if (request_decode(message, &request, &problem)) {
        request_encode(out, &request);
        return true;
    }
    REQUIRE(*problem.text && text_is_plain(bytes_of(problem.text)));
    buffer_printf(out, "%s", problem.text);
    return false;
}

static bool read_in_pieces(struct bytes input, size_t piece_size, struct buffer *meanings)
{
    struct inbox inbox = {0};
    bool are_right = true;
    enum scan_status status = SCAN_INCOMPLETE;
    while (input.size > 0 && status == SCAN_INCOMPLETE) {
        struct buffer piece = {0};
        buffer_add(&piece, input.data, piece_size < input.size ? piece_size : input.size);
        input = bytes_after(input, piece.size);
        inbox_add(&inbox, buffer_bytes(&piece));
        for (struct message message;
             (status = inbox_next(&inbox, unpacker, REQUEST_LIMITS, &message)) == SCAN_COMPLETE;)
            are_right &= add_meaning(meanings, &message);
        inbox_keep(&inbox);
        buffer_free(&piece);
    }
    are_right &= status == SCAN_INCOMPLETE && inbox.unread.size == 0;
    inbox_free(&inbox);
    return are_right;
}

static void expect_meanings(struct bytes input, size_t piece_size, bool are_right, struct bytes expected)
{
    struct buffer meanings = {0};
    REQUIRE(read_in_pieces(input, piece_size, &meanings) == are_right);
    REQUIRE(bytes_equal(buffer_bytes(&meanings), expected));
    buffer_free(&meanings);
}

bool target_try(struct bytes input)
{
    if (!unpacker)
        unpacker = unpacker_new();
    struct buffer meanings = {0};
    bool are_right = read_in_pieces(input, SIZE_MAX, &meanings);
    expect_meanings(input, 1 + input.size % 16, are_right, buffer_bytes(&meanings));
    if (are_right)
        expect_meanings(buffer_bytes(&meanings), SIZE_MAX, true, buffer_bytes(&meanings));
    buffer_free(&meanings);
    return are_right;
}

void target_sow(seed_taker *take)
{
    static const char *const seeds[] = {
        "[1, 1, {client: yendor, peer: '192.0.2.1'}] [2, ada, {password: 'é', token: t, register: true}]",
        "[3, {new: true, seed: 18446744073709551615, dungeon: suites, wizard: true, daily: false, game: 1}] [4, ada]",
        "[5, h, 2, {seen: 3.0}] [5, pageup, 7] [5, '≡', 0] [6] [8, null, later]",
        "[5, click, 0, {seen: 3, at: [12, 5]}] [5, inspect, 0, {at: [1023, 0]}]",
        "[7, scores, {limit: 5, offset: 1, dungeon: classic, name: ada, daily: true}] [9, 1]",
        "[10, {password: a, new_password: b, revoke: true}] [11, 1, cast, {offset: 9}] [12, suites, {seed: 1}]",
        NULL,
    };
    stream_sow(take, seeds);
}
