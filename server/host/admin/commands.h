/* What a host can order a running server to do. The help and the checking of arguments come from the same table. */
#pragma once

#include "host/admin/admin.h"
#include "host/admin/socket.h"

/* A long list comes in parts of so many rows, each an order of its own, so that play goes on in between. */
enum { ORDER_TEXT_SIZE = 512, ORDER_ROWS = 100 };

struct admin_order {
    struct admin *admin;
    struct env *env;
    struct caller *caller;
    char target[ORDER_TEXT_SIZE], text[ORDER_TEXT_SIZE]; /* Plain, and empty if not given. */
    int64_t duration;                                    /* As in struct terms. */
    int uses;
    char after[ORDER_PLACE_SIZE], next[ORDER_PLACE_SIZE]; /* Where this part of a list starts, and any next one. */
    struct buffer output;
    struct problem problem;
    bool is_answered_later;
};

/* Writes its output and returns true, or sets the problem. */
typedef bool command_runner(struct admin_order *order);

/* What follows a command's name. */
enum command_form {
    TAKES_NOTHING,
    TAKES_TARGET,
    TAKES_TEXT,
    TAKES_ANY_TEXT, /* Here and below, it may be left out. */
    TAKES_TARGET_AND_TEXT,
    TAKES_TWO_NAMES,
    TAKES_TARGET_AND_PASSWORD, /* The password is asked for, and its hash sent as the text. */
    TAKES_FILE,                /* The server is not told of it. */
};

struct admin_command {
    const char *name;
    enum command_form form;
    command_runner *run;
    const char *arguments, *help;
    enum { UNTIMED, TIMED, TIMED_STRICTLY } timing; /* Whether its text is terms, and in which form. */
    bool takes_uses;
};

/* Ends with one that has no name. */
extern const struct admin_command commands[];
const struct admin_command *command_find(const char *name, struct problem *problem);

/* Sets the problem from the store's last error, and returns false. */
bool order_fail_for_store(struct admin_order *order);
/* The one that its target names. */
bool order_find_account(struct admin_order *order, struct account *account);
/* A line from the server, for each of its connections. */
void order_tell_account(struct admin_order *order, int64_t account, const char *text);
/* For a column: in UTC, or "-" for 0. */
struct date order_time(int64_t time);
