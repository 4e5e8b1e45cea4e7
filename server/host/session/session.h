/* Games in memory. A party is one game with all that its heroes share, and a player's own game is a party of one. A
 * session is one hero's part in it, with their Screen and their recording; it knows nothing of who looks at it but
 * their number.
 *
 * The game is there while any of its players is, and then until it has been saved. The party and its sessions last as
 * long as that, or as long as anybody watches, so spectators stay while a player reconnects. Only sessions_review_next
 * frees them. */
#pragma once

#include "game/game.h"
#include "host/env/env.h"
#include "host/recording/recorder.h"
#include "host/session/dungeons.h"
#include "store/parties.h"

/* An account's preferences. They are stored, so a bit keeps its meaning. */
enum { PREFERS_NO_SPECTATORS = 1, PREFERS_NO_CHAT = 2 };

struct party {
    char code[JOIN_CODE_SIZE]; /* Empty for a player's own game. */
    bool is_unstored;          /* It has keys that are not in the journal yet. */
    bool is_journaled;         /* The journal has keys that the snapshot lacks. */
    bool is_changed;           /* Since the store last heard of it. */
    bool is_awaiting_save;     /* A save failed and is to be tried again. */
    bool is_up_for_review, is_save_due;
    uint8_t seat_count;
    uint32_t step;                           /* The game's. A Screen keeps the last that changed it. */
    struct session *seats[GAME_MOST_HEROES]; /* NULL for a hero who had left for good before it was loaded. */
    struct game *game;                       /* May be NULL. */
    int64_t keeper;                          /* The row of the store that has its snapshot, and that its keys name. */
    int64_t last_step_time;
    struct sessions *all;
    TAILQ_ENTRY(party) unstored_link;

    const struct dungeon *dungeon;
    struct {
        int64_t position; /* Of its first key since the snapshot. */
        uint64_t time, keys_before;
    } journal;
    TAILQ_ENTRY(party) journal_link, save_link, review_link;
};

struct session {
    char name[NAME_SIZE];
    uint8_t seat;
    bool has_player;
    bool is_finished;   /* The store has its score, and no save. */
    bool unsent_resets; /* One of the unsent frames is a keyframe, which names the player's view. */
    int spectators;
    struct sessions *all;
    struct party *party;
    struct game *game; /* The party's, while this hero is in it; else NULL. */

    struct buffer unsent;  /* Frames whose keys are not in the store yet. */
    int64_t last_key_time; /* Or when the game was opened. */
    int64_t played_milliseconds;
    struct recorder recorder;
    struct screen screen;

    struct game_record record;
    unsigned account_options;
    struct wait *wait; /* While friends wait for this hero's move; see attendance.h. */
    TAILQ_ENTRY(session) link;
};

#define EACH_SESSION(each, party)                                                                                      \
    for (struct session * (each), *const *seat_ = (party)->seats; seat_ < (party)->seats + (party)->seat_count;        \
         seat_++)                                                                                                      \
        if (((each) = *seat_))

/* The layer above. */
struct session_subscriber {
    /* The first returns a zeroed session. */
    struct session *(*make)(void);
    void (*free)(struct session *session);
    /* Its unsent frames may leave. Every player of an append is shown theirs before any spectator. */
    void (*show_player)(struct session *session);
    void (*show_spectators)(struct session *session);
};

TAILQ_HEAD(party_list, party);

struct sessions {
    struct env *env;
    const struct session_subscriber *subscriber;
    struct buffer keys;         /* Of struct journal_entry: played, and not yet stored. */
    struct party_list unstored; /* Those whose keys they are. */
    int unstored_count;
    bool keeps_full_chunks; /* A full chunk of a recording waits in memory, and causes no save. */
    uint64_t keys_stored;
    struct party_list journaled; /* In the order of their first keys in the journal. */
    struct party_list up_for_review, awaiting_save;
    TAILQ_HEAD(, wait) waits; /* The first to run out first. */
    TAILQ_HEAD(, session) all;
    int count;
    struct name_map own_games, last_seats; /* Sessions, by their players. */
    struct name_map by_code;               /* Parties. */
    struct shared_dungeons dungeons;
};

void sessions_init(struct sessions *sessions, struct env *env, const struct session_subscriber *subscriber);

/* That of the player's own game, by their name in any letter case; NULL if there is none. */
static inline struct session *session_find(const struct sessions *sessions, const char *name)
{
    return name_map_find(&sessions->own_games, name);
}
/* Likewise for the seat in a party that they took last. */
static inline struct session *session_find_seat(const struct sessions *sessions, const char *name)
{
    return name_map_find(&sessions->last_seats, name);
}
void session_note_seat_taken(struct session *session);

/* These two are for party.c. */
struct session *session_new(struct party *party, int seat, const char *name);
void session_free(struct session *session);

/* Its hero is in the party's game from now on: draws them, and starts that chunk of their recording. */
void session_begin(struct session *session, int chunk_number, int64_t time);
/* After the game has taken a step: redraws, adds the frame to those unsent, and records it. A step that is not this
 * player's own key gives no frame unless it shows. */
void session_draw_step(struct session *session, int64_t time, bool is_own_key);
void session_forget_unsent(struct session *session);

struct view session_view(const struct session *session, enum view_kind kind);

/* Only then may its Screen be shown or its game saved. Within the commit it always is, unless play is paused. */
static inline bool session_is_settled(const struct session *session)
{
    return !session->party->is_unstored;
}

/* Whether its hero is in a game in memory, and has yet to meet their end. */
static inline bool session_goes_on(const struct session *session)
{
    return session->game && !session->screen.ending.outcome;
}

/* Whether somebody is playing it now. */
static inline bool session_is_live(const struct session *session)
{
    return session->has_player && session_goes_on(session);
}
