#include "host/session/starting.h"

#include <sodium.h>

#include "common/byte_order.h"
#include "host/session/party.h"
#include "host/session/remains.h"
#include "snapshot/snapshot.h"
#include "store/accounts.h"
#include "store/saves.h"
#include "store/scores.h"

/* The first in the catalog unless the request names one; NULL if that is not there. */
static const struct dungeon *wanted_dungeon(const struct env *env, const struct request *play)
{
    if (!play->play.dungeon.data)
        return catalog_at(env->catalog, 0);
    char name[RECORD_DUNGEON_SIZE];
    text_copy(name, sizeof name, play->play.dungeon);
    return strlen(name) == play->play.dungeon.size ? catalog_find(env->catalog, name) : NULL;
}

static bool refuse_dungeon(const struct env *env, struct refusal *refusal)
{
    struct buffer names = {0};
    for (size_t i = 0; i < catalog_count(env->catalog); i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", dungeon_name(catalog_at(env->catalog, i)));
    refuse(refusal, ERROR_NOT_FOUND, "There is no such dungeon here. There are: %s.", buffer_text(&names));
    buffer_free(&names);
    return false;
}

static bool may_try_daily(struct env *env, int64_t account, const struct request *play, struct refusal *refusal)
{
    if (play->play.seed.given || play->play.wizard || wanted_dungeon(env, play) != catalog_at(env->catalog, 0))
        return refuse(refusal, ERROR_INVALID, "The daily game is the same for all: no seed, dungeon or wizard.");
    enum daily_try try;
    if (store_daily_try(env->store, account, clock_today(), &try) != STORE_OK)
        return refuse_for_store(refusal, env);
    return try == DAILY_UNTRIED ||
           refuse(refusal, ERROR_DENIED, "You have had your try at today's dungeon. The next opens at 00:00 UTC.");
}

bool starting_is_allowed(struct env *env, int64_t account, const struct request *play, struct refusal *refusal)
{
    if (!wanted_dungeon(env, play))
        return refuse_dungeon(env, refusal);
    if (play->play.wizard && !env->settings.wizard)
        return refuse(refusal, ERROR_DENIED, "This server does not allow wizard games.");
    return !play->play.daily || may_try_daily(env, account, play, refusal);
}

/* Keyed with the server's secret, so that nobody can work out tomorrow's from the days before. */
static uint64_t daily_seed(const struct store *store, int day)
{
    uint64_t number = little_endian_64((uint64_t)day), hash[2];
    crypto_generichash((uint8_t *)hash, sizeof hash, (const uint8_t *)&number, sizeof number, store_secret(store),
                       STORE_SECRET_SIZE);
    return little_endian_64(hash[0]);
}

static struct game_record new_record(const struct env *env, int64_t account, const struct request *play)
{
    struct game_record record = {
        .account = account,
        .seed = play->play.seed.value,
        .chosen_seed = play->play.seed.given,
        .wizard = play->play.wizard,
        .day = play->play.daily ? clock_today() : 0,
        .started = clock_now(),
        .progress = {.depth = 1, .deepest = 1},
    };
    text_copy(record.dungeon, sizeof record.dungeon, bytes_of(dungeon_name(wanted_dungeon(env, play))));
    if (record.day)
        record.seed = daily_seed(env->store, record.day);
    else if (!record.chosen_seed)
        randombytes_buf(&record.seed, sizeof record.seed);
    return record;
}

/* Neither a game that was given up at the start counts, nor the few of a wizard who has only tried things out. */
bool starting_gives_hints(struct store *store, int64_t account, bool is_wizard)
{
    enum { FEW = 8 };
    struct game_record games[FEW];
    size_t count;
    bool is_first =
        !is_wizard && store_scores_of_account(store, account, (struct store_page){FEW}, games, &count) == STORE_OK;
    for (size_t i = 0; is_first && i < count; i++)
        is_first = games[i].wizard && count < FEW;
    return is_first;
}

static bool store_new_game(const struct party *party, struct game_record *record, const struct game *game,
                           struct bytes plan)
{
    struct buffer snapshot = {0};
    snapshot_write(game, &snapshot);
    struct save_point first = {buffer_bytes(&snapshot), GAME_RULES_VERSION, record->progress};
    struct store *store = party->all->env->store;
    enum store_result result = *party->code ? store_party_start(store, record, party->code, plan, &first)
                                            : store_game_start(store, record, plan, &first);
    buffer_free(&snapshot);
    return result == STORE_OK;
}

bool starting_start(struct party *party, int64_t account, const struct request *play, struct refusal *refusal)
{
    struct env *env = party->all->env;
    struct account owner;
    if (store_account_get(env->store, account, &owner) != STORE_OK)
        return refuse_for_store(refusal, env);
    struct game_record record = new_record(env, account, play);
    record.progress.closed = owner.preferences & PREFERS_NO_SPECTATORS;
    struct bytes plan = dungeon_source(wanted_dungeon(env, play));
    const struct dungeon *dungeon = dungeons_borrow(&party->all->dungeons, record.dungeon, plan, &refusal->why);
    if (!dungeon)
        return refuse_dungeon(env, refusal);

    struct remains remains[DUNGEON_DEPTH];
    int remains_count = *party->code ? 0 : remains_choose(env, &record, dungeon, remains);
    struct game *game = game_new(&(struct game_setup){
        .dungeon = dungeon,
        .name = owner.name,
        .seed = record.seed,
        .options = owner.options,
        .wizard = record.wizard,
        .withhold_seed = record.day != 0,
        .gives_hints = starting_gives_hints(env->store, account, record.wizard),
        .remains = remains,
        .remains_count = remains_count,
    });
    if (!store_new_game(party, &record, game, plan)) {
        game_free(game);
        dungeons_give_back(&party->all->dungeons, dungeon);
        return refuse_for_store(refusal, env);
    }
    party_take_game(party, game, dungeon, record.id);
    session_begin(party_seat(party, &record), 0, record.started);
    env->metrics.games_started++;
    return true;
}
