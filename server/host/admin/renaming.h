/* The command that renames an account, with all that knows it by name in memory. Nobody is disconnected. */
#pragma once

#include "host/admin/commands.h"

command_runner run_rename;
