/* The spectators of one session, and all that passes between them and its player. */
#pragma once

#include <sys/queue.h>

#include "common/chord.h"
#include "store/accounts.h"

struct session;

struct spectator {
    struct connection *connection;
    struct session *session;
    TAILQ_ENTRY(spectator) link;
};

struct audience {
    TAILQ_HEAD(, spectator) spectators;
    int count;
};

void audience_init(struct audience *audience);
void audience_free(struct audience *audience);
bool audience_is_empty(const struct audience *audience);

/* Whether the account's new games start closed to spectators. */
bool audience_is_shut_out(const struct account *account);

void audience_add(struct session *session, struct spectator *spectator);
/* This may free the session. */
void audience_remove(struct spectator *spectator);

void audience_show_frames(struct session *session, struct bytes frames);
void audience_show_keyframe(struct session *session);

/* With a game that may be new, and after the player's own keyframe. */
void audience_player_arrived(struct session *session);
/* While `session->player` is still set. */
void audience_player_leaves(struct session *session);
void audience_game_ended(struct session *session);

/* Whether a key of the player's is for the overlay. If so, it has been answered. */
bool audience_takes_key(struct session *session, struct chord chord);
/* Sends the player's overlay again, after it has fallen behind. */
void audience_show_overlay(struct session *session);
