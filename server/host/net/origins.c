#include "host/net/origins.h"

#include <netinet/in.h>
#include <stdlib.h>

#include "common/memory.h"

#define PREFIX_MARK "/64"
enum { PREFIX_BYTES = 8 };

bool origin_name(const char *address, char out[IP_TEXT_SIZE])
{
    const char *slash = strchr(address, '/');
    bool is_marked = slash && strcmp(slash, PREFIX_MARK) == 0 && strchr(address, ':');
    char text[IP_TEXT_SIZE];
    text_copy(text, sizeof text, is_marked ? (struct bytes){address, (size_t)(slash - address)} : bytes_of(address));
    struct sockaddr_storage ip;
    if (!ip_parse(text, &ip)) {
        text_copy(out, IP_TEXT_SIZE, bytes_of(address));
        return false;
    }
    struct in6_addr *six = &((struct sockaddr_in6 *)&ip)->sin6_addr;
    bool is_prefix = ip.ss_family == AF_INET6 && !IN6_IS_ADDR_V4MAPPED(six);
    if (is_prefix)
        memset(six->s6_addr + PREFIX_BYTES, 0, sizeof *six - PREFIX_BYTES);
    ip_format((struct sockaddr *)&ip, text);
    text_format(out, IP_TEXT_SIZE, "%s%s", text, is_prefix ? PREFIX_MARK : "");
    return true;
}

struct origin *origins_enter(struct name_map *origins, const char *name)
{
    struct origin *origin = name_map_find(origins, name);
    if (!origin) {
        origin = memory_alloc(sizeof *origin);
        text_copy(origin->name, sizeof origin->name, bytes_of(name));
        name_map_add(origins, origin);
    }
    origin->connections++;
    return origin;
}

void origins_leave(struct name_map *origins, struct origin *origin)
{
    if (--origin->connections == 0) {
        name_map_remove(origins, origin);
        free(origin);
    }
}
