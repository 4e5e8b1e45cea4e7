/* The server's log, on standard error: one line for each event, which starts with the event's name. */
#pragma once

/* Whatever is not plain text is replaced, so a visitor's words can neither start a line nor move a cursor. */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

struct quoted {
    char text[800];
};
/* A value that may hold spaces or quotes, as a JSON string, so that it cannot pass for further fields. */
struct quoted log_quoted(const char *text);
