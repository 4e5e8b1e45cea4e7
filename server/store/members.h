/* Accounts as a host sees them: where they came from, who moderates, and what they used to be called. */
#pragma once

#include "store/accounts.h"
#include "store/invitations.h"

enum { MEMBER_ADDRESS_SIZE = 48 };

struct member {
    int64_t account;
    char name[NAME_SIZE];
    int64_t created;
    int64_t last_login; /* 0 if none is known. */
    char last_address[MEMBER_ADDRESS_SIZE];
    bool is_moderator;
    int64_t invitation; /* 0 if it came by none. */
    char invitation_note[INVITATION_NOTE_SIZE];
};

enum store_result store_member_get(struct store *store, int64_t account, struct member *out);
/* In the order of their names, from the first that comes after `after`. */
enum store_result store_member_list(struct store *store, const char *after, size_t limit, struct member *rows,
                                    size_t *count);

enum store_result store_member_note_login(struct store *store, int64_t account, const char *address, int64_t now);
enum store_result store_member_set_moderator(struct store *store, int64_t account, bool is_moderator);

/* Its bans and mutes go with it, and it keeps the old name as a former one. STORE_TAKEN if the new one is in use. */
enum store_result store_member_rename(struct store *store, int64_t account, const char *old_name, const char *name);
/* The account that has this name, or else the last to have had it. */
enum store_result store_member_find_by_any_name(struct store *store, const char *name, struct account *out);
/* Adds them to `out`, with commas between. */
enum store_result store_member_former_names(struct store *store, int64_t account, struct buffer *out);
