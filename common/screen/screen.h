/* Everything that a viewer sees: a game, the lobby, a replay.
 *
 * A Screen is its own diff. Each setter compares, and marks what really changed; a frame is the marked parts, and
 * screen_settle clears the marks once it is sent. So a key costs what it changes, and a game needs one Screen. */
#pragma once

#include "common/screen/display_map.h"
#include "common/screen/facts.h"
#include "common/screen/panel.h"
#include "common/text.h"

enum view_kind { VIEW_NONE, VIEW_PLAY, VIEW_WATCH, VIEW_REPLAY, VIEW_LOBBY, VIEW_PLAN, VIEW_KIND_COUNT };

/* What a connection is looking at. It comes with a keyframe, and is all that differs between viewers of one Screen. */
struct view {
    enum view_kind kind;
    int64_t game; /* 0 for none. */
    char name[NAME_SIZE];
};

enum { STATUS_MAX_FIELDS = 24, SCREEN_MESSAGES = 20 };

struct status_field {
    char label[12]; /* Empty for a condition. */
    char value[26];
    uint16_t style;
};

struct status {
    int count;
    struct status_field fields[STATUS_MAX_FIELDS];
};

struct screen_message {
    char *text;
    uint32_t step;
    int style;
};

enum outcome { OUTCOME_NONE, OUTCOME_DIED, OUTCOME_QUIT, OUTCOME_WON, OUTCOME_COUNT };

struct ending {
    enum outcome outcome; /* OUTCOME_NONE while the game goes on. */
    char cause[80];       /* As "killed by a bat". */
    int64_t score;
    bool has_seed;
    uint64_t seed;
};

struct trail_mark {
    struct point at;
    struct glyph glyph;
};

enum screen_part {
    SCREEN_RESET = 1, /* Only a keyframe can tell of this. */
    SCREEN_STATUS = 2,
    SCREEN_PROMPT = 4,
    SCREEN_PANEL = 8,
    SCREEN_ENDING = 16,
    SCREEN_LIST = 32, /* Shifted left by an enum fact_list. */
};

/* Zeroed is blank and ready. Read any field; set `step` and `focus` directly, and the rest through functions. */
struct screen {
    uint32_t step;
    struct point focus;
    struct display_map map;
    char *prompt;        /* NULL when closed. */
    struct panel *panel; /* Likewise. */

    /* Since the last screen_settle. */
    unsigned changed_parts;
    unsigned changed_vitals; /* A bit for each of vitals_members. */
    int new_messages;
    struct trail_mark *trail; /* Travels with one frame, and is no part of what the Screen shows. */
    size_t trail_length;

    /* Oldest first: the last SCREEN_MESSAGES, or all of the newest step's if those are more. */
    struct screen_message *messages;
    int message_count;
    struct status status;
    struct ending ending;
    struct facts facts;
};

/* Blanks all of it, and gives the map this size. */
void screen_reset(struct screen *screen, int width, int height);
void screen_free(struct screen *screen);

void screen_set_status(struct screen *screen, const struct status *status);
void screen_add_message(struct screen *screen, uint32_t step, int style, const char *text);
void screen_set_prompt(struct screen *screen, const char *prompt);
/* The Screen takes the panel over. */
void screen_set_panel(struct screen *screen, struct panel *panel);
void screen_set_ending(struct screen *screen, const struct ending *ending);
void screen_set_vitals(struct screen *screen, const struct vitals *vitals);
/* At most FACT_MOST_ROWS, of the struct that the list holds. */
void screen_set_facts(struct screen *screen, enum fact_list which, const void *rows, int count);
void screen_add_trail(struct screen *screen, struct point at, struct glyph glyph);

/* Makes `screen` show what `wanted` does, marking the difference between the two. */
void screen_become(struct screen *screen, const struct screen *wanted);
bool screen_is_marked(const struct screen *screen);
void screen_settle(struct screen *screen);
/* Compares what they show. */
bool screen_equal(const struct screen *a, const struct screen *b);

/* A field past the last that fits is left out. */
void status_add(struct status *status, const char *label, int style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* NULL if no field has that label. */
const char *status_value(const struct status *status, const char *label);

/* The words on the wire; "" for the NONE values. */
extern const char *const view_kind_names[VIEW_KIND_COUNT];
extern const char *const outcome_names[OUTCOME_COUNT];
