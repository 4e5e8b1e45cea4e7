/* Opens a view on a greeted server, and waits for its first picture. */
#pragma once

#include "client/client.h"

/* The one that the options ask for. */
bool view_open_first(struct client *client);
/* One that was open on an earlier link. */
bool view_open_again(struct client *client, const struct view *view);
bool view_open_lobby(struct client *client);
