#include "host/views/lobby/lobby.h"

#include "host/views/lobby/draw.h"
#include "host/views/lobby/finished_game.h"
#include "host/views/lobby/keys.h"
#include "host/views/lobby/parties.h"
#include "host/views/lobby/player_page.h"
#include "host/views/lobby/ranked_pages.h"
#include "host/views/lobby/table.h"

static const struct view lobby_view = {.kind = VIEW_LOBBY};

static void show_changes(struct visitor *visitor)
{
    send_changes(visitor->peer, &visitor->screen, &lobby_view);
    screen_settle(&visitor->screen);
}

static void show_rest_of_banner(struct visitor *visitor)
{
    struct buffer *rest = &visitor->banner.rest;
    send_notice(visitor->peer, rest->size > 0 ? buffer_text(rest) : NULL);
}

static void show_whole(struct visitor *visitor)
{
    draw_lobby(visitor);
    send_keyframe(visitor->peer, &visitor->screen, &lobby_view);
    screen_settle(&visitor->screen);
    show_rest_of_banner(visitor);
}

static void lay_out(struct visitor *visitor)
{
    const struct env *env = visitor->peer->env;
    banner_free(&visitor->banner);
    banner_lay_out(&visitor->banner, env->settings.banner);
    visitor->reloads = env->reloads;
    ranked_pages_find_featured(visitor);
    table_fill(visitor);
}

/* A visitor who is leaving is answered by the keyframe of the next view, or by its refusal. */
static void answer_key(struct visitor *visitor)
{
    if (visitor->peer->destination || visitor->peer->connection.is_ending)
        return;
    draw_lobby(visitor);
    show_changes(visitor);
}

static void catch_up(struct peer *peer)
{
    struct visitor *visitor = peer->view_state;
    show_whole(visitor);
    /* It may have missed the closing of the last view's. */
    send_menu(peer, NULL, NULL);
    if (visitor->parties)
        parties_show(visitor, NULL);
}

static void press(struct peer *peer, struct chord chord)
{
    struct visitor *visitor = peer->view_state;
    if (visitor->parties) {
        parties_press(visitor, chord);
        return;
    }
    visitor->screen.step++;
    keys_press(visitor, chord);
    answer_key(visitor);
}

static void refused(struct peer *peer, const char *why)
{
    struct visitor *visitor = peer->view_state;
    if (visitor->parties) {
        parties_show(visitor, why);
        return;
    }
    visitor_look_up_games(visitor);
    visitor_tell(visitor, STYLE_REFUSAL, why);
    draw_lobby(visitor);
    show_changes(visitor);
}

static void refresh(struct peer *peer)
{
    struct visitor *visitor = peer->view_state;
    if (visitor->summary)
        return;
    if (visitor->reloads != peer->env->reloads && !visitor->question) {
        lay_out(visitor);
        show_rest_of_banner(visitor);
    }
    if (visitor->day != clock_today() && !visitor->question) {
        visitor_look_up_games(visitor);
        table_fill(visitor);
    }
    if (!visitor->featured_is_over && tournament_state(&visitor->featured) == TOURNAMENT_OVER)
        ranked_pages_find_featured(visitor);
    table_refresh(visitor);
    draw_lobby(visitor);
    if (display_map_next_changed(&visitor->screen.map, &(struct run){0}) || visitor->screen.changed_parts)
        show_changes(visitor);
}

static void logged_in(struct peer *peer)
{
    struct visitor *visitor = peer->view_state;
    char welcome[sizeof "Welcome, ." + NAME_SIZE];
    finished_game_close(visitor);
    visitor_look_up_games(visitor);
    table_fill(visitor);
    text_format(welcome, sizeof welcome, "Welcome, %s.", peer->name);
    visitor_tell(visitor, COLOUR_BRIGHT_GREEN, welcome);
    if (visitor->key_after_login)
        keys_press(visitor, (struct chord){visitor->key_after_login, 0});
    answer_key(visitor);
}

static void stop(struct peer *peer)
{
    struct visitor *visitor = peer->view_state;
    /* A dungeon has been chosen by now, or not wanted. */
    if (visitor->place->page == PAGE_DUNGEONS)
        *visitor->place = (struct lobby_place){0};
    finished_game_close(visitor);
    player_page_close(visitor);
    parties_close(visitor);
    banner_free(&visitor->banner);
    screen_free(&visitor->screen);
    free(visitor);
}

static const struct view_ops visiting = {.name = "lobby",
                                         .press = press,
                                         .catch_up = catch_up,
                                         .refresh = refresh,
                                         .refused = refused,
                                         .stop = stop,
                                         .logged_in = logged_in};

bool serve_lobby(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    (void)refusal;
    struct visitor *visitor = memory_alloc(sizeof *visitor);
    visitor->peer = peer;
    visitor->rooms = rooms;
    visitor->place = &peer->bookmarks.lobby;
    peer_enter(peer, &visiting, visitor);
    peer->came_from_lobby = true;
    screen_reset(&visitor->screen, LOBBY_WIDTH, LOBBY_HEIGHT);
    visitor_look_up_games(visitor);
    lay_out(visitor);
    if (peer->destination)
        visitor_tell(visitor, STYLE_TEXT, peer->destination->words);
    else
        send_ok(peer, request->type);
    show_whole(visitor);
    return true;
}
