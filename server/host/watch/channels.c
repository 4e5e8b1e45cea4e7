#include "host/watch/channels.h"

#include <strings.h>

#include "host/clock.h"
#include "host/host.h"
#include "host/watch/access.h"

enum { SHORTEST_STAY = 10 * SECOND, STAY_ON_ENDING = 5 * SECOND, LIVELIER_PERCENT = 150 };

/* A walk through the roster, which asks the store about the daily dungeon at most once. */
struct search {
    struct connection *connection;
    bool knows_daily, may_see_daily;
};

/* Joining a game would flush its keys, and if the store then failed, a lobby that is redrawn would free the ranking. */
static struct ranking settled_ranking(struct host *host, enum order order)
{
    commit_flush(host);
    return lobby_ranking(host, order);
}

static struct session *try_game(struct search *search, const struct live_game *game)
{
    struct connection *connection = search->connection;
    if (game->is_secret && !search->knows_daily) {
        search->knows_daily = true;
        search->may_see_daily = access_has_finished_daily(connection, clock_today());
    }
    if (game->is_closed || (game->is_secret && !search->may_see_daily))
        return NULL;
    /* The roster may be a second old. */
    struct session *session = session_find(connection->host, game->name);
    struct refusal refusal;
    return session && session_is_live(session) && spectator_may_join(connection, session, &refusal) ? session : NULL;
}

struct session *channel_beside(struct connection *connection, const char *name, int direction)
{
    struct search search = {connection};
    struct ranking games = settled_ranking(connection->host, ORDER_NAME);
    size_t start = ranking_find_name(games, name);
    for (size_t i = 0; i < games.count; i++) {
        const struct live_game *game =
            games.games[(direction > 0 ? start + i : start + games.count - 1 - i) % games.count];
        struct session *session = strcasecmp(game->name, name) != 0 ? try_game(&search, game) : NULL;
        if (session)
            return session;
    }
    return NULL;
}

struct session *channel_liveliest(struct connection *connection)
{
    struct search search = {connection};
    struct ranking games = settled_ranking(connection->host, ORDER_LIVELY);
    struct session *session = NULL;
    for (size_t i = 0; i < games.count && !session; i++)
        session = try_game(&search, games.games[i]);
    return session;
}

struct session *channel_for_tv(const struct spectator *spectator)
{
    static const uint64_t stays[] = {[SHOW_LIVE] = SHORTEST_STAY, [SHOW_LEFT] = 0, [SHOW_ENDED] = STAY_ON_ENDING};
    struct connection *connection = spectator->connection;
    struct session *current = spectator->session;
    bool is_too_soon = uv_now(&connection->host->loop) - spectator->state_time < stays[spectator->state];
    if (current && (is_too_soon || spectator->line.is_open || spectator->panel))
        return NULL;
    struct session *best = channel_liveliest(connection);
    if (!best || !current || !session_is_live(current))
        return best;
    return roster_liveliness(best) * 100 > roster_liveliness(current) * LIVELIER_PERCENT ? best : NULL;
}
