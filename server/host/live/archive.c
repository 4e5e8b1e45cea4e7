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

/* A party's other rows have numbers too, by which the lobby leads straight to a hero. */
static enum store_result find_heroes(struct store *store, int64_t game, bool is_named, struct party_seats *heroes)
{
    struct game_record *row = heroes->records;
    heroes->count = 1;
    enum store_result result = store_game_get(store, game, row);
    /* The row that gave a party its number may have gone with its account. */
    if (result == STORE_NOT_FOUND)
        return store_party_seats(store, game, heroes);
    bool is_choice = result == STORE_OK && row->party && (row->party == game || is_named);
    return is_choice ? store_party_seats(store, row->party, heroes) : result;
}

static bool find_record(struct peer *peer, struct recording_name name, struct game_record *record,
                        struct refusal *refusal)
{
    struct party_seats heroes;
    enum store_result result = name.game > INT64_MAX
                                   ? STORE_NOT_FOUND
                                   : find_heroes(peer->env->store, (int64_t)name.game, name.hero.data, &heroes);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_NOT_FOUND, "There is no game %" PRIu64 " here.", name.game);
    if (result != STORE_OK)
        return refuse_for_store(refusal, peer->env);
    if (!name.hero.data) {
        const struct game_record *own = party_seats_find(&heroes, peer->account);
        *record = own ? *own : heroes.records[0];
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
