#include "host/live/room.h"

#include "host/live/access.h"

enum {
    RECENT_KEYS_HALF_LIFE = 8 * SECOND,
    /* About what a brisk player reaches, so that a program at a hundred keys a second is no livelier. */
    MOST_RECENT_KEYS = 60,
    /* With no more sessions than this, a roster is cheap enough to take again for each change. */
    FEW_SESSIONS = 200,
};

static struct live_rooms *rooms_of(const struct live_room *room)
{
    return CONTAINER_OF(room->session.all, struct live_rooms, sessions);
}

static uint64_t now_in(const struct live_room *room)
{
    return env_now(room->session.all->env);
}

struct live_room *room_find(const struct live_rooms *rooms, const char *name)
{
    struct session *own = session_find(&rooms->sessions, name), *seat = session_find_seat(&rooms->sessions, name);
    if (seat && seat->has_player && !(own && own->has_player))
        return room_of(seat);
    return own ? room_of(own) : NULL;
}

struct live_room *room_played_by(const struct live_rooms *rooms, const struct peer *peer)
{
    struct session *session = session_find(&rooms->sessions, peer->name);
    if (!session || room_of(session)->player != peer)
        session = session_find_seat(&rooms->sessions, peer->name);
    return session && room_of(session)->player == peer ? room_of(session) : NULL;
}

/* Only the player hears of each change. Spectators get the count each second, or a crowd would cost its square. */
static void count_spectators(struct live_room *room, int change)
{
    room->session.spectators += change;
    if (room->player)
        peer_refresh_soon(room->player);
    else
        party_review_soon(room->session.party);
}

void room_move_spectator(struct spectator_place *place, struct live_room *room)
{
    if (place->room) {
        TAILQ_REMOVE(&place->room->spectator_places, place, link);
        count_spectators(place->room, -1);
    }
    place->room = room;
    place->arrival_time = env_now(place->peer->env);
    if (room) {
        TAILQ_INSERT_TAIL(&room->spectator_places, place, link);
        count_spectators(room, 1);
    }
}

static void send_away(struct spectator_place *place, const char *why)
{
    struct destination tv = {REQUEST_WATCH};
    text_copy(tv.words, sizeof tv.words, bytes_of(why));
    room_move_spectator(place, NULL);
    if (place->is_tv)
        peer_go(place->peer, &tv);
    else
        peer_leave(place->peer, why);
}

void room_send_all_away(struct live_room *room, const char *why)
{
    while (!TAILQ_EMPTY(&room->spectator_places))
        send_away(TAILQ_FIRST(&room->spectator_places), why);
}

static void outdate_roster(struct live_room *room)
{
    if (room->session.all->count <= FEW_SESSIONS)
        roster_free(&rooms_of(room)->roster);
}

static void send_away_the_unwelcome(struct live_room *room)
{
    struct refusal refusal;
    for (struct spectator_place *place = TAILQ_FIRST(&room->spectator_places), *next; place; place = next) {
        next = TAILQ_NEXT(place, link);
        if (!access_allows(place->peer, &room->session.record, &refusal))
            send_away(place, refusal.why.text);
    }
}

void room_check_access(struct live_room *room)
{
    outdate_roster(room);
    EACH_SESSION (session, room->session.party)
        send_away_the_unwelcome(room_of(session));
}

static void send_to_spectators(struct live_room *room, struct bytes messages)
{
    struct spectator_place *place;
    TAILQ_FOREACH (place, &room->spectator_places, link)
        send_frames(place->peer, messages);
}

void room_tell_spectators(struct live_room *room, const struct overlay_change *change)
{
    struct buffer message = {0};
    overlay_encode(&message, change);
    send_to_spectators(room, buffer_bytes(&message));
    buffer_free(&message);
}

static void send_keyframe_to_spectators(struct live_room *room)
{
    if (TAILQ_EMPTY(&room->spectator_places))
        return;
    struct view view = session_view(&room->session, VIEW_WATCH);
    struct buffer keyframe = {0};
    frame_encode_keyframe(&keyframe, &room->session.screen, &view);
    send_to_spectators(room, buffer_bytes(&keyframe));
    buffer_free(&keyframe);
}

