/* The server's end of `yendord admin`: a socket in the data folder that only its owner, and root, can open. */
#pragma once

#include "host/admin/backup.h"
#include "host/live/room.h"
#include "host/net/service.h"

/* Zeroed is closed. */
struct admin {
    /* Set these three before opening it. */
    struct env *env;
    struct peers *peers;
    struct live_rooms *rooms;

    bool is_open;
    int folder;
    struct service service;
    struct backup backup;
    bool wants_reload;                              /* Cleared when one starts. */
    struct caller *reload_caller, *deletion_caller; /* Other orders wait until these have their answers. */
    char deleted_name[NAME_SIZE];
};

/* A failure is only logged, since games can go on without it. */
void admin_open(struct admin *admin);
/* For the commit: carries out the orders that have come. */
void admin_serve_orders(struct admin *admin);
void admin_close(struct admin *admin);

static inline struct admin *admin_of(const struct caller *caller)
{
    return CONTAINER_OF(caller->service, struct admin, service);
}

void admin_answer(struct caller *caller, bool succeeded, const char *text);
/* `text` is the names of keys that need a restart, or else the problem. */
void admin_answer_reload(struct admin *admin, bool succeeded, const char *text, const char *notes);
/* After each store_prune: answers the order to delete an account, once nothing is left of it. */
void admin_follow_deletion(struct admin *admin, bool has_pruned);
