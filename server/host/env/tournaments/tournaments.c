#include "host/env/tournaments/tournaments.h"

#include <sodium.h>
#include <strings.h>

#include "common/byte_order.h"
#include "store/scores.h"

static struct tournament daily_of(const struct env *env, int64_t day)
{
    struct tournament daily = {
        day, DAILY_NAME, "Daily dungeon", day * DAY, (day + 1) * DAY, .tries = 1, .spectators = SPECTATORS_FINISHED};
    text_copy(daily.dungeon, sizeof daily.dungeon,
              bytes_of(dungeon_name(catalog_find_known(env->catalog, env->settings.daily_dungeon))));
    return daily;
}

static bool is_found(struct env *env, enum store_result result, struct refusal *refusal)
{
    if (result == STORE_NOT_FOUND)
        return refuse(refusal, ERROR_NOT_FOUND, "There is no such tournament here.");
    return result == STORE_OK || refuse_for_store(refusal, env);
}

bool tournament_get(struct env *env, int64_t id, struct tournament *out, struct refusal *refusal)
{
    enum store_result result = store_tournament_get(env->store, id, out);
    if (result != STORE_NOT_FOUND || !tournament_is_daily(id))
        return is_found(env, result, refusal);
    *out = daily_of(env, id);
    return true;
}

bool tournament_find(struct env *env, struct bytes name, int64_t time, struct tournament *out, struct refusal *refusal)
{
    char text[NAME_SIZE];
    uint64_t id;
    text_copy(text, sizeof text, name);
    if (strlen(text) != name.size)
        return is_found(env, STORE_NOT_FOUND, refusal);
    if (text_to_number(text, INT64_MAX, &id))
        return tournament_get(env, (int64_t)id, out, refusal);
    if (strcasecmp(text, DAILY_NAME) == 0)
        return tournament_get(env, time / DAY, out, refusal);
    return is_found(env, store_tournament_find(env->store, text, time + 1, out), refusal);
}

enum store_result tournaments_list(struct env *env, struct store_page page, struct tournament *rows, size_t *count)
{
    size_t has_daily = env->settings.daily && page.offset == 0 && page.limit > 0;
    *count = 0;
    if (has_daily && !tournament_get(env, clock_today(), rows, &(struct refusal){0}))
        return STORE_FAILED;
    page = (struct store_page){page.limit - has_daily, page.offset - (env->settings.daily && page.offset > 0)};
    enum store_result result = store_tournaments_list(env->store, clock_now(), page, rows + has_daily, count);
    *count += has_daily;
    return result;
}

bool tournament_find_leader(struct store *store, int64_t id, struct game_record *out)
{
    size_t count;
    return store_scores_of_table(store, &(struct table_key){id}, (struct store_page){1}, out, &count) == STORE_OK &&
           count > 0;
}

static bool has_no_tries_left(const struct tournament *tournament, const struct tournament_entry *entry)
{
    return tournament->tries != TRIES_WITHOUT_LIMIT && entry->tries_used >= tournament->tries;
}

bool tournament_admits(struct env *env, const struct tournament *tournament, int64_t account,
                       struct tournament_entry *entry, struct refusal *refusal)
{
    const char *title = tournament->title;
    bool is_daily = tournament_is_daily(tournament->id);
    if (store_tournament_entry(env->store, tournament->id, account, entry) != STORE_OK)
        return refuse_for_store(refusal, env);
    if (is_daily && !env->settings.daily)
        return refuse(refusal, ERROR_DENIED, "This server has no daily dungeon.");
    if (tournament_state(tournament) == TOURNAMENT_COMING)
        return refuse(refusal, ERROR_DENIED, "%s opens on %s.", title, tournament_date(tournament->opens).text);
    if (tournament_state(tournament) == TOURNAMENT_OVER)
        return refuse(refusal, ERROR_DENIED, "%s closed on %s.", title, tournament_date(tournament->closes).text);
    if (!entry->is_invited)
        return refuse(refusal, ERROR_DENIED, "%s is for those whom the host has listed.", title);
    if (!has_no_tries_left(tournament, entry))
        return true;
    if (is_daily)
        return refuse(refusal, ERROR_DENIED, "You have had your try at today's dungeon. The next opens at 00:00 UTC.");
    return refuse(refusal, ERROR_DENIED, "You have had your %s at %s.", tournament->tries > 1 ? "tries" : "try", title);
}

/* Keyed with the server's secret, so that nobody can work one out from others. A day's is made of its id alone. */
static uint64_t shared_seed(const struct store *store, const struct tournament *tournament, int try)
{
    uint64_t hash[2], words[] = {little_endian_64((uint64_t)tournament->id),
                                 little_endian_64((uint64_t)tournament->opens), little_endian_64((uint64_t)try)};
    crypto_generichash((uint8_t *)hash, sizeof hash, (const uint8_t *)words,
                       tournament_is_daily(tournament->id) ? sizeof *words : sizeof words, store_secret(store),
                       STORE_SECRET_SIZE);
    return little_endian_64(hash[0]);
}

bool tournament_prepare_try(struct env *env, struct tournament *tournament, struct game_record *record,
                            struct buffer *plan, struct refusal *refusal)
{
    struct tournament_entry entry;
    if (!tournament_admits(env, tournament, record->account, &entry, refusal))
        return false;
    if (tournament_is_daily(tournament->id) && !tournament->has_begun)
        store_tournament_put(env->store, tournament, "",
                             dungeon_source(catalog_find_known(env->catalog, env->settings.daily_dungeon)));
    if (store_tournament_plan(env->store, tournament->id, plan) != STORE_OK)
        return refuse_for_store(refusal, env);
    record->tournament = tournament->id;
    memcpy(record->dungeon, tournament->dungeon, sizeof record->dungeon);
    if (tournament->seeds == SEEDS_SHARED)
        record->seed = shared_seed(env->store, tournament, entry.tries_used);
    return true;
}

bool tournament_lets_see(struct env *env, int64_t id, int64_t account, const char *player, struct refusal *refusal)
{
    struct tournament tournament;
    struct tournament_entry entry;
    if (!tournament_get(env, id, &tournament, refusal))
        return false;
    if (tournament.spectators == SPECTATORS_NOBODY)
        return refuse(refusal, ERROR_DENIED, "%s's game is sealed until %s closes.", player, tournament.title);
    if (tournament.spectators == SPECTATORS_ANYONE ||
        (store_tournament_entry(env->store, id, account, &entry) == STORE_OK &&
         has_no_tries_left(&tournament, &entry) && !entry.is_playing))
        return true;
    return refuse(refusal, ERROR_DENIED, "%s's game is %s%s: finish your own %s to see it.", player,
                  tournament_is_daily(id) ? "today's daily" : "in ", tournament_is_daily(id) ? "" : tournament.title,
                  tournament.tries > 1 ? "tries" : "try");
}
