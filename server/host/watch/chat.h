/* What a player and the logged-in spectators say to each other. It lives in their overlays alone, so it takes no turn
 * and is in no recording. Muting decides only what the player hears: spectators still hear each other. */
#pragma once

#include "common/screen/overlay.h"
#include "host/watch/line.h"

struct connection;
struct session;

/* Zeroed is ready. */
struct chat {
    struct overlay *said; /* Only for its last lines of chat; NULL before the first. */
    char (*muted)[NAME_SIZE];
    size_t muted_count;
    bool mutes_all;
};

void chat_free(struct chat *chat);

/* By name, whether or not all are. */
bool chat_is_muted(const struct chat *chat, const char *name);
void chat_toggle_muted(struct chat *chat, const char *name);

/* Shows the speaker's prompt with their line so far. */
void chat_show_prompt(struct session *session, struct connection *speaker, struct line *line);
/* Takes and answers a key for an open line. Enter says it, and closes it unless that was too soon. */
void chat_press(struct session *session, struct connection *speaker, struct line *line, struct chord chord);
/* Adds the last few lines that this reader may hear. */
void chat_add_history(const struct session *session, const struct connection *reader, struct panel *panel);
