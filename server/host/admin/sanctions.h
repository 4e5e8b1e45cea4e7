/* The commands that kick, ban and mute. */
#pragma once

#include "host/admin/commands.h"

command_runner run_kick, run_ban, run_unban, run_bans, run_mute, run_unmute, run_mutes;
