/* One client's connection: who it is, what it is doing, and the order in which its requests are served. */
#pragma once

#include "common/net/address.h"
#include "common/net/stream.h"
#include "host/bookmarks.h"
#include "host/net/throttle.h"
#include "protocol/reply.h"
#include "protocol/request.h"

struct host;
struct listener;
struct refusal;
struct connection;

#define UNIX_ADDRESS "unix"

/* What a connection does with its keys and its Screen: play, watch, stand in the lobby. */
struct activity {
    const char *name; /* As "playing". */
    void (*press)(struct connection *connection, const struct request *key);
    /* Sends a keyframe, and any overlay prompt or panel, to one that has missed some. */
    void (*catch_up)(struct connection *connection);
    void (*stop)(struct connection *connection);
    /* May be NULL. */
    void (*logged_in)(struct connection *connection);
};

/* Why a connection's requests are not being served. */
enum hold {
    HOLD_NONE,
    HOLD_FOR_TURN,   /* It has had its share of this pass of the loop. */
    HOLD_FOR_RATE,   /* It is over keys_per_second. */
    HOLD_FOR_OUTPUT, /* It is not reading its answers. */
    HOLD_FOR_WORK,   /* Its last request is being worked on off the loop, and answers must keep their order. */
};

struct connection {
    struct host *host;
    struct stream *stream;
    const struct activity *activity; /* NULL when it has no view. */
    void *activity_state;
    enum hold hold;
    bool is_greeted, is_ending;
    bool is_behind; /* Frames have been left out, so the next must be a keyframe. */
    bool came_from_lobby;
    uint64_t last_active;
    struct bucket requests;
    struct inbox inbox;

    int64_t account; /* 0 before login. */
    char name[NAME_SIZE];
    char address[IP_TEXT_SIZE]; /* Or UNIX_ADDRESS. */
    char origin[IP_TEXT_SIZE];  /* The address as limits and bans know it. */
    bool is_local, is_on_gateway;
    bool is_counted;         /* Among its origin's connections. */
    struct refusal *refusal; /* Why it is being turned away, or NULL. */
    char *notice;
    struct bookmarks bookmarks;
    struct connection **waiter; /* Where work off the loop keeps its pointer to this, to be cleared on closing. */
    TAILQ_ENTRY(connection) link, hold_link;
};

TAILQ_HEAD(connection_list, connection);

struct connections {
    struct connection_list all, awaiting_turn, awaiting_rate;
    int count;
    struct unpacker *unpacker;
    struct buffer draft; /* The one message that is being written. */
    uv_idle_t next_pass;
    uv_timer_t rate_timer;
};

void connections_init(struct host *host);
void connections_free(struct host *host);
void connections_time_out(struct host *host);
void connections_end_all(struct host *host, enum bye_code code, const char *text);
/* Ends those of a name or an origin, and returns how many there were. */
int connections_kick(struct host *host, const char *target, const char *text);

void connection_accept(struct host *host, struct listener *listener);

/* Both stop its activity at once. The connection itself lasts until a later pass of the loop. */
void connection_end(struct connection *connection, enum bye_code code, const char *text);
void connection_reject(struct connection *connection, enum error_code code, const char *text);

/* Stops the one before. NULL only does that. */
void connection_begin(struct connection *connection, const struct activity *activity, void *state);

/* Serves no more requests until connection_resume. `*waiter` is the connection until then, or NULL once it has gone. */
void connection_await_work(struct connection *connection, struct connection **waiter);
void connection_resume(struct connection *connection);

/* A line in the log that starts with the event's name and says who caused it; `format` adds to that.
 * It is left out if that client is over log_lines_per_minute. */
void connection_log(struct connection *connection, const char *event, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
