/* What the server shows off unasked: its feed, and a player's page. Both are the same for everybody, and leave out any
 * game that is sealed, or closed even though it is over. */
#pragma once

#include "host/live/room.h"
#include "store/careers.h"
#include "store/news.h"

enum store_result showcase_feed(const struct live_rooms *rooms, struct store_page page, struct news *rows,
                                size_t *count);
/* Whether somebody is playing that game now, so that it can be watched. */
bool showcase_is_live(const struct live_rooms *rooms, const struct game_record *record);

enum { PROFILE_BEST_GAMES = 5 };

struct profile {
    int64_t account, created;
    char name[NAME_SIZE];
    bool is_bot;
    int live_depth; /* Of a game that can be watched now, or 0. */
    struct career career;
    struct game_record best[PROFILE_BEST_GAMES];
    size_t best_count;
};

/* By a name as it was typed, in any letter case. */
bool showcase_profile(const struct live_rooms *rooms, struct bytes name, struct profile *out, struct refusal *refusal);
