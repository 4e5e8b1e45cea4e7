#include "host/live/archive.h"

#include <inttypes.h>

#include "host/live/access.h"
#include "host/session/saving.h"

bool archive_refuse(const struct playback *playback, struct env *env, struct refusal *refusal)
{
    if (playback->failure == STORE_FAILED)
        return refuse_for_store(refusal, env);
    return refuse(refusal, playback->failure == STORE_NOT_FOUND ? ERROR_NOT_FOUND : ERROR_UNAVAILABLE, "%s",
                  playback_trouble(playback));
}

bool archive_open(struct live_rooms *rooms, struct peer *peer, uint64_t game, bool up_to_now,
                  struct game_record *record, struct playback *playback, struct refusal *refusal)
{
    struct env *env = peer->env;
    enum store_result result = game > INT64_MAX ? STORE_NOT_FOUND : store_game_get(env->store, (int64_t)game, record);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_NOT_FOUND, "There is no game %" PRIu64 " here.", game);
    if (result != STORE_OK)
        return refuse_for_store(refusal, env);

    struct session *session = session_find(&rooms->sessions, record->name);
    bool is_in_memory = session && session->game && session->record.id == record->id;
    if (!access_allows(peer, is_in_memory ? &session->record : record, refusal))
        return false;
    /* A game in progress loses nothing to pruning, but may have yet to store its first chunk. */
    if (record->outcome && !record->has_recording)
        return refuse(refusal, ERROR_NOT_FOUND, "That game's recording is no longer kept.");
    if (is_in_memory && up_to_now)
        saving_save(session);

    if (playback_open(playback, env->store, record->id))
        return true;
    archive_refuse(playback, env, refusal);
    playback_close(playback);
    return false;
}
