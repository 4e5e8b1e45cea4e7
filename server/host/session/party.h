/* A party's life in memory, and the steps of its game. session.h says what a party is. */
#pragma once

#include "host/session/session.h"

/* Each finds or makes one, and puts it up for review: the party of a player's own game, or the one with that code. */
struct session *session_open(struct sessions *sessions, const char *name);
struct party *party_open(struct sessions *sessions, const char *code);
/* NULL unless that row's hero is in a game in memory. */
struct session *session_of_record(const struct sessions *sessions, const struct game_record *record);

/* Gives the record to the session of its seat, which is made if need be. */
struct session *party_seat(struct party *party, const struct game_record *record);
/* Takes over a game and its borrowed dungeon in place of any other. Each hero then needs session_begin. */
void party_take_game(struct party *party, struct game *game, const struct dungeon *dungeon, int64_t keeper);
/* Forgets a settled party's game without saving it. */
void party_drop_game(struct party *party);

/* Has the game take a key or an event, and draws the step for each hero. */
enum game_reply party_take_step(struct party *party, const struct journal_entry *entry);
/* Likewise ends the game, as if all had quit. No journal holds that. */
void party_abandon(struct party *party);
/* The event by which a hero joins. */
struct chord party_joining_event(unsigned options, bool gives_hints);

bool party_has_player(const struct party *party);
int party_spectators(const struct party *party);
/* Whether any hero has yet to meet their end. */
bool party_goes_on(const struct party *party);

/* Both only mark. Call the first when a player or a spectator has left. */
void party_review_soon(struct party *party);
void party_save_soon(struct party *party);
/* For the commit: saves a marked party if that is due, and frees what nobody needs. False if none was marked. */
bool sessions_review_next(struct sessions *sessions);
/* Once every player and spectator has gone. The journal still has whatever could not be saved. */
void sessions_free(struct sessions *sessions);
