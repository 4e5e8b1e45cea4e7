/* One run of the client: its link, its terminal and what it shows.
 *
 * Nothing here is driven by callbacks. Each command is a plain sequence of steps that waits by calling client_next,
 * which runs the loop, applies what the server sends and keeps the terminal drawn. A step that fails returns false,
 * having noted its trouble in the client. */
#pragma once

#include "client/draw/scene.h"
#include "client/link.h"
#include "client/options.h"
#include "client/terminal/terminal.h"
#include "protocol/reply.h"

enum trouble {
    TROUBLE_REFUSED,   /* The server answered with an error, which is in `reply`; the link is still up. */
    TROUBLE_OFFLINE,   /* The link is lost, and a new one may do. */
    TROUBLE_LEFT,      /* The server said goodbye, because the user left. */
    TROUBLE_CANCELLED, /* The user would not answer a question. */
    TROUBLE_STOPPED,   /* By Ctrl-C, a signal or a hang-up. */
    TROUBLE_FINAL,
};

enum event { EVENT_KEY, EVENT_FRAME, EVENT_OVERLAY, EVENT_OK, EVENT_ERROR, EVENT_LINK_UP, EVENT_TIME, EVENT_TROUBLE };

enum { TOKEN_SIZE = 1024, CLIENT_SIGNALS = 7 };

struct client {
    const struct options *options;
    enum charset charset;
    uv_loop_t loop;
    uv_timer_t alarm;
    uv_signal_t signals[CLIENT_SIGNALS];
    struct trace *trace;
    struct link link;
    enum link_state reported_state;
    struct terminal *terminal; /* NULL until something has to be shown. */
    struct scene scene;
    uint64_t last_pause; /* When the loop last ran. */

    struct chord key;     /* Of an EVENT_KEY. */
    struct reply reply;   /* Of an EVENT_OK or EVENT_ERROR. Its fields last until the next wait. */
    bool key_was_clicked; /* It is a choice's, and so is not to be rebound. */
    enum trouble trouble;
    struct problem problem;
    struct problem refusal; /* The last error that came while something else was awaited: a key's. */
    int stop_signal;        /* What stopped it; SIGINT for Ctrl-C, and 0 until then. */
    bool suspend_wanted;

    /* What a new link needs, to carry on where the last one ended. */
    char fingerprint[FINGERPRINT_SIZE];
    bool needs_passwords, needs_login, needs_invitation; /* The last until the server has taken one. */
    char name[NAME_SIZE];                                /* Empty for a guest. */
    char token[TOKEN_SIZE];
    bool has_been_in_lobby;

    /* Of the user's own latest game, for the parting words. */
    bool has_played;
    struct ending ending;
};

/* False if it could not, and then it needs no ending. */
bool client_start(struct client *client, const struct options *options, struct problem *problem);
/* False if something was too slow to close, and is left to the end of the process. */
bool client_end(struct client *client);

/* Both may be called again. */
bool client_open_terminal(struct client *client);
void client_close_terminal(struct client *client);

/* Closes the link, with no event to follow. */
void client_hang_up(struct client *client);

uint64_t client_now(struct client *client);
/* Waits for the next event, up to a deadline or NEVER. Frames and overlays are in the scene when it returns. */
enum event client_next(struct client *client, uint64_t deadline);

/* These wait too, and drop the keys that are pressed meanwhile. */
bool client_pause(struct client *client, uint64_t milliseconds);
/* Sends a request and waits for its ok. */
bool client_ask(struct client *client, const struct request *request);
/* A server without them would pass over the fields that name a tournament or a table, and serve something else. */
bool client_require_tournaments(struct client *client);
/* Waits for one kind of event; for EVENT_OK, the one that answers `request`. An error that answers it is trouble. */
bool client_await(struct client *client, enum event wanted, int request);

/* Notes trouble, and returns false. */
bool client_fail(struct client *client, enum trouble trouble, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* The same, for a problem that is already in `client->problem`. */
bool client_give_up(struct client *client);
bool client_was_refused(const struct client *client, enum error_code code);

/* Tells the user of something that stops nothing: on the terminal until the next key, or else on standard error. */
void client_warn(struct client *client, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* One line, with "yendor: " before it and no control character in it. */
void print_error(const char *text);
