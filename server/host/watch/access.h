/* Who may see a game: the one rule behind watching, TV, replays and exports.
 *
 * A player may always see their own. Nobody else sees one in progress that is closed to spectators, nor a daily game
 * while its day lasts, unless their own try is over. */
#pragma once

#include "host/net/send.h"
#include "store/record.h"

bool access_allows(const struct connection *connection, const struct game_record *record, struct refusal *refusal);

/* Whether it is a daily game whose day is not over, so that its seed may not be shown. */
bool access_is_secret(const struct game_record *record);
bool access_has_finished_daily(const struct connection *connection, int day);
