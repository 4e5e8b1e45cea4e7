/* One player's game in memory, with its Screen and its recording. It knows nothing of who looks at it but their number.
 *
 * The game is there while its player is, and then until it has been saved. The session lasts as long as that, or as
 * long as anybody watches, so spectators keep their seats while a player reconnects. Only sessions_review_next frees
 * either. */
#pragma once

#include "game/game.h"
#include "host/env/env.h"
#include "host/recording/recorder.h"
#include "host/session/dungeons.h"
#include "store/record.h"

/* An account's preferences. They are stored, so a bit keeps its meaning. */
enum { PREFERS_NO_SPECTATORS = 1, PREFERS_NO_CHAT = 2 };

struct session {
    char name[NAME_SIZE];
    struct sessions *all;
    struct game *game; /* May be NULL. */
    int spectators;
    bool has_player;

    bool is_journaled;     /* The journal has keys that the snapshot lacks. */
    bool is_changed;       /* Since the store last heard of it. */
    bool is_finished;      /* The store has its score, and no save. */
    bool is_awaiting_save; /* A save failed and is to be tried again. */
    bool is_up_for_review, is_save_due;
    bool unsent_resets;    /* One of those frames is a keyframe, which names the player's view. */
    struct buffer unsent;  /* Frames whose keys are not in the store yet. */
    int64_t last_key_time; /* Or when the game was opened. */
    int64_t played_milliseconds;
    TAILQ_ENTRY(session) unstored_link;
    struct recorder recorder;
    struct screen screen;

    struct game_record record;
    const struct dungeon *dungeon;
    unsigned account_options;
    struct {
        int64_t position; /* Of its first key since the snapshot. */
        uint64_t time, keys_before;
    } journal;
    TAILQ_ENTRY(session) link, journal_link, save_link, review_link;
};

/* The layer above. */
struct session_subscriber {
    /* The first returns a zeroed session. */
    struct session *(*make)(void);
    void (*free)(struct session *session);
    /* Its unsent frames may leave. Every player of an append is shown theirs before any spectator. */
    void (*show_player)(struct session *session);
    void (*show_spectators)(struct session *session);
};

TAILQ_HEAD(session_list, session);

struct sessions {
    struct env *env;
    const struct session_subscriber *subscriber;
    struct buffer keys;           /* Of struct journal_entry: played, and not yet stored. */
    struct session_list unstored; /* Those whose keys they are. */
    int unstored_count;
    uint64_t keys_stored;
    struct session_list journaled; /* In the order of their first keys in the journal. */
    struct session_list all, up_for_review, awaiting_save;
    int count;
    struct name_map by_name;
    struct shared_dungeons dungeons;
};

void sessions_init(struct sessions *sessions, struct env *env, const struct session_subscriber *subscriber);
/* Once every player and spectator has gone. The journal still has whatever could not be saved. */
void sessions_free(struct sessions *sessions);

/* In any letter case; NULL if there is none. */
static inline struct session *session_find(const struct sessions *sessions, const char *name)
{
    return name_map_find(&sessions->by_name, name);
}
/* Finds or makes one, and puts it up for review. */
struct session *session_open(struct sessions *sessions, const char *name);

/* Both only mark. Call the first when a player or a spectator has left. */
void session_review_soon(struct session *session);
void session_save_soon(struct session *session);
/* For the commit: saves a marked session if that is due, and frees what nobody needs. False if none was marked. */
bool sessions_review_next(struct sessions *sessions);

/* Takes over a game and its borrowed dungeon in place of any other, and draws it. */
void session_take_game(struct session *session, struct game *game, const struct dungeon *dungeon,
                       const struct game_record *record);
/* Forgets a settled session's game without saving it. */
void session_drop_game(struct session *session);
void session_start_recording(struct session *session, int chunk_number, int64_t time);

/* After the game has taken a step: redraws, adds the frame to those unsent, and records it. */
void session_draw_step(struct session *session, int64_t time);
void session_forget_unsent(struct session *session);

struct view session_view(const struct session *session, enum view_kind kind);

/* Only then may its Screen be shown or its game saved. Within the commit it always is, unless play is paused. */
static inline bool session_is_settled(const struct session *session)
{
    return session->unsent.size == 0;
}

/* Whether somebody is playing it now. */
static inline bool session_is_live(const struct session *session)
{
    return session->has_player && session->game && !session->screen.ending.outcome;
}
