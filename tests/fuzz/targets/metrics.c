/* A live metrics listener gives a whole request, in however many pieces, one well-formed answer and a close. */
#include <unistd.h>

#include "host/app/http.h"
#include "tests/fuzz/harness/rig.h"

static struct host *host;

static void stop_host(void)
{
    rig_free(host);
}

static void expect_answer(struct buffer *answer, enum http_status status, const struct http_request *request)
{
    const char *text = buffer_text(answer), *length = strstr(text, "\r\nContent-Length: "),
               *gap = strstr(text, "\r\n\r\n");
    REQUIRE(strncmp(text, "HTTP/1.1 ", strlen("HTTP/1.1 ")) == 0 && length && gap);
    long code = strtol(text + strlen("HTTP/1.1 "), NULL, 10);
    REQUIRE(code == status || (status == HTTP_OK && code == HTTP_NOT_FOUND));
    size_t promised = strtoul(strchr(length, ' '), NULL, 10);
    REQUIRE(strlen(gap + strlen("\r\n\r\n")) == (request->wants_head_only ? 0 : promised));
    for (size_t i = 0; i < answer->size; i++)
        REQUIRE(text[i] == '\r' || text[i] == '\n' || (text[i] >= ' ' && text[i] <= '~'));
}

bool target_try(struct bytes input)
{
    if (!host) {
        host = rig_new("");
        atexit(stop_host);
    }
    struct http_request request;
    enum http_status status = http_read_request(input, &request);
    REQUIRE(status != HTTP_INCOMPLETE || input.size < HTTP_REQUEST_MOST_BYTES);

    int socket = rig_connect(DOOR_METRICS);
    size_t sent = rig_send(socket, (struct bytes){input.data, input.size / 2});
    rig_settle(host);
    rig_send(socket, bytes_after(input, sent));
    rig_settle(host);
    struct buffer answer = {0};
    bool is_open = rig_receive(socket, &answer);
    close(socket);
    if (status == HTTP_INCOMPLETE) {
        REQUIRE(is_open && answer.size == 0);
    } else {
        REQUIRE(!is_open);
        expect_answer(&answer, status, &request);
    }
    buffer_free(&answer);
    return status == HTTP_OK;
}

void target_sow(seed_taker *take)
{
    take(bytes_of("GET /metrics HTTP/1.1\r\nHost: localhost\r\nAccept: */*\r\n\r\n"));
    take(bytes_of("HEAD /health?now HTTP/1.0\n\n"));
    take(bytes_of(test_format("GET / HTTP/1.1\r\nCookie: %*s\r\n\r\n", HTTP_REQUEST_MOST_BYTES - 32, "")));
}
