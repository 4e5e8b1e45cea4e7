/* What a run of the client can be for. Each starts from a client that has yet to connect. */
#pragma once

#include "client/client.h"

/* Shows a view on the terminal and passes keys on, until the user leaves. */
bool command_interactive(struct client *client);
/* --keys */
bool command_script(struct client *client);
/* --list, --scores, --tables and --tournaments */
bool command_list(struct client *client);
bool command_scores(struct client *client);
bool command_tables(struct client *client);
bool command_tournaments(struct client *client);
/* --export */
bool command_export(struct client *client);
/* --web */
bool command_web(struct client *client);
