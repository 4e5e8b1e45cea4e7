/* A client of the rig that holds the host to the protocol: each reply is well formed and plain, each frame applies,
 * answers come in the order of the requests, and nothing follows a bye. */
#pragma once

#include "common/screen/overlay.h"
#include "tests/fuzz/harness/rig.h"

/* Zeroed is not connected. */
struct guest {
    bool is_connected;
    bool is_stalled; /* It reads nothing meanwhile. */
    bool has_had_bye;
    int socket;
    struct inbox sent, received;
    struct buffer awaited; /* The types of the requests that are owed an answer, as ints. */
    int error_count;
    struct buffer exported; /* The bytes of all exports. */
    struct screen screen;
    struct view view;
    struct overlay overlay;
};

void guest_connect(struct guest *guest, enum door door);
/* Leaves it zeroed. */
void guest_leave(struct guest *guest);

void guest_send(struct guest *guest, struct bytes bytes);
/* Keys as for `yendor --keys`, in one burst. */
void guest_type(struct guest *guest, struct bytes keys);

/* Lets the host and the guests run until none has more to say. Then none that reads is owed an answer. */
void guests_settle(struct host *host, struct guest *guests, size_t count);
