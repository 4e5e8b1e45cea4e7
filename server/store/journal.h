/* The keys of all games, in the order that they were played, kept until snapshots cover them.
 *
 * When the store opens, a journal left by a crash is moved into the saves, as their tails. If the disk
 * is too full for that, the journal is kept, and saves fail to load until there is room. */
#pragma once

#include "common/chord.h"
#include "store/store.h"

struct journal_entry {
    int64_t game;
    uint32_t step; /* The game's step once it has taken this key. */
    struct chord chord;
    bool is_void;
    int64_t time;
    uint8_t seat; /* Whose key it is, in a party. */
};

/* What befalls a seat besides its keys is stored as a control character, which no key is. `x` and `y` are its own. */
static inline bool chord_is_event(struct chord chord)
{
    return chord.key > 0 && chord.key < ' ';
}

/* Stores all the entries or none. Not in a group. Positions are positive and never fall; `position` may be NULL. */
enum store_result store_journal_append(struct store *store, const struct journal_entry *entries, size_t count,
                                       int rules_version, int64_t *position);
/* A position not above any that will be returned, and after store_flush_keys above all that have been. */
int64_t store_journal_end(const struct store *store);

/* Gives up the batches before that position, whose games have all had a snapshot since, or ended. In a group, it counts
 * only if the group commits. It takes no time: later appends and ticks delete them, a few at a time. */
void store_journal_trim(struct store *store, int64_t before);
/* Gives up more, though some game cannot be saved and still needs its keys: they are moved into its tail. */
void store_journal_move(struct store *store, int64_t before);
/* Does a moment's work on that, or on a crash's journal that had to wait for room. Returns whether to call it again. */
bool store_journal_move_some(struct store *store);

/* Call before store_open. Counts the games that need keys which a crash left under other rules, and leaves the store as
 * it is for the release that can play them; or with `drop`, marks those keys as never to be played or counted again. */
bool store_check_old_keys(const char *folder, int rules_version, bool drop, int64_t *games, struct problem *problem);
