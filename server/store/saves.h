/* Games in progress, from their start to their end. An account has at most one of its own, beside its seats in parties.
 *
 * A save is a snapshot, and after a crash also a tail: the keys since that snapshot, rescued from the journal. The
 * journal is read only when the store opens, so put a snapshot before a game leaves memory. */
#pragma once

#include "store/journal.h"
#include "store/record.h"

enum { SNAPSHOT_MOST_BYTES = 4 << 20 };

/* The game as of `progress.steps`. */
struct save_point {
    struct bytes snapshot;
    int rules_version;
    struct game_progress progress;
};

/* Takes what is fixed at the start from `record`, and fills in the rest.
 * STORE_TAKEN if the account has a save. It uses a try of its tournament. */
enum store_result store_game_start(struct store *store, struct game_record *record, struct bytes plan,
                                   const struct save_point *first);
/* Replaces the snapshot and clears the tail. This and the next two are STORE_NOT_FOUND if the game is not in progress.
 */
enum store_result store_save_put(struct store *store, int64_t game, const struct save_point *point);
/* Removes the save and enters the score, from `record`'s id, progress and what is set at the end. Group it with the
 * recording's last chunk. A wizard game or a chosen seed is never ranked, whatever `record` says. */
enum store_result store_game_finish(struct store *store, const struct game_record *record);
/* Forgets the game and its recording. A try stays used. */
enum store_result store_game_discard(struct store *store, int64_t game);

/* For a party's rows other than its keeper. It clears any tail, which led up to this. */
enum store_result store_save_put_progress(struct store *store, int64_t game, const struct game_progress *progress);

/* The account's own game in progress, without reading its snapshot. */
enum store_result store_save_find(struct store *store, int64_t account, struct game_record *out);

struct save {
    struct game_record record;
    struct buffer plan, snapshot; /* The snapshot is of step `record.progress.steps`. */
    int rules_version;            /* The snapshot's. */
    int load_attempts;

    struct journal_entry *tail; /* One for each step after the snapshot's, with no gap. */
    size_t tail_count;
    int tail_rules_version; /* 0 if its keys were played under more than one, or were dropped. */
    bool tail_is_cut;       /* Later keys were played, but a damaged journal lost the way to them. */
};

/* Of a game in progress, or a party's keeper. Release `out` whatever the result. With STORE_DAMAGED, `out->record.id`
 * is the game to set aside, if it is not 0. */
enum store_result store_save_load(struct store *store, int64_t game, struct save *out);
void save_release(struct save *save);

/* The first game in progress, of those with an id above `after`, that has a tail. */
enum store_result store_save_next_with_tail(struct store *store, int64_t after, struct game_record *out);

/* Raise it, outside any group, before reading a snapshot or replaying a tail, and set it to 0 after: a save that keeps
 * crashing the server is then known by its count. */
enum store_result store_save_set_attempts(struct store *store, int64_t game, int load_attempts);

/* Keeps the save as it is, but out of play, so that its account can start another game. A party's goes whole. */
enum store_result store_save_set_aside(struct store *store, int64_t game, const char *reason, int64_t now);
/* Undoes that, say for a release that can load it. STORE_TAKEN if the account has another save by now. */
enum store_result store_save_bring_back(struct store *store, int64_t game);

enum { ASIDE_REASON_SIZE = 256 };
struct aside_save {
    struct game_record record;
    char reason[ASIDE_REASON_SIZE];
    int64_t time;
};
/* The newest game first. */
enum store_result store_save_list_aside(struct store *store, struct store_page page, struct aside_save *rows,
                                        size_t *count);
