/* The web port bears any bytes, cut anywhere, and then lets go of the connection. The first byte is the size of the
 * pieces. The second says whether the rest is raw, raw after an upgrade, or the protocol's stream: that must get the
 * same answers on /ws as on the game's port, however it is cut into messages and those into writes. */
#include "tests/fuzz/harness/talk.h"

enum mode { RAW, UPGRADED, FRAMED, MODE_COUNT };
enum { MOST_INPUT_BYTES = 2048 };

bool target_try(struct bytes input)
{
    if (input.size < 3 || input.size > MOST_INPUT_BYTES)
        return false;
    enum mode mode = (uint8_t)input.data[1] % MODE_COUNT;
    struct talk talk = {DOOR_WEB, (size_t)(uint8_t)input.data[0] + 1, .is_upgraded = mode != RAW};
    return (mode == FRAMED ? talk_compare : talk_raw)(talk, bytes_after(input, 2));
}

#define SEED(text) take((struct bytes){text, sizeof(text) - 1})

void target_sow(seed_taker *take)
{
    SEED("\x05\0GET /api/scores?limit=1&daily=true HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n\r\n");
    SEED("\xff\0HEAD /watch/ada HTTP/1.1\r\nHost: [::1]:80\r\nIf-None-Match: x\r\nX-Forwarded-For: ::2\r\n\r\n");
    /* A hello in two fragments with a ping between, and a close. */
    SEED("\0\1\x02\x81\0\0\0\0\x92\x89\x80\0\0\0\0\x80\x82\0\0\0\0\x01\x01\x88\x80\0\0\0\0");
    SEED("\0\2\x92\x01\x01\x91\x06\x93\x05\xa1j\0\x91\x08\xc1");
    SEED("\x06\2\x92\x01\x01\x92\x07\xa5games\x91\x08");
}
