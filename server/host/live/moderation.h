/* Kicks, bans and mutes, whether the host or a moderator orders them. Each is logged with who did. */
#pragma once

#include "host/net/ranges.h"
#include "host/peer/send.h"

struct act {
    struct peers *peers;
    const char *moderator; /* Empty for the host. */
    const char *reason;    /* Plain, and may be empty. */
    int64_t duration;      /* 0 for ever. */

    /* Set by moderation_aim. */
    char target[SANCTION_TARGET_SIZE]; /* An account's name as it is spelt now, a free name, or a range's. */
    int64_t account;                   /* 0 unless it is an account's. */
    bool is_range;
    struct range range;
};

/* At a name, an address or a range of them. */
bool moderation_aim(struct act *act, const char *target, struct problem *problem);

/* Each adds to `report` what it has done, as lines. */
bool moderation_kick(const struct act *act, struct buffer *report, struct problem *problem);
bool moderation_impose(const struct act *act, enum sanction_kind kind, struct buffer *report, struct problem *problem);
bool moderation_lift(const struct act *act, enum sanction_kind kind, struct buffer *report, struct problem *problem);

bool moderation_is_moderator(struct env *env, int64_t account);
