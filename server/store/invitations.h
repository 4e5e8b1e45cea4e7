/* The codes that let newcomers register while registration is closed. */
#pragma once

#include "common/join_code.h"
#include "store/store.h"

enum { INVITATION_NOTE_SIZE = 200 };

struct invitation {
    int64_t id;
    char code[JOIN_CODE_SIZE];
    char note[INVITATION_NOTE_SIZE];
    int64_t expires; /* 0 for never. */
    int uses_left;
};

/* Sets `invitation->id`. */
enum store_result store_invitation_add(struct store *store, struct invitation *invitation);
/* Those that are spent or expired too, so that their holders can be told which. */
enum store_result store_invitation_find(struct store *store, const char *code, struct invitation *out);
/* The first after that id that can still be used. */
enum store_result store_invitation_next(struct store *store, int64_t after, int64_t now, struct invitation *out);
/* Makes it expire. Accounts that came by it keep its note. */
enum store_result store_invitation_withdraw(struct store *store, int64_t invitation, int64_t now);
/* Takes one use, and notes it on the account. */
enum store_result store_invitation_use(struct store *store, int64_t invitation, int64_t account);
