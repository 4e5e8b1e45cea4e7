/* Cuts a plan file into lines, and a line into words and numbers, whatever its case and spacing.
 *
 * Each `take` moves on only if it finds what it looks for. Each `expect` also reports what it found instead. */
#pragma once

#include "common/text.h"

enum { LEXER_LINE_SIZE = 256 };

struct lexer {
    const char *file;
    struct problem *problem;
    struct buffer *warnings;
    struct bytes unread;
    struct bytes comment;    /* The line's, from its '#'. */
    bool comment_is_set_off; /* By more than one space, so that it is surely no part of a text before it. */
    int line;
    char as_written[LEXER_LINE_SIZE]; /* The line, as plain text with single spaces and no comment. */
    char folded[LEXER_LINE_SIZE];     /* The same in lower case. */
    int at;
};

/* A list of these ends with a NULL text. Later words with the same value are other spellings, which no message lists.
 * A space in one may be written as a hyphen, and the other way round. */
struct word {
    const char *text;
    int value;
};

bool lexer_start(struct lexer *lexer, const char *file, struct bytes text, struct buffer *warnings,
                 struct problem *problem);
/* Reads the next line, which may be empty. False if it is not text. */
bool lexer_next_line(struct lexer *lexer);

/* Reads the next line as a row of a drawing: in ASCII, with its spaces, and with no comment. */
bool lexer_next_row(struct lexer *lexer, struct buffer *row);

/* These set the problem to "FILE:LINE: ..." and return false. */
bool lexer_fail_at(struct lexer *lexer, int line, const char *format, ...) __attribute__((format(printf, 3, 4)));
#define lexer_fail(lexer, ...) lexer_fail_at(lexer, (lexer)->line, __VA_ARGS__)
bool lexer_fail_expecting(struct lexer *lexer, const char *expected);
/* Notes something that may not be what was meant, and reading goes on. */
void lexer_warn_at(struct lexer *lexer, int line, const char *format, ...) __attribute__((format(printf, 3, 4)));

bool lexer_at_end(const struct lexer *lexer);
bool lexer_at_number(const struct lexer *lexer);
bool lexer_take_character(struct lexer *lexer, char character);
bool lexer_take_phrase(struct lexer *lexer, const char *phrase);
/* A letter with a digit after it, as its place in the alphabet from 0. */
bool lexer_take_column(struct lexer *lexer, int *column);

/* `what` is as "a shape". */
bool lexer_expect_word(struct lexer *lexer, const char *what, const struct word *words, int *value);
bool lexer_expect_number(struct lexer *lexer, const char *what, int least, int most, int *number);
/* One number, or two as "2-4" or "2 to 4". */
bool lexer_expect_range(struct lexer *lexer, const char *what, int least, int most, int *low, int *high);
/* One word of the designer's own, in lower case. */
bool lexer_expect_name(struct lexer *lexer, const char *what, char *out, size_t size);
/* The words up to a comma, as they were written. */
bool lexer_expect_title(struct lexer *lexer, const char *what, char *out, size_t size);
/* The same in lower case. */
bool lexer_expect_list_item(struct lexer *lexer, const char *what, char *out, size_t size);
/* The rest of the line, as it was written, where "\#" is a '#' that starts no comment. */
bool lexer_expect_text(struct lexer *lexer, const char *what, char *out, size_t size);

const char *word_for(const struct word *words, int value);
