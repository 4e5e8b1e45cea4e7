/* Runs programs for a test. Whatever still runs when the test ends is killed. */
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include "common/buffer.h"

#define YENDORD (YENDOR_BINARY_DIR "/yendord")
#define YENDOR (YENDOR_BINARY_DIR "/yendor")

/* A list of strings that ends with NULL. */
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Only a test that would otherwise hang ever waits this long. */
enum { PATIENCE_MILLISECONDS = 60 * 1000 };

struct process {
    pid_t pid; /* 0 once it has been waited for. */
    int output_pipe;
    const char *errors_path;
    struct buffer output; /* What has been read of its standard output. */
    size_t output_taken;
};

/* Its standard input is empty. As for env(1), arguments before the program may be NAME=VALUE. */
struct process *process_start(const char *const *arguments);
/* The next line of its output, without the line end; NULL after the last. */
const char *process_read_line(struct process *process);
/* All that it has written to standard error so far. */
const char *process_errors(const struct process *process);
/* Reads its output to the end. Returns its exit status, or 128 plus the signal that ended it. */
int process_wait(struct process *process);

struct run_result {
    int status;
    const char *output, *errors;
};
struct run_result process_run(const char *const *arguments);

/* Fails the test if nothing comes to read. */
void await_readable(int descriptor, const char *what);

/* Writes past that size fail. Process 0 is this one. */
void process_limit_file_size(pid_t process, rlim_t bytes);
