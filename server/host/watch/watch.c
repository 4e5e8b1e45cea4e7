#include "host/watch/watch.h"

#include "common/memory.h"
#include "host/host.h"
#include "host/views.h"

static void show_whole(struct connection *connection)
{
    struct session *session = ((struct spectator *)connection->activity_state)->session;
    struct view view = session_view(session, VIEW_WATCH);
    if (commit_settle(session))
        send_keyframe(connection, &session->screen, &view);
}

static void press(struct connection *connection, const struct request *request)
{
    if (chord_is(request->key.chord, 'q') || chord_is(request->key.chord, CHORD_ESCAPE))
        view_leave(connection, "You stopped watching.");
    else
        send_overlay(connection, &(struct overlay_change){0});
}

static void stop(struct connection *connection)
{
    audience_remove(connection->activity_state);
    free(connection->activity_state);
}

static const struct activity watching = {.press = press, .catch_up = show_whole, .stop = stop};

bool serve_watch(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    char name[NAME_SIZE], notice[80];
    text_copy(name, sizeof name, request->watch.name);
    struct session *session = session_find(connection->host, name);
    if (!session || !session->player)
        return refuse(refusal, ERROR_NOT_FOUND, "%s is not playing now.", name);
    if (session->player == connection)
        return refuse(refusal, ERROR_STATE, "You are playing that game on this connection.");
    if (!commit_settle(session))
        return refuse_for_store(refusal, connection->host);

    struct spectator *spectator = memory_alloc(sizeof *spectator);
    spectator->connection = connection;
    view_enter(connection, &watching, spectator);
    audience_add(session, spectator);

    struct container fields = send_ok_open(connection, REQUEST_WATCH);
    put_int(put_name(&fields, "game"), session->record.id);
    send_ok_close(connection, &fields);
    show_whole(connection);
    text_format(notice, sizeof notice, "Watching %s.  q: leave", session->name);
    send_notice(connection, notice);
    return true;
}
