/* The protocol's stream gets the same answers inside TLS as in the clear, on the game's port and on /ws, wherever the
 * records are cut. A changed byte, or any bytes as a handshake, a request or frames, only end the connection.
 *
 * The first byte is the size of the pieces, the second holds the flags below, and the next two say which byte to
 * change. */
#include "tests/fuzz/harness/talk.h"

enum { ON_WEB = 1, SPOILT = 2, HANDSHAKE_IS_INPUT = 4, FRAMES_ARE_INPUT = 8, REQUEST_IS_INPUT = 16 };
enum { HEADER_BYTES = 4, MOST_INPUT_BYTES = 2048 };

bool target_try(struct bytes input)
{
    if (input.size <= HEADER_BYTES || input.size > MOST_INPUT_BYTES)
        return false;
    const uint8_t *header = (const uint8_t *)input.data;
    struct talk talk = {header[1] & ON_WEB ? DOOR_WEB : DOOR_GAMES, (size_t)header[0] + 1};
    talk.is_secured = !(header[1] & HANDSHAKE_IS_INPUT);
    talk.is_upgraded = talk.is_secured && talk.door == DOOR_WEB && !(header[1] & REQUEST_IS_INPUT);
    talk.spoilt_byte = header[1] & SPOILT ? 1 + (size_t)(header[2] << 8 | header[3]) % MOST_INPUT_BYTES : 0;
    input = bytes_after(input, HEADER_BYTES);
    bool is_raw = header[1] & (SPOILT | HANDSHAKE_IS_INPUT | FRAMES_ARE_INPUT | REQUEST_IS_INPUT);
    return is_raw ? talk_raw(talk, input) || talk.spoilt_byte : talk_compare(talk, input);
}

#define SEED(text) take((struct bytes){text, sizeof(text) - 1})
#define FOUR(text) text text text text
#define REQUESTS "\x92\x01\x01\x91\x06\x93\x05\xa1j\0\x91\x08"

void target_sow(seed_taker *take)
{
    SEED("\0\0\0\0" REQUESTS);
    SEED("\x06\1\0\0" REQUESTS);
    SEED("\xff\2\1\x80" REQUESTS);
    SEED("\xff\x09\0\0" FOUR(FOUR(FOUR("\x82\x83\0\0\0\0\x92\x01\x01\x89\x80\0\0\0\0"))));
    SEED("\xff\x11\0\0" FOUR(FOUR("GET /api/games HTTP/1.1\r\nHost: localhost\r\n\r\n")));
    SEED("\xff\4\0\0\x16\x03\x01\0\x08\x01\0\0\x04\x03\x03\0\0");
}
