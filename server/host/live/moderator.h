/* A moderator's commands. They are lines of chat that start with a slash, so every client has them. */
#pragma once

#include "host/peer/send.h"

/* Returns whether the line was taken as a command, and answered, rather than being something to say. */
bool moderator_takes_line(struct peer *speaker, struct bytes line);
