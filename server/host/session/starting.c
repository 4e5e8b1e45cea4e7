#include "host/session/starting.h"

#include <sodium.h>
#include <strings.h>

#include "host/env/tournaments/tournaments.h"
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

static bool wants_tournament(const struct request *play)
{
    return play->play.daily || play->play.tournament.data;
}

static bool find_tournament(struct env *env, const struct request *play, struct tournament *out,
                            struct refusal *refusal)
{
    struct bytes name = play->play.tournament.data ? play->play.tournament : bytes_of(DAILY_NAME);
    if (!tournament_find(env, name, clock_now(), out, refusal))
        return false;
    char dungeon[RECORD_DUNGEON_SIZE];
    text_copy(dungeon, sizeof dungeon, play->play.dungeon.data ? play->play.dungeon : bytes_of(out->dungeon));
    return (!play->play.seed.given && !play->play.wizard && strcasecmp(dungeon, out->dungeon) == 0) ||
           refuse(refusal, ERROR_INVALID, "%s game is the same for all: no seed, dungeon or wizard.",
                  tournament_is_daily(out->id) ? "The daily" : "A tournament's");
}

bool starting_is_allowed(struct env *env, int64_t account, const struct request *play, struct refusal *refusal)
{
    struct tournament tournament;
    if (wants_tournament(play))
        return find_tournament(env, play, &tournament, refusal) &&
               tournament_admits(env, &tournament, account, &(struct tournament_entry){0}, refusal);
    if (!wanted_dungeon(env, play))
        return refuse_dungeon(env, refusal);
    if (play->play.wizard && !env->settings.wizard)
        return refuse(refusal, ERROR_DENIED, "This server does not allow wizard games.");
    if (play->play.seed.given && !env->settings.seeded_games)
        return refuse(refusal, ERROR_DENIED, "This server does not allow games with a chosen seed.");
    return true;
}

/* Fills in what is fixed at the start, and adds the text of the plan. */
static bool prepare(struct env *env, int64_t account, const struct request *play, struct game_record *record,
                    struct buffer *plan, struct refusal *refusal)
{
    *record = (struct game_record){
        .account = account,
        .seed = play->play.seed.value,
        .chosen_seed = play->play.seed.given,
        .wizard = play->play.wizard,
        .started = clock_now(),
        .progress = {.depth = 1, .deepest = 1},
    };
    if (!record->chosen_seed)
        randombytes_buf(&record->seed, sizeof record->seed);
    struct tournament tournament;
    if (wants_tournament(play))
        return find_tournament(env, play, &tournament, refusal) &&
               tournament_prepare_try(env, &tournament, record, plan, refusal);
    const struct dungeon *dungeon = wanted_dungeon(env, play);
    text_copy(record->dungeon, sizeof record->dungeon, bytes_of(dungeon_name(dungeon)));
    buffer_add(plan, dungeon_source(dungeon).data, dungeon_source(dungeon).size);
    return true;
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
    struct game_record record;
    struct buffer plan = {0};
    bool is_prepared = prepare(env, account, play, &record, &plan, refusal);
    const struct dungeon *dungeon =
        is_prepared ? dungeons_borrow(&party->all->dungeons, record.dungeon, buffer_bytes(&plan), &refusal->why) : NULL;
    buffer_free(&plan);
    if (!dungeon)
        return is_prepared && refuse_dungeon(env, refusal);
    record.progress.closed = owner.preferences & PREFERS_NO_SPECTATORS;

    struct remains remains[DUNGEON_DEPTH];
    int remains_count = *party->code ? 0 : remains_choose(env, &record, dungeon, remains);
    struct game *game = game_new(&(struct game_setup){
        .dungeon = dungeon,
        .name = owner.name,
        .seed = record.seed,
        .options = owner.options,
        .wizard = record.wizard,
        .withhold_seed = record.tournament != 0,
        .gives_hints = starting_gives_hints(env->store, account, record.wizard),
        .remains = remains,
        .remains_count = remains_count,
    });
    if (!store_new_game(party, &record, game, dungeon_source(dungeon))) {
        game_free(game);
        dungeons_give_back(&party->all->dungeons, dungeon);
        return refuse_for_store(refusal, env);
    }
    party_take_game(party, game, dungeon, record.id);
    session_begin(party_seat(party, &record), 0, record.started);
    env->metrics.games_started++;
    return true;
}
