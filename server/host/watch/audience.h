/* The spectators of one session, and all that passes between them and its player. */
#pragma once

#include <sys/queue.h>

#include "host/lobby/member.h"
#include "host/watch/chat.h"
#include "protocol/overlay_codec.h"
#include "store/accounts.h"

struct session;

enum show_state { SHOW_LIVE, SHOW_LEFT, SHOW_ENDED };
enum spectator_panel { NO_PANEL, KEYS_PANEL, AUDIENCE_PANEL };

struct spectator {
    struct connection *connection;
    struct session *session; /* NULL only while TV has nothing to show. */
    bool is_tv;              /* Otherwise it stays with the player, from one game to the next. */
    enum show_state state;
    uint64_t state_time; /* When it took this seat, or the state last changed. */
    struct line line;
    enum spectator_panel panel;
    struct lobby_member member;
    TAILQ_ENTRY(spectator) link;
};

struct audience {
    TAILQ_HEAD(, spectator) spectators;
    int count;
    struct chat chat;

    /* What the player has open. */
    struct line line;
    struct guest_list *guest_list; /* The audience panel, or NULL. */

    /* Recent frames, fewer as they age. */
    int bustle;
    uint64_t bustle_time;
};

void audience_init(struct audience *audience);
void audience_free(struct audience *audience);
bool audience_is_empty(const struct audience *audience);

/* Whether the account's new games start closed to spectators. */
bool audience_is_shut_out(const struct account *account);

void audience_add(struct session *session, struct spectator *spectator);
/* This may free the session. */
void audience_remove(struct spectator *spectator);
/* Sends away those who may not see its game. The session has a player. */
void audience_check_access(struct session *session);

/* Each is encoded once, however many watch. */
void audience_show_frames(struct session *session, struct bytes frames);
void audience_show_keyframe(struct session *session);
void audience_show_to_all(struct session *session, const struct overlay_change *change);

/* How much has been happening in the last half minute or so: 0 for nothing. */
int audience_bustle(const struct session *session);

/* With a game that may be new, and after the player's own keyframe. */
void audience_player_arrived(struct session *session);
/* While `session->player` is still set. */
void audience_player_leaves(struct session *session);
void audience_game_ended(struct session *session);

/* Whether a key of the player's is for the overlay. If so, it has been answered. */
bool audience_takes_key(struct session *session, struct chord chord);
/* Sends the player's overlay again, after it has fallen behind. */
void audience_show_overlay(struct session *session);
