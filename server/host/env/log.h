/* The server's log, on standard error: one line for each event, which starts with the event's name.
 *
 * It never waits for a reader. Lines that are not taken are kept up to a bound, and then only counted. Any thread may
 * log. */
#pragma once

/* Whatever is not plain text is replaced, so a visitor's words can neither start a line nor move a cursor. */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Tries again with the lines that are kept. Call it each second. */
void log_retry(void);
/* The same before the process ends, when a slow reader is given a moment. */
void log_finish(void);

struct quoted {
    char text[800];
};
/* A value that may hold spaces or quotes, as a JSON string, so that it cannot pass for further fields. */
struct quoted log_quoted(const char *text);
