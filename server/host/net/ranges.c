#include "host/net/ranges.h"

#include <arpa/inet.h>
#include <inttypes.h>

#include "common/net/address.h"

enum { IPV4_BITS = 32, ORIGIN_BITS = 64, IPV6_BITS = 128, MAPPED_BITS = IPV6_BITS - IPV4_BITS, TEXT_SIZE = 128 };

static int bits_of(struct range range)
{
    return range.is_ipv6 ? ORIGIN_BITS : IPV4_BITS;
}

static uint64_t low_bits(int count)
{
    return count >= ORIGIN_BITS ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static void widen(struct range *range, int prefix)
{
    uint64_t free_bits = prefix < bits_of(*range) ? low_bits(bits_of(*range) - prefix) : 0;
    range->first &= ~free_bits;
    range->last |= free_bits;
}

/* It may have brackets and a port, as in another program's log. */
static bool read_address(const char *text, struct range *out)
{
    struct sockaddr_storage ip;
    struct address address;
    if (!ip_parse(text, &ip) &&
        !(address_parse(text, &address, &(struct problem){0}) && !address.is_unix && ip_parse(address.host, &ip)))
        return false;
    const struct in6_addr *six = &((struct sockaddr_in6 *)&ip)->sin6_addr;
    const uint8_t *bytes = ip.ss_family == AF_INET     ? (uint8_t *)&((struct sockaddr_in *)&ip)->sin_addr
                           : IN6_IS_ADDR_V4MAPPED(six) ? six->s6_addr + MAPPED_BITS / 8
                                                       : six->s6_addr;
    *out = (struct range){.is_ipv6 = bytes == six->s6_addr};
    for (int i = 0; i < bits_of(*out) / 8; i++)
        out->first = out->last = out->first << 8 | bytes[i];
    return true;
}

/* As "10.1" or "2001:db8": the first parts of an address. Returns how many bits they are, or 0. */
static int read_start(const char *text, struct range *out)
{
    static const char zeros[] = ".0.0.0";
    bool is_ipv6 = strchr(text, ':');
    int parts = 1;
    for (const char *each = text; *each; each++)
        parts += *each == (is_ipv6 ? ':' : '.');
    if (parts > 4)
        return 0;
    char whole[TEXT_SIZE];
    text_format(whole, sizeof whole, "%s%s", text, is_ipv6 ? "::" : zeros + 2 * (size_t)(parts - 1));
    return read_address(whole, out) ? parts * (is_ipv6 ? 16 : 8) : 0;
}

static bool read_prefix(const char *start, const char *length, struct range *out)
{
    uint64_t prefix;
    struct range mask;
    if (!read_address(start, out) && !read_start(start, out))
        return false;
    if (!out->is_ipv6 && read_address(length, &mask) && !mask.is_ipv6) {
        int ones = __builtin_popcountll(mask.first);
        widen(out, ones);
        return mask.first == (low_bits(IPV4_BITS) & ~low_bits(IPV4_BITS - ones));
    }
    uint64_t skipped = !out->is_ipv6 && strchr(start, ':') ? MAPPED_BITS : 0;
    if (!text_to_number(length, strchr(start, ':') ? IPV6_BITS : IPV4_BITS, &prefix) || prefix < skipped)
        return false;
    widen(out, (int)(prefix - skipped));
    return true;
}

static bool read_span(const char *start, const char *end, struct range *out)
{
    struct range last;
    uint64_t last_part;
    if (!read_address(start, out))
        return false;
    if (!out->is_ipv6 && text_to_number(end, UINT8_MAX, &last_part))
        out->last = (out->first & ~low_bits(8)) | last_part;
    else if (read_address(end, &last) && last.is_ipv6 == out->is_ipv6)
        out->last = last.first;
    else
        return false;
    return out->first <= out->last;
}

static bool read_wildcard(char *text, struct range *out)
{
    size_t size = strlen(text);
    while (size > 0 && strchr(".:*", text[size - 1]))
        text[--size] = '\0';
    int prefix = read_start(text, out);
    if (prefix)
        widen(out, prefix);
    return prefix > 0;
}

static bool read_range(char *text, struct range *out)
{
    char *mark = strpbrk(text, "/-*");
    if (!mark)
        return read_address(text, out);
    if (*mark == '*')
        return mark > text && strchr(".:", mark[-1]) && !mark[strspn(mark, ".:*")] && read_wildcard(text, out);
    bool is_prefix = *mark == '/';
    *mark = '\0';
    return is_prefix ? read_prefix(text, mark + 1, out) : read_span(text, mark + 1, out);
}

bool range_parse(const char *text, struct range *out, struct problem *problem)
{
    char packed[TEXT_SIZE] = "";
    size_t size = 0;
    for (const char *each = text; *each && size < sizeof packed - 1; each++)
        if (*each != ' ')
            packed[size++] = *each;
    return read_range(packed, out) ||
           problem_set(problem, "\"%s\" is neither a name nor an IP address, nor a range such as " RANGE_EXAMPLES,
                       text);
}

static void format_address(struct range range, uint64_t number, char out[IP_TEXT_SIZE])
{
    uint8_t bytes[IPV6_BITS / 8] = {0};
    for (int i = bits_of(range) / 8; i-- > 0; number >>= 8)
        bytes[i] = (uint8_t)number;
    inet_ntop(range.is_ipv6 ? AF_INET6 : AF_INET, bytes, out, IP_TEXT_SIZE);
}

void range_name(struct range range, char out[SANCTION_TARGET_SIZE])
{
    char first[IP_TEXT_SIZE], last[IP_TEXT_SIZE];
    format_address(range, range.first, first);
    format_address(range, range.last, last);
    int free_bits = __builtin_popcountll(range.first ^ range.last);
    if (range.last - range.first != low_bits(free_bits) || (range.first & low_bits(free_bits)))
        text_format(out, SANCTION_TARGET_SIZE, "%s-%s", first, last);
    else if (free_bits > 0 || range.is_ipv6)
        text_format(out, SANCTION_TARGET_SIZE, "%s/%d", first, bits_of(range) - free_bits);
    else
        text_format(out, SANCTION_TARGET_SIZE, "%s", first);
}

struct sanction_bounds range_bounds(struct range range)
{
    struct sanction_bounds bounds;
    text_format(bounds.first, sizeof bounds.first, "%c%016" PRIx64, range.is_ipv6 ? '6' : '4', range.first);
    text_format(bounds.last, sizeof bounds.last, "%c%016" PRIx64, range.is_ipv6 ? '6' : '4', range.last);
    return bounds;
}

bool range_holds(struct range range, const char *origin)
{
    struct range one = {0};
    return range_parse(origin, &one, &(struct problem){0}) && one.is_ipv6 == range.is_ipv6 &&
           one.first >= range.first && one.first <= range.last;
}
