/* Who may come in: room on the server, room for each address, and bans. */
#pragma once

#include "host/net/connection.h"

/* Raises the process's limit on descriptors as far as it may, and shares them out. */
void admission_fit_descriptors(struct net *net, int listeners, bool has_web);

enum verdict {
    LET_IN,
    TURNED_AWAY, /* It is told why once it has spoken, so that a TLS client can read that too. */
    SHUT_OUT,    /* Even that would cost too much. */
};

/* For a connection just accepted. Unless it is let in, its refusal is set. */
enum verdict admission_judge(struct connection *connection);
/* On a gateway the address is judged later, when hello has said whose it is. */
bool admission_judge_visitor(struct connection *connection, struct refusal *refusal);
void admission_forget(struct connection *connection);

bool admission_allows_name(struct env *env, const char *name, struct refusal *refusal);
bool admission_allows_origin(struct env *env, const char *origin, struct refusal *refusal);
