/* The code that lets a friend into a party, or a newcomer into a club, such as K7QM-2XHD-9RTW. It is a secret. */
#pragma once

#include "common/buffer.h"

#define JOIN_CODE_EXAMPLE "K7QM-2XHD-9RTW"
#define JOIN_CODE_RULE "A code is 12 letters and digits, with no 0, 1, I, L, O or U."
enum { JOIN_CODE_SIZE = sizeof JOIN_CODE_EXAMPLE };

/* One of 30^12, with no two letters that are easily taken for each other. */
void join_code_make(char out[JOIN_CODE_SIZE]);
/* Reads one in any letter case and with anything but letters and digits between its parts, or a link that has one as
 * its fragment or at the end of its path. */
bool join_code_read(struct bytes text, char out[JOIN_CODE_SIZE]);
/* Whether the text gives that code away, however it is written there. */
bool join_code_is_in(struct bytes text, const char *code);
