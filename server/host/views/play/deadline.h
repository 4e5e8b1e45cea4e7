/* Tells a player when their tournament is about to close, since only a game that has ended by then is ranked. */
#pragma once

#include "host/live/room.h"

/* Call it each second. Zero the room's `reminders` to have the last one told again. */
void deadline_remind(struct live_room *room);
