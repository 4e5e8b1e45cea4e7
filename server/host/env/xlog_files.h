/* The xlogfile and the livelog: files that other programs follow as they grow, so each line is added whole or not yet.
 */
#pragma once

#include "host/env/config/settings.h"

/* Zeroed is off. */
struct xlog_file {
    bool is_open;
    int descriptor;
    struct buffer waiting; /* Whole lines. */
    bool is_failing;
};

struct xlog_files {
    struct xlog_file xlogfile, livelog;
};

/* Opens the files that the settings name, in place of any that are open. If either fails, nothing changes. */
bool xlog_files_open(struct xlog_files *xlog_files, const struct settings *settings, struct problem *problem);
/* Tries again what a full disk has kept waiting. */
void xlog_files_retry(struct xlog_files *xlog_files);
void xlog_files_close(struct xlog_files *xlog_files);

/* The line waits for xlog_file_flush. */
void xlog_file_add(struct xlog_file *file, struct bytes line);
void xlog_file_flush(struct xlog_file *file);
