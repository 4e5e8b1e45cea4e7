/* What a run of the client can be for. Each starts from a client that has yet to connect. */
#pragma once

#include "client/client.h"

/* Shows a view on the terminal and passes keys on, until the user leaves. */
bool job_interact(struct client *client);
/* --keys */
bool job_run_script(struct client *client);
/* --list and --scores */
bool job_print_games(struct client *client);
bool job_print_scores(struct client *client);
/* --export */
bool job_export(struct client *client);
