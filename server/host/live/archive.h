/* Finding a recording for somebody, as both replays and exports must. */
#pragma once

#include "host/live/room.h"
#include "host/recording/playback.h"

/* Which recording. In a party's game, it is that of the hero who is named; or else the reader's own, or the first. */
struct recording_name {
    uint64_t game;
    struct bytes hero; /* With NULL data if none is named. */
};

/* Opens a playback of the game if the peer may see it. Close it only if this succeeds.
 * With `up_to_now`, a game that is being played is saved first, so that its recording has every key so far. */
bool archive_open(struct live_rooms *rooms, struct peer *peer, struct recording_name name, bool up_to_now,
                  struct game_record *record, struct playback *playback, struct refusal *refusal);
/* Refuses for the playback's last failure. */
bool archive_refuse(const struct playback *playback, struct env *env, struct refusal *refusal);
