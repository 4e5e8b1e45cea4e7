/* Bytes that no client would send get a refusal from a server with little memory or time, while a game goes on. */
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "common/rng.h"
#include "protocol/check/notation.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_SHADOW_MEMORY
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define HAS_SHADOW_MEMORY
#endif

enum { MOST_MEGABYTES = 96, MOST_CPU_SECONDS = 5 };

struct siege {
    struct server *server;
    struct peer *player;
};

static void cap(const struct server *server, int resource, rlim_t most)
{
    REQUIRE(prlimit(server->process->pid, resource, &(struct rlimit){most, most}, NULL) == 0);
}

static struct siege lay_siege(const char *const *settings)
{
    /* The sanitizer reserves terabytes, so it has to keep the cap itself. */
    setenv("ASAN_OPTIONS",
           test_format("%s:quarantine_size_mb=8:max_allocation_size_mb=%d:hard_rss_limit_mb=%d", getenv("ASAN_OPTIONS"),
                       MOST_MEGABYTES, 2 * MOST_MEGABYTES),
           true);
    struct server *server = server_start(settings);
#ifndef HAS_SHADOW_MEMORY
    cap(server, RLIMIT_DATA, MOST_MEGABYTES << 20);
#endif
    cap(server, RLIMIT_CPU, MOST_CPU_SECONDS);
    return (struct siege){server, peer_playing(server->address, "ada", NULL)};
}

static void assert_game_goes_on(const struct siege *siege)
{
    uint32_t step = siege->player->screen.step;
    peer_press(siege->player, "<escape>");
    assert_int_equal(siege->player->screen.step, step + 1);
}

/* The server may close before it has read all of it. */
static struct peer *send_from_stranger(const struct siege *siege, struct bytes bytes)
{
    struct peer *stranger = peer_connect(siege->server->address);
    REQUIRE(send(stranger->socket, bytes.data, bytes.size, MSG_NOSIGNAL) > 0);
    assert_game_goes_on(siege);
    return stranger;
}

/* The stranger stays connected and sends no more, so a server that waited for the rest would say bye instead. */
static void assert_rejected(const struct siege *siege, struct bytes bytes, enum error_code code)
{
    struct peer *stranger = send_from_stranger(siege, bytes);
    assert_int_equal(peer_read(stranger), REPLY_ERROR);
    assert_int_equal(stranger->reply.request, 0);
    assert_string_equal(error_code_names[stranger->reply.error], error_code_names[code]);
    assert_int_equal(peer_read(stranger), 0);
    peer_close(stranger);
}

#define RAW(literal) ((struct bytes){literal, sizeof(literal) - 1})

TEST(a_header_that_claims_four_billion_elements)
{
    struct siege siege = lay_siege(NULL);
    for (int i = 0; i < 25; i++) {
        assert_rejected(&siege, RAW("\xdd\xff\xff\xff\xff"), ERROR_TOO_LARGE);
        assert_rejected(&siege, RAW("\x93\x01\x01\xdf\xff\xff\xff\xff"), ERROR_TOO_LARGE);
        assert_rejected(&siege, RAW("\x92\x02\xdb\xff\xff\xff\xff"), ERROR_TOO_LARGE);
        assert_rejected(&siege, RAW("\xdd\x00\xff\xff\xff"), ERROR_TOO_LARGE);
    }
}

TEST(deep_nesting)
{
    struct siege siege = lay_siege(NULL);
    static char nest[1 << 20];
    assert_rejected(&siege, (struct bytes){memset(nest, 0x91, sizeof nest), sizeof nest}, ERROR_TOO_LARGE);
    assert_rejected(&siege, RAW("\x92\x01\x81\x81\x81\x81\x81\x81\x81\x81"), ERROR_TOO_LARGE);
}

TEST(other_protocols)
{
    struct siege siege = lay_siege(NULL);
    assert_rejected(&siege, RAW("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"), ERROR_MALFORMED);
    assert_rejected(&siege, RAW("SSH-2.0-OpenSSH_9.2\r\n"), ERROR_MALFORMED);
    assert_rejected(&siege, RAW("\xff\xfd\x03"), ERROR_MALFORMED); /* Telnet. */
    assert_rejected(&siege, RAW("\r"), ERROR_MALFORMED);
}

TEST(text_that_is_not_utf8_is_neither_echoed_nor_logged)
{
    struct siege siege = lay_siege(NULL);
    struct buffer requests = {0};
    notation_put(&requests,
                 "[1, 1, {client: '\xff\x1b'}] [1, 1] [2, '\xc0\xaf'] [7, '\xed\xa0\x80'] [5, '\xe2\x82', 0]");
    struct peer *stranger = send_from_stranger(&siege, buffer_bytes(&requests));
    buffer_free(&requests);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(peer_read(stranger), i == 1 ? REPLY_OK : REPLY_ERROR);
        assert_int_equal(stranger->reply.error, i == 1 ? ERROR_OTHER : ERROR_INVALID);
        assert_lacks(stranger->reply.text, "�");
    }
    for (char *rest = test_format("%s", server_log(siege.server)), *line; (line = strsep(&rest, "\n"));)
        assert_true(text_is_plain(bytes_of(line)));
}

TEST(random_bytes)
{
    /* Alone, inside a message, after a hello, and as if for TLS. */
    const struct bytes starts[] = {RAW("\x9f"), RAW("\x94\x02"), RAW("\x92\x01\x01"), RAW("\x16\x03\x01\x00\x80")};
    struct siege siege = lay_siege(NULL);
    struct rng rng = rng_stream(1, "noise", 0);
    for (int round = 0; round < 200; round++) {
        char noise[2 * REQUEST_MAX_BYTES], answer[1024];
        for (size_t i = 0; i < sizeof noise; i += sizeof(uint64_t))
            memcpy(noise + i, &(uint64_t){rng_next(&rng)}, sizeof(uint64_t));
        if (round % 5 < 4)
            memcpy(noise, starts[round % 5].data, starts[round % 5].size);
        struct peer *stranger = send_from_stranger(&siege, (struct bytes){noise, sizeof noise});
        for (ssize_t count = 1; count > 0;) {
            await_readable(stranger->socket, "a refusal");
            count = recv(stranger->socket, answer, sizeof answer, 0);
            assert_true(count <= 0 || !memmem(answer, (size_t)count, "idle", strlen("idle")));
        }
        peer_close(stranger);
    }
}

TEST(a_hello_that_trickles_or_stops_buys_no_time)
{
    enum { PAUSE_MILLISECONDS = 50 };
    struct siege siege = lay_siege(ARGS("hello_seconds=1"));
    const struct bytes start_of_long_hello = RAW("\x93\x01\x01\x81\xa1x\xda\x0f\x00");
    struct peer *silent = send_from_stranger(&siege, start_of_long_hello);
    struct peer *half_secured = send_from_stranger(&siege, RAW("\x16\x03"));
    struct peer *slow = send_from_stranger(&siege, start_of_long_hello);
    for (int sent = 0; poll(&(struct pollfd){slow->socket, POLLIN, 0}, 1, PAUSE_MILLISECONDS) == 0; sent++) {
        REQUIRE(sent * PAUSE_MILLISECONDS < PATIENCE_MILLISECONDS);
        peer_write(slow, bytes_of("x"));
        assert_game_goes_on(&siege);
    }
    peer_await_bye(slow, BYE_IDLE);
    peer_await_bye(silent, BYE_IDLE);
    assert_int_equal(peer_read(half_secured), 0);
    assert_game_goes_on(&siege);
}
