/* A session with the people at it: its player and its spectators, and all that passes between them. */
#pragma once

#include "host/live/chat.h"
#include "host/live/roster.h"
#include "host/peer/send.h"
#include "host/session/party.h"

struct spectator_place {
    struct peer *peer;
    struct live_room *room; /* May be NULL. */
    bool is_tv;             /* Otherwise it stays with the player, from one game to the next. */
    uint64_t arrival_time;
    TAILQ_ENTRY(spectator_place) link;
};

struct live_room {
    struct chat chat;
    uint64_t changed_time; /* When its player last came or went, or its game ended. */
    uint64_t recent_keys_time;
    int recent_keys;
    int reminders;                 /* How many its player has had of a tournament's close. */
    bool player_is_leaving;        /* As soon as the key that asked for it is stored. */
    bool is_deserted;              /* The spectators have been told that its player left. */
    bool key_is_early;             /* The last one was pressed before the newest step was on the screen. */
    struct guest_list *guest_list; /* While the player has the audience panel open. */
    struct epilogue *epilogue;     /* While the player looks at the last Screen. */
    struct peer *player;           /* May be NULL. */
    TAILQ_HEAD(, spectator_place) spectator_places;
    struct session session;
};

struct live_rooms {
    struct sessions sessions;
    struct roster roster;
    /* Counts endings, strikes, renamings and deletions, by which to tell that a table is out of date. */
    uint64_t score_changes;
};

/* As a request_handler, for a request that has to do with live games. */
typedef bool room_request_handler(struct live_rooms *rooms, struct peer *peer, const struct request *request,
                                  struct refusal *refusal);

void rooms_init(struct live_rooms *rooms, struct env *env);

static inline struct live_room *room_of(const struct session *session)
{
    return CONTAINER_OF(session, struct live_room, session);
}

/* Where a player is to be watched, by their name in any letter case: their own game, unless they are only playing in a
 * party. NULL if there is none. */
struct live_room *room_find(const struct live_rooms *rooms, const char *name);
/* NULL if it is not playing. */
struct live_room *room_played_by(const struct live_rooms *rooms, const struct peer *peer);

/* With a game that may be new, and after the player's own keyframe. */
void room_player_arrived(struct live_room *room);
void room_player_left(struct live_room *room);
/* Shows the spectators a step that no key made, which has been saved. */
void room_show_ending(struct live_room *room);
/* Its game has been closed to spectators, or opened. Those who may not see it, through any hero, are sent away. */
void room_check_access(struct live_room *room);
void room_send_all_away(struct live_room *room, const char *why);

/* Gives up any place for one in that room, or for none. */
void room_move_spectator(struct spectator_place *place, struct live_room *room);

/* It is encoded once, however many watch. */
void room_tell_spectators(struct live_room *room, const struct overlay_change *change);

/* How much has been happening in the last half minute or so: 0 for nothing. */
int room_recent_keys(const struct live_room *room);
