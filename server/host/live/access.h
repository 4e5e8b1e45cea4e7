/* Who may see a game: the one rule behind watching, TV, replays and exports.
 *
 * A player may always see their own, and their party's. Nobody else sees one in progress that is closed to spectators,
 * nor one of an open tournament, unless that lets them. */
#pragma once

#include "host/peer/send.h"
#include "store/record.h"

bool access_allows(const struct peer *peer, const struct game_record *record, struct refusal *refusal);
