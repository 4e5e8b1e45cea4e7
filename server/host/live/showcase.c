#include "host/live/showcase.h"

#include "host/env/tournaments/tournaments.h"
#include "host/session/party.h"
#include "store/accounts.h"
#include "store/scores.h"

/* The store hears that a game has been closed only when it is next saved. */
static bool is_on_show(const void *context, const struct game_record *stored)
{
    const struct live_rooms *rooms = context;
    const struct session *session = stored->outcome ? NULL : session_of_record(&rooms->sessions, stored);
    const struct game_record *record = session ? &session->record : stored;
    return !record->progress.closed && !record_is_sealed(record);
}

enum store_result showcase_feed(const struct live_rooms *rooms, struct store_page page, struct news *rows,
                                size_t *count)
{
    return store_news_read(rooms->sessions.env->store, is_on_show, rooms, page, rows, count);
}

bool showcase_is_live(const struct live_rooms *rooms, const struct game_record *record)
{
    const struct session *session = session_of_record(&rooms->sessions, record);
    return session && session_is_live(session);
}

static enum store_result read_best(const struct live_rooms *rooms, struct profile *profile)
{
    enum { CANDIDATES = 4 * PROFILE_BEST_GAMES };
    struct game_record games[CANDIDATES];
    size_t count;
    enum store_result result =
        store_career_best(rooms->sessions.env->store, profile->account, CANDIDATES, games, &count);
    for (size_t i = 0; i < count && profile->best_count < PROFILE_BEST_GAMES; i++)
        if (is_on_show(rooms, &games[i]))
            profile->best[profile->best_count++] = games[i];
    return result;
}

bool showcase_profile(const struct live_rooms *rooms, struct bytes name, struct profile *out, struct refusal *refusal)
{
    struct env *env = rooms->sessions.env;
    struct account account;
    *out = (struct profile){0};
    if (!text_to_name(name, out->name, &refusal->why)) {
        refusal->code = ERROR_INVALID;
        return false;
    }
    enum store_result result = store_account_find(env->store, out->name, &account);
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_NOT_FOUND, "There is no player called %s here.", out->name);
    if (result != STORE_OK)
        return refuse_for_store(refusal, env);

    out->account = account.id;
    out->created = account.created;
    out->is_bot = account.preferences & ACCOUNT_IS_BOT;
    memcpy(out->name, account.name, sizeof out->name);
    const struct session *session = session_find(&rooms->sessions, out->name);
    if (session && session_is_live(session) && is_on_show(rooms, &session->record))
        out->live_depth = session->screen.facts.vitals.depth;
    return (store_career(env->store, account.id, &out->career) == STORE_OK && read_best(rooms, out) == STORE_OK) ||
           refuse_for_store(refusal, env);
}
