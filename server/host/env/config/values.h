/* The kinds of value that a setting can have: how each is read and how it is written. */
#pragma once

#include "host/env/config/settings.h"

struct key;

struct value_kind {
    size_t size;
    bool (*read)(void *value, const struct key *key, const char *text, struct problem *problem);
    /* Adds a whole line for the value, or one for each of a list's. */
    void (*print)(const void *value, const struct key *key, struct buffer *out);
};

extern const struct value_kind flag_kind, number_kind, choice_kind, path_kind, prose_kind, addresses_kind;
/* Words with spaces between. */
extern const struct value_kind hosts_kind, proxies_kind, names_kind;

/* Finds the text among the choices, in any letter case. The problem is a sentence about `subject`. */
bool choice_read(const char *const *choices, const char *subject, const char *text, int *out, struct problem *problem);

/* A backslash and an n, or a line feed, breaks a line. */
struct bytes prose_take_line(const char **text);

/* Returns false after the last. */
bool words_take(const char **words, char word[SETTING_TEXT_SIZE]);
/* In any letter case. */
bool words_include(const char *words, const char *word);

/* How to finish the sentence "KEY = TEXT ..." if this address may not mean what it seems to; else NULL. */
const char *address_doubt(const char *text);

struct key {
    const char *name;
    const struct value_kind *kind;
    size_t offset; /* In struct settings. */
    const char *fallback;
    const char *const *choices;
    int least;       /* But for 0. */
    int most;        /* 0 for no bound. */
    bool is_in_data; /* A file that a relative path puts in the data folder, and an empty one turns off. */
    bool needs_restart;
};
