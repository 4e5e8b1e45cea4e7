/* The command line, and the few safe words that a visitor may add to it when the client is sshd's ForceCommand. */
#pragma once

#include "client/terminal/charset.h"
#include "common/join_code.h"
#include "common/net/address.h"
#include "common/net/tls.h"
#include "protocol/request.h"

enum action {
    ACTION_DEFAULT, /* Only while parsing. */
    ACTION_PLAY,
    ACTION_LOBBY,
    ACTION_WATCH,
    ACTION_REPLAY,
    ACTION_PLAN,
    ACTION_WEB,
    ACTION_LIST,
    ACTION_SCORES,
    ACTION_TABLES,
    ACTION_TOURNAMENTS,
    ACTION_PASSWORD,
    ACTION_LOGOUT,
    ACTION_HELP,
    ACTION_VERSION,
};

/* Text points into the arguments, and is NULL when not given. */
struct options {
    const char *program; /* As it was invoked. */
    enum action action;
    bool solo; /* No address was given. */
    struct address address;
    char name[NAME_SIZE]; /* Empty unless given. */

    char watched[NAME_SIZE], hero[NAME_SIZE];
    bool in_party;
    char party[JOIN_CODE_SIZE]; /* Empty for a new one. */
    struct number game, seed, limit, table;
    const char *dungeon, *plan, *tournament, *day, *division;
    bool is_new, daily, wizard;

    const char *keys;
    const char *export_path, *export_format;

    bool is_newcomer; /* --register */
    const char *password_path, *invitation;
    bool tls;
    char fingerprint[FINGERPRINT_SIZE]; /* Empty unless given. */
    uint64_t timeout_milliseconds;
    const char *trace_path;
    enum charset_wish charset;
    bool no_mouse;

    bool gateway;
    char peer[IP_TEXT_SIZE]; /* The visitor's address, in a gateway. */
};

/* `arguments` ends with NULL, and lacks the program's name. */
bool options_parse(const char *const *arguments, struct options *out, struct problem *problem);
void options_print_help(void);

#define GATEWAY_WORDS "play, party [CODE], lobby, watch NAME, replay GAME, list, scores, ascii, utf8, no-mouse, help"

/* Completes the options from what sshd put in the environment. */
bool options_admit_visitor(struct options *options, struct problem *problem);
