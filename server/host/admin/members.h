/* The commands that list accounts, look one up, and make it a moderator. */
#pragma once

#include "host/admin/commands.h"

command_runner run_accounts, run_account, run_promote, run_demote;
