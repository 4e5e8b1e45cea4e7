#include "host/watch/watch.h"

#include "common/memory.h"
#include "host/host.h"
#include "host/replay/replay.h"
#include "host/views.h"
#include "host/watch/channels.h"

static void move_to(struct spectator *spectator, struct session *session)
{
    spectator_seat(spectator, session);
    spectator_show_whole(spectator);
}

static void move_along(struct spectator *spectator, int direction)
{
    struct session *session = channel_beside(spectator->connection, spectator->session->name, direction);
    if (!session) {
        send_announcement(spectator->connection, "There is no other game to watch.");
        return;
    }
    spectator->is_tv = false;
    move_to(spectator, session);
}

static void set_tv(struct spectator *spectator, bool is_tv)
{
    struct session *liveliest = is_tv ? channel_liveliest(spectator->connection) : NULL;
    spectator->is_tv = is_tv;
    if (liveliest && liveliest != spectator->session)
        move_to(spectator, liveliest);
    spectator_show_notice(spectator);
    view_ignore_key(spectator->connection);
}

static void open_chat(struct spectator *spectator)
{
    if (!spectator->connection->account) {
        send_announcement(spectator->connection, "Guests can only read. To write, l logs in and r registers.");
        return;
    }
    spectator->line.is_open = true;
    spectator_show_overlay(spectator);
}

static void set_panel(struct spectator *spectator, enum spectator_panel panel)
{
    spectator->panel = panel;
    spectator_show_overlay(spectator);
}

static void replay_from_beginning(struct spectator *spectator)
{
    struct connection *connection = spectator->connection;
    struct refusal refusal;
    if (!replay_enter(connection, spectator->session->record.id, &refusal))
        send_announcement(connection, "%s", refusal.why.text);
}

static void press_in_seat(struct spectator *spectator, uint32_t key)
{
    struct connection *connection = spectator->connection;
    switch (key) {
    case 'n':
    case CHORD_TAB:
    case CHORD_RIGHT: move_along(spectator, 1); break;
    case 'p':
    case CHORD_LEFT: move_along(spectator, -1); break;
    case 't': set_tv(spectator, true); break;
    case 'f': set_tv(spectator, false); break;
    case 'b': replay_from_beginning(spectator); break;
    case KEY_CHAT: open_chat(spectator); break;
    case KEY_AUDIENCE: set_panel(spectator, AUDIENCE_PANEL); break;
    case '?': set_panel(spectator, KEYS_PANEL); break;
    case 'l': view_ask(connection, connection->account ? ASK_NOTHING : ASK_LOGIN); break;
    case 'r': view_ask(connection, connection->account ? ASK_NOTHING : ASK_REGISTER); break;
    default: view_ignore_key(connection); break;
    }
}

static void press(struct connection *connection, const struct request *request)
{
    struct spectator *spectator = connection->activity_state;
    struct chord chord = request->key.chord;
    if (spectator->line.is_open)
        chat_press(spectator->session, connection, &spectator->line, chord);
    else if (spectator->panel)
        set_panel(spectator, NO_PANEL);
    else if (chord_is(chord, 'q') || chord_is(chord, CHORD_ESCAPE))
        view_leave(connection, "You stopped watching.");
    else if (spectator->session && chord.mods == 0)
        press_in_seat(spectator, chord.key);
    else
        view_ignore_key(connection);
}

static void catch_up(struct connection *connection)
{
    spectator_show_whole(connection->activity_state);
    spectator_show_overlay(connection->activity_state);
}

static void refresh(struct connection *connection)
{
    struct spectator *spectator = connection->activity_state;
    if (connection->is_behind)
        return;
    if (spectator->is_tv) {
        /* TV is meant to be left alone. */
        connection->last_active = uv_now(&connection->host->loop);
        struct session *session = channel_for_tv(spectator);
        if (session)
            move_to(spectator, session);
    }
    spectator_show_notice(spectator);
}

static void stop(struct connection *connection)
{
    struct spectator *spectator = connection->activity_state;
    spectator_seat(spectator, NULL);
    lobby_leave(&spectator->member);
    free(spectator);
}

static const struct activity watching = {.name = "watching", .press = press, .catch_up = catch_up, .stop = stop};

static struct spectator *begin(struct connection *connection)
{
    struct spectator *spectator = memory_alloc(sizeof *spectator);
    spectator->connection = connection;
    lobby_join(&spectator->member, connection, refresh);
    view_enter(connection, &watching, spectator);
    return spectator;
}

/* NULL if refused. */
static struct spectator *take_seat(struct connection *connection, const char *name, struct refusal *refusal)
{
    struct session *session = session_find(connection->host, name);
    if (!session || !session->player) {
        refuse(refusal, ERROR_NOT_FOUND, "%s is not playing now.", name);
        return NULL;
    }
    if (!spectator_may_join(connection, session, refusal))
        return NULL;
    struct spectator *spectator = begin(connection);
    spectator_seat(spectator, session);
    return spectator;
}

bool watch_enter(struct connection *connection, const char *name, struct refusal *refusal)
{
    struct spectator *spectator = take_seat(connection, name, refusal);
    if (spectator)
        spectator_show_whole(spectator);
    return spectator != NULL;
}

void watch_enter_tv(struct connection *connection)
{
    struct spectator *spectator = begin(connection);
    spectator->is_tv = true;
    move_to(spectator, channel_liveliest(connection));
}

bool serve_watch(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    char name[NAME_SIZE];
    text_copy(name, sizeof name, request->watch.name);
    struct spectator *spectator = take_seat(connection, name, refusal);
    if (!spectator)
        return false;
    struct container fields = send_ok_open(connection, REQUEST_WATCH);
    put_int(put_name(&fields, "game"), spectator->session->record.id);
    send_ok_close(connection, &fields);
    spectator_show_whole(spectator);
    return true;
}
