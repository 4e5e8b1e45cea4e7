/* A tournament's file, as docs/hosting.md describes it. */
#pragma once

#include "store/tournaments.h"

enum { TOURNAMENT_FILE_MOST_BYTES = 64 * 1024, MOST_ENTRANTS = 1000 };

/* The words for the values of `seeds`, `ranking` and `spectators`, each list ending with NULL. */
extern const char *const seeds_names[], *const ranking_names[], *const spectators_names[];

struct tournament_file {
    struct tournament tournament; /* Its dungeon is as it was written, or empty. */
    struct buffer entrants;       /* As store_tournament_put takes them. */
    int dungeon_line;
};

/* Stops at the first fault, with a problem that starts with "PATH:LINE: ". `warn` may be NULL. Whatever the result,
 * free the entrants. */
bool tournament_file_read(struct tournament_file *out, const char *path, struct bytes text,
                          void (*warn)(const char *text), struct problem *problem);
