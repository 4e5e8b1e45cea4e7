/* The cases: one for each rule that docs/protocol.md lays on a server, under the rule's name. */
#pragma once

#include "protocol/check/player.h"

enum { CASE_NAME_WIDTH = 22 };

/* The largest number that a float holds exactly, and far past any server's games. */
#define NO_SUCH_GAME ((INT64_C(1) << 53) - 1)

struct check_case {
    const char *name, *summary;
    trial_steps *steps;
    int line;
    struct check_case *next;
};

/* In the order in which they run; NULL past the last. */
const struct check_case *case_at(size_t index);

/* A file of cases starts with CASE_GROUP, whose name goes here and in cases.c. */
extern struct check_case *hello_cases, *stream_cases, *value_cases, *account_cases, *play_cases, *key_cases,
    *fact_cases, *watch_cases, *list_cases, *party_cases, *tournament_cases, *ending_cases, *given_cases;
#define CASE_GROUP(name)                                                                                               \
    struct check_case *name;                                                                                           \
    static struct check_case **const case_group = &name

/* Defines a case, whose body has a `struct trial *trial`. A file's cases run from the top down. */
#define CASE(name, summary) CASE_ON(__LINE__, name, summary)
#define CASE_ON(line, name, summary) CASE_WITH_STEPS(line, name, summary)
#define CASE_WITH_STEPS(line, name, summary)                                                                           \
    static trial_steps steps_##line;                                                                                   \
    __attribute__((constructor)) static void add_##line(void)                                                          \
    {                                                                                                                  \
        static struct check_case check = {name, summary, steps_##line, line};                                          \
        case_add(case_group, &check);                                                                                  \
    }                                                                                                                  \
    static void steps_##line(struct trial *trial)
void case_add(struct check_case **group, struct check_case *check);
