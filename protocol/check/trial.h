/* One run of one case: what was said, and how it ended.
 *
 * A case is a straight list of steps, any of which may end it. So, as in other test runners, a verdict jumps back to
 * trial_run, and whatever a case needs released belongs to its trial. */
#pragma once

#include <setjmp.h>

#include "protocol/check/options.h"

enum result { RESULT_PASSED, RESULT_FAILED, RESULT_SKIPPED, RESULT_COUNT };

enum { TRANSCRIPT_LINES = 12, TRANSCRIPT_LINE_SIZE = 640 };

struct trial {
    struct options *options;
    struct player *player; /* Lasts from one case to the next. */

    /* All text here is plain. */
    enum result result;
    struct problem reason;                                   /* What was expected, or why it was skipped. */
    char transcript[TRANSCRIPT_LINES][TRANSCRIPT_LINE_SIZE]; /* The last lines, oldest first. */
    int line_count, lines_dropped;
    bool met_silence; /* The server could not be reached, or did not answer in time. */
    bool was_unlucky; /* It was skipped for what may not happen a second time. */
    int64_t milliseconds;

    int connection_count;
    struct belonging *belongings;
    jmp_buf verdict;
};

typedef void trial_steps(struct trial *trial);

/* Set the first two members, and zero the rest. */
void trial_run(struct trial *trial, trial_steps *steps);

/* The text of a failure says what was expected, as "a keyframe". */
_Noreturn void trial_end(struct trial *trial, enum result result, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define trial_fail(trial, ...) trial_end(trial, RESULT_FAILED, __VA_ARGS__)
#define trial_skip(trial, ...) trial_end(trial, RESULT_SKIPPED, __VA_ARGS__)
#define EXPECT(trial, condition, ...) ((condition) ? (void)0 : trial_fail(trial, __VA_ARGS__))

/* Adds a line to the transcript, for a connection by its number. A long one loses its middle. */
void trial_note(struct trial *trial, int connection, const char *event, const char *text);

/* Zeroed memory that lasts as long as the case. `release`, which may be NULL, is first called to empty it. */
void *trial_alloc(struct trial *trial, size_t size, void (*release)(void *)) __attribute__((returns_nonnull));
struct buffer *trial_buffer(struct trial *trial);
/* When to give up on what is awaited now. */
int64_t trial_deadline(const struct trial *trial);
