/* What the tests of parties on a real server share. */
#pragma once

#include "tests/spectating/company.h"

#define NEW_PARTY(...) REQUEST(PLAY, .play = {.new_party = true, __VA_ARGS__})
#define JOIN(code) REQUEST(PLAY, .play.party = bytes_of(code))
#define LIST(name, ...) REQUEST(LIST, .list = {.what = bytes_of(name), __VA_ARGS__})

/* Ada's party in a seeded wizard's game, unless `start` says otherwise, which Bob has joined. */
struct pair {
    struct server *server;
    struct peer *ada, *bob;
    const char *code;
    int64_t game;
};
struct pair pair_new(struct server *server, const struct request *start);

/* Logs in and sends a play request that leads into a party. */
struct peer *in_party(const struct server *server, const char *name, const struct request *play);
/* It lasts until the test ends. */
const char *code_of(const struct peer *player);
/* How many heroes its map shows. */
int heroes_shown(struct peer *peer);
/* Reads until it shows so many. */
void await_heroes(struct peer *peer, int count);
