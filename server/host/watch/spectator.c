#include "host/watch/spectator.h"

#include "host/clock.h"
#include "host/host.h"
#include "host/views.h"
#include "host/watch/access.h"
#include "host/watch/channels.h"
#include "host/watch/privacy.h"

static const struct key_help keys[] = {
    {"n  Right", "the next game"},
    {"p  Left", "the previous game"},
    {"t", "TV: always the liveliest game"},
    {"f", "follow this player, into their next game too"},
    {"b", "replay this game from its beginning"},
    {"\"", "say something"},
    {"|", "who is here, and what was said"},
    {"l  r", "log in, register (only to chat)"},
    {"q  Escape", "leave"},
    {NULL},
};

bool spectator_may_join(struct connection *connection, struct session *session, struct refusal *refusal)
{
    if (session->player == connection)
        return refuse(refusal, ERROR_STATE, "You are playing that game on this connection.");
    return access_allows(connection, &session->record, refusal) &&
           (commit_settle(session) || refuse_for_store(refusal, connection->host));
}

void spectator_seat(struct spectator *spectator, struct session *session)
{
    if (spectator->session)
        audience_remove(spectator);
    if (session)
        audience_add(session, spectator);
    spectator->state = session && session->screen.ending.outcome ? SHOW_ENDED : SHOW_LIVE;
    spectator->state_time = uv_now(&spectator->connection->host->loop);
    /* What was meant for one room is not said in another. */
    if (spectator->line.is_open || spectator->panel) {
        line_close(&spectator->line);
        spectator->panel = NO_PANEL;
        spectator_show_overlay(spectator);
    }
}

/* It has the lobby's kind, since there is no game for a client to come back to. */
static void show_test_card(struct connection *connection)
{
    static const char *const rows[] = {
        "╔═══════════════════════════════════╗", "║···································║",
        "║··· The dungeon is quiet. ·········║", "║··· TV waits for the next game. ···╬",
        "║···································║", "╚═══════════════════════════════════╝",
    };
    enum { WIDTH = 37, HEIGHT = sizeof rows / sizeof *rows };
    struct screen card = {0};
    screen_reset(&card, WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++)
        display_map_write(&card.map, (struct point){0, y}, COLOUR_BROWN, rows[y]);
    card.focus = (struct point){1, 1};
    send_keyframe(connection, &card, &(struct view){.kind = VIEW_LOBBY});
    screen_free(&card);
}

void spectator_show_whole(struct spectator *spectator)
{
    struct session *session = spectator->session;
    if (!session) {
        show_test_card(spectator->connection);
    } else if (commit_settle(session)) {
        struct view view = session_view(session, VIEW_WATCH);
        send_keyframe(spectator->connection, &session->screen, &view);
    }
    spectator_show_notice(spectator);
}

static void describe_show(const struct spectator *spectator, struct buffer *out)
{
    const struct session *session = spectator->session;
    const char *waiting = spectator->is_tv ? "" : " Waiting for them.";
    if (spectator->state == SHOW_LEFT) {
        buffer_printf(out, "%s has left.%s", session->name, waiting);
    } else if (spectator->state == SHOW_ENDED) {
        buffer_printf(out, "%s's game is over.%s", session->name, waiting);
    } else {
        int64_t idle = (clock_now() - session->last_key_time) / MINUTE;
        buffer_printf(out, "%s%s", spectator->is_tv ? "" : "Following ", session->name);
        if (idle > 0)
            buffer_printf(out, " (idle %dm)", (int)idle);
        buffer_printf(out, ", %d watching", session->audience.count);
    }
}

void spectator_show_notice(struct spectator *spectator)
{
    struct buffer notice = {0};
    buffer_printf(&notice, "%s", spectator->is_tv ? "TV: " : "");
    if (spectator->session) {
        describe_show(spectator, &notice);
        buffer_printf(&notice, "   q leave  ? keys  n next  %s  %s", spectator->is_tv ? "f follow" : "t TV",
                      spectator->state == SHOW_LIVE ? "\" chat" : "b replay");
    } else {
        buffer_printf(&notice, "nothing to show yet   q leave");
    }
    send_notice(spectator->connection, buffer_text(&notice));
    buffer_free(&notice);
}

void spectator_show_overlay(struct spectator *spectator)
{
    struct connection *connection = spectator->connection;
    if (spectator->line.is_open)
        chat_show_prompt(spectator->session, connection, &spectator->line);
    else if (spectator->panel == AUDIENCE_PANEL)
        view_show_overlay(connection, NULL, privacy_public_panel(spectator->session, connection));
    else
        view_show_overlay(connection, NULL, spectator->panel == KEYS_PANEL ? view_help("Watching", keys) : NULL);
}

void spectator_note_state(struct spectator *spectator, enum show_state state)
{
    spectator->state = state;
    spectator->state_time = uv_now(&spectator->connection->host->loop);
    spectator_show_notice(spectator);
}

void spectator_send_away(struct spectator *spectator, const char *why)
{
    if (!spectator->is_tv) {
        view_leave(spectator->connection, why);
        return;
    }
    spectator_seat(spectator, channel_liveliest(spectator->connection));
    spectator_show_whole(spectator);
    send_announcement(spectator->connection, "%s", why);
}
