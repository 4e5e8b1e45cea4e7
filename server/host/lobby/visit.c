#include "host/lobby/visit.h"

#include "common/memory.h"
#include "host/clock.h"
#include "host/host.h"
#include "host/lobby/draw.h"
#include "host/lobby/keys.h"
#include "host/lobby/table.h"
#include "host/views.h"

static const struct view lobby_view = {.kind = VIEW_LOBBY};

static void show_changes(struct visitor *visitor)
{
    send_changes(visitor->connection, &visitor->screen, &lobby_view);
    screen_settle(&visitor->screen);
}

static void show_whole(struct connection *connection)
{
    struct visitor *visitor = connection->activity_state;
    struct buffer *rest_of_banner = &connection->host->lobby->banner.rest;
    draw_lobby(visitor);
    send_keyframe(connection, &visitor->screen, &lobby_view);
    screen_settle(&visitor->screen);
    send_notice(connection, rest_of_banner->size > 0 ? buffer_text(rest_of_banner) : NULL);
}

static void catch_up(struct connection *connection)
{
    show_whole(connection);
    /* It may have missed the closing of the last view's. */
    view_show_overlay(connection, NULL, NULL);
}

static void press(struct connection *connection, const struct request *request)
{
    struct visitor *visitor = connection->activity_state;
    visitor->screen.step++;
    if (!keys_press(visitor, request->key.chord))
        return;
    draw_lobby(visitor);
    show_changes(visitor);
}

static void refresh(struct connection *connection)
{
    struct visitor *visitor = connection->activity_state;
    if (connection->is_behind)
        return;
    if (visitor->day != clock_today() && !visitor->question) {
        visitor_look_up_games(visitor);
        table_fill(visitor);
    }
    table_refresh(visitor);
    draw_lobby(visitor);
    if (display_map_next_changed(&visitor->screen.map, &(struct run){0}))
        show_changes(visitor);
}

static void logged_in(struct connection *connection)
{
    struct visitor *visitor = connection->activity_state;
    char welcome[sizeof "Welcome, ." + NAME_SIZE];
    visitor_look_up_games(visitor);
    table_fill(visitor);
    text_format(welcome, sizeof welcome, "Welcome, %s.", connection->name);
    visitor_tell(visitor, COLOUR_BRIGHT_GREEN, welcome);
    if (visitor->key_after_login && !keys_press(visitor, (struct chord){visitor->key_after_login, 0}))
        return;
    draw_lobby(visitor);
    show_changes(visitor);
}

static void stop(struct connection *connection)
{
    struct visitor *visitor = connection->activity_state;
    /* A dungeon has been chosen by now, or not wanted. */
    if (visitor->place->page == PAGE_DUNGEONS)
        *visitor->place = (struct lobby_place){0};
    lobby_leave(&visitor->member);
    line_close(&visitor->search);
    screen_free(&visitor->screen);
    free(visitor);
}

static const struct activity visiting = {
    .name = "lobby", .press = press, .catch_up = catch_up, .stop = stop, .logged_in = logged_in};

static struct visitor *begin(struct connection *connection)
{
    struct visitor *visitor = memory_alloc(sizeof *visitor);
    visitor->connection = connection;
    visitor->place = &connection->bookmarks.lobby;
    lobby_join(&visitor->member, connection, refresh);
    view_enter(connection, &visiting, visitor);
    connection->came_from_lobby = true;
    screen_reset(&visitor->screen, LOBBY_WIDTH, LOBBY_HEIGHT);
    visitor_look_up_games(visitor);
    table_fill(visitor);
    return visitor;
}

void visit_return(struct connection *connection, const char *words)
{
    visitor_tell(begin(connection), STYLE_TEXT, words);
    show_whole(connection);
}

bool serve_lobby(struct connection *connection, const struct request *request, struct refusal *refusal)
{
    (void)refusal;
    begin(connection);
    send_ok(connection, request->type);
    show_whole(connection);
    return true;
}
