/* What `yendord admin` and the server agree on. Both are the same program, so none of it is public.
 *
 * A request is [command, target, text, duration, uses, after] in msgpack. The answer is [succeeded, text, next]. While
 * `next` is not empty, the same request with that as its `after` gets more. */
#pragma once

#include "common/net/address.h"
#include "protocol/scanner.h"

enum { ORDER_PLACE_SIZE = 64 };

#define ADMIN_SOCKET_NAME "admin.sock"
#define ADMIN_REQUEST_LIMITS ((struct scan_limits){8192, 2})
#define ADMIN_ANSWER_LIMITS ((struct scan_limits){256 << 20, 2})

/* The socket's address in the data folder, which `folder` has open. A path too long for a socket goes by way of that
 * descriptor, so keep it open for as long as the address is used. */
struct address admin_socket_address(const char *data, int folder);
