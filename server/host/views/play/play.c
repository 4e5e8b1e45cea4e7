#include "host/views/play/play.h"

#include <inttypes.h>

#include "host/live/audience_panel.h"
#include "host/live/describe.h"
#include "host/net/limits.h"
#include "host/session/attendance.h"
#include "host/session/keys.h"
#include "host/session/loading.h"
#include "host/session/remains.h"
#include "host/session/saving.h"
#include "host/session/starting.h"
#include "host/session/warming.h"
#include "host/views/play/deadline.h"
#include "host/views/play/epilogue.h"
#include "host/views/play/party_request.h"

static void show_notice(struct peer *peer)
{
    const struct live_room *room = peer->view_state;
    const struct session *session = &room->session;
    int spectators = party_spectators(session->party);
    char notice[NOTICE_SIZE] = "";
    if (session->record.party && session->record.party_size == 1 && session_goes_on(session) &&
        !game_refuses_joining(session->game))
        text_format(notice, sizeof notice, "Friends join with the code %s   | party", session->party->code);
    else if (spectators > 0)
        text_format(notice, sizeof notice, "%d watching%s   \" chat%s", spectators,
                    room->chat.mutes_all ? ", all muted" : "", room->epilogue ? "" : "   | audience");
    send_notice(peer, *notice ? notice : NULL);
}

static void show_party_code(struct peer *peer)
{
    const char *code = ((const struct live_room *)peer->view_state)->session.party->code;
    if (*code || peer->has_party)
        send_overlay(peer, &(struct overlay_change){OVERLAY_PARTY, .party = *code ? code : NULL});
    peer->has_party = *code != '\0';
}

static void refresh(struct peer *peer)
{
    remains_check_names(&((struct live_room *)peer->view_state)->session);
    epilogue_refresh(peer->view_state);
    deadline_remind(peer->view_state);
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
    show_party_code(peer);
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
        return game_host_command(session->game, session->seat, chord);
    return chord_is(chord, KEY_CHAT) ? HOST_COMMAND_CHAT : HOST_COMMAND_NONE;
}

/* The game whose replay the key asks for at a grave, or 0. */
static int64_t replay_for(const struct session *session, struct chord chord)
{
    return session_goes_on(session) ? game_asks_for_replay(session->game, session->seat, chord) : 0;
}

static void refuse_key(struct peer *peer)
{
    send_error(peer, REQUEST_KEY, &(struct refusal){ERROR_UNAVAILABLE, peer->env->pause});
}

static void warm(const struct peer *peer, int round)
{
    const struct live_room *room = peer->view_state;
    if (round == 0)
        memory_warm(&room->changed_time,
                    offsetof(struct live_room, session) - offsetof(struct live_room, changed_time));
    session_warm(&room->session, round);
}

static bool play(struct peer *peer, const struct request *request)
{
    struct live_room *room = peer->view_state;
    struct session *session = &room->session;
    struct chord chord = request->key.chord;
    /* A letter that was meant for the game, such as one of the pack, starts no other. */
    room->key_is_early = request->key.seen.given && request->key.seen.value < session->screen.step;
    if (peer->line.is_open || room->guest_list || room->player_is_leaving || session->screen.ending.outcome ||
        command_for(session, chord) || replay_for(session, chord))
        return false;
    if (env_pause(peer->env)) {
        refuse_key(peer);
        return true;
    }
    bool is_void = request->key.seen.given && game_voids(session->game, session->seat, request->key.seen.value);
    chord.is_cautious = request->key.seen.given && game_calls_for_caution(session->game, session->seat);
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
    } else if (replay_for(&room->session, chord)) {
        peer_go(peer, &(struct destination){REQUEST_REPLAY, .game = replay_for(&room->session, chord),
                                            .moment = UINT32_MAX, .game_to_resume = room->session.record.id});
    } else {
        press_after_ending(peer, chord);
    }
}

static void refused(struct peer *peer, const char *why)
{
    struct live_room *room = peer->view_state;
    if (room->epilogue)
        epilogue_show(room, why);
    else
        send_announcement(peer, "%s", why);
}

static void stop(struct peer *peer)
{
    struct live_room *room = peer->view_state;
    if (room->player != peer)
        return;
    close_audience_panel(room);
    epilogue_close(room);
    room_player_left(room);
    attendance_call_roll(room->session.party, NULL);
    /* Now, since the lobby that may come next reads the save. */
    if (room->session.game)
        saving_save(room->session.party);
}

static bool describe(struct peer *peer, const struct request *request, struct refusal *refusal)
{
    return describe_in_room(peer->view_state, peer, request, refusal);
}

static const struct view_ops playing = {.name = "playing",
                                        .warm = warm,
                                        .play = play,
                                        .press = press,
                                        .catch_up = catch_up,
                                        .refresh = refresh,
                                        .refused = refused,
                                        .describe = describe,
                                        .stop = stop};

static void replace(struct peer *earlier, const char *why)
{
    peer_end(earlier, BYE_REPLACED, why);
    peer_enter(earlier, NULL, NULL);
}

static void seat_player(struct live_room *room, struct peer *peer)
{
    struct peer *earlier = room->player;
    room->player = peer;
    room->player_is_leaving = false;
    if (earlier && earlier != peer)
        replace(earlier, "You logged in from somewhere else, and the game went there.");
    if (earlier != peer)
        peer_enter(peer, &playing, room);
    /* Spectators find a player by name, so each is in one party at a time. */
    struct session *other = room->session.record.party ? session_find_seat(room->session.all, peer->name) : NULL;
    if (other && other != &room->session && other->has_player)
        replace(room_of(other)->player, "You went to another party from somewhere else.");
}

