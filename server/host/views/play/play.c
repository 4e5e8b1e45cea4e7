#include "host/views/play/play.h"

#include <inttypes.h>

#include "host/live/audience_panel.h"
#include "host/live/describe.h"
#include "host/net/limits.h"
#include "host/session/keys.h"
#include "host/session/loading.h"
#include "host/session/saving.h"
#include "host/session/starting.h"
#include "host/views/play/epilogue.h"

static void show_notice(struct peer *peer)
{
    const struct live_room *room = peer->view_state;
    char notice[NOTICE_SIZE];
    if (room->session.spectators > 0)
        text_format(notice, sizeof notice, "%d watching%s   \" chat%s", room->session.spectators,
                    room->chat.mutes_all ? ", all muted" : "", room->epilogue ? "" : "   | audience");
    send_notice(peer, room->session.spectators > 0 ? notice : NULL);
}

static void refresh(struct peer *peer)
{
    epilogue_refresh(peer->view_state);
    show_notice(peer);
}

static void show_overlay(struct peer *peer)
{
    struct live_room *room = peer->view_state;
    show_notice(peer);
    if (peer->line.is_open) {
        chat_show_prompt(room, peer);
    } else if (room->epilogue) {
        epilogue_show(room, NULL);
    } else if (room->guest_list) {
        struct menu menu = {0};
        audience_panel(&menu, room);
        send_menu(peer, NULL, &menu);
    } else {
        send_menu(peer, NULL, NULL);
    }
}

static void show_screen(struct live_room *room)
{
    struct view view = session_view(&room->session, VIEW_PLAY);
    send_keyframe(room->player, &room->session.screen, &view);
}

static void catch_up(struct peer *peer)
{
    struct live_room *room = peer->view_state;
    if (!session_is_settled(&room->session))
        return;
    show_screen(room);
    if (room->epilogue)
        epilogue_turn_to_start(room);
    show_overlay(peer);
    epilogue_refresh(room);
}

static void close_audience_panel(struct live_room *room)
{
    free(room->guest_list);
    room->guest_list = NULL;
}

/* The last Screen waits for a key, as a prompt does, but a player should be able to answer condolences. */
static enum host_command command_for(const struct session *session, struct chord chord)
{
    if (!session->screen.ending.outcome)
        return game_host_command(session->game, 0, chord);
    return chord_is(chord, KEY_CHAT) ? HOST_COMMAND_CHAT : HOST_COMMAND_NONE;
}

static void refuse_key(struct peer *peer)
{
    send_error(peer, REQUEST_KEY, &(struct refusal){ERROR_UNAVAILABLE, peer->env->pause});
}

static bool play(struct peer *peer, const struct request *request)
{
    struct live_room *room = peer->view_state;
    struct session *session = &room->session;
    struct chord chord = request->key.chord;
    session_warm(session);
    /* A letter that was meant for the game, such as one of the pack, starts no other. */
    room->key_is_early = request->key.seen.given && request->key.seen.value < session->screen.step;
    if (peer->line.is_open || room->guest_list || room->player_is_leaving || session->screen.ending.outcome ||
        command_for(session, chord))
        return false;
    if (env_pause(peer->env)) {
        refuse_key(peer);
        return true;
    }
    bool is_void = request->key.seen.given && game_voids(session->game, 0, request->key.seen.value);
    chord.is_cautious = request->key.seen.given && game_calls_for_caution(session->game, 0);
    room->player_is_leaving = session_press(session, chord, is_void) == GAME_LEAVES;
    return true;
}

/* The last Screen stays until it is dismissed. The game is out of the store by then, so it takes no more steps. */
static void press_after_ending(struct peer *peer, struct chord chord)
{
    struct live_room *room = peer->view_state;
    epilogue_refresh(room);
    if (!session_is_settled(&room->session))
        refuse_key(peer);
    else if (!room->epilogue || (room->key_is_early && chord_is_character(chord)))
        send_nothing(peer);
    else
        epilogue_press(room, chord);
}

static void press(struct peer *peer, struct chord chord)
{
    struct live_room *room = peer->view_state;
    enum host_command command = command_for(&room->session, chord);
    if (peer->line.is_open) {
        chat_press(room, peer, chord);
        if (!peer->line.is_open)
            show_overlay(peer);
    } else if (room->guest_list) {
        if (!audience_panel_press(room, chord))
            close_audience_panel(room);
        show_overlay(peer);
    } else if (command) {
        peer->line.is_open = command == HOST_COMMAND_CHAT;
        room->guest_list = command == HOST_COMMAND_AUDIENCE ? guest_list_new(room) : NULL;
        show_overlay(peer);
    } else {
        press_after_ending(peer, chord);
    }
}

static void refused(struct peer *peer, const char *why)
{
    struct live_room *room = peer->view_state;
    if (room->epilogue)
        epilogue_show(room, why);
}

