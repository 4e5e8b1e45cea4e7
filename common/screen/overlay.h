/* One connection's own layer over a Screen: what differs between viewers, and is never recorded. */
#pragma once

#include "common/screen/facts.h"
#include "common/screen/panel.h"
#include "common/text.h"

/* A secret that the client is to ask for by itself, since secrets never travel as keys. */
enum ask { ASK_NOTHING, ASK_LOGIN, ASK_REGISTER, ASK_PASSWORD, ASK_COUNT };
extern const char *const ask_names[ASK_COUNT];

enum { OVERLAY_CHAT_LINES = 20 };

struct chat_line {
    char name[NAME_SIZE]; /* Empty when the server speaks, which no player's name can be. */
    char *text;
};

/* Where a replay is, for a timeline. */
struct replay_position {
    uint32_t step, last;
    bool is_playing;
    int speed; /* A power of two: 0 is as it was played. */
};

/* As a client holds it. Zeroed is empty and ready; the pointers are NULL when closed. */
struct overlay {
    char *notice; /* One standing line: the watcher count, a viewer's keys, a replay's progress. */
    char *prompt;
    char *party; /* The code of the party that this connection plays in. */
    struct panel *panel;
    struct fact_rows choices; /* In place of the Screen's, if there are any or a prompt or a panel is open. */
    enum ask ask;             /* The client clears this when it has asked. */
    struct chat_line chat[OVERLAY_CHAT_LINES]; /* Oldest first. */
    struct replay_position replay;             /* It holds only while the view is a replay. */
    int chat_count;
    uint64_t chat_total; /* Lines ever added, by which to tell the new ones. */
};

void overlay_add_chat(struct overlay *overlay, const char *name, const char *text);
void overlay_free(struct overlay *overlay);
