#include "host/play/play.h"

#include <inttypes.h>

#include "common/memory.h"
#include "host/clock.h"
#include "host/host.h"
#include "host/play/loading.h"
#include "host/play/saving.h"
#include "host/play/starting.h"
#include "host/views.h"

static void show_whole(struct connection *connection)
{
    struct session *session = connection->activity_state;
    struct view view = session_view(session, VIEW_PLAY);
    if (!commit_settle(session))
        return;
    send_keyframe(connection, &session->screen, &view);
    audience_show_overlay(session);
}

/* The last Screen stays until it is dismissed. The game is out of the store by then, so it takes no more steps. */
static void press_after_ending(struct connection *connection, struct chord chord)
{
    if (chord_is(chord, CHORD_ENTER) || chord_is(chord, CHORD_ESCAPE))
        view_leave(connection, "The game is over.");
    else
        send_overlay(connection, &(struct overlay_change){0});
}

static void press(struct connection *connection, const struct request *request)
{
    struct session *session = connection->activity_state;
    struct chord chord = request->key.chord;
    session_warm(session);
    if (audience_takes_key(session, chord))
        return;
    if (session->screen.ending.outcome && commit_settle(session)) {
        press_after_ending(connection, chord);
        return;
    }
    if (commit_trouble(connection->host)) {
        send_error(connection, REQUEST_KEY, ERROR_UNAVAILABLE, "%s", commit_trouble(connection->host));
        return;
    }
    bool is_void = request->key.seen.given && game_voids(session->game, request->key.seen.value);
    if (commit_press(session, chord, is_void) == GAME_LEAVES && commit_settle(session))
        view_leave(connection, "Your game is saved.");
}

static void stop(struct connection *connection)
{
    struct session *session = connection->activity_state;
    if (session->player != connection)
        return;
    commit_settle(session);
    audience_player_leaves(session);
    session->player = NULL;
    session_release(session);
}

static const struct activity playing = {.name = "playing", .press = press, .catch_up = show_whole, .stop = stop};

/* How a player came by a game. */
struct opening {
    bool is_resumed;
    struct problem warning; /* Empty for none. */
};

static void seat(struct session *session, struct connection *connection)
{
    struct connection *earlier = session->player;
    session->player = connection;
    if (earlier && earlier != connection)
        connection_end(earlier, BYE_REPLACED, "You logged in from somewhere else, and the game went there.");
    if (earlier != connection)
        view_enter(connection, &playing, session);
}

static void welcome(struct session *session, const struct opening *opening)
{
    struct view view = session_view(session, VIEW_PLAY);
    send_keyframe(session->player, &session->screen, &view);
    audience_player_arrived(session);
    if (opening->is_resumed && *opening->warning.text)
        send_announcement(session->player, "%s", opening->warning.text);
}

/* Saving first proves that the store will take the ending, which no journal holds. */
static bool abandon(struct session *session)
{
    session->is_changed = true;
    if (!saving_save(session))
        return false;
    game_abandon(session->game);
    session_draw_step(session, clock_now());
    bool is_stored = saving_write(session);
    session_show_spectators(session);
    audience_game_ended(session);
    return is_stored;
}

static bool refuse_gone_game(struct connection *connection, uint64_t game, struct refusal *refusal)
{
    struct game_record record;
    if (game > INT64_MAX || store_game_get(connection->host->store, (int64_t)game, &record) != STORE_OK ||
        record.account != connection->account || !record.outcome)
        return refuse(refusal, ERROR_NOT_FOUND, "That game is not in progress.");
    return refuse(refusal, ERROR_NOT_FOUND, "That game is over: %s on level %d, with a score of %" PRId64 ".",
                  record.cause, record.progress.depth, record.score);
}

static bool start_anew(struct session *session, struct connection *connection, const struct request *request,
                       struct refusal *refusal)
{
    if (!starting_is_allowed(connection, request, refusal))
        return false;
    bool abandons = session->game && !session->screen.ending.outcome;
    if (session->game && !(abandons ? abandon(session) : saving_save(session)))
        refuse_for_store(refusal, connection->host);
    else if (starting_start(session, connection, request, refusal))
        return true;
    /* The player was spared the ending for the sake of the next game, and now there is none. */
    if (abandons && session->screen.ending.outcome && session->player)
        show_whole(session->player);
    return false;
}

static bool open_game(struct session *session, struct connection *connection, const struct request *request,
                      struct opening *opening, struct refusal *refusal)
{
    /* An ending that was only just recovered from the journal has yet to be seen. */
    bool ending_was_seen = session->game && session->screen.ending.outcome;
    if (!commit_settle(session))
        return refuse_for_store(refusal, connection->host);
    if (!session->game && !loading_load(session, connection->account, &opening->warning, refusal))
        return false;

    const struct number *wanted = &request->play.game;
    if (wanted->given && (!session->game || (uint64_t)session->record.id != wanted->value))
        return refuse_gone_game(connection, wanted->value, refusal);
    opening->is_resumed = wanted->given || (session->game && !request->play.is_new && !ending_was_seen);
    return opening->is_resumed || start_anew(session, connection, request, refusal);
}

/* NULL if refused, and then the connection's view is as it was. */
static struct session *take_seat(struct connection *connection, const struct request *request, struct opening *opening,
                                 struct refusal *refusal)
{
    if (!memory_has_room()) {
        refuse(refusal, ERROR_UNAVAILABLE, "The server is short of memory. Try again later.");
        return NULL;
    }
    struct session *session = session_open(connection->host, connection->name);
    bool is_open = open_game(session, connection, request, opening, refusal);
    if (is_open)
        seat(session, connection);
    session_let_go(session);
    return is_open ? session : NULL;
}

bool play_enter(struct connection *connection, const struct request *play, struct refusal *refusal)
{
    struct opening opening = {0};
    struct session *session = take_seat(connection, play, &opening, refusal);
    if (session)
        welcome(session, &opening);
    return session != NULL;
}

bool serve_play(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    struct opening opening = {0};
    struct session *session = take_seat(connection, request, &opening, refusal);
    if (!session)
        return false;
    struct container fields = send_ok_open(connection, REQUEST_PLAY);
    put_int(put_name(&fields, "game"), session->record.id);
    put_bool(put_name(&fields, "resumed"), opening.is_resumed);
    send_ok_close(connection, &fields);
    welcome(session, &opening);
    return true;
}
