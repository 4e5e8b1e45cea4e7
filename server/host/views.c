#include "host/views.h"

#include "host/lobby/visit.h"
#include "host/net/send.h"

enum { HELP_KEYS_WIDTH = 16 };

void view_enter(struct connection *connection, const struct activity *activity, void *state)
{
    connection_begin(connection, activity, state);
    send_notice(connection, NULL);
}

void view_leave(struct connection *connection, const char *farewell)
{
    if (connection->came_from_lobby)
        visit_return(connection, farewell);
    else
        connection_end(connection, BYE_LEFT, farewell);
}

void view_show_overlay(struct connection *connection, const char *prompt, struct panel *panel)
{
    send_overlay(connection,
                 &(struct overlay_change){.parts = OVERLAY_PROMPT | OVERLAY_PANEL, .prompt = prompt, .panel = panel});
    panel_free(panel);
}

void view_ignore_key(struct connection *connection)
{
    send_overlay(connection, &(struct overlay_change){0});
}

void view_ask(struct connection *connection, enum ask ask)
{
    send_overlay(connection, &(struct overlay_change){.ask = ask});
}

struct panel *view_help(const char *title, const struct key_help *help)
{
    struct panel *panel = panel_new(title);
    for (; help->keys; help++) {
        panel_line(panel, STYLE_KEY, "%-*s", HELP_KEYS_WIDTH, help->keys);
        panel_span(panel, STYLE_TEXT, "%s", help->what);
    }
    return panel;
}
