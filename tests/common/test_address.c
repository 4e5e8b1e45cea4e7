#include "common/memory.h"
#include "common/net/address.h"
#include "tests/support/test.h"

TEST(an_address_is_read_or_its_fault_is_named)
{
    static const struct {
        const char *text, *outcome;
    } cases[] = {
        {"example.org", "example.org:7426"}, {"3com.example:23", "3com.example:23"},
        {"127.0.0.1:0", "127.0.0.1:0"},      {"[::1]", "[::1]:7426"},
        {"unix:/run/a:b", "unix:/run/a:b"},  {"7426", "a port needs a host"},
        {":7426", "is not HOST[:PORT]"},     {"tcp://example.org", "is not HOST[:PORT]"},
        {"[[1]:7426", "is not HOST[:PORT]"}, {"a]", "is not HOST[:PORT]"},
        {"::1", "goes in brackets"},         {"example.org:65536", "a number up to 65535"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct address address;
        struct problem outcome;
        if (address_parse(cases[i].text, &address, &outcome))
            address_format(&address, outcome.text);
        assert_contains(outcome.text, cases[i].outcome);
    }
}
