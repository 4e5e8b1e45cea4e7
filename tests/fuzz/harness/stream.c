#include "tests/fuzz/harness/stream.h"

#include "common/text.h"
#include "protocol/check/notation.h"

void stream_sow(seed_taker *take, const char *const *texts)
{
    for (; *texts; texts++) {
        struct buffer seed = {0};
        notation_put(&seed, *texts);
        take(buffer_bytes(&seed));
        buffer_free(&seed);
    }
}

#define KEYFRAME                                                                                                       \
    "[34, 7, 2, 1, [0, 0, 3, '╔══╗', 1, 1, 7, '·@'], {size: [30, 9], view: {kind: play, game: 1, name: ada}}]"
#define PANEL                                                                                                          \
    "{title: Pack, lines: [[['a) ', 15], ['a ration of 米 and cafe\\u0301 au lait', 7]], [], [['  b) a mace', 263]]]}"

void stream_sow_replies(seed_taker *take)
{
    static const char *const seeds[] = {
        "[32, 1, {version: 1, server: yendord, auth: none}] [32, 8] [32, 11, {bytes: <c4 02 1b 00>, next: 2}]"
        "[33, 3, state, 'Log in first.'] [35, shutdown, 'Games are saved.']",

        KEYFRAME "[34, 8, 3, 1, [2, 1, 7, '·@'], {status: [[Level, '1', 7], [Hp, '12(12)', 10], ['', Hungry, 11]],"
                 " messages: [['You hit the bat.', 7], ['It flutters off to 東京, never to be seen again.', 9]],"
                 " trail: [4, 1, 11, ')', 5, 1, 11, ')']}]"
                 "[34, 9, 29, 8, [], {prompt: 'Eat what?', panel: " PANEL "}]"
                 "[34, 10, 0, 0, [], {prompt: null, panel: null, end: {outcome: died, cause: bat, score: 9, seed: 1}}]",

        KEYFRAME "[34, 8, 2, 1, [], {vitals: {hp: 3, max_hp: 12, food: 9, gold: 1, conditions: [weak, held]},"
                 " nearby: {monsters: [[3, 1, H, 9, '鬼', hostile, 40, 4]], places: [[1, 1, '≡', 7, stairs, stairs]]},"
                 " pack: [{letter: a, glyph: ')', style: 6, name: 'a 刀', use: weapon, cursed: true, plus: -1}],"
                 " choices: [[x, 0, Explore, 0], [tab, 1, Fight, 0]]}]"
                 "[34, 9, 3, 1, [], {prompt: Look, panel: {title: Card, lines: [[[a, 7]]], at_end: true},"
                 " choices: [[click, 0, Look, 0], [a, 0, Apply, 1]]}] [36, {choices: [[q, 0, Leave, 0]]}]",

        "[34, 3, 50, 15, [], {size: [90, 26], view: {kind: lobby}, messages: [[Old, 7, 1], [New, 7, 3]]}]"
        "[36, {notice: '2 watching', prompt: 'Say: ', ask: login}] [36, {panel: " PANEL "}]" KEYFRAME
        "[36, {chat: [[bob, 'Mind the 🐉, it bites.']]}] [36, {chat: [['', 'bob has left.']]}] [36]"
        "[36, {notice: null, prompt: null, panel: null}]",
        NULL,
    };
    stream_sow(take, seeds);
}

static struct unpacker *ready(struct unpacker **unpacker)
{
    if (!*unpacker)
        *unpacker = unpacker_new();
    return *unpacker;
}

bool stream_take_value(struct bytes *input, const msgpack_object **out)
{
    static struct unpacker *unpacker;
    struct scan_limits limits = {REPLY_MAX_BYTES, SCANNER_MAX_DEPTH};
    return unpacker_take(ready(&unpacker), &(struct scanner){0}, input, limits, out) == SCAN_COMPLETE;
}

bool stream_take_message(struct bytes *input, struct message *out)
{
    static struct unpacker *unpacker;
    return message_take(ready(&unpacker), &(struct scanner){0}, input, REPLY_LIMITS, out) == SCAN_COMPLETE;
}

void expect_plain_value(const msgpack_object *value)
{
    if (value->type == MSGPACK_OBJECT_STR && !text_is_plain((struct bytes){value->via.str.ptr, value->via.str.size}))
        FAIL("this is not plain: %.*s", (int)value->via.str.size, value->via.str.ptr);
    for (size_t i = 0; i < value_count(value); i++)
        expect_plain_value(value_at(value, i));
    for (size_t i = 0; value_is_map(value) && i < value->via.map.size; i++) {
        expect_plain_value(&value->via.map.ptr[i].key);
        expect_plain_value(&value->via.map.ptr[i].val);
    }
}

struct message expect_plain_message(struct bytes encoded)
{
    static struct unpacker *unpacker;
    /* What is made plain can grow threefold, so the size has no bound here. */
    struct scan_limits limits = {encoded.size, MESSAGE_MAX_DEPTH};
    struct message message;
    REQUIRE(message_take(ready(&unpacker), &(struct scanner){0}, &encoded, limits, &message) == SCAN_COMPLETE);
    REQUIRE(encoded.size == 0);
    expect_plain_value(message.array);
    return message;
}
