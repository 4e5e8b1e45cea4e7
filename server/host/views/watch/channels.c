#include "host/views/watch/channels.h"

#include <strings.h>

#include "host/env/tournaments/tournaments.h"
#include "host/live/access.h"

enum { SHORTEST_STAY = 10 * SECOND, STAY_ON_ENDING = 5 * SECOND, LIVELIER_PERCENT = 150 };

/* A walk through the roster, which does not ask the store again about a tournament that has just refused. */
struct search {
    const struct spectator *spectator;
    int64_t refused_by;
};

static struct live_room *try_game(struct search *search, const struct live_game *game)
{
    struct peer *peer = search->spectator->place.peer;
    if (game->is_closed || (game->is_sealed && game->tournament == search->refused_by))
        return NULL;
    struct refusal refusal;
    if (game->is_sealed && !tournament_lets_see(peer->env, game->tournament, peer->account, game->name, &refusal)) {
        search->refused_by = game->tournament;
        return NULL;
    }
    /* The roster may be a second old. */
    struct live_room *room = room_find(search->spectator->rooms, game->name);
    return room && session_is_live(&room->session) && spectator_may_join(peer, room, &refusal) ? room : NULL;
}

struct live_room *channel_beside(const struct spectator *spectator, int direction)
{
    const char *name = spectator->place.room->session.name;
    struct search search = {spectator};
    struct ranking games = roster_ranking(spectator->rooms, ORDER_NAME);
    size_t start = ranking_find_name(games, name);
    for (size_t i = 0; i < games.count; i++) {
        const struct live_game *game =
            games.games[(direction > 0 ? start + i : start + games.count - 1 - i) % games.count];
        struct live_room *room = strcasecmp(game->name, name) != 0 ? try_game(&search, game) : NULL;
        if (room)
            return room;
    }
    return NULL;
}

struct live_room *channel_liveliest(const struct spectator *spectator)
{
    struct search search = {spectator};
    struct ranking games = roster_ranking(spectator->rooms, ORDER_LIVELY);
    struct live_room *room = NULL;
    for (size_t i = 0; i < games.count && !room; i++)
        room = try_game(&search, games.games[i]);
    return room;
}

static bool has_stayed_long_enough(const struct spectator_place *place)
{
    const struct live_room *room = place->room;
    uint64_t since = place->arrival_time > room->changed_time ? place->arrival_time : room->changed_time;
    uint64_t stay = room->session.screen.ending.outcome ? STAY_ON_ENDING : room->player ? SHORTEST_STAY : 0;
    return env_now(place->peer->env) - since >= stay;
}

struct live_room *channel_for_tv(const struct spectator *spectator)
{
    const struct live_room *current = spectator->place.room;
    if (current && (!has_stayed_long_enough(&spectator->place) || spectator->place.peer->has_prompt))
        return NULL;
    struct live_room *best = channel_liveliest(spectator);
    if (!best || !current || !session_is_live(&current->session))
        return best;
    return roster_describe(best).liveliness * 100 > roster_describe(current).liveliness * LIVELIER_PERCENT ? best
                                                                                                           : NULL;
}
