#include "tests/check/proxy.h"

#include <errno.h>
#include <poll.h>
#include <regex.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/memory.h"
#include "protocol/check/notation.h"
#include "protocol/json.h"
#include "tests/support/peer.h"

enum { MOST_LANES = 64, MOST_ARGUMENTS = 16, READ_BYTES = 64 * 1024 };

/* One way of one connection. Lanes come in pairs, answers first, each writing to the socket that the other reads. */
struct lane {
    int from, to, connection;
    enum direction_of_fault carries;
    struct inbox inbox;
    struct buffer unsent, held;
    bool is_raw; /* What it carries has stopped being messages. */
    bool is_flooding, has_ended, is_shut;
};

struct proxy {
    const struct fault *fault;
    regex_t pattern;
    int matches, connections;
    struct unpacker *unpacker;
    struct lane lanes[MOST_LANES];
    int lane_count;
};

static bool starts_with_bytes(struct bytes bytes, const char *notation)
{
    struct buffer start = {0};
    notation_put(&start, notation);
    bool does = bytes.size >= start.size && memcmp(bytes.data, start.data, start.size) == 0;
    buffer_free(&start);
    return does;
}

static void do_mischief(const struct fault *fault, struct lane *lane, struct bytes bytes, const char *json,
                        regmatch_t match)
{
    switch (fault->mischief) {
    case ALTER:
        notation_put(&lane->unsent, test_format("%.*s%s%s", (int)match.rm_so, json, fault->with, json + match.rm_eo));
        break;
    case REORDER: buffer_add(&lane->held, bytes.data, bytes.size); break;
    case FLOOD: lane->is_flooding = true; break;
    default: buffer_add(&lane->unsent, bytes.data, bytes.size); lane->has_ended = fault->mischief == HANG_UP;
    }
}

static void pass_message(struct proxy *proxy, struct lane *lane, const struct message *message)
{
    const struct fault *fault = proxy->fault;
    struct buffer json = {0};
    regmatch_t match;
    json_add_value(&json, message->array, JSON_SHOW_SECRETS);
    if (lane->held.size == 0 && regexec(&proxy->pattern, buffer_text(&json), 1, &match, 0) == 0 &&
        (!fault->bytes || starts_with_bytes(message->bytes, fault->bytes)) && proxy->matches++ >= fault->after) {
        do_mischief(fault, lane, message->bytes, buffer_text(&json), match);
    } else {
        buffer_add(&lane->unsent, message->bytes.data, message->bytes.size);
        buffer_add(&lane->unsent, lane->held.data, lane->held.size);
        lane->held.size = 0;
    }
    buffer_free(&json);
}

static void pass_messages(struct proxy *proxy, struct lane *lane, struct bytes bytes)
{
    const struct scan_limits limits = {REPLY_MAX_BYTES, SCANNER_MAX_DEPTH};
    enum mischief mischief = proxy->fault->mischief;
    struct message message;
    enum scan_status status;
    inbox_add(&lane->inbox, bytes);
    while ((status = inbox_next(&lane->inbox, proxy->unpacker, limits, &message)) == SCAN_COMPLETE &&
           !lane->has_ended) {
        pass_message(proxy, lane, &message);
        if (mischief == LOSE_REST)
            break;
    }
    lane->is_raw = status != SCAN_COMPLETE && status != SCAN_INCOMPLETE;
    if (lane->is_raw)
        buffer_add(&lane->unsent, lane->inbox.unread.data, lane->inbox.unread.size);
    if (lane->is_raw || mischief == LOSE_PIECES || mischief == LOSE_REST)
        inbox_free(&lane->inbox);
    inbox_keep(&lane->inbox);
}

static void read_lane(struct proxy *proxy, struct lane *lane)
{
    const struct fault *fault = proxy->fault;
    static char block[READ_BYTES];
    ssize_t count = recv(lane->from, block, sizeof block, MSG_DONTWAIT);
    bool is_faulty = fault->pattern && fault->where == lane->carries && lane->connection > 0 &&
                     (!fault->connection || fault->connection == lane->connection);
    if (count <= 0) {
        lane->has_ended = count == 0 || errno != EAGAIN;
        lane->is_shut = lane->has_ended && is_faulty && fault->mischief == STAY_OPEN;
    } else if (is_faulty && !lane->is_raw) {
        pass_messages(proxy, lane, (struct bytes){block, (size_t)count});
    } else {
        buffer_add(&lane->unsent, block, (size_t)count);
    }
}

