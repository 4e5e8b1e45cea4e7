#include "host/admin/socket.h"

#include <sys/un.h>

struct address admin_socket_address(const char *data, int folder)
{
    struct address address = {.is_unix = true};
    if (strlen(data) + sizeof "/" ADMIN_SOCKET_NAME <= sizeof((struct sockaddr_un){0}).sun_path)
        text_format(address.host, sizeof address.host, "%s/" ADMIN_SOCKET_NAME, data);
    else
        text_format(address.host, sizeof address.host, "/proc/self/fd/%d/" ADMIN_SOCKET_NAME, folder);
    return address;
}
