/* Bans and mutes, on names, addresses and ranges of them. A target is matched as text, in any letter case. */
#pragma once

#include "store/store.h"

enum { SANCTION_TARGET_SIZE = 64, SANCTION_REASON_SIZE = 200, SANCTION_BOUND_SIZE = 18 };

/* These are stored. */
enum sanction_kind { SANCTION_BAN, SANCTION_MUTE };

struct sanction {
    enum sanction_kind kind;
    char target[SANCTION_TARGET_SIZE];
    char reason[SANCTION_REASON_SIZE];
    int64_t created;
    int64_t expires;           /* 0 for never. */
    char moderator[NAME_SIZE]; /* Empty for the host. */
};

/* Of a range of addresses: texts that sort as the addresses do. Both are empty for any other target. */
struct sanction_bounds {
    char first[SANCTION_BOUND_SIZE], last[SANCTION_BOUND_SIZE];
};

/* Replaces any earlier one of its kind on that target, and clears away those that have expired. */
enum store_result store_sanction_add(struct store *store, const struct sanction *sanction,
                                     const struct sanction_bounds *bounds);
enum store_result store_sanction_remove(struct store *store, enum sanction_kind kind, const char *target);

/* These see only what has not expired by `now`. The second finds one whose bounds hold that address. */
enum store_result store_sanction_find(struct store *store, enum sanction_kind kind, const char *target, int64_t now,
                                      struct sanction *out);
enum store_result store_sanction_find_range(struct store *store, enum sanction_kind kind, const char *bound,
                                            int64_t now, struct sanction *out);
/* In the order of their targets, from the first that comes after `after`. */
enum store_result store_sanction_list(struct store *store, enum sanction_kind kind, const char *after, int64_t now,
                                      size_t limit, struct sanction *rows, size_t *count);
