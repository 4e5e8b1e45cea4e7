/* Opens a view on a greeted server, and waits for its first picture. */
#pragma once

#include "client/client.h"

/* The one that the options ask for. */
bool view_open_first(struct client *client);
/* The one that was open when the last link ended. */
bool view_open_again(struct client *client);
bool view_open_lobby(struct client *client);
