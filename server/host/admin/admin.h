/* The server's end of `yendord admin`: a socket in the data folder that only its owner, and root, can open. */
#pragma once

#include "host/admin/backup.h"
#include "host/net/service.h"

/* Zeroed is closed. */
struct admin {
    bool is_open;
    int folder;
    struct service service;
    struct backup backup;
};

/* A failure is only logged, since games can go on without it. */
void admin_open(struct host *host);
void admin_close(struct admin *admin);

void admin_answer(struct caller *caller, bool succeeded, const char *text);
