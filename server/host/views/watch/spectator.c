#include "host/views/watch/spectator.h"

#include "host/live/access.h"
#include "host/live/audience_panel.h"

/* The first is only for a party. */
static const struct menu_item keys[] = {
    {'c', "Change hero"},
    {'n', "Next game"},
    {'p', "Previous game"},
    {'t', "TV: always the liveliest game"},
    {'f', "Follow into their next game"},
    {'b', "Replay from the beginning"},
    {KEY_CHAT, "Say something"},
    {KEY_AUDIENCE, "Who is here, and what was said"},
    {'l', "Log in, to chat"},
    {'r', "Register"},
    {'q', "Leave"},
    {0},
};
static const struct menu_item keys_without_game[] = {{'q', "Leave"}, {0}};

bool spectator_may_join(struct peer *peer, const struct live_room *room, struct refusal *refusal)
{
    if (room->player == peer)
        return refuse(refusal, ERROR_STATE, "You are playing that game on this connection.");
    return access_allows(peer, &room->session.record, refusal) &&
           (session_is_settled(&room->session) || refuse_for_store(refusal, peer->env));
}

struct live_room *spectator_next_hero(const struct spectator *spectator)
{
    const struct session *watched = &spectator->place.room->session;
    const struct party *party = watched->party;
    struct refusal refusal;
    for (int i = 1; i < party->seat_count; i++) {
        const struct session *next = party->seats[(watched->seat + i) % party->seat_count];
        bool is_there = next && next->screen.map.width && (!next->is_finished || !party_goes_on(party));
        if (is_there && spectator_may_join(spectator->place.peer, room_of(next), &refusal))
            return room_of(next);
    }
    return NULL;
}

void spectator_move_to(struct spectator *spectator, struct live_room *room)
{
    struct peer *peer = spectator->place.peer;
    room_move_spectator(&spectator->place, room);
    /* What was meant for one room is not said in another. */
    line_close(&peer->line);
    spectator->panel = NO_PANEL;
    spectator_show_screen(spectator);
    spectator_show_overlay(spectator);
}

/* It has the lobby's kind, since there is no game for a client to come back to. */
static void show_test_card(struct peer *peer)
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
    send_keyframe(peer, &card, &(struct view){.kind = VIEW_LOBBY});
    screen_free(&card);
}

void spectator_show_screen(struct spectator *spectator)
{
    const struct live_room *room = spectator->place.room;
    if (!room) {
        show_test_card(spectator->place.peer);
    } else if (session_is_settled(&room->session)) {
        struct view view = session_view(&room->session, VIEW_WATCH);
        send_keyframe(spectator->place.peer, &room->session.screen, &view);
    }
    spectator_show_notice(spectator);
}

static void describe_show(const struct spectator *spectator, struct buffer *out)
{
    const struct session *session = &spectator->place.room->session;
    const char *waiting = spectator->place.is_tv ? "" : " Waiting for them.";
    if (session->screen.ending.outcome) {
        buffer_printf(out, "%s's game is over.%s", session->name, waiting);
    } else if (!session->has_player) {
        buffer_printf(out, "%s has left.%s", session->name, waiting);
    } else {
        int64_t idle = (clock_now() - session->last_key_time) / MINUTE;
        buffer_printf(out, "%s%s", spectator->place.is_tv ? "" : "Following ", session->name);
        if (idle > 0)
            buffer_printf(out, " (idle %dm)", (int)idle);
        buffer_printf(out, ", %d watching", party_spectators(session->party));
    }
}

void spectator_show_notice(struct spectator *spectator)
{
    struct buffer notice = {0};
    buffer_printf(&notice, "%s", spectator->place.is_tv ? "TV: " : "");
    if (spectator->place.room) {
        describe_show(spectator, &notice);
        bool is_party = spectator->place.room->session.party->seat_count > 1;
        buffer_printf(&notice, "   q leave  ? keys  n next  %s  %s",
                      is_party                 ? "c hero"
                      : spectator->place.is_tv ? "f follow"
                                               : "t TV",
                      session_is_live(&spectator->place.room->session) ? "\" chat" : "b replay");
    } else {
        buffer_printf(&notice, "nothing to show yet   q leave");
    }
    send_notice(spectator->place.peer, buffer_text(&notice));
    buffer_free(&notice);
}

void spectator_show_overlay(struct spectator *spectator)
{
    struct peer *peer = spectator->place.peer;
    struct live_room *room = spectator->place.room;
    if (peer->line.is_open) {
        chat_show_prompt(room, peer);
        return;
    }
    /* There are always some, or the player's own choices would show through. */
    struct menu menu = {0};
    if (spectator->panel == AUDIENCE_PANEL)
        audience_panel_for_spectator(&menu, room, peer);
    else
        menu_of_keys(&menu, spectator->panel == KEYS_PANEL ? "Watching" : NULL,
                     room ? keys + (room->session.party->seat_count == 1) : keys_without_game);
    send_menu(peer, NULL, &menu);
}
