/* Finding a tournament, entering it, and its seal. Nothing happens at its opening or its close: each question is
 * answered by the clock.
 *
 * The daily dungeon is a tournament that is held anew each day, and stored when its first game starts. */
#pragma once

#include "host/env/env.h"
#include "host/env/tournaments/wording.h"

static inline bool tournament_is_daily(int64_t id)
{
    return id > 0 && id < FIRST_HOSTED_TOURNAMENT;
}

/* Whether it belongs to a tournament that has yet to close. */
static inline bool record_is_sealed(const struct game_record *record)
{
    return record->tournament && clock_now() < record->closes;
}

/* A finished game's seed is shown nowhere while others may still play for a rank on it. */
static inline bool record_withholds_seed(const struct game_record *record)
{
    return record_is_sealed(record) || record->party_goes_on;
}

/* Seeds are public after the close, so such a game could have been rehearsed. It is not ranked. */
static inline bool record_is_late(const struct game_record *record)
{
    return record->tournament && record->ended >= record->closes;
}

/* The name of its tournament, or else of its dungeon. */
static inline const char *record_venue(const struct game_record *record)
{
    return record->tournament ? record->tournament_name : record->dungeon;
}

bool tournament_get(struct env *env, int64_t id, struct tournament *out, struct refusal *refusal);
/* By its id in digits, or by its name. Of several with one name, the last to have opened by `time`. */
bool tournament_find(struct env *env, struct bytes name, int64_t time, struct tournament *out, struct refusal *refusal);
/* Today's daily, if the host offers it, and then those of store_tournaments_list. */
enum store_result tournaments_list(struct env *env, struct store_page page, struct tournament *rows, size_t *count);

/* The first of the people in its standings; false if there is none, or they cannot be read. */
bool tournament_find_leader(struct store *store, int64_t id, struct game_record *out);

/* Whether that account may start a try now. It fills in `entry` even if not. */
bool tournament_admits(struct env *env, const struct tournament *tournament, int64_t account,
                       struct tournament_entry *entry, struct refusal *refusal);
/* Readies the record of the account's next try, and adds the text of its plan. */
bool tournament_prepare_try(struct env *env, struct tournament *tournament, struct game_record *record,
                            struct buffer *plan, struct refusal *refusal);

/* Whether that account, or a guest for 0, may see `player`'s sealed game. */
bool tournament_lets_see(struct env *env, int64_t id, int64_t account, const char *player, struct refusal *refusal);
