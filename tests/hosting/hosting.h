/* What a host and its visitors do in these tests. */
#pragma once

#include <sys/resource.h>

#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

/* Settings for a server with passwords and a gateway, through which a test can come from any address. */
#define PUBLIC "auth=password", "gateway=127.0.0.1:0"
/* Call it once after each start. */
const char *gateway_of(struct server *server);
/* Connects, and has said hello. */
struct peer *visitor(const char *gateway, const char *address);
/* Says hello and must be refused with that code and closed. `address` may be NULL. Returns the error's text. */
const char *turned_away(struct peer *peer, const char *address, enum error_code code);

const struct request *registering(const char *name, const char *password);
const struct request *logging_in(const char *name, const char *password);
#define NEW_GAME(...) REQUEST(PLAY, .play = {.is_new = true, __VA_ARGS__})

/* A server with only `--config`, `--data` and these further arguments. The file is `server->data`.conf. */
struct server *server_configured(const char *text, const char *const *arguments);
/* Rewrites that file, sends SIGHUP, and returns the log's line about it. */
const char *server_reconfigure(struct server *server, const char *text);

/* Bounds its address space to what it has and so much more. Returns the limit that it had. */
struct rlimit server_limit_memory(const struct server *server, int spare_mebibytes);

/* These run `yendord admin`, which must succeed or fail, and return what it printed. */
const char *admin(const struct server *server, const char *const *words);
const char *admin_fails(const struct server *server, const char *const *words);

int count_of(const char *text, const char *part);
