/* The one player whom the checker acts as. Servers limit registrations and new games, so the cases share an account
 * and a game, each made when a case first needs it. A case that cannot have them is skipped. */
#pragma once

#include "protocol/check/screens.h"

/* Every game has this seed, which also keeps it out of the server's rankings. */
enum { PLAYER_SEED = 7426 };

struct player {
    char name[NAME_SIZE];
    char stranger[NAME_SIZE]; /* A name that nobody has. */
    char password[PASSWORD_SIZE];
    char token[PASSWORD_SIZE]; /* Empty while there is none. */
    bool is_borrowed;          /* The user's account, whose password, tokens and games are not ours to change. */
    bool has_account, has_logged_in, uses_passwords;
    struct problem no_account, no_game; /* Why not; empty while there is hope. */

    struct {
        char name[NAME_SIZE], password[PASSWORD_SIZE];
    } friend; /* For parties; empty until a case has needed one. */

    bool may_have_game;
    int64_t game, first_game, finished_game;
    struct display_map first_map; /* Of the first game, at its start. */
};

void player_init(struct player *player, const struct options *options);
void player_free(struct player *player);
/* Makes up a password of 256 bytes, not all of them ASCII. */
void player_invent_password(char out[PASSWORD_SIZE]);

/* Says hello, and learns whether the server uses passwords. */
struct probe *player_greeted(struct trial *trial);
/* The cheapest way in, or a registration. It points into the player. */
struct request player_login_request(const struct player *player);
/* Sends a login that must succeed, and returns the fields of its ok. */
const msgpack_object *player_log_in(struct probe *probe, const struct request *login);
struct probe *player_logged_in(struct trial *trial);
/* A connection that may look at things: a guest, unless the server has none. */
struct probe *player_visiting(struct trial *trial);
/* Keeps the token among an ok's fields, or forgets the last if there is none. */
void player_keep_token(struct player *player, const msgpack_object *fields);

/* In the shared game, with no prompt or panel open. */
struct probe *player_playing(struct trial *trial);
/* Sends a play request with these fields, which must open a game. Only after player_playing. */
void player_play(struct probe *probe, const char *fields);
/* Expects the last keyframe to have named that game, and the player. */
void player_expect_own_view(const struct probe *probe, int64_t game);
/* Another connection, watching the shared game. */
struct probe *player_watched(struct trial *trial);
/* Presses keys that take turns. Should the hero die of them, the case is tried once more. */
void player_take_turns(struct probe *probe, const char *keys);

/* Plays long enough for a server to think the game worth keeping, and quits, if the hero is still alive. */
void player_finish_game(struct probe *probe);
int64_t player_finished_game(struct trial *trial);
/* The last step of a run. */
void player_end_any_game(struct trial *trial);