static void write_lane(const struct proxy *proxy, struct lane *lane)
{
    while (lane->is_flooding && lane->unsent.size < READ_BYTES)
        notation_put(&lane->unsent, proxy->fault->with);
    ssize_t sent =
        lane->unsent.size ? send(lane->to, lane->unsent.data, lane->unsent.size, MSG_DONTWAIT | MSG_NOSIGNAL) : 0;
    if (sent < 0 && errno != EAGAIN) {
        lane->is_flooding = false;
        lane->unsent.size = 0;
    } else if (sent > 0) {
        buffer_drop_front(&lane->unsent, (size_t)sent);
    }
    if (lane->has_ended && lane->unsent.size == 0 && !lane->is_shut) {
        shutdown(lane->to, SHUT_WR);
        lane->is_shut = true;
    }
}

static void free_lane(struct lane *lane)
{
    close(lane->from);
    inbox_free(&lane->inbox);
    buffer_free(&lane->unsent);
    buffer_free(&lane->held);
}

static void drop_finished_pairs(struct proxy *proxy)
{
    for (int i = proxy->lane_count - 2; i >= 0; i -= 2) {
        struct lane *pair = &proxy->lanes[i];
        if (!pair[0].is_shut || !pair[1].is_shut)
            continue;
        free_lane(&pair[0]);
        free_lane(&pair[1]);
        proxy->lane_count -= 2;
        memmove(pair, &proxy->lanes[proxy->lane_count], 2 * sizeof *pair);
    }
}

static void accept_pair(struct proxy *proxy, int listener, const struct server *server)
{
    struct peer *upstream = peer_connect(server->address);
    int checker = accept4(listener, NULL, NULL, SOCK_CLOEXEC), served = upstream->socket;
    upstream->socket = -1;
    REQUIRE(checker >= 0 && proxy->lane_count < MOST_LANES);
    /* The checker's first connection only finds out whether the server is there, and has no number. */
    int number = proxy->connections++;
    proxy->lanes[proxy->lane_count++] = (struct lane){served, checker, number, IN_ANSWERS};
    proxy->lanes[proxy->lane_count++] = (struct lane){checker, served, number, IN_REQUESTS};
}

/* Returns false once the checker has closed its output. */
static bool await_work(const struct proxy *proxy, int listener, int output, bool *has_caller)
{
    struct pollfd watched[2 * MOST_LANES + 2] = {{output}, {listener, POLLIN}};
    nfds_t count = 2;
    for (const struct lane *lane = proxy->lanes; lane < proxy->lanes + proxy->lane_count; lane++) {
        if (!lane->has_ended)
            watched[count++] = (struct pollfd){lane->from, POLLIN};
        if (lane->unsent.size > 0 || lane->is_flooding)
            watched[count++] = (struct pollfd){lane->to, POLLOUT};
    }
    REQUIRE(poll(watched, count, PATIENCE_MILLISECONDS) > 0);
    *has_caller = watched[1].revents;
    return !watched[0].revents;
}

static void serve(struct proxy *proxy, int listener, const struct server *server, const struct process *checker)
{
    for (bool has_caller; await_work(proxy, listener, checker->output_pipe, &has_caller);) {
        if (has_caller)
            accept_pair(proxy, listener, server);
        for (struct lane *lane = proxy->lanes; lane < proxy->lanes + proxy->lane_count; lane++) {
            if (!lane->has_ended)
                read_lane(proxy, lane);
            write_lane(proxy, lane);
        }
        drop_finished_pairs(proxy);
    }
    for (int i = 0; i < proxy->lane_count; i++)
        free_lane(&proxy->lanes[i]);
}

static int listen_at(const char *path)
{
    struct sockaddr_un named = {.sun_family = AF_UNIX};
    text_copy(named.sun_path, sizeof named.sun_path, bytes_of(path));
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    REQUIRE(bind(listener, (struct sockaddr *)&named, sizeof named) == 0 && listen(listener, MOST_LANES) == 0);
    return listener;
}

static void compile_pattern(regex_t *out, const char *pattern)
{
    char *quoted = test_format("%s", pattern ? pattern : "");
    for (char *quote; (quote = strchr(quoted, '\''));)
        *quote = '"';
    if (regcomp(out, quoted, REG_EXTENDED) != 0)
        FAIL("a wrong pattern: %s", quoted);
}

struct run_result proxy_run_checker(const struct server *server, const struct fault *fault,
                                    const char *const *arguments)
{
    const char *path = test_format("%s/proxy", test_folder());
    const char *command[MOST_ARGUMENTS] = {(YENDOR_CHECK), test_format("unix:%s", path)};
    for (size_t i = 0; arguments[i]; i++) {
        REQUIRE(i + 3 < COUNT_OF(command));
        command[i + 2] = arguments[i];
    }
    int listener = listen_at(path);
    struct process *checker = process_start(command);
    struct proxy proxy = {.fault = fault, .unpacker = unpacker_new()};
    compile_pattern(&proxy.pattern, fault->pattern);
    serve(&proxy, listener, server, checker);
    regfree(&proxy.pattern);
    unpacker_free(proxy.unpacker);
    close(listener);

    int status = process_wait(checker);
    return (struct run_result){status, buffer_text(&checker->output), process_errors(checker)};
}
