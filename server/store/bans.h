/* Names and addresses that may not come in. A target is matched as text, in any letter case. */
#pragma once

#include "store/store.h"

enum { BAN_TARGET_SIZE = 64, BAN_REASON_SIZE = 200 };

struct ban {
    char target[BAN_TARGET_SIZE];
    char reason[BAN_REASON_SIZE];
    int64_t created;
};

/* Replaces any earlier ban on that target. */
enum store_result store_ban_add(struct store *store, const struct ban *ban);
enum store_result store_ban_remove(struct store *store, const char *target);
enum store_result store_ban_find(struct store *store, const char *target, struct ban *out);
/* In the order of their targets. */
enum store_result store_ban_list(struct store *store, struct store_page page, struct ban *rows, size_t *count);
