/* What the game tells a player, and the log that keeps the latest of it. */
#pragma once

#include "common/screen/glyph.h"

struct game;
struct hero;

enum tone {
    TONE_PLAIN = STYLE_TEXT,
    TONE_QUIET = COLOUR_DARK_GREY,
    TONE_GOOD = COLOUR_BRIGHT_GREEN,
    TONE_WARNING = COLOUR_YELLOW,
    TONE_BAD = COLOUR_BRIGHT_RED,
    TONE_MAGIC = COLOUR_BRIGHT_CYAN,
    TONE_HEADING = COLOUR_WHITE,
};

enum { MESSAGE_LOG_SIZE = 50, MESSAGE_SIZE = 200 };

struct log_entry {
    char *text;
    uint32_t step;
    uint16_t times; /* How often it was said in that step. */
    uint8_t style;
    bool is_repeated; /* It was said again before any time had passed, so the history leaves this one out. */
};

struct message_log {
    int count;
    int timeless;                                /* So many of the latest have been said since the hero last acted. */
    struct log_entry messages[MESSAGE_LOG_SIZE]; /* Oldest first. */
};

/* Some words, passed by value so that one can be an argument of tell(). */
struct phrase {
    char text[MESSAGE_SIZE];
};

struct phrase phrase_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
void phrase_add(struct phrase *phrase, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* With "a" or "an" before it. */
struct phrase phrase_indefinite(const char *noun);
struct phrase phrase_plural(const char *noun);
/* Whether it is that name, in any case, or that with an s after it or after its first word. */
bool phrase_names(const char *text, const char *name);
struct phrase phrase_capitalised(struct phrase phrase);
/* The same, unless it starts with a friend's name, which stays as its owner writes it. */
struct phrase phrase_as_sentence(const struct game *game, struct phrase phrase);

/* Adds a message for this hero alone, as a sentence. `say` is for what others can witness. */
void tell(const struct game *game, struct hero *hero, enum tone tone, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* The same, but only counted if this key has said it before, so that a long fight stays a few lines. */
void tell_tallied(const struct game *game, struct hero *hero, enum tone tone, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* A line of the story that the ending tells. */
struct timeline_event {
    int turn, depth;
    char text[56];
};

enum { TIMELINE_MOST_EVENTS = 24 };

struct timeline {
    struct timeline_event *events;
    int count;
};

void timeline_note(const struct game *game, struct hero *hero, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* As it is shown, with its count. */
struct phrase messages_text(const struct log_entry *message);
