#include "host/views/watch/watch.h"

#include "host/live/describe.h"
#include "host/views/watch/channels.h"

static void move_along(struct spectator *spectator, int direction)
{
    struct live_room *room = channel_beside(spectator, direction);
    if (!room) {
        send_announcement(spectator->place.peer, "There is no other game to watch.");
        return;
    }
    spectator->place.is_tv = false;
    spectator_move_to(spectator, room);
}

static void change_hero(struct spectator *spectator)
{
    struct live_room *room = spectator_next_hero(spectator);
    if (!room) {
        send_announcement(spectator->place.peer, "There is no other hero in this game.");
        return;
    }
    spectator->place.is_tv = false;
    spectator_move_to(spectator, room);
}

static void set_tv(struct spectator *spectator, bool is_tv)
{
    struct live_room *liveliest = is_tv ? channel_liveliest(spectator) : NULL;
    spectator->place.is_tv = is_tv;
    if (liveliest && liveliest != spectator->place.room)
        spectator_move_to(spectator, liveliest);
    spectator_show_notice(spectator);
    send_nothing(spectator->place.peer);
}

static void replay_from_start(struct spectator *spectator)
{
    const struct game_record *record = &spectator->place.room->session.record;
    struct destination replay = {REQUEST_REPLAY, .game = record->id};
    text_copy(replay.name, sizeof replay.name, bytes_of(record->name));
    peer_go(spectator->place.peer, &replay);
}

static void open_chat(struct spectator *spectator)
{
    if (!spectator->place.peer->account) {
        send_announcement(spectator->place.peer, "Guests can only read. To write, l logs in and r registers.");
        return;
    }
    spectator->place.peer->line.is_open = true;
    spectator_show_overlay(spectator);
}

static void set_panel(struct spectator *spectator, enum spectator_panel panel)
{
    spectator->panel = panel;
    spectator_show_overlay(spectator);
}

static void press_in_seat(struct spectator *spectator, uint32_t key)
{
    struct peer *peer = spectator->place.peer;
    switch (key) {
    case 'n':
    case CHORD_TAB:
    case CHORD_RIGHT: move_along(spectator, 1); break;
    case 'p':
    case CHORD_LEFT: move_along(spectator, -1); break;
    case 'c': change_hero(spectator); break;
    case 't': set_tv(spectator, true); break;
    case 'f': set_tv(spectator, false); break;
    case 'b': replay_from_start(spectator); break;
    case KEY_CHAT: open_chat(spectator); break;
    case KEY_AUDIENCE: set_panel(spectator, AUDIENCE_PANEL); break;
    case 'l': send_ask(peer, peer->account ? ASK_NOTHING : ASK_LOGIN); break;
    case 'r': send_ask(peer, peer->account ? ASK_NOTHING : ASK_REGISTER); break;
    default: send_nothing(peer); break;
    }
}

static void press(struct peer *peer, struct chord chord)
{
    struct spectator *spectator = peer->view_state;
    enum spectator_panel panel = spectator->panel;
    if (peer->line.is_open) {
        chat_press(spectator->place.room, peer, chord);
        if (!peer->line.is_open)
            spectator_show_overlay(spectator);
        return;
    }
    /* Any key closes a panel, and one that the list of keys shows also acts. */
    if (panel)
        set_panel(spectator, NO_PANEL);
    bool asks_for_keys = chord_is(chord, '?') || chord_points(chord);
    if (panel == AUDIENCE_PANEL || (panel && (asks_for_keys || chord_is(chord, CHORD_ESCAPE))))
        return;
    if (asks_for_keys)
        set_panel(spectator, KEYS_PANEL);
    else if (chord_is(chord, 'q') || chord_is(chord, CHORD_ESCAPE))
        peer_leave(peer, "You stopped watching.");
    else if (spectator->place.room && chord.mods == 0)
        press_in_seat(spectator, chord.key);
    else
        send_nothing(peer);
}

static void catch_up(struct peer *peer)
{
    spectator_show_screen(peer->view_state);
    spectator_show_overlay(peer->view_state);
}

static void refresh(struct peer *peer)
{
    struct spectator *spectator = peer->view_state;
    if (spectator->place.is_tv) {
        /* TV is meant to be left alone. */
        peer->last_active = env_now(peer->env);
        struct live_room *room = channel_for_tv(spectator);
        if (room)
            spectator_move_to(spectator, room);
    }
    spectator_show_notice(spectator);
}

static void refused(struct peer *peer, const char *why)
{
    send_announcement(peer, "%s", why);
}

static void stop(struct peer *peer)
{
    struct spectator *spectator = peer->view_state;
    room_move_spectator(&spectator->place, NULL);
    free(spectator);
}

static bool describe(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    const struct spectator *spectator = peer->view_state;
    return describe_in_room(spectator->place.room, peer, request, refusal);
}

static void add_subject(const struct peer *peer, struct buffer *out)
{
    const struct spectator_place *place = &((const struct spectator *)peer->view_state)->place;
    if (place->room)
        buffer_printf(out, " %s", place->room->session.name);
    if (place->is_tv)
        buffer_printf(out, " on TV");
}

static const struct view_ops watching = {.name = "watching",
                                         .add_subject = add_subject,
                                         .press = press,
                                         .catch_up = catch_up,
                                         .refresh = refresh,
                                         .refused = refused,
                                         .describe = describe,
                                         .stop = stop};

/* Only a destination can name nobody, and that means TV. */
bool serve_watch(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    bool is_tv = !request->watch.name.data;
    struct live_room *room = NULL;
    if (!is_tv) {
        char name[NAME_SIZE];
        text_copy(name, sizeof name, request->watch.name);
        room = room_find(rooms, name);
        if (!room || !room->player)
            return refuse(refusal, ERROR_NOT_FOUND, "%s is not playing now.", name);
        if (!spectator_may_join(peer, room, refusal))
            return false;
    }

    struct spectator *spectator = memory_alloc(sizeof *spectator);
    *spectator = (struct spectator){rooms, {.peer = peer, .is_tv = is_tv}};
    peer_enter(peer, &watching, spectator);
    if (room && !peer->destination) {
        struct container fields = send_ok_open(peer, REQUEST_WATCH);
        put_int(put_name(&fields, "game"), record_game(&room->session.record));
        send_ok_close(peer, &fields);
    }
    spectator_move_to(spectator, is_tv ? channel_liveliest(spectator) : room);
    if (peer->destination && *peer->destination->words)
        send_announcement(peer, "%s", peer->destination->words);
    return true;
}
