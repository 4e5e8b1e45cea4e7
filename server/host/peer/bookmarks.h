/* Places that a peer comes back to. All plain values: zeroed is the start, and there is nothing to free. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum lobby_page {
    PAGE_LIVE,
    PAGE_SCORES,
    PAGE_DAILY,
    PAGE_RECENT,
    PAGE_HISTORY,
    PAGE_FEED,
    /* These have no tab. */
    PAGE_STANDINGS,
    PAGE_DUNGEONS,
    PAGE_TABLES,
    PAGE_TOURNAMENTS,
};

/* Where a visitor stands in the lobby. */
struct lobby_place {
    enum lobby_page page;
    int variant;     /* Which order of live games, which dungeon's scores, how many days ago, or which division. */
    size_t row;      /* The selected one, counted over all screenfuls. */
    int64_t account; /* Whose history it is, if not the visitor's own. */
    int64_t chosen;  /* Which tournament's standings, or which table of scores if not the variant's. */
};

/* The start of the chunk that an export has reached, so that the next piece need not go through those before it. */
struct export_place {
    int64_t game;
    int format, chunk;
    uint64_t offset;
    /* As the chunk before left them. */
    int64_t recorded_time, shown_time;
    int depth, columns, rows;
};

struct bookmarks {
    struct lobby_place lobby;
    struct export_place export;
};
