/* What a client sends. */
#pragma once

#include "common/chord.h"
#include "common/text.h"
#include "protocol/message.h"

struct number {
    bool given;
    uint64_t value;
};

static inline struct number number_of(uint64_t value)
{
    return (struct number){true, value};
}

/* Only the members for its type count. They share no union, so that an initialiser zeroes them all.
 * Zeroed fields are left out. Decoded text is valid UTF-8, points into the message, and has NULL data when absent. */
struct request {
    enum message_type type;
    struct {
        struct number version;
        struct bytes client, peer;
    } hello;
    struct {
        struct bytes name, password, token;
        bool is_new; /* "register" */
        struct bytes invitation;
    } login;
    struct {
        struct number seed;
        struct bytes dungeon;
        bool is_new, wizard, daily;
        struct number game; /* Resume this game or fail: for a client that is reconnecting. */
        bool new_party;
        struct bytes party;
        struct bytes tournament;
    } play;
    struct {
        struct bytes name;
    } watch;
    struct {
        struct chord chord;
        struct number seen;
    } key;
    struct {
        struct bytes what, dungeon, name;
        struct number limit, offset;
        bool daily;
        struct bytes tournament, day, division;
        struct number table;
    } list;
    struct {
        struct number game, step;
        struct bytes hero;
    } replay;
    struct {
        struct bytes password, new_password;
        bool revoke;
        struct number is_bot; /* "bot": 1 for true. */
    } account;
    struct {
        struct number game, offset;
        struct bytes format, hero;
    } export;
    struct {
        struct bytes source;
        struct number seed;
    } plan;
    struct {
        struct number x, y;
    } describe;
    struct {
        struct number step;
    } seek;
    struct {
        struct number give_up;
    } parties;
};

void request_encode(struct buffer *out, const struct request *request);
/* The problem names the field that is wrong, and never repeats its value. */
bool request_decode(const struct message *message, struct request *out, struct problem *problem);

/* As "login"; NULL for a type that is no request. */
const char *request_name(int type);
