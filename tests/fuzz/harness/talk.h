/* One visit to a host that has every door, with all that is sent cut into pieces. */
#pragma once

#include "tests/fuzz/harness/rig.h"

struct talk {
    enum door door;
    size_t piece; /* The bytes of each write, after any encryption. */
    bool is_upgraded, is_secured;
    size_t spoilt_byte; /* Which byte on the wire to change, from 1; 0 for none. */
};

/* Returns whether anything was answered. The host must let go of the connection afterwards. */
bool talk_raw(struct talk talk, struct bytes input);
/* The protocol's stream must get the same answers this way as on the game's port in the clear. */
bool talk_compare(struct talk talk, struct bytes input);
