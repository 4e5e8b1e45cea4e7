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
    bool has_size, has_depths, is_classic;
    struct size grid;
    struct rect region;
    int room_count;
    int stairs_line, start_line;
    int group[PLAN_MAX_SUITES + 1]; /* Suites that links join have the same number here. */
};

struct suite_draft {
    int number;               /* 0 between suites. */
    struct rect outer_region; /* Comes back at the finish. */
    struct rect extent;       /* Around the regions of its rooms. */
    int room_count;
    int flooring_line;
};

/* Where a statement may stand. Those from IN_STEPS on make no sense in a classic plan. */
enum scope { ANYWHERE, IN_PLAN, IN_STEPS, IN_SUITE, BETWEEN_SUITES };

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
    struct plan_draft draft;
    struct suite_draft suite;
};

/* Adds a step for the line being read, in the current region and suite. The pointer lasts until the next. */
struct step *reader_add_step(struct reader *reader, enum step_kind kind, const char *name_format, ...)
    __attribute__((format(printf, 3, 4), returns_nonnull));
bool reader_expect_size(struct reader *reader, struct size least, struct size most, struct size *size);

static inline struct suite_plan *reader_suite(const struct reader *reader, int number)
{
    return &reader->plan->suites[number - 1];
}

/* layout.c */
bool read_grid(struct reader *reader);
bool read_region(struct reader *reader);
bool read_room(struct reader *reader);

/* contents.c */
bool read_flooring(struct reader *reader);
bool read_population(struct reader *reader);

/* routes.c */
bool read_suite(struct reader *reader);
bool read_finish(struct reader *reader);
bool read_link(struct reader *reader);
bool read_stairs(struct reader *reader);
bool read_start(struct reader *reader);
/* At the end of a plan of suites. */
bool reader_check_routes(struct reader *reader);
