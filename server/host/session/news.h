/* Tells the lobby's feed what happens in games, but for a wizard's and those that are closed at the time. */
#pragma once

#include "host/session/session.h"

/* After the key that reached it. */
void news_tell_milestone(const struct session *session, const char *milestone);
/* With the record as it has been finished. To quit is no news. */
void news_tell_ending(const struct session *session);
