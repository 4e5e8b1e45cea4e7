/* Finds out whether the user's terminal speaks UTF-8, and has the C library agree. */
#pragma once

#include "common/screen/layout.h"

enum charset_wish { WISH_NOTHING, WISH_ASCII, WISH_UTF8 };

/* Call it once, before any text is measured or drawn. */
enum charset charset_start(enum charset_wish wish);
