/* What a host can order a running server to do. The help and the checking of arguments come from the same table. */
#pragma once

#include "host/admin/admin.h"

enum { ORDER_TEXT_SIZE = 512 };

struct admin_order {
    struct admin *admin;
    struct env *env;
    struct caller *caller;
    char target[ORDER_TEXT_SIZE], text[ORDER_TEXT_SIZE]; /* Plain, and empty if not given. */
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
    TAKES_TARGET_AND_TEXT,     /* The text may be left out. */
    TAKES_TARGET_AND_PASSWORD, /* The password is asked for, and its hash sent as the text. */
    TAKES_FILE,                /* The server is not told of it. */
};

struct admin_command {
    const char *name;
    enum command_form form;
    command_runner *run;
    const char *arguments, *help;
};

/* Ends with one that has no name. */
extern const struct admin_command commands[];
const struct admin_command *command_find(const char *name, struct problem *problem);

/* Sets the problem from the store's last error, and returns false. */
bool order_fail_for_store(struct admin_order *order);
/* Adds a time to the output, as UTC. */
void order_add_time(struct admin_order *order, int64_t time);
