/* Reads the language of plan files, which docs/plans.md describes. Each read_ function starts after its keyword.
 *
 * A save keeps its dungeon as text, so a later release may add statements but must go on reading these. */
#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/language/lexer.h"
#include "dungeon/plan.h"

/* Fills a zeroed book, which the caller frees whether or not the text had a mistake. `file` is plain text. */
bool plan_book_read(struct plan_book *book, const char *file, struct bytes text, const struct vocabulary *vocabulary,
                    struct problem *problem);
void plan_book_free(struct plan_book *book);

/* What is known of the plan that is being read, beyond what the plan itself keeps. */
struct plan_draft {
    bool has_size, is_classic;
    struct size grid;
    struct rect region;
    int room_count, batch_count;
    int stairs_line, start_line, start_suite;
    bool start_is_drawn;
    int thing_count, overfull_line; /* The line that took them past what a level holds, or 0. */
    int group[PLAN_MAX_SUITES + 1]; /* Suites that links join have the same number here. */
};

struct suite_draft {
    int number;               /* 0 between suites. */
    struct rect outer_region; /* Comes back at the finish. */
    struct rect extent;       /* Around the regions of its rooms. */
    int room_count;
    int flooring_line;
    int whim;                      /* That its next step depends on. */
    int batch, batch_rooms;        /* Its latest line of rooms that have floor, and how many those are at most. */
    struct population_group *boss; /* Its latest, or NULL. */
};

enum { MOST_PATTERNS = 64 };

/* Lines that are read wherever they are used. */
struct pattern {
    char name[SUITE_NAME_SIZE];
    int line;
    struct bytes text;
    bool is_used;
};

/* Where a statement may stand. Those from IN_STEPS on make no sense in a classic plan. */
enum scope { ANYWHERE, BEFORE_PLANS, IN_PLAN, IN_STEPS, IN_SUITE, BETWEEN_SUITES };

enum setting { SETTING_LENGTH, SETTING_DIFFICULTY, SETTING_LIGHT, SETTING_WANDERERS, SETTING_ARRIVAL, SETTING_COUNT };

struct reader;

struct statement {
    const char *keyword, *other_spelling;
    enum scope scope;
    bool (*read)(struct reader *reader);
    enum population_type population; /* For read_population. */
};

struct reader {
    const struct statement *statement; /* The one being read. */
    struct lexer lexer;
    const struct vocabulary *vocabulary;
    struct plan_book *book;
    struct plan *plan;          /* NULL before the first. */
    struct plan *plan_for_rest; /* The one that names no depths. */
    struct plan defaults;       /* What was said before the first plan. */
    struct pattern patterns[MOST_PATTERNS];
    int pattern_count;
    size_t bytes_read_again;
    bool is_in_pattern;
    bool is_for_each_room;            /* The statement follows "with". */
    int setting_lines[SETTING_COUNT]; /* Where this plan, or the file before its plans, has each; or 0. */
    struct plan_draft draft;
    struct suite_draft suite;
};

/* Adds a step for the line being read, in the current region and suite. The pointer lasts until the next. */
struct step *reader_add_step(struct reader *reader, enum step_kind kind, const char *name_format, ...)
    __attribute__((format(printf, 3, 4), returns_nonnull));
/* Reads the rest of the line as a statement. */
bool reader_read_statement(struct reader *reader);
/* Zeroed, and freed with the book. */
void *reader_allocate(struct reader *reader, size_t size);
/* Adds a whim within the suite's current one. It has a die of its own unless it names one. 0 after a failure. */
int reader_add_whim(struct reader *reader, struct whim whim);
bool reader_expect_size(struct reader *reader, struct size least, struct size most, struct size *size);

static inline struct suite_plan *reader_suite(const struct reader *reader, int number)
{
    return &reader->plan->suites[number - 1];
}

/* layout.c */
bool read_grid(struct reader *reader);
bool read_region(struct reader *reader);
bool read_room(struct reader *reader);

/* drawn.c. The drawing starts on the next line. */
bool reader_read_drawing(struct reader *reader, struct drawing *drawing);

/* contents.c */
bool read_flooring(struct reader *reader);
bool read_population(struct reader *reader);
bool read_with(struct reader *reader);
/* What follows a group's keyword and number. */
bool reader_expect_details(struct reader *reader, struct population_group *group);
/* Notes what a group that is in the plan means for its keys, its falls and its Amulet. */
bool reader_note_group(struct reader *reader, struct population_group *group);
/* Adds the group at its most, in each of so many rooms, to the plan's things. */
void reader_count_things(struct reader *reader, const struct population_group *group, int rooms);

/* things.c */
bool reader_expect_kind(struct reader *reader, enum population_type type, char name[POPULATION_NAME_SIZE]);
/* Adds a list to the `count` things so far. POPULATION_REWARD is for items that may not be keys. */
bool reader_expect_things(struct reader *reader, enum population_type type, struct thing *things, int *count, int most);
/* Of an item that is there whenever the line being read is built. */
void reader_note_key(struct reader *reader, const struct thing *thing);

/* bosses.c */
bool read_strengths(struct reader *reader);
bool read_loot(struct reader *reader);

/* settings.c */
bool read_length(struct reader *reader);
bool read_climb(struct reader *reader);
bool read_kit(struct reader *reader);
bool read_difficulty(struct reader *reader);
bool read_light(struct reader *reader);
bool read_wanderers(struct reader *reader);
bool read_arrival(struct reader *reader);
bool read_depths(struct reader *reader);
bool read_climbing(struct reader *reader);

/* patterns.c */
bool read_pattern(struct reader *reader);
bool read_use(struct reader *reader);

/* routes.c */
bool read_suite(struct reader *reader);
bool read_finish(struct reader *reader);
bool read_link(struct reader *reader);
bool read_stairs(struct reader *reader);
bool read_start(struct reader *reader);
/* Notes that the suite has the stairway or the start, as STEP_STAIRS or STEP_START. */
bool reader_claim_landmark(struct reader *reader, enum step_kind kind, int suite);

/* reachability.c. At the end of a plan of suites. */
bool reader_check_routes(struct reader *reader);
