/* Runs yendor-check for a test. */
#pragma once

#include "tests/support/server.h"
#include "tests/support/test.h"

#define YENDOR_CHECK YENDOR_BINARY_DIR "/yendor-check"
#define RUN_CHECKER(...) process_run(ARGS((YENDOR_CHECK), __VA_ARGS__))

/* Those that a run skips unless it is given a fact, or the server is a club. */
#define GIVEN_CASES "guests-none invitation-wrong " RARE_CASES
#define RARE_CASES "bye-idle login-limit error-limit error-unavailable bye-login bye-shutdown "

/* Fails the test, with the output, unless it ended so. */
void assert_status(struct run_result result, int status);
/* The cases that a text report marks with `word`, each followed by a space. */
const char *cases_marked(struct run_result result, const char *word);
