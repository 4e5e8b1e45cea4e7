#include "host/live/roster.h"

#include <strings.h>

#include "host/env/tournaments/tournaments.h"
#include "host/live/room.h"

/* A game this many levels down counts double, as does a hero with less than this part of their hit points. */
enum { DOUBLING_DEPTH = 10, DANGER_DIVISOR = 3 };

struct live_game roster_describe(const struct live_room *room)
{
    const struct session *session = &room->session;
    const struct game_record *record = &session->record;
    struct game_summary summary;
    game_summarize(session->game, session->seat, &summary);
    int64_t now = clock_now();
    bool is_in_danger = summary.hit_points * DANGER_DIVISOR < summary.max_hit_points;
    struct live_game game = {
        .id = record->id,
        .game = record_game(record),
        .party_size = record->party_size,
        .depth = summary.depth,
        .hit_points = summary.hit_points,
        .max_hit_points = summary.max_hit_points,
        .watchers = session->spectators,
        .liveliness = room_recent_keys(room) * (DOUBLING_DEPTH + summary.depth) * (is_in_danger ? 2 : 1),
        .idle = now > session->last_key_time ? now - session->last_key_time : 0,
        .is_wizard = record->wizard,
        .tournament = record->tournament,
        .is_sealed = record_is_sealed(record),
        .is_closed = record->progress.closed,
    };
    memcpy(game.name, session->name, sizeof game.name);
    memcpy(game.tournament_name, record->tournament_name, sizeof game.tournament_name);
    memcpy(game.dungeon, record->dungeon, sizeof game.dungeon);
    return game;
}

void roster_free(struct roster *roster)
{
    for (int i = 0; i < ORDER_COUNT; i++)
        free(roster->sorted[i]);
    free(roster->games);
    *roster = (struct roster){0};
}

static void take(struct roster *roster, const struct sessions *sessions)
{
    roster->games = memory_resize(NULL, (size_t)(sessions->count + 1) * sizeof *roster->games);
    for (const struct session *each = TAILQ_FIRST(&sessions->all); each; each = TAILQ_NEXT(each, link)) {
        roster->watchers += each->spectators;
        if (session_is_live(each))
            roster->games[roster->count++] = roster_describe(room_of(each));
    }
}

/* Lower comes first. */
static int64_t sort_key(const struct live_game *game, enum roster_order order)
{
    switch (order) {
    case ORDER_LIVELY: return -game->liveliness;
    case ORDER_DEPTH: return -game->depth;
    case ORDER_HEALTH: return game->hit_points;
    case ORDER_IDLE: return game->idle;
    case ORDER_WATCHERS: return -game->watchers;
    default: return 0;
    }
}

/* Systems do not agree on how qsort_r passes this. */
static enum roster_order order_being_sorted;

static int compare(const void *first, const void *second)
{
    const struct live_game *a = *(const struct live_game *const *)first, *b = *(const struct live_game *const *)second;
    enum roster_order order = order_being_sorted;
    int64_t difference = order == ORDER_NAME      ? strcasecmp(a->name, b->name)
                         : order == ORDER_DUNGEON ? strcasecmp(a->dungeon, b->dungeon)
                                                  : sort_key(a, order) - sort_key(b, order);
    if (difference == 0)
        difference = a->id - b->id;
    return (difference > 0) - (difference < 0);
}

struct ranking roster_ranking(struct live_rooms *rooms, enum roster_order order)
{
    struct roster *roster = &rooms->roster;
    if (!roster->games)
        take(roster, &rooms->sessions);
    if (!roster->sorted[order]) {
        const struct live_game **sorted = memory_resize(NULL, (roster->count + 1) * sizeof(struct live_game *));
        for (size_t i = 0; i < roster->count; i++)
            sorted[i] = &roster->games[i];
        order_being_sorted = order;
        qsort(sorted, roster->count, sizeof(struct live_game *), compare);
        roster->sorted[order] = sorted;
    }
    return (struct ranking){roster->sorted[order], roster->count};
}

size_t ranking_find_name(struct ranking ranking, const char *name)
{
    size_t low = 0, high = ranking.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcasecmp(ranking.games[middle]->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
