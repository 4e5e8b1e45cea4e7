/* One player's place in memory: the game, its Screen, and who is looking at it.
 *
 * The game is there while its player is connected, and then until it has been saved. The session lasts as long as
 * that, or as long as anybody watches, so spectators keep their seats while a player reconnects. */
#pragma once

#include <sys/queue.h>

#include "game/game.h"
#include "host/play/recorder.h"
#include "host/watch/audience.h"
#include "store/record.h"

struct host;
struct connection;

struct session {
    char name[NAME_SIZE]; /* First, so that the tree can compare a session with a bare name. */
    struct host *host;
    struct game *game;         /* May be NULL. */
    struct connection *player; /* Likewise. */

    struct buffer unsent;  /* Frames whose keys are not in the store yet. Nobody may see the Screen meanwhile. */
    bool unsent_resets;    /* One of them is a keyframe, which names the player's view. */
    bool is_journaled;     /* The journal has keys that the snapshot lacks. */
    bool is_changed;       /* Since the store last heard of it. */
    bool is_finished;      /* The store has its score, and no save. */
    bool is_awaiting_save; /* A save failed and is to be tried again. */
    bool is_held;          /* Between session_open and session_let_go. */
    int64_t last_key_time; /* Or when the game was opened. */
    int64_t played_milliseconds;
    TAILQ_ENTRY(session) commit_link;
    struct recorder recorder;
    struct audience audience;
    struct screen screen;

    struct game_record record;
    const struct dungeon *dungeon;
    unsigned account_options;
    struct {
        int64_t position; /* Of its first key since the snapshot. */
        uint64_t time, keys_before;
    } journal;
    TAILQ_ENTRY(session) link, journal_link, save_link;
};

TAILQ_HEAD(session_list, session);

struct sessions {
    void *by_name;
    struct session_list all, awaiting_save;
    int count;
};

void sessions_init(struct host *host);
/* Tries again the save that failed first. Returns whether there was one, and it worked. */
bool sessions_retry_save(struct host *host);
/* Once every connection has gone. The journal still has whatever could not be saved. */
void sessions_free(struct host *host);

/* In any letter case; NULL if there is none. */
struct session *session_find(const struct host *host, const char *name);
/* Finds or makes one, and keeps it and its game until session_let_go, whoever comes and goes meanwhile. */
struct session *session_open(struct host *host, const char *name);
void session_let_go(struct session *session);
/* Lets go of what nobody needs: the game, once saved, if there is no player; and then the session, if nobody watches.
 */
void session_release(struct session *session);

/* Takes over a game and its borrowed dungeon in place of any other, and draws it. */
void session_take_game(struct session *session, struct game *game, const struct dungeon *dungeon,
                       const struct game_record *record);
/* Forgets the game without saving it. */
void session_drop_game(struct session *session);
void session_start_recording(struct session *session, int chunk_number, int64_t time);

/* Before a key: see memory_warm. */
void session_warm(const struct session *session);
/* After the game has taken a step: redraws, adds the frame to those unsent, and records it. */
void session_draw_step(struct session *session, int64_t time);
/* Send the unsent frames, in this order. */
void session_show_player(struct session *session);
void session_show_spectators(struct session *session);

struct view session_view(const struct session *session, enum view_kind kind);

/* Whether somebody is playing it now. */
static inline bool session_is_live(const struct session *session)
{
    return session->player && session->game && !session->screen.ending.outcome;
}
