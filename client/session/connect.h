/* From nothing to a greeted server: starts the private one if need be, settles trust, and says hello. */
#pragma once

#include "client/client.h"

/* Drops any link that there was. */
bool connect_to_server(struct client *client);
