/* Places that a peer comes back to. All plain values: zeroed is the start, and there is nothing to free. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum lobby_page { PAGE_LIVE, PAGE_SCORES, PAGE_DAILY, PAGE_RECENT, PAGE_HISTORY, PAGE_FEED, PAGE_DUNGEONS };

/* Where a visitor stands in the lobby. */
struct lobby_place {
    enum lobby_page page;
    int variant;     /* Which order of live games, which dungeon's scores, or how many days ago. */
    size_t row;      /* The selected one, counted over all screenfuls. */
    int64_t account; /* Whose history it is, if not the visitor's own. */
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
