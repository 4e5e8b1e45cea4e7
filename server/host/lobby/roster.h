/* The live games as they were a moment ago, in each order that somebody has asked for. One serves all visitors. */
#pragma once

#include "host/play/session.h"

enum order {
    ORDER_LIVELY,
    ORDER_NAME,
    ORDER_DUNGEON,
    ORDER_DEPTH,
    ORDER_HEALTH,
    ORDER_IDLE,
    ORDER_WATCHERS,
    ORDER_COUNT
};

struct live_game {
    char name[NAME_SIZE];
    char dungeon[RECORD_DUNGEON_SIZE];
    int64_t id;
    int depth, hit_points, max_hit_points, watchers, liveliness;
    int64_t idle; /* Milliseconds. */
    bool is_wizard, is_daily, is_secret, is_closed;
};

/* Zeroed is empty and ready. */
struct roster {
    struct live_game *games;
    size_t count;
    int watchers;
    const struct live_game **sorted[ORDER_COUNT]; /* NULL until it is asked for. */
};

/* It lasts until the roster is next taken. */
struct ranking {
    const struct live_game *const *games;
    size_t count;
};

void roster_take(struct roster *roster, const struct host *host);
void roster_free(struct roster *roster);
struct ranking roster_ranking(struct roster *roster, enum order order);

/* In ORDER_NAME, the place of the first name that does not come before this one; `count` if all do. */
size_t ranking_find_name(struct ranking ranking, const char *name);

/* How much a live game is worth watching: its pace, weighted by depth and by danger. */
int roster_liveliness(const struct session *session);
