#include "host/live/archive.h"

#include <inttypes.h>
#include <strings.h>

#include "host/live/access.h"
#include "host/session/saving.h"

bool archive_refuse(const struct playback *playback, struct env *env, struct refusal *refusal)
{
    if (playback->failure == STORE_FAILED)
        return refuse_for_store(refusal, env);
    return refuse(refusal, playback->failure == STORE_NOT_FOUND ? ERROR_NOT_FOUND : ERROR_UNAVAILABLE, "%s",
                  playback_trouble(playback));
}

/* A party's later rows have numbers too, by which the lobby leads straight to a hero. */
static const struct game_record *usual_hero(const struct party_seats *heroes, int64_t game, int64_t reader)
{
    for (int i = 0; i < heroes->count; i++)
        if (heroes->records[i].id == game && heroes->records[i].party != game)
            return &heroes->records[i];
    const struct game_record *own = party_seats_find(heroes, reader);
    return own ? own : heroes->records;
}

static bool find_record(struct peer *peer, struct recording_name name, struct game_record *record,
                        struct refusal *refusal)
{
    struct party_seats heroes;
    enum store_result result =
        name.game > INT64_MAX ? STORE_NOT_FOUND : store_game_heroes(peer->env->store, (int64_t)name.game, &heroes);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_NOT_FOUND, "There is no game %" PRIu64 " here.", name.game);
    if (result != STORE_OK)
        return refuse_for_store(refusal, peer->env);
    if (!name.hero.data) {
        *record = *usual_hero(&heroes, (int64_t)name.game, peer->account);
        return true;
    }
    char hero[NAME_SIZE];
    text_copy(hero, sizeof hero, name.hero);
    for (int i = 0; i < heroes.count; i++) {
        *record = heroes.records[i];
        if (strcasecmp(record->name, hero) == 0)
            return true;
    }
    return refuse(refusal, ERROR_NOT_FOUND, "%s was not in game %" PRIu64 ".", hero, name.game);
}

bool archive_open(struct live_rooms *rooms, struct peer *peer, struct recording_name name, bool up_to_now,
                  struct game_record *record, struct playback *playback, struct refusal *refusal)
{
    struct env *env = peer->env;
    if (!find_record(peer, name, record, refusal))
        return false;
    struct session *session = session_of_record(&rooms->sessions, record);
    if (!access_allows(peer, session ? &session->record : record, refusal))
        return false;
    /* A game in progress loses nothing to pruning, but may have yet to store its first chunk. */
    if (record->outcome && !record->has_recording)
        return refuse(refusal, ERROR_NOT_FOUND, "That game's recording is no longer kept.");
    if (session && up_to_now)
        saving_save(session->party);

    if (playback_open(playback, env->store, record->id))
        return true;
    archive_refuse(playback, env, refusal);
    playback_close(playback);
    return false;
}
