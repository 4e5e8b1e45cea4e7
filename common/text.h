/* Text from outside, and text that has to fit. Plain text is valid UTF-8 with no control character. */
#pragma once

#include <stdint.h>

#include "common/buffer.h"

/* A player's name, with its NUL. */
enum { NAME_SIZE = 21 };
#define NAME_RULE "A name is 1 to 20 letters (A-Z), digits, '_' or '-', and starts with a letter."
bool text_is_name(struct bytes text);

bool text_is_plain(struct bytes text);
/* Adds `text` with U+FFFD for whatever is not plain. */
void text_add_plain(struct buffer *out, struct bytes text);
/* Adds `text` as a JSON string, quotes included, with U+FFFD for what is not UTF-8. */
void text_add_json(struct buffer *out, struct bytes text);

/* These end `out` with a NUL, and cut what does not fit between two characters. */
void text_copy(char *out, size_t size, struct bytes text);
void text_format(char *out, size_t size, const char *format, ...) __attribute__((format(printf, 3, 4)));
void text_vformat(char *out, size_t size, const char *format, va_list arguments) __attribute__((format(printf, 3, 0)));

/* Decimal digits alone, up to `most`. */
bool text_to_number(const char *text, uint64_t most, uint64_t *out);

/* How many letters to add, drop or change to make one word the other, whatever their case: for "did you mean". */
int text_distance(const char *a, const char *b);

/* Why something failed, as a sentence for people. */
struct problem {
    char text[512];
};

/* Returns false, so that a function can fail in one statement. */
bool problem_set(struct problem *problem, const char *format, ...) __attribute__((format(printf, 2, 3)));

bool text_to_name(struct bytes text, char out[NAME_SIZE], struct problem *problem);
