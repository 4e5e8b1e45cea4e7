/* The code that lets a friend into a party, such as K7QM-2XHD-9RTW. It is a secret. */
#pragma once

#include "common/buffer.h"

#define PARTY_CODE_EXAMPLE "K7QM-2XHD-9RTW"
#define PARTY_CODE_RULE "A party's code is 12 letters and digits, with no 0, 1, I, L, O or U."
enum { PARTY_CODE_SIZE = sizeof PARTY_CODE_EXAMPLE };

/* One of 30^12, with no two letters that are easily taken for each other. */
void party_code_make(char out[PARTY_CODE_SIZE]);
/* Reads one in any letter case and with anything but letters and digits between its parts, or a link that ends in one.
 */
bool party_code_read(struct bytes text, char out[PARTY_CODE_SIZE]);
/* Whether the text gives that code away, however it is written there. */
bool party_code_is_in(struct bytes text, const char *code);
