#include "host/session/party.h"

#include <inttypes.h>

#include "common/memory.h"
#include "host/session/attendance.h"
#include "host/session/saving.h"

_Static_assert((int)PARTY_MOST_SEATS == (int)GAME_MOST_HEROES, "the store has a row for each hero");

static struct party *party_new(struct sessions *sessions)
{
    struct party *party = memory_alloc(sizeof *party);
    party->all = sessions;
    return party;
}

static struct session *add_session(struct party *party, int seat, const char *name)
{
    party->seat_count = (uint8_t)int_max(party->seat_count, seat + 1);
    return party->seats[seat] = session_new(party, seat, name);
}

struct session *session_open(struct sessions *sessions, const char *name)
{
    struct session *session = session_find(sessions, name);
    if (!session)
        session = add_session(party_new(sessions), 0, name);
    party_review_soon(session->party);
    return session;
}

struct party *party_open(struct sessions *sessions, const char *code)
{
    struct party *party = name_map_find(&sessions->by_code, code);
    if (!party) {
        party = party_new(sessions);
        text_copy(party->code, sizeof party->code, bytes_of(code));
        name_map_add(&sessions->by_code, party);
    }
    party_review_soon(party);
    return party;
}

struct session *session_of_record(const struct sessions *sessions, const struct game_record *record)
{
    struct session *session = NULL;
    char code[JOIN_CODE_SIZE];
    if (!record->party) {
        session = session_find(sessions, record->name);
    } else if (store_party_code(sessions->env->store, record->party, code) == STORE_OK) {
        const struct party *party = name_map_find(&sessions->by_code, code);
        session = party ? party->seats[record->seat] : NULL;
    }
    return session && session->game && session->record.id == record->id ? session : NULL;
}

struct session *party_seat(struct party *party, const struct game_record *record)
{
    struct session *session = party->seats[record->seat];
    if (!session)
        session = add_session(party, record->seat, record->name);
    session->record = *record;
    return session;
}

void party_take_game(struct party *party, struct game *game, const struct dungeon *dungeon, int64_t keeper)
{
    struct game_summary summary;
    game_summarize(game, 0, &summary);
    party_drop_game(party);
    party->step = summary.step;
    party->last_step_time = clock_now();
    party->game = game;
    party->dungeon = dungeon;
    party->keeper = keeper;
    party->is_changed = false;
}

void party_drop_game(struct party *party)
{
    if (!party->game)
        return;
    saving_call_off(party);
    EACH_SESSION (session, party) {
        attendance_end_wait(session);
        recorder_free(&session->recorder);
        session->game = NULL;
    }
    game_free(party->game);
    dungeons_give_back(&party->all->dungeons, party->dungeon);
    party->game = NULL;
    party->dungeon = NULL;
}

/* The name is not journaled, since the seat's row has it. */
struct chord party_joining_event(unsigned options, bool gives_hints)
{
    return (struct chord){GAME_EVENT_JOIN, .x = options & CHORD_MOST_COORDINATE, .y = gives_hints};
}

/* `presser` is NULL for a step that no key made. */
static void draw_step(struct party *party, int64_t time, const struct session *presser)
{
    EACH_SESSION (session, party)
        if (session_goes_on(session))
            session_draw_step(session, time, session == presser);
    party->step++;
    party->last_step_time = time;
    party->is_changed = true;
}

enum game_reply party_take_step(struct party *party, const struct journal_entry *entry)
{
    struct session *mover = party->seats[entry->seat];
    struct chord chord = entry->chord;
    enum game_reply reply = GAME_GOES_ON;
    if (chord.key == GAME_EVENT_JOIN)
        game_join(party->game, &(struct game_setup){.name = mover->name, .options = chord.x, .gives_hints = chord.y});
    else
        reply = game_press(party->game, entry->seat, chord, entry->is_void);
    draw_step(party, entry->time, chord_is_event(chord) ? NULL : mover);
    if (chord.key == GAME_EVENT_JOIN)
        session_begin(mover, 0, entry->time);
    return reply;
}

void party_abandon(struct party *party)
{
    game_abandon(party->game);
    draw_step(party, clock_now(), NULL);
}

bool party_has_player(const struct party *party)
{
    EACH_SESSION (session, party)
        if (session->has_player)
            return true;
    return false;
}

int party_spectators(const struct party *party)
{
    int count = 0;
    EACH_SESSION (session, party)
        count += session->spectators;
    return count;
}

bool party_goes_on(const struct party *party)
{
    EACH_SESSION (session, party)
        if (session_goes_on(session))
            return true;
    return false;
}

void party_review_soon(struct party *party)
{
    if (!party->is_up_for_review)
        TAILQ_INSERT_TAIL(&party->all->up_for_review, party, review_link);
    party->is_up_for_review = true;
}

void party_save_soon(struct party *party)
{
    party->is_save_due = true;
    party_review_soon(party);
}

static void party_free(struct party *party)
{
    party_drop_game(party);
    EACH_SESSION (session, party)
        session_free(session);
    if (*party->code)
        name_map_remove(&party->all->by_code, party);
    free(party);
}

bool sessions_review_next(struct sessions *sessions)
{
    struct party *party = TAILQ_FIRST(&sessions->up_for_review);
    if (!party)
        return false;
    bool has_player = party_has_player(party);
    bool is_retry = party->is_awaiting_save, is_due = party->is_save_due || (!has_player && !is_retry);
    TAILQ_REMOVE(&sessions->up_for_review, party, review_link);
    party->is_up_for_review = party->is_save_due = false;
    /* Once one failed save works, the next is worth trying. */
    if (party->game && is_due && saving_save(party) && is_retry)
        saving_retry_soon(sessions);
    if (has_player || party->is_awaiting_save)
        return true;
    party_drop_game(party);
    if (party_spectators(party) == 0)
        party_free(party);
    return true;
}

void sessions_free(struct sessions *sessions)
{
    for (struct session *session; (session = TAILQ_FIRST(&sessions->all));) {
        log_line("left-in-journal name=%s game=%" PRId64, session->name, record_game(&session->record));
        party_free(session->party);
    }
    buffer_free(&sessions->keys);
}
