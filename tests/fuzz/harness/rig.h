/* A real host in this process, with a scratch folder and Unix sockets in it. Its loop runs only when it is told to. */
#pragma once

#include "host/app/host.h"
#include "tests/fuzz/harness/target.h"

enum door { DOOR_GAMES, DOOR_GATEWAY, DOOR_WEB, DOOR_ADMIN };
/* A line of `config` that opens the web door, which would slow the start of every other target. */
#define WITH_WEB "# web\n"
/* Likewise, for a certificate. */
#define WITH_TLS "# tls\n"

/* One at a time. `config` holds more lines of a configuration file. A new one has an empty store. */
struct host *rig_new(const char *config);
/* Stops it as SIGTERM would, and starts another on the same store. Its clients must have closed their sockets. */
struct host *rig_restart(struct host *host);
/* As for SIGHUP, with other lines of configuration, and with the dungeon "mine" unless `plan` is NULL. */
void rig_reload(struct host *host, const char *config, const char *plan);
void rig_free(struct host *host);

/* Runs the loop until the host has nothing to do but wait. */
void rig_settle(struct host *host);

/* Returns a socket that never blocks. */
int rig_connect(enum door door);
/* Returns how many bytes the socket took. */
size_t rig_send(int socket, struct bytes bytes);
/* Adds all that has come. False once the host has closed its end. */
bool rig_receive(int socket, struct buffer *out);
