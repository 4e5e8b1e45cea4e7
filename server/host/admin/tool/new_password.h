/* A password for the host to give an account. It is hashed here, so it is in no argument, message or log. */
#pragma once

#include "common/text.h"

/* Asks twice at a terminal, or else reads one line of standard input. Adds the hash to `hash`. */
bool new_password_ask(struct buffer *hash, struct problem *problem);
