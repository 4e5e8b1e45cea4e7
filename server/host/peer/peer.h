/* Who a connection is, and what it is looking at.
 *
 * Only a game's key is served as it arrives. For all else a peer is marked, and the commit (app/commit.h) attends to it
 * once the keys so far are stored. So a peer keeps its view, and both stay in memory, until the next commit. */
#pragma once

#include "common/join_code.h"
#include "common/memory.h"
#include "host/net/connection.h"
#include "host/peer/accounts/hasher.h"
#include "host/peer/bookmarks.h"
#include "host/peer/line.h"
#include "protocol/request.h"
#include "store/invitations.h"
#include "store/record.h"

struct peer;

/* What a peer does with its keys and its Screen: play, watch, stand in the lobby. */
struct view_ops {
    const char *name; /* As "playing". */
    void (*press)(struct peer *peer, struct chord chord);
    /* Sends a keyframe, and any overlay prompt or panel, to one that has missed some. */
    void (*catch_up)(struct peer *peer);
    void (*stop)(struct peer *peer);

    /* The rest may be NULL. Only these two are called outside the commit; `press` gets what `play` declines. */
    void (*warm)(const struct peer *peer, int round);
    bool (*play)(struct peer *peer, const struct request *key);
    /* Each second, and after peer_refresh_soon. */
    void (*refresh)(struct peer *peer);
    /* It stays, since peer_go has failed. */
    void (*refused)(struct peer *peer, const char *why);
    void (*logged_in)(struct peer *peer);
    /* For a host: goes on from its name, as " ada, game 7". */
    void (*add_subject)(const struct peer *peer, struct buffer *out);
    /* Requests that only some views serve, each as a request_handler. */
    bool (*describe)(struct peer *peer, const struct request *request, struct refusal *refusal);
    bool (*seek)(struct peer *peer, const struct request *request, struct refusal *refusal);
};

/* A request that a view makes for its peer, so that no view need know another. It is answered by no ok. */
struct destination {
    enum message_type request;      /* To play, watch or replay, or for the lobby. */
    char name[RECORD_DUNGEON_SIZE]; /* The dungeon, player or hero; empty for the usual dungeon, or for TV. */
    int64_t game;                   /* To replay, or to resume. */
    uint32_t moment;                /* If not 0, the replay plays from a little before this step. */
    int64_t game_to_resume;         /* On leaving the replay, or 0. */
    char party[JOIN_CODE_SIZE];     /* To join. */
    char tournament[NAME_SIZE];     /* To have a try at. */
    bool is_new, is_wizard, is_new_party;
    bool is_invited; /* For the lobby: to its door instead, to type a code. */
    char words[256]; /* For the lobby or TV to show on arrival. */
};

struct peer {
    struct env *env;
    const struct view_ops *view; /* May be NULL. */
    void *view_state;
    struct destination *destination; /* From peer_go until it has arrived or been refused. */
    struct line line;                /* What it is typing in this view. */
    uint64_t last_active;
    bool is_greeted, came_from_lobby;
    bool is_behind;  /* Frames have been left out, so the next must be a keyframe. */
    bool has_prompt; /* Or a panel, in its overlay. */
    bool has_menu;   /* Those, or choices. */
    bool has_party;  /* A code, in its overlay. */
    bool is_marked, needs_refresh;
    uint8_t ticks;
    struct connection connection;

    int64_t account; /* 0 before login. */
    char name[NAME_SIZE];
    char invitation[JOIN_CODE_SIZE]; /* One that was good when it was presented, or empty. */
    char *notice;
    struct buffer outbox; /* Messages for the commit to send. */
    struct bookmarks bookmarks;
    TAILQ_ENTRY(peer) link, mark_link;
};

struct peers {
    struct net net;
    TAILQ_HEAD(, peer) all, marked;
    struct peer *next_to_tick;
    struct buffer draft; /* The one message that is being written. */
    struct hasher hasher;
};

static inline struct peers *peers_of(const struct peer *peer)
{
    return CONTAINER_OF(peer->connection.net, struct peers, net);
}

/* Whether it may be shown nothing. */
static inline bool peer_is_outsider(const struct peer *peer)
{
    return !peer->account && !peer->env->settings.guests;
}

void peers_init(struct peers *peers, struct env *env);
void peers_free(struct peers *peers);

/* These only mark, and so are safe anywhere. */
void peer_go(struct peer *peer, const struct destination *destination);
/* Goes back to the lobby with these words, if it has been there, and otherwise ends with them. */
void peer_leave(struct peer *peer, const char *farewell);
void peer_end(struct peer *peer, enum bye_code code, const char *text);
void peer_reject(struct peer *peer, const struct refusal *refusal);
void peer_refresh_soon(struct peer *peer);
/* For a message to thousands, unless this one is behind. */
void peer_send_soon(struct peer *peer, struct bytes message);

/* Within the commit: stops its view, and begins this one, if any. The caller then sends its ok and its keyframe. */
void peer_enter(struct peer *peer, const struct view_ops *view, void *state);

/* For the commit itself. The first brings a marked peer up to date and returns true, or else winds it up. */
bool peer_attend(struct peer *peer);
/* Times out or refreshes `next_to_tick`, and moves that on. False if there is none. */
bool peers_tick_next(struct peers *peers);

/* A line in the log that starts with the event's name and says who caused it; `format` adds to that.
 * It is left out if that client is over log_lines_per_minute. */
void peer_log(struct peer *peer, const char *event, const char *format, ...) __attribute__((format(printf, 3, 4)));
