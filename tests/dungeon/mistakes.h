/* Plans with mistakes, in a game that has only bats, potions, keys and trapdoors. Texts last until the test ends. */
#pragma once

#include "common/text.h"
#include "tests/support/test.h"

#define OPEN "plan p\nsuite a\n"
#define ONE_SUITE OPEN "room round\nstairs\nfinish\n"
#define TWO_SUITES ONE_SUITE "suite b\nroom round\nfinish\n"

struct mistake {
    const char *text;
    int line;
    const char *cause;
};

/* From reading and verifying it; "no problem" if there is none. */
const char *problem_with(const char *file, struct bytes text);
void assert_mistake(const char *text, int line, const char *cause);
/* Each copy of the line has its number, from 1, between the two parts. */
const char *repeat(const char *opening, const char *before, const char *after, int count);
