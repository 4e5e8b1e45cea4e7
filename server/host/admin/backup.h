/* The server's half of a backup. A sandboxed server can write only in its data folder, so it makes the copy there, off
 * the loop, and `yendord admin` takes it away with the rights of whoever ran that. */
#pragma once

#include <limits.h>

#include "host/net/service.h"

struct admin;

#define BACKUP_DRAFT_NAME "backup-in-progress"

struct backup {
    uv_work_t work;
    bool is_running;
    struct caller *caller; /* The draft is this one's until it hangs up. */
    char path[PATH_MAX];
    bool succeeded;
    struct problem problem;
};

/* Answers the caller when the draft is whole. */
bool backup_start(struct admin *admin, struct caller *caller, struct problem *problem);
void backup_forget_caller(struct caller *caller);
/* Also those that a crash has left. Not while a backup runs. */
void backup_remove_drafts(struct admin *admin);
