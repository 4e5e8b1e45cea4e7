/* The commands about who is on the server. */
#pragma once

#include "host/admin/commands.h"

command_runner run_who, run_broadcast;
