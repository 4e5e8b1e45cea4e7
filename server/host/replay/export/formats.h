/* The files that hold a terminal's output and its times: asciicast v2 and ttyrec. Times are Unix milliseconds. */
#pragma once

#include "store/record.h"

struct film {
    const struct game_record *record;
    struct buffer *out;
    int64_t time;
};

struct film_format {
    void (*begin)(const struct film *film, int columns, int rows);
    void (*output)(const struct film *film, struct bytes output);
    /* These two may be NULL. */
    void (*resize)(const struct film *film, int columns, int rows);
    void (*reach_level)(const struct film *film, int depth);
};

extern const struct film_format asciicast_format, ttyrec_format;
