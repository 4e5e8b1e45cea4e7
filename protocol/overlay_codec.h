/* Overlay messages: changes to one connection's own layer. */
#pragma once

#include "common/screen/overlay.h"
#include "protocol/message.h"

enum overlay_part {
    OVERLAY_NOTICE = 1,
    OVERLAY_PROMPT = 2,
    OVERLAY_PANEL = 4,
    OVERLAY_CHOICES = 8,
    OVERLAY_PARTY = 16
};

/* All of it is borrowed. With nothing set, it only says that a key was taken. */
struct overlay_change {
    unsigned parts; /* Which of those to send; NULL closes one. */
    const char *notice;
    const char *prompt;
    const struct panel *panel;
    const char *speaker, *chat; /* A new line, if `chat` is set. The server's own have "" for a speaker. */
    enum ask ask;
    const struct choices *choices;
    const struct replay_position *replay;
    const char *party;
};

void overlay_encode(struct buffer *out, const struct overlay_change *change);
/* Makes its text plain. A wrong message gives false, maybe after part of it was applied. */
bool overlay_apply(const struct message *message, struct overlay *overlay, struct problem *problem);
