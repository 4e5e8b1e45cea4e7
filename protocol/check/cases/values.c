/* The values in a request: their encodings, the unknown ones, and the wrong ones. */
#include "common/memory.h"
#include "protocol/check/cases/cases.h"

CASE_GROUP(value_cases);

static void expect_no_rows(struct probe *probe, const msgpack_object *fields)
{
    const msgpack_object *rows = value_field(fields, "rows");
    EXPECT(probe->trial, value_is_array(rows) && value_count(rows) == 0, "an empty array as \"rows\"");
}

/* Each answer here would be another if a value were misread. */
static void try_encodings(struct trial *trial, enum encoding_family family)
{
    struct probe *stranger = probe_connect(trial), *known = player_visiting(trial);
    for (const struct encoding *each = encodings; each < encodings + ENCODING_COUNT; each++) {
        if (each->family != family)
            continue;
        stranger->encoding = known->encoding = each;
        probe_refused(stranger, ERROR_VERSION, "[1, 99]");
        probe_refused(known, ERROR_NOT_FOUND, "[4, '%s']", trial->player->stranger);
        probe_refused(known, ERROR_STATE, "[5, 'up', 7, {seen: 100}]");
        probe_refused(known, ERROR_INVALID, "[7, 'games', {limit: 'all'}]");
        expect_no_rows(known, probe_ask(known, "[7, 'scores', {limit: 0}]"));
    }
    probe_ask(stranger, "[1, 1, {client: 'yendor-check'}]");
}

CASE("encoding-integers", "a number may come in any integer format")
{
    try_encodings(trial, ENCODING_INTEGERS);
}

CASE("encoding-floats", "a whole number may come as a float")
{
    try_encodings(trial, ENCODING_FLOATS);
}

CASE("encoding-text", "text may come in any str format")
{
    try_encodings(trial, ENCODING_TEXT);
}

CASE("encoding-containers", "arrays and maps may come in any of their formats")
{
    try_encodings(trial, ENCODING_CONTAINERS);
}

CASE("optional-fields", "the last map and its fields may be left out, or nil")
{
    struct probe *probe = probe_connect(trial);
    probe_ask(probe, "[1, 1, {client: null}]");
    probe_ask(probe, "[7, 'games']");
    probe_ask(probe, "[7, 'games', {}]");
    probe_ask(probe, "[7, 'games', null]");
    expect_no_rows(probe, probe_ask(probe, "[7, 'scores', {offset: null, limit: 0}]"));
}

CASE("unknown-fields", "fields with unknown names are ignored")
{
    struct probe *probe = probe_connect(trial);
    probe_ask(probe, "[1, 1, {later: {deep: [1, -2.5, null, <c4 01 ff>, <d4 01 00>]}}]");
    probe_ask(probe, "[8, {later: true}]");
    expect_no_rows(probe, probe_ask(probe, "[7, 'scores', {limi: 'a', limits: 'b', Limit: 'c', limit: 0}]"));
}

CASE("unknown-elements", "elements after the last map are ignored")
{
    struct probe *probe = probe_connect(trial);
    probe_ask(probe, "[1, 1, {}, 'later', [{}]]");
    probe_ask(probe, "[8, {}, 1]");
    expect_no_rows(probe, probe_ask(probe, "[7, 'scores', {limit: 0}, {limit: 'later'}]"));
}

static void expect_all_invalid(struct trial *trial, const char *const *requests, size_t count)
{
    struct probe *probe = player_visiting(trial);
    for (size_t i = 0; i < count; i++)
        probe_refused(probe, ERROR_INVALID, "%s", requests[i]);
    probe_sync(probe);
}

CASE("unknown-request", "a request of an unknown type is refused")
{
    static const char *const requests[] = {"[31]", "[32, 1]", "[264, 'later', {}]", "[2147483647]"};
    expect_all_invalid(trial, requests, COUNT_OF(requests));
}

CASE("error-invalid", "a field that is missing or of the wrong type is refused")
{
    static const char *const requests[] = {
        "[2]", "[2, 7]", "[4]", "[4, null]", "[7]", "[7, ['games']]", "[7, 'games', 10]", "[7, 'games', {offset: '1'}]",
    };
    expect_all_invalid(trial, requests, COUNT_OF(requests));
    probe_refused(probe_connect(trial), ERROR_INVALID, "[1]");
}

CASE("form-first", "a request's form is judged before the connection's state")
{
    struct probe *probe = probe_connect(trial);
    probe_refused(probe, ERROR_INVALID, "[7, 7]");
    probe_refused(probe, ERROR_INVALID, "[3, {new: 1}]");
    probe_refused(probe, ERROR_INVALID, "[5, 's']");
    probe_refused(probe, ERROR_INVALID, "[9, 'last']");
    probe_refused(probe, ERROR_INVALID, "[10, {revoke: 'yes'}]");
    probe_refused(probe, ERROR_INVALID, "[11, 1]");
}

CASE("number-range", "a number that is negative, fractional or too large is refused")
{
    static const char *const requests[] = {
        "[7, 'games', {limit: -1}]",   "[7, 'games', {limit: 1.5}]",           "[7, 'games', {limit: -1.0}]",
        "[7, 'games', {limit: 1e30}]", "[7, 'games', {limit: <ca 7fc00000>}]", "[7, 'games', {limit: true}]",
    };
    expect_all_invalid(trial, requests, COUNT_OF(requests));
}

CASE("text-utf8", "text that is not UTF-8 is refused")
{
    /* A stray byte, one cut short, one too long, a surrogate, one past U+10FFFF, and binary. */
    static const char *const wrong[] = {"'\xff'",         "'\xe2\x82'",         "'\xc0\xaf'",
                                        "'\xed\xa0\x80'", "'\xf4\x90\x80\x80'", "<c4 01 61>"};
    struct probe *probe = probe_connect(trial);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        probe_refused(probe, ERROR_INVALID, "[1, 1, {client: %s}]", wrong[i]);
    probe_ask(probe, "[1, 1, {client: 'é 日本 𝄞'}]");
}

CASE("name-form", "names are held to their form and length")
{
    static const char *const wrong[] = {"", "9lives", "_x", "-x", "a b", "a.b", "é", "a\\u0000"};
    const char *longest = trial->player->stranger;
    struct probe *probe = player_visiting(trial);
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        probe_refused(probe, ERROR_INVALID, "[4, '%s']", wrong[i]);
        probe_refused(probe, ERROR_INVALID, "[2, '%s']", wrong[i]);
    }
    probe_refused(probe, ERROR_NOT_FOUND, "[4, '%s']", longest);
    probe_refused(probe, ERROR_INVALID, "[4, '%sx']", longest);
    probe_refused(probe, ERROR_INVALID, "[2, '%sx']", longest);
}
