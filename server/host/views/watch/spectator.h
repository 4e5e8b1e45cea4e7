/* One peer that watches: taking a place, and what it is shown. It only ever reads a session's game. */
#pragma once

#include "host/live/room.h"

enum spectator_panel { NO_PANEL, KEYS_PANEL, AUDIENCE_PANEL };

struct spectator {
    struct live_rooms *rooms;
    struct spectator_place place; /* It has no room only while TV has nothing to show, or when it has been sent away. */
    enum spectator_panel panel;
};

/* Whether the peer could take a place there now. */
bool spectator_may_join(struct peer *peer, const struct live_room *room, struct refusal *refusal);
/* Gives up any place for one that spectator_may_join has just allowed, or for none, and shows it. */
void spectator_move_to(struct spectator *spectator, struct live_room *room);

/* The room of the next hero in the party that it watches; NULL if there is no other that it could join. */
struct live_room *spectator_next_hero(const struct spectator *spectator);

/* The Screen with the notice; the notice alone; and whatever it has open. */
void spectator_show_screen(struct spectator *spectator);
void spectator_show_notice(struct spectator *spectator);
void spectator_show_overlay(struct spectator *spectator);
