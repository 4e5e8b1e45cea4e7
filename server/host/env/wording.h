/* A few words as a value, so that a function can return them and a caller put them straight into a format. */
#pragma once

struct wording {
    char text[256];
};

struct wording wording_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
