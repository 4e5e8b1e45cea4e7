#include "host/session/attendance.h"

#include "common/memory.h"
#include "host/session/keys.h"

/* A key that takes no turn, as in choosing a potion, gives its player the time to move again, up to so many in all. */
enum { MOST_TIMES_TO_MOVE = 3 };

struct wait {
    struct session *session;
    uint64_t began, runs_out;
    TAILQ_ENTRY(wait) link;
};

static bool is_away(const struct session *session)
{
    return game_seats_away(session->game) >> session->seat & 1;
}

static void lift_absent(struct party *party, unsigned seats)
{
    EACH_SESSION (session, party)
        if (seats >> session->seat & 1 && session_goes_on(session) && !session->has_player && !is_away(session))
            session_press(session, (struct chord){GAME_EVENT_AWAY}, false);
}

void attendance_call_roll(struct party *party, struct session *arriving)
{
    if (!party->game || game_seats(party->game) == 1)
        return;
    /* Lifting an awaited hero can end a round, and so can a return. Nobody who is absent may be on the map by then. */
    unsigned awaited = game_seats_awaited(party->game);
    lift_absent(party, ~awaited);
    lift_absent(party, awaited);
    if (arriving && session_goes_on(arriving) && is_away(arriving))
        session_press(arriving, (struct chord){GAME_EVENT_BACK}, false);
    party_store_keys(party);
}

void attendance_end_wait(struct session *session)
{
    if (!session->wait)
        return;
    TAILQ_REMOVE(&session->all->waits, session->wait, link);
    free(session->wait);
    session->wait = NULL;
}

static uint64_t time_to_move(const struct sessions *sessions)
{
    return (uint64_t)sessions->env->settings.party_move_seconds * SECOND;
}

static void give_time(struct session *session, uint64_t began)
{
    attendance_end_wait(session);
    session->wait = memory_alloc(sizeof *session->wait);
    *session->wait = (struct wait){session, began, env_now(session->all->env) + time_to_move(session->all)};
    TAILQ_INSERT_TAIL(&session->all->waits, session->wait, link);
}

void attendance_follow_step(struct party *party, int seat, struct chord chord)
{
    unsigned awaited = game_seats_awaited(party->game);
    uint64_t now = env_now(party->all->env);
    EACH_SESSION (session, party) {
        if (!session_goes_on(session) || !(awaited >> session->seat & 1))
            attendance_end_wait(session);
        else if (!session->wait)
            give_time(session, now);
        else if (session->seat == seat && !chord_is_event(chord) &&
                 now - session->wait->began <= (MOST_TIMES_TO_MOVE - 1) * time_to_move(party->all))
            give_time(session, session->wait->began);
    }
}

uint64_t attendance_next_deadline(const struct sessions *sessions)
{
    const struct wait *first = TAILQ_FIRST(&sessions->waits);
    return first && !env_pause(sessions->env) ? first->runs_out : 0;
}

void attendance_pass_laggards(struct sessions *sessions)
{
    for (uint64_t due; (due = attendance_next_deadline(sessions)) && due <= env_now(sessions->env);) {
        struct session *laggard = TAILQ_FIRST(&sessions->waits)->session;
        attendance_end_wait(laggard);
        session_press(laggard, (struct chord){GAME_EVENT_PASS}, false);
    }
}
