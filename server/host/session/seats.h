/* An account's seats in parties: taking one, coming back to it, and giving it up. All are for within the commit. */
#pragma once

#include "host/session/session.h"

enum { MOST_SEATS_AN_ACCOUNT = 8 };

/* The account's seats in games that are going on, the newest first. */
bool seats_list(struct env *env, int64_t account, struct game_record rows[MOST_SEATS_AN_ACCOUNT], size_t *count,
                struct refusal *refusal);
/* Whether anybody is playing in that seat's party now. */
bool seats_party_is_in_play(const struct sessions *sessions, const struct game_record *seat);
/* Whether the account may take one more. */
bool seats_have_room(struct env *env, int64_t account, struct refusal *refusal);

/* Brings a party that is going on into memory, settled; NULL if it cannot. `warning` is as for loading_load. */
struct party *seats_load(struct sessions *sessions, const struct party_seats *seats, struct problem *warning,
                         struct refusal *refusal);
/* NULL if the account has no hero in the party's game. */
struct session *seats_find(const struct party *party, int64_t account);
/* Adds a hero for an account that has none there. */
struct session *seats_take(struct party *party, int64_t account, struct refusal *refusal);

/* Ends that row's part in its party for good, as Q does, and stores it. */
bool seats_give_up(struct sessions *sessions, const struct game_record *record, struct refusal *refusal);
/* So that no party's save goes with an account that is deleted. One that cannot be loaded is set aside. */
bool seats_give_up_all(struct sessions *sessions, int64_t account, struct refusal *refusal);

/* A party is closed to spectators while any of its players wants that. Returns one who does, or NULL. */
const struct session *seats_renew_closed(struct party *party);
