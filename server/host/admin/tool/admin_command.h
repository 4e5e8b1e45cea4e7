/* `yendord admin`: sends one order to a running server, and prints its answer. */
#pragma once

#include "common/text.h"

/* `argv[0]` is "admin". Returns the status to exit with, and sets the problem unless that is 0. */
int admin_command(int argc, char **argv, struct problem *problem);
