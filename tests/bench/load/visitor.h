/* One user of the server under load: what it sends, and the checks on what it gets. */
#pragma once

#include "protocol/message.h"
#include "tests/bench/hero.h"
#include "tests/bench/load/link.h"

enum role {
    PLAYER,    /* Its keys are counted and timed. */
    SPECTATOR, /* Of the first player or, with churn, of any. */
    EXPLORER,  /* Auto-explores without pause. */
    NEWCOMER,  /* Logs in with a password, over and over. */
    ROLE_COUNT
};

enum { STEP_SIZES = 256 };

struct tally {
    uint64_t keys, key_bytes, steps, step_bytes, watched_frames, explorations, logins, endings, drops;
    uint64_t steps_of_size[STEP_SIZES]; /* The last has the larger ones too. */
};

/* What all visitors share. */
struct crowd {
    int port, web_port;
    SSL_CTX *tls_context;
    int tls, websocket;
    /* A third use TLS and a third the WebSocket, half play delve, and a fifth are in parties. */
    int is_mixed;
    int party_size; /* It divides the number of players. 0 for no parties. */
    bool is_floor;  /* The server is bench-floor, which knows no protocol. */
    bool has_passwords;
    bool churns; /* Players die, drop, quit and come back, and spectators move on. */
    const char *dungeon;
    int depth, length;
    int counts[ROLE_COUNT];

    int epoll;
    struct unpacker *unpacker;
    struct buffer draft;
    struct tally tally;
};

struct visitor {
    struct crowd *crowd;
    enum role role;
    int number;
    struct link link;
    bool is_ready;   /* It has its first Screen. */
    bool is_waiting; /* For the answer to a key. */
    bool pressed_a_step;
    bool is_logged_in;
    struct visitor *leader; /* Who starts its party, and is followed by the others of it; NULL if it is in none. */
    char code[32];          /* A leader's party's, once that is known. */
    uint32_t party_step;    /* A leader's: the latest that any of its party has seen. */
    uint32_t awaited_step;
    int64_t pressed_at;
    int keys_until_drop;
    size_t floor_bytes;
    struct inbox inbox;
    struct hero hero;
    struct screen screen;
    struct view view;
};

/* Those of one role lie side by side, by number. */
void visitor_arrive(struct visitor *visitor, struct crowd *crowd, enum role role, int number);
void visitor_free(struct visitor *visitor);

/* One that is ready and not waiting. */
void visitor_press(struct visitor *visitor);
/* Whose turn it is after this one's: in a party the next hero's, and otherwise its own. */
struct visitor *visitor_next(struct visitor *visitor);
/* Takes what has come. Returns whether that answered its key. */
bool visitor_receive(struct visitor *visitor);
/* With churn, a spectator goes to another game. */
void visitor_move_on(struct visitor *visitor);
