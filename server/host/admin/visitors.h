/* The commands about who is on the server, and who may not be. */
#pragma once

#include "host/admin/commands.h"

command_runner run_who, run_broadcast, run_kick, run_ban, run_unban, run_bans;
