#include "common/net/address.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <strings.h>
#include <sys/un.h>

static bool parse_unix(const char *path, struct address *out, struct problem *problem)
{
    /* libuv would cut a longer path without a word. */
    size_t longest = sizeof((struct sockaddr_un){0}).sun_path - 1;
    if (!*path)
        return problem_set(problem, "\"unix:\" needs the path of a socket after it");
    if (strlen(path) > longest)
        return problem_set(problem, "the socket path %s is longer than %zu bytes", path, longest);
    *out = (struct address){.is_unix = true};
    text_copy(out->host, sizeof out->host, bytes_of(path));
    return true;
}

bool address_parse(const char *text, struct address *out, struct problem *problem)
{
    if (!text_is_plain(bytes_of(text)))
        return problem_set(problem, "an address must be UTF-8 with no control characters");
    if (strncmp(text, UNIX_PREFIX, strlen(UNIX_PREFIX)) == 0)
        return parse_unix(text + strlen(UNIX_PREFIX), out, problem);

    bool bracketed = *text == '[';
    struct bytes host = {text + bracketed, strcspn(text + bracketed, bracketed ? "]" : ":")};
    const char *rest = host.data + host.size;
    bool closed = !bracketed || *rest++ == ']';
    bool has_two_colons = !bracketed && *rest && strchr(rest + 1, ':');
    if (has_two_colons && strspn(text, "0123456789abcdefABCDEF:.") == strcspn(text, "%") &&
        !memchr(host.data, '.', host.size))
        return problem_set(problem, "an IPv6 address goes in brackets, as [::1]:%d, unlike \"%s\"", DEFAULT_PORT, text);
    if (!closed || has_two_colons || host.size == 0 || host.size >= sizeof out->host || (*rest && *rest != ':') ||
        strchr(text, '/') || strcspn(host.data, "[]") < host.size)
        return problem_set(problem, "\"%s\" is not HOST[:PORT], [IPv6][:PORT] or unix:PATH", text);
    /* The resolver would take 7426 for the host 0.0.29.2. */
    if (text_to_number(text, UINT16_MAX, &(uint64_t){0}))
        return problem_set(problem, "a port needs a host, as in localhost:%s", text);

    uint64_t port = DEFAULT_PORT;
    if (*rest && !text_to_number(rest + 1, UINT16_MAX, &port))
        return problem_set(problem, "the port in \"%s\" must be a number up to 65535", text);
    *out = (struct address){.port = (int)port};
    text_copy(out->host, sizeof out->host, host);
    return true;
}

bool address_take_name(const char **text, char name[NAME_SIZE], struct problem *problem)
{
    struct bytes front = {*text, strcspn(*text, "@:")};
    if (front.data[front.size] != '@')
        return true;
    *text += front.size + 1;
    return text_to_name(front, name, problem);
}

void address_format(const struct address *address, char out[ADDRESS_TEXT_SIZE])
{
    if (address->is_unix)
        text_format(out, ADDRESS_TEXT_SIZE, UNIX_PREFIX "%s", address->host);
    else
        text_format(out, ADDRESS_TEXT_SIZE, strchr(address->host, ':') ? "[%s]:%d" : "%s:%d", address->host,
                    address->port);
}

bool address_is_local(const struct address *address)
{
    struct sockaddr_storage ip;
    return address->is_unix || strcasecmp(address->host, "localhost") == 0 ||
           (ip_parse(address->host, &ip) && ip_is_loopback((struct sockaddr *)&ip));
}

/* The four bytes of an IPv4 address, or NULL. */
static const uint8_t *ipv4_bytes(const struct sockaddr *ip)
{
    if (ip->sa_family == AF_INET)
        return (const uint8_t *)&((const struct sockaddr_in *)ip)->sin_addr;
    const struct in6_addr *six = &((const struct sockaddr_in6 *)ip)->sin6_addr;
    return IN6_IS_ADDR_V4MAPPED(six) ? six->s6_addr + 12 : NULL;
}

bool ip_is_loopback(const struct sockaddr *ip)
{
    const uint8_t *four = ipv4_bytes(ip);
    return four ? four[0] == 127 : IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)ip)->sin6_addr);
}

void ip_format(const struct sockaddr *ip, char out[IP_TEXT_SIZE])
{
    const uint8_t *four = ipv4_bytes(ip);
    if (four)
        inet_ntop(AF_INET, four, out, IP_TEXT_SIZE);
    else
        inet_ntop(AF_INET6, &((const struct sockaddr_in6 *)ip)->sin6_addr, out, IP_TEXT_SIZE);
}

bool ip_parse(const char *text, struct sockaddr_storage *out)
{
    *out = (struct sockaddr_storage){.ss_family = strchr(text, ':') ? AF_INET6 : AF_INET};
    if (out->ss_family == AF_INET)
        return inet_pton(AF_INET, text, &((struct sockaddr_in *)out)->sin_addr) == 1;
    return inet_pton(AF_INET6, text, &((struct sockaddr_in6 *)out)->sin6_addr) == 1;
}
