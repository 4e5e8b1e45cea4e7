/* Finding a recording for somebody, as both replays and exports must. */
#pragma once

#include "host/net/send.h"
#include "host/replay/playback.h"
#include "store/record.h"

/* Opens a playback of the game if the connection may see it. Close it only if this succeeds.
 * With `up_to_now`, a game that is being played is saved first, so that its recording has every key so far. */
bool archive_open(struct connection *connection, uint64_t game, bool up_to_now, struct game_record *record,
                  struct playback *playback, struct refusal *refusal);
/* Refuses for the playback's last failure. */
bool archive_refuse(const struct playback *playback, struct host *host, struct refusal *refusal);
