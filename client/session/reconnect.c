#include "client/session/reconnect.h"

#include <sodium.h>

#include "client/session/account.h"
#include "client/session/connect.h"
#include "client/session/views.h"

enum {
    FIRST_PAUSE_MILLISECONDS = 100,
    LONGEST_PAUSE_MILLISECONDS = 5000,
    STEADY_LINK_MILLISECONDS = 10 * 1000,
    /* After a restart, a spectator may be back before the player is. */
    AWAIT_PLAYER_MILLISECONDS = 3 * LONGEST_PAUSE_MILLISECONDS,
};

/* Scattered, so that a restarted server's clients do not all come back at once. */
static uint64_t next_pause(struct backoff *backoff)
{
    int pause = int_clamp(2 * backoff->pause_milliseconds, FIRST_PAUSE_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS);
    backoff->pause_milliseconds = pause;
    return (uint64_t)pause / 2 + randombytes_uniform((uint32_t)pause / 2);
}

static bool may_pass(const struct client *client)
{
    return client->trouble == TROUBLE_OFFLINE || client_was_refused(client, ERROR_LIMIT) ||
           client_was_refused(client, ERROR_UNAVAILABLE);
}

static bool reopen_view(struct client *client, const struct view *view, struct backoff *backoff)
{
    uint64_t deadline = client_now(client) + AWAIT_PLAYER_MILLISECONDS;
    while (!view_open_again(client, view)) {
        if (view->kind != VIEW_WATCH || !client_was_refused(client, ERROR_NOT_FOUND) || client_now(client) >= deadline)
            return false;
        client_warn(client, "Waiting for %s to come back... (Ctrl-C leaves)", view->name);
        if (!client_pause(client, next_pause(backoff)))
            return false;
    }
    *client->scene.alert.text = '\0';
    return true;
}

/* What the user was looking at is gone: the game has ended, or its player has left. */
static bool do_without_view(struct client *client, const struct view *view)
{
    bool saw_ending = view->kind == VIEW_PLAY && client->ending.outcome;
    if (view->kind == VIEW_PLAY && !saw_ending)
        client->has_played = false;
    if (client->has_been_in_lobby)
        client->scene.alert = client->problem;
    else
        client->trouble = saw_ending ? TROUBLE_LEFT : TROUBLE_FINAL;
    return client->has_been_in_lobby;
}

static bool try_once(struct client *client, const struct view *view, struct backoff *backoff)
{
    /* By way of the lobby, so that the server knows to go back there when the user leaves the view. */
    bool by_lobby = client->has_been_in_lobby && view->kind != VIEW_LOBBY;
    if (!connect_to_server(client) || !account_return(client) || (by_lobby && !view_open_lobby(client)))
        return false;
    return reopen_view(client, view, backoff) ||
           (client_was_refused(client, ERROR_NOT_FOUND) && do_without_view(client, view));
}

/* "connection refused", of "cannot connect to example.org:7426: connection refused": the notice has only one row. */
static const char *cause_of(const char *problem)
{
    for (const char *colon; (colon = strstr(problem, ": "));)
        problem = colon + strlen(": ");
    return problem;
}

bool reconnect(struct client *client, struct backoff *backoff)
{
    struct view view = client->scene.view;
    if (client_now(client) > backoff->last_success + STEADY_LINK_MILLISECONDS)
        backoff->pause_milliseconds = 0;
    do {
        client_hang_up(client);
        client_warn(client, "Reconnecting; Ctrl-C leaves. (%s)", cause_of(client->problem.text));
        if (client_pause(client, next_pause(backoff)) && try_once(client, &view, backoff)) {
            backoff->last_success = client_now(client);
            return true;
        }
    } while (may_pass(client));
    return false;
}
