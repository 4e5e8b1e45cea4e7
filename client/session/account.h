/* Logging in, registering and changing a password. A password goes only from the keyboard or a file to the server. */
#pragma once

#include "client/client.h"

/* Logs in as far as the options call for: by a token if there is one, and by asking only if the action needs a name or
 * one was given. Otherwise the user stays a guest. */
bool account_enter(struct client *client);
/* The same, but only on a server that shows nothing to guests. */
bool account_enter_if_needed(struct client *client);
/* On a new link, becomes who the client was on the last. It asks nothing. */
bool account_return(struct client *client);
/* Does what an overlay asks for. */
bool account_answer(struct client *client, enum ask ask);

/* These two start from a greeted server. */
bool account_change_password(struct client *client);
bool account_log_out(struct client *client);
