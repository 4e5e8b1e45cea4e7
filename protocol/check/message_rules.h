/* The rules that every message from a server must keep, beyond what a forgiving client needs in order to go on. */
#pragma once

#include "common/text.h"
#include "protocol/message.h"

/* The problem says what was expected, and names the rule. */
bool message_rules_check(const struct message *message, struct problem *expected);
