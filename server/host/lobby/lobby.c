#include "host/lobby/lobby.h"

#include "common/memory.h"
#include "host/clock.h"
#include "host/host.h"

enum {
    REFRESH_INTERVAL = SECOND,
    /* Just under that, so that each refresh finds it expired. */
    ROSTER_LIFE = REFRESH_INTERVAL - 50,
    /* With no more sessions than this, a roster is cheap enough to take again for each change. */
    FEW_SESSIONS = 200,
    /* A crowd is refreshed in slices of this length, with the players' keys in between. */
    SLICE_NANOSECONDS = 500 * 1000,
};

static void enqueue(struct lobby *lobby, struct lobby_member *member)
{
    member->due = uv_now(lobby->timer.loop) + REFRESH_INTERVAL;
    TAILQ_INSERT_TAIL(&lobby->members, member, link);
}

static void refresh_those_due(uv_timer_t *timer)
{
    struct lobby *lobby = timer->data;
    uint64_t now = uv_now(timer->loop), slice_ends = uv_hrtime() + SLICE_NANOSECONDS;
    struct lobby_member *first;
    while ((first = TAILQ_FIRST(&lobby->members))->due <= now && uv_hrtime() < slice_ends) {
        TAILQ_REMOVE(&lobby->members, first, link);
        enqueue(lobby, first);
        first->refresh(first->connection);
    }
    uv_timer_start(timer, refresh_those_due, first->due > now ? first->due - now : 1, 0);
}

static struct lobby *lobby_new(struct host *host)
{
    struct lobby *lobby = memory_alloc(sizeof *lobby);
    TAILQ_INIT(&lobby->members);
    banner_lay_out(&lobby->banner, host->settings.banner);
    uv_timer_init(&host->loop, &lobby->timer);
    lobby->timer.data = lobby;
    uv_timer_start(&lobby->timer, refresh_those_due, REFRESH_INTERVAL, 0);
    return lobby;
}

static void lobby_free(uv_handle_t *timer)
{
    struct lobby *lobby = timer->data;
    roster_free(&lobby->roster);
    banner_free(&lobby->banner);
    free(lobby);
}

void lobby_join(struct lobby_member *member, struct connection *connection,
                void (*refresh)(struct connection *connection))
{
    struct host *host = connection->host;
    if (!host->lobby)
        host->lobby = lobby_new(host);
    *member = (struct lobby_member){.connection = connection, .refresh = refresh};
    enqueue(host->lobby, member);
}

void lobby_leave(struct lobby_member *member)
{
    struct host *host = member->connection->host;
    TAILQ_REMOVE(&host->lobby->members, member, link);
    if (!TAILQ_EMPTY(&host->lobby->members))
        return;
    uv_close((uv_handle_t *)&host->lobby->timer, lobby_free);
    host->lobby = NULL;
}

struct ranking lobby_ranking(struct host *host, enum order order)
{
    struct lobby *lobby = host->lobby;
    if (uv_now(&host->loop) >= lobby->roster_expires) {
        roster_take(&lobby->roster, host);
        lobby->roster_expires = uv_now(&host->loop) + ROSTER_LIFE;
    }
    return roster_ranking(&lobby->roster, order);
}

void lobby_note_change(struct host *host, bool is_ending)
{
    if (!host->lobby)
        return;
    host->lobby->endings += is_ending;
    if (host->sessions.count <= FEW_SESSIONS)
        host->lobby->roster_expires = 0;
}
