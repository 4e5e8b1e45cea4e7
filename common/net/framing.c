#include "common/net/framing.h"

#include <openssl/evp.h>
#include <openssl/rand.h>

enum { CONTINUATION = 0, BINARY = 2, PING = 9, PONG = 10, OPCODE = 0x0f, FINAL = 0x80, MASKED = 0x80 };
enum { TWO_MORE_BYTES = 126, EIGHT_MORE_BYTES = 127 };

void framing_add_request(struct buffer *out, const char *host, const char *path)
{
    unsigned char nonce[16], key[25];
    RAND_bytes(nonce, sizeof nonce);
    EVP_EncodeBlock(key, nonce, sizeof nonce);
    buffer_printf(out,
                  "GET %s HTTP/1.1\r\nHost: %s\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                  "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n\r\n",
                  path, host, key);
}

static void add_frame(struct buffer *out, int opcode, struct bytes payload)
{
    int more = payload.size < TWO_MORE_BYTES ? 0 : payload.size <= UINT16_MAX ? 2 : 8;
    size_t length = more == 0 ? payload.size : more == 2 ? TWO_MORE_BYTES : EIGHT_MORE_BYTES;
    buffer_add(out, (uint8_t[]){(uint8_t)(FINAL | opcode), (uint8_t)(MASKED | length)}, 2);
    while (more-- > 0)
        buffer_add(out, &(uint8_t){(uint8_t)((uint64_t)payload.size >> 8 * more)}, 1);
    unsigned char mask[4];
    RAND_bytes(mask, sizeof mask);
    buffer_add(out, mask, sizeof mask);
    for (size_t i = 0; i < payload.size; i++)
        buffer_add(out, &(uint8_t){(uint8_t)payload.data[i] ^ mask[i % sizeof mask]}, 1);
}

void framing_add_message(struct buffer *out, struct bytes payload)
{
    add_frame(out, BINARY, payload);
}

static bool has_header(const struct unframer *unframer)
{
    int length = unframer->header[1];
    return unframer->header_size == (length == EIGHT_MORE_BYTES ? 10u : length == TWO_MORE_BYTES ? 4u : 2u);
}

static void begin_payload(struct unframer *unframer)
{
    int opcode = unframer->header[0] & OPCODE;
    unframer->left = unframer->header_size == 2 ? unframer->header[1] : 0;
    for (size_t i = 2; i < unframer->header_size; i++)
        unframer->left = unframer->left << 8 | unframer->header[i];
    bool is_known = opcode == CONTINUATION || opcode == BINARY ||
                    ((opcode == PING || opcode == PONG) && unframer->left <= sizeof unframer->ping);
    unframer->is_closed = !is_known || unframer->header[1] & MASKED;
}

size_t framing_unwrap(struct unframer *unframer, char *data, size_t size, struct buffer *replies)
{
    size_t kept = 0;
    for (size_t i = 0; i < size && !unframer->is_closed; i++) {
        if (has_header(unframer)) {
            unframer->left--;
            if ((unframer->header[0] & OPCODE) < PING)
                data[kept++] = data[i];
            else
                unframer->ping[unframer->ping_size++] = data[i];
        } else {
            unframer->header[unframer->header_size++] = (uint8_t)data[i];
            if (!has_header(unframer))
                continue;
            begin_payload(unframer);
        }
        if (unframer->left > 0)
            continue;
        if ((unframer->header[0] & OPCODE) == PING)
            add_frame(replies, PONG, (struct bytes){unframer->ping, unframer->ping_size});
        unframer->header_size = unframer->ping_size = 0;
    }
    return kept;
}
