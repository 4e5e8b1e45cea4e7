/* The commands that hand out invitations. A code is shown to the host, and never logged. */
#pragma once

#include "host/admin/commands.h"

command_runner run_invite, run_invitations, run_uninvite;
