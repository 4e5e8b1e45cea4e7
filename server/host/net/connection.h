/* One client's connection: bytes in and out by some transport, and messages upward to a handler. It knows no account
 * and no Screen. */
#pragma once

#include "host/env/env.h"
#include "protocol/message.h"

#define UNIX_ADDRESS "unix"

struct connection;

/* What carries a connection. Each takes the transport's own `link`, and none calls back from inside. */
struct transport {
    void (*write)(void *link, struct bytes bytes);
    size_t (*unsent)(void *link);
    void (*pause)(void *link, bool is_paused);
    bool (*has_input)(void *link); /* That it has yet to pass on. */
    bool (*is_secure)(void *link);
    bool (*is_dead)(void *link); /* Whether what was sent has long gone unacknowledged. */
    void (*finish)(void *link);  /* Closes after delivering what was written. */
    void (*close)(void *link);
};

struct net;

/* The layer above. */
struct connection_handler {
    /* Returns a zeroed connection, to be freed once it is over. */
    struct connection *(*make)(struct net *net);
    /* It is about to be served; see memory_warm. */
    void (*warm)(struct connection *connection, int round);
    /* False leaves the message waiting: see scheduler_take_waiting. */
    bool (*take)(struct connection *connection, const struct message *message);
    /* Its output has drained, or it may be over. */
    void (*wake)(struct connection *connection);
    /* Both must stop its being served. The first comes after its last message. */
    void (*hung_up)(struct connection *connection, const char *why);
    void (*reject)(struct connection *connection, const struct refusal *refusal);
};

/* Why a connection's messages are not being served. */
enum hold {
    HOLD_NONE,
    HOLD_FOR_BATCH,  /* Its bytes have just come, and are served with those of the next few. */
    HOLD_FOR_TURN,   /* It is to be served in the next pass of the loop. */
    HOLD_FOR_SHARE,  /* It has had more than its share of time, and queues with others that have. */
    HOLD_FOR_RATE,   /* It is over keys_per_second. */
    HOLD_FOR_OUTPUT, /* It is not reading its answers. */
    HOLD_FOR_COMMIT, /* The handler has left the next one waiting. */
    HOLD_FOR_WORK,   /* The last is being worked on off the loop, and answers must keep their order. */
};

struct connection {
    struct net *net;
    const struct transport *transport;
    void *link; /* NULL once it has closed. */
    enum hold hold;
    bool has_spoken;
    bool is_ending;              /* None of its messages will be served any more. */
    const char *input_end;       /* Why no more bytes will come, or NULL. */
    const struct refusal *fault; /* What its transport found after the last good byte, or NULL. */
    struct bucket requests;
    uint64_t time_paid_off; /* When its share will have covered the time that it took, in the loop's microseconds. */
    struct inbox inbox;
    TAILQ_ENTRY(connection) hold_link;
    struct refusal *refusal;   /* Why it is being turned away, or NULL. */
    struct origin *counted_in; /* NULL until it has been let in. */
    bool is_local, is_on_gateway;

    char address[IP_TEXT_SIZE]; /* Or UNIX_ADDRESS. */
    char origin[IP_TEXT_SIZE];  /* The address as limits and bans know it. */
};

TAILQ_HEAD(connection_list, connection);

struct admission {
    int most_connections; /* The setting, or as many as there are descriptors for. */
    int turned_away, most_turned_away;
    int most_web_requests; /* Sockets on the web port that are not WebSockets. */
    struct name_map origins;
};

/* All connections. */
struct net {
    struct env *env;
    const struct connection_handler *handler;
    /* Called after each connection's turn, when no message is being served. */
    void (*after_turn)(struct net *net);
    struct unpacker *unpacker;
    int count, batch_size;
    struct connection_list batch, awaiting_turn, awaiting_share, awaiting_rate;
    uv_idle_t next_pass;
    uv_timer_t rate_timer;
    struct admission admission;
};

void net_init(struct net *net, struct env *env, const struct connection_handler *handler);
void net_free(struct net *net);

/* For a transport. It opens a connection, lets it be judged once the link can be written to, and then reports. */
struct connection *connection_open(struct net *net, const struct transport *transport, void *link);
void connection_judge(struct connection *connection);
void connection_received(struct connection *connection, struct bytes bytes);
void connection_drained(struct connection *connection);
void connection_input_ended(struct connection *connection);
/* `fault` must last. It is answered after what came before it, and what follows is passed over. */
void connection_input_broke(struct connection *connection, const struct refusal *fault);
void connection_closed(struct connection *connection, bool is_lost);

void connection_set_address(struct connection *connection, const struct sockaddr *ip);

/* For the handler. These do nothing once the link has closed. */
void connection_write(struct connection *connection, struct bytes bytes);
size_t connection_unsent(const struct connection *connection);
void connection_pause(struct connection *connection, bool is_paused);
void connection_finish(struct connection *connection);
/* Costs a system call, so ask only now and then. */
void connection_close_if_dead(struct connection *connection);
/* Whether it has sent something that the server has yet to get to, as when thousands arrive at once. */
bool connection_has_input(const struct connection *connection);

/* If nothing points to an ending connection any more, releases its parts and returns true: free it then. */
bool connection_release(struct connection *connection);