/* Before the player is seated, so that their first frame has their hero on the map. */
static bool call_roll(struct session *session, struct refusal *refusal)
{
    bool had_player = session->has_player;
    session->has_player = true;
    attendance_call_roll(session->party, session);
    if (session_is_settled(session))
        return true;
    session->has_player = had_player;
    attendance_call_roll(session->party, NULL);
    return refuse_for_store(refusal, session->all->env);
}

static void welcome(struct live_room *room, struct peer *peer)
{
    show_screen(room);
    close_audience_panel(room);
    epilogue_close(room);
    line_close(&peer->line);
    if (peer->has_menu)
        send_menu(peer, NULL, NULL);
    show_party_code(peer);
    audience_panel_load(room);
    room->reminders = 0;
    room_player_arrived(room);
    EACH_SESSION (friend, room->session.party)
        if (friend != &room->session && friend->has_player)
            peer_refresh_soon(room_of(friend)->player);
    refresh(peer);
    if (room->session.record.progress.closed)
        send_announcement(peer, "This game is closed to spectators. | can open it.");
}

/* Saving first proves that the store will take the ending, which no journal holds. */
static bool abandon(struct live_room *room)
{
    struct party *party = room->session.party;
    party->is_changed = true;
    if (!saving_save(party))
        return false;
    party_abandon(party);
    bool is_stored = saving_save(party);
    room_show_ending(room);
    return is_stored;
}

static bool refuse_gone_game(struct peer *peer, uint64_t game, struct refusal *refusal)
{
    struct game_record record;
    if (game > INT64_MAX || store_game_get(peer->env->store, (int64_t)game, &record) != STORE_OK ||
        record.account != peer->account || !record.outcome)
        return refuse(refusal, ERROR_NOT_FOUND, "That game is not in progress.");
    return refuse_finished_game(&record, refusal);
}

static bool start_anew(struct live_room *room, struct peer *peer, const struct request *request,
                       struct refusal *refusal)
{
    struct session *session = &room->session;
    if (!starting_is_allowed(peer->env, peer->account, request, refusal) ||
        !limits_take(&peer->connection, LIMIT_NEW_GAMES, refusal))
        return false;
    bool abandons = session->game && !session->screen.ending.outcome;
    if (session->game && !(abandons ? abandon(room) : saving_save(session->party))) {
        refuse_for_store(refusal, peer->env);
    } else if (starting_start(session->party, peer->account, request, refusal)) {
        peer_log(peer, "game-started", "game=%" PRId64 " dungeon=%s", session->record.id, session->record.dungeon);
        return true;
    }
    /* The player was spared the ending for the sake of the next game, and now there is none. */
    if (abandons && session->screen.ending.outcome && room->player)
        catch_up(room->player);
    return false;
}

static bool load_any_save(struct session *session, int64_t account, struct problem *warning, struct refusal *refusal)
{
    struct env *env = session->all->env;
    struct game_record save;
    enum store_result result = store_save_find(env->store, account, &save);
    if (result == STORE_OK)
        return loading_load(session->party, save.id, warning, refusal);
    return result == STORE_NOT_FOUND || refuse_for_store(refusal, env);
}

static bool enter_own_game(struct sessions *sessions, struct peer *peer, const struct request *request,
                           struct entrance *out, struct refusal *refusal)
{
    struct session *session = out->session = session_open(sessions, peer->name);
    /* An ending that is only now recovered from the journal has yet to be seen. */
    bool ending_was_seen = session->game && session->screen.ending.outcome;
    if (!session_is_settled(session))
        return refuse_for_store(refusal, peer->env);
    if (!session->game && !load_any_save(session, peer->account, &out->warning, refusal))
        return false;

    const struct number *wanted = &request->play.game;
    if (wanted->given && (!session->game || (uint64_t)session->record.id != wanted->value))
        return refuse_gone_game(peer, wanted->value, refusal);
    out->resumes = wanted->given || (session->game && !request->play.is_new && !ending_was_seen);
    return out->resumes || start_anew(room_of(session), peer, request, refusal);
}

static void send_play_ok(struct peer *peer, const struct entrance *entrance)
{
    const struct session *session = entrance->session;
    struct container fields = send_ok_open(peer, REQUEST_PLAY);
    put_int(put_name(&fields, "game"), record_game(&session->record));
    put_bool(put_name(&fields, "resumed"), entrance->resumes);
    if (session->record.party)
        put_text(put_name(&fields, "party"), session->party->code);
    send_ok_close(peer, &fields);
}

/* A refusal leaves the peer's view as it was. */
bool serve_play(struct live_rooms *rooms, struct peer *peer, const struct request *request, struct refusal *refusal)
{
    if (!memory_has_room())
        return refuse_for_memory(refusal);
    struct entrance entrance = {0};
    if (!party_request_serve(&rooms->sessions, peer, request, &entrance, refusal) ||
        (!entrance.session && !enter_own_game(&rooms->sessions, peer, request, &entrance, refusal)) ||
        !call_roll(entrance.session, refusal))
        return false;

    struct live_room *room = room_of(entrance.session);
    if (request->play.new_party && peer->destination && peer->view == &playing)
        epilogue_invite_friends(peer->view_state, room->session.party->code);
    seat_player(room, peer);
    if (!peer->destination)
        send_play_ok(peer, &entrance);
    welcome(room, peer);
    if (entrance.resumes && *entrance.warning.text)
        send_announcement(peer, "%s", entrance.warning.text);
    return true;
}
