#include "host/session/remains.h"

#include <sodium.h>

#include "common/rng.h"
#include "store/graves.h"

static bool is_ordinary(const struct game_record *record)
{
    return !record->chosen_seed && !record->wizard && !record->tournament && !record->party;
}

int remains_choose(const struct env *env, const struct game_record *record, const struct dungeon *dungeon,
                   struct remains out[DUNGEON_DEPTH])
{
    if (!env->settings.remains || !is_ordinary(record))
        return 0;
    /* Not from the seed, which the player learns afterwards. */
    uint64_t secret;
    randombytes_buf(&secret, sizeof secret);
    struct rng rng = rng_stream(secret, "remains", 0);
    struct grave_wish wish = {dungeon_edition(dungeon), .finder = record->account,
                              .takes_own = env->settings.is_private};
    int count = 0;
    for (wish.depth = 1; wish.depth <= dungeon_length(dungeon); wish.depth++) {
        wish.lot = (uint32_t)rng_below(&rng, INT32_MAX);
        count += rng_percent(&rng, env->settings.remains_percent) &&
                 store_grave_choose(env->store, &wish, &out[count]) == STORE_OK;
    }
    return count;
}

void remains_use_up(const struct session *session)
{
    struct game_grave grave;
    for (int i = 0; game_grave(session->game, i, &grave); i++)
        if (grave.is_reached)
            store_grave_note_met(session->all->env->store, grave.game, session->record.account);
}

void remains_bury(const struct session *session)
{
    const struct env *env = session->all->env;
    struct remains remains;
    if (env->settings.remains && is_ordinary(&session->record) && game_remains(session->game, session->seat, &remains))
        store_grave_add(env->store, session->record.id, &remains);
}

void remains_check_names(struct session *session)
{
    struct game_summary summary;
    struct game_grave grave;
    char name[NAME_SIZE];
    for (int i = 0; session->game && game_grave(session->game, i, &grave); i++) {
        game_summarize(session->game, session->seat, &summary);
        if (grave.game && abs(grave.depth - summary.depth) <= 1 &&
            store_grave_name(session->all->env->store, grave.game, name) == STORE_OK)
            game_rename_grave(session->game, i, name);
    }
}