/* `news` follows the player's name, or is NULL. */
static void note_change(struct live_room *room, const char *news)
{
    room->changed_time = now_in(room);
    rooms_of(room)->score_changes += room->session.screen.ending.outcome != OUTCOME_NONE;
    outdate_roster(room);
    if (news) {
        char line[NOTICE_SIZE];
        text_format(line, sizeof line, "%s%s", room->session.name, news);
        room_tell_spectators(room, &(struct overlay_change){.speaker = "", .chat = line});
    }
    struct spectator_place *place;
    TAILQ_FOREACH (place, &room->spectator_places, link)
        peer_refresh_soon(place->peer);
}

/* Spectators follow a player out of a game in which there is nothing left to see. `before` may be NULL. */
static void bring_followers(struct live_room *room, struct session *before)
{
    if (!before || before == &room->session || before->has_player ||
        (session_goes_on(before) && party_has_player(before->party)))
        return;
    for (struct spectator_place *place; (place = TAILQ_FIRST(&room_of(before)->spectator_places));)
        room_move_spectator(place, room);
}

void room_player_arrived(struct live_room *room)
{
    struct session *session = &room->session;
    bring_followers(room, session_find(session->all, session->name));
    bring_followers(room, session_find_seat(session->all, session->name));
    if (session->record.party)
        session_note_seat_taken(session);
    room_check_access(room);
    /* The other heroes' Screens have been drawn anew if the game was loaded for this one. */
    bool is_first = true;
    EACH_SESSION (friend, session->party)
        is_first &= friend == session || !friend->has_player;
    EACH_SESSION (each, session->party)
        if (each == session || (is_first && each->game))
            send_keyframe_to_spectators(room_of(each));
    note_change(room, room->is_deserted ? " is back." : NULL);
    room->is_deserted = false;
}

void room_player_left(struct live_room *room)
{
    room->player = NULL;
    room->session.has_player = false;
    party_review_soon(room->session.party);
    room->is_deserted = !room->session.screen.ending.outcome;
    if (room->is_deserted)
        note_change(room, " has left.");
}

int room_recent_keys(const struct live_room *room)
{
    uint64_t halvings = (now_in(room) - room->recent_keys_time) / RECENT_KEYS_HALF_LIFE;
    return halvings < CHAR_BIT ? room->recent_keys >> halvings : 0;
}

static void count_key(struct live_room *room)
{
    if (now_in(room) - room->recent_keys_time >= RECENT_KEYS_HALF_LIFE) {
        room->recent_keys = room_recent_keys(room);
        room->recent_keys_time = now_in(room);
    }
    room->recent_keys += room->recent_keys < MOST_RECENT_KEYS;
}

static void show_player(struct session *session)
{
    struct live_room *room = room_of(session);
    if (!room->player)
        return;
    send_frames(room->player, buffer_bytes(&session->unsent));
    if (room->player_is_leaving)
        peer_leave(room->player, "Your game is saved.");
    else if (session->screen.ending.outcome)
        peer_refresh_soon(room->player);
}

static void show_spectators(struct session *session)
{
    struct live_room *room = room_of(session);
    count_key(room);
    if (session->unsent_resets)
        send_keyframe_to_spectators(room);
    else
        send_to_spectators(room, buffer_bytes(&session->unsent));
    if (session->screen.ending.outcome) {
        char news[NOTICE_SIZE];
        text_format(news, sizeof news, "'s game is over: %s.", session->screen.ending.cause);
        note_change(room, news);
    }
}

void room_show_ending(struct live_room *room)
{
    show_spectators(&room->session);
    session_forget_unsent(&room->session);
}

static struct session *make_room(void)
{
    struct live_room *room = memory_alloc(sizeof *room);
    TAILQ_INIT(&room->spectator_places);
    return &room->session;
}

static void free_room(struct session *session)
{
    chat_free(&room_of(session)->chat);
    free(room_of(session));
}

void rooms_init(struct live_rooms *rooms, struct env *env)
{
    static const struct session_subscriber subscriber = {make_room, free_room, show_player, show_spectators};
    sessions_init(&rooms->sessions, env, &subscriber);
}
