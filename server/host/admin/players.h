/* The commands about accounts and their saves. */
#pragma once

#include "host/admin/commands.h"

command_runner run_create, run_password, run_delete, run_aside, run_bring_back;
