/* The commands that take a score out of its tables, and put it back. */
#pragma once

#include "host/admin/commands.h"

command_runner run_strike, run_restore, run_struck;
