/* The files that hold a terminal's output and its times: asciicast v2 and ttyrec. Times are Unix milliseconds. */
#pragma once

#include "store/record.h"

struct export_file {
    const struct game_record *record;
    struct buffer *out;
    int64_t time;
};

struct export_format {
    void (*begin)(const struct export_file *file, int columns, int rows);
    void (*output)(const struct export_file *file, struct bytes output);
    /* These two may be NULL. */
    void (*resize)(const struct export_file *file, int columns, int rows);
    void (*reach_level)(const struct export_file *file, int depth);
};

extern const struct export_format asciicast_format, ttyrec_format;
