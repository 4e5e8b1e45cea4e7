/* docs/protocol.md, the checker's cases and the vectors say the same. */
#include "protocol/check/cases/cases.h"
#include "tests/protocol/samples.h"
#include "tests/protocol/vectors.h"

#define CLIENT_RULE "client-"

static char *read_document(void)
{
    return test_read_file(YENDOR_SOURCE_DIR "/docs/protocol.md");
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool has_case(const char *name)
{
    int count = 0;
    for (size_t i = 0; case_at(i); i++)
        count += strcmp(case_at(i)->name, name) == 0;
    return count == 1;
}

static bool has_vector(const json_t *vectors, const char *name)
{
    for (size_t i = 0; i < json_array_size(vectors); i++)
        if (strcmp(vectors_text(json_array_get(vectors, i), "name"), name) == 0)
            return true;
    return false;
}

TEST(every_must_is_a_named_rule_with_a_case_or_a_vector)
{
    const json_t *vectors = vectors_load();
    char *rest = read_document();
    for (const char *line; (line = strsep(&rest, "\n"));) {
        char name[CASE_NAME_WIDTH + 1];
        if (!strcasestr(line, "must"))
            continue;
        if (sscanf(line, "| `%22[a-z0-9-]` |", name) != 1)
            FAIL("a rule with no name: %s", line);
        if (!(starts_with(name, CLIENT_RULE) ? has_vector(vectors, name) : has_case(name)))
            FAIL("nothing checks the rule %s", name);
    }
}

static void assert_one_rule(const char *document, const char *name)
{
    const char *row = test_format("\n| `%s` | must", name), *found = strstr(document, row);
    if (!found || strstr(found + 1, row))
        FAIL("the document does not have exactly one rule called %s", name);
}

TEST(every_case_and_every_vector_for_clients_is_a_rule)
{
    const char *document = read_document();
    for (size_t i = 0; case_at(i); i++)
        assert_one_rule(document, case_at(i)->name);
    const json_t *vectors = vectors_load();
    for (size_t i = 0; i < json_array_size(vectors); i++)
        if (starts_with(vectors_text(json_array_get(vectors, i), "name"), CLIENT_RULE))
            assert_one_rule(document, vectors_text(json_array_get(vectors, i), "name"));
}

static void assert_case_for_each(const char *prefix, const char *const *codes, int count)
{
    for (int code = 1; code < count; code++) {
        char *name = test_format("%s-%s", prefix, codes[code]);
        for (char *underscore; (underscore = strchr(name, '_'));)
            *underscore = '-';
        if (!has_case(name))
            FAIL("there is no case called %s", name);
    }
}

TEST(every_code_has_a_case_and_every_request_a_row)
{
    assert_case_for_each("error", error_code_names, ERROR_CODE_COUNT);
    assert_case_for_each("bye", bye_code_names, BYE_CODE_COUNT);
    const char *document = read_document();
    for (int type = REQUEST_HELLO; type < REQUEST_LIMIT; type++)
        if (!strstr(document, test_format("\n| %d [%s]", type, request_name(type))))
            assert_contains(document, test_format("\n| %d %s |", type, request_name(type)));
}

static const json_t *find_step(const json_t *vectors, const char *from, const char *message)
{
    const json_t *wanted = vectors_parse(message);
    for (size_t i = 0; i < json_array_size(vectors); i++) {
        const json_t *steps = json_object_get(json_array_get(vectors, i), "steps");
        for (size_t j = 0; j < json_array_size(steps); j++) {
            const json_t *step = json_array_get(steps, j);
            if (strcmp(vectors_text(step, "from"), from) == 0 && !json_object_get(step, "refused") &&
                json_equal(json_object_get(step, "message"), wanted))
                return step;
        }
    }
    FAIL("no vector has this from the %s: %s", from, message);
}

TEST(every_example_is_a_step_of_a_vector)
{
    const json_t *vectors = vectors_load(), *step = NULL;
    char *rest = read_document();
    int examples = 0;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (step && starts_with(line, "  "))
            assert_string_equal(line + 2, vectors_text(step, "bytes"));
        bool is_sent = starts_with(line, "→ "), is_example = is_sent || starts_with(line, "← ");
        step = is_example ? find_step(vectors, is_sent ? "client" : "server", strchr(line, ' ')) : NULL;
        examples += is_example;
    }
    assert_true(examples > 20);
}