static void stop(struct peer *peer)
{
    struct live_room *room = peer->view_state;
    if (room->player != peer)
        return;
    close_audience_panel(room);
    epilogue_close(room);
    /* Now, since the lobby that may come next reads the save. */
    if (room->session.game)
        saving_save(&room->session);
    room_player_left(room);
}

static bool describe(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    return describe_in_room(peer->view_state, peer, request, refusal);
}

static const struct view_ops playing = {.name = "playing",
                                        .play = play,
                                        .press = press,
                                        .catch_up = catch_up,
                                        .refresh = refresh,
                                        .refused = refused,
                                        .describe = describe,
                                        .stop = stop};

static void seat_player(struct live_room *room, struct peer *peer)
{
    struct peer *earlier = room->player;
    room->player = peer;
    room->player_is_leaving = false;
    room->session.has_player = true;
    if (earlier && earlier != peer) {
        peer_end(earlier, BYE_REPLACED, "You logged in from somewhere else, and the game went there.");
        peer_enter(earlier, NULL, NULL);
    }
    if (earlier != peer)
        peer_enter(peer, &playing, room);
}

static void welcome(struct live_room *room, struct peer *peer)
{
    show_screen(room);
    close_audience_panel(room);
    epilogue_close(room);
    line_close(&peer->line);
    if (peer->has_menu)
        send_menu(peer, NULL, NULL);
    audience_panel_load(room);
    room_player_arrived(room);
    refresh(peer);
    if (room->session.record.progress.closed)
        send_announcement(peer, "This game is closed to spectators. | can open it.");
}

/* Saving first proves that the store will take the ending, which no journal holds. */
static bool abandon(struct live_room *room)
{
    struct session *session = &room->session;
    session->is_changed = true;
    if (!saving_save(session))
        return false;
    game_abandon(session->game);
    session_draw_step(session, clock_now());
    bool is_stored = saving_write(session);
    room_show_ending(room);
    return is_stored;
}

static bool refuse_gone_game(struct peer *peer, uint64_t game, struct refusal *refusal)
{
    struct game_record record;
    if (game > INT64_MAX || store_game_get(peer->env->store, (int64_t)game, &record) != STORE_OK ||
        record.account != peer->account || !record.outcome)
        return refuse(refusal, ERROR_NOT_FOUND, "That game is not in progress.");
    return refuse(refusal, ERROR_NOT_FOUND, "That game is over: %s on level %d, with a score of %" PRId64 ".",
                  record.cause, record.progress.depth, record.score);
}

static bool start_anew(struct live_room *room, struct peer *peer, const struct request *request,
                       struct refusal *refusal)
{
    struct session *session = &room->session;
    if (!starting_is_allowed(peer->env, peer->account, request, refusal) ||
        !limit_take(&peer->connection, LIMIT_NEW_GAMES, refusal))
        return false;
    bool abandons = session->game && !session->screen.ending.outcome;
    if (session->game && !(abandons ? abandon(room) : saving_save(session))) {
        refuse_for_store(refusal, peer->env);
    } else if (starting_start(session, peer->account, request, refusal)) {
        peer_log(peer, "game-started", "game=%" PRId64 " dungeon=%s", session->record.id, session->record.dungeon);
        return true;
    }
    /* The player was spared the ending for the sake of the next game, and now there is none. */
    if (abandons && session->screen.ending.outcome && room->player)
        catch_up(room->player);
    return false;
}

/* A refusal leaves the peer's view as it was. */
bool serve_play(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (!memory_has_room())
        return refuse_for_memory(refusal);
    struct session *session = session_open(&rooms->sessions, peer->name);
    struct live_room *room = room_of(session);
    /* An ending that is only now recovered from the journal has yet to be seen. */
    bool ending_was_seen = session->game && session->screen.ending.outcome;
    struct problem warning = {""};
    if (!session_is_settled(session))
        return refuse_for_store(refusal, peer->env);
    if (!session->game && !loading_load(session, peer->account, &warning, refusal))
        return false;

    const struct number *wanted = &request->play.game;
    if (wanted->given && (!session->game || (uint64_t)session->record.id != wanted->value))
        return refuse_gone_game(peer, wanted->value, refusal);
    bool resumes = wanted->given || (session->game && !request->play.is_new && !ending_was_seen);
    if (!resumes && !start_anew(room, peer, request, refusal))
        return false;

    seat_player(room, peer);
    if (!peer->destination) {
        struct container fields = send_ok_open(peer, REQUEST_PLAY);
        put_int(put_name(&fields, "game"), session->record.id);
        put_bool(put_name(&fields, "resumed"), resumes);
        send_ok_close(peer, &fields);
    }
    welcome(room, peer);
    if (resumes && *warning.text)
        send_announcement(peer, "%s", warning.text);
    return true;
}
