/* The live games as they were a moment ago, in each order that somebody has asked for. One serves all visitors. */
#pragma once

#include "store/record.h"

struct live_room;
struct live_rooms;

enum roster_order {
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
    int64_t id, game; /* This hero's row, and the number that a party shares. */
    int party_size;
    int depth, hit_points, max_hit_points, watchers;
    int liveliness; /* How much it is worth watching: its pace, weighted by depth and by danger. */
    int64_t idle;   /* Milliseconds. */
    int64_t tournament;
    char tournament_name[NAME_SIZE];
    bool is_wizard, is_sealed, is_closed;
};

/* Zeroed has yet to be taken. */
struct roster {
    struct live_game *games;
    size_t count;
    int watchers;
    const struct live_game **sorted[ORDER_COUNT]; /* NULL until it is asked for. */
};

/* It lasts until the roster is freed. */
struct ranking {
    const struct live_game *const *games;
    size_t count;
};

/* Takes the roster if need be, so a server that nobody looks at spends nothing on it. */
struct ranking roster_ranking(struct live_rooms *rooms, enum roster_order order);
/* Call it each second. */
void roster_free(struct roster *roster);

/* In ORDER_NAME, the place of the first name that does not come before this one; `count` if all do. */
size_t ranking_find_name(struct ranking ranking, const char *name);

struct live_game roster_describe(const struct live_room *room);
