/* What a player and the logged-in spectators say to each other. It lives in their overlays alone, so it takes no turn
 * and is in no recording. Muting decides only what the player hears: spectators still hear each other. */
#pragma once

#include "common/chord.h"
#include "common/screen/overlay.h"

struct peer;
struct live_room;

/* For players and spectators alike. */
enum { KEY_CHAT = '"', KEY_AUDIENCE = '|' };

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
void chat_show_prompt(struct live_room *room, struct peer *speaker);
/* Takes a key for an open line, and answers it unless the line closes. Enter says it, if that is not too soon. */
void chat_press(struct live_room *room, struct peer *speaker, struct chord chord);
/* Adds the last few lines that this reader may hear. */
void chat_add_history(const struct live_room *room, const struct peer *reader, struct panel *panel);
