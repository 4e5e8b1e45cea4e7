#include "client/session/views.h"

#include <errno.h>
#include <limits.h>
#include <sodium.h>

#include "client/session/account.h"
#include "client/session/connect.h"

static bool open_view(struct client *client, const struct request *request)
{
    return client_ask(client, request) && client_await(client, EVENT_FRAME, (int)request->type);
}

static bool view_open_lobby(struct client *client)
{
    return open_view(client, &(struct request){REQUEST_LOBBY});
}

static bool open_game(struct client *client)
{
    const struct options *options = client->options;
    struct request play = {
        REQUEST_PLAY,
        .play = {.seed = options->seed, .is_new = options->is_new, .wizard = options->wizard, .daily = options->daily}};
    if (options->dungeon)
        play.play.dungeon = bytes_of(options->dungeon);
    if (options->tournament && !client_require_tournaments(client))
        return false;
    if (options->tournament)
        play.play.tournament = bytes_of(options->tournament);
    if (*options->party)
        play.play.party = bytes_of(options->party);
    play.play.new_party = options->in_party && !*options->party;
    if (!client_ask(client, &play))
        return false;
    if (options->in_party && !value_is_given(value_field(client->reply.fields, "party")))
        return client_fail(client, TROUBLE_FINAL, "%s has no parties", client->link.address_text);
    bool resumed = false;
    value_to_bool(value_field(client->reply.fields, "resumed"), &resumed);
    if (!client_await(client, EVENT_FRAME, REQUEST_PLAY))
        return false;
    if (!options->keys && !client_open_terminal(client))
        return false;
    bool describes_game =
        options->seed.given || options->dungeon || options->wizard || options->daily || options->tournament;
    if (describes_game && *options->party)
        client_warn(client, "This party has its dungeon and seed already.");
    else if (describes_game && resumed)
        client_warn(client, "This is your saved game. To give it up for a new one, add --new.");
    else if (play.play.new_party && options->solo)
        client_warn(client, "Only your own terminals can join this party. For friends, start it on a server.");
    return true;
}

/* A file goes by its whole path, since the server has another working folder. */
static bool open_plan(struct client *client)
{
    enum { MOST_PATH_BYTES = REQUEST_MAX_BYTES - 64 };
    const char *source = client->options->plan;
    char path[PATH_MAX];
    if (realpath(source, path))
        source = path;
    else if (strpbrk(source, "./"))
        return client_fail(client, TROUBLE_FINAL, "cannot read %s: %s", source, strerror(errno));
    if (!text_is_plain(bytes_of(source)) || strlen(source) > MOST_PATH_BYTES)
        return client_fail(client, TROUBLE_FINAL, "a plan's path must be short, plain UTF-8, unlike %s", source);
    return open_view(client, &(struct request){REQUEST_PLAN, .plan = {bytes_of(source), client->options->seed}});
}

static bool open_watch(struct client *client, const char *name)
{
    return open_view(client, &(struct request){REQUEST_WATCH, .watch.name = bytes_of(name)});
}

static bool open_replay(struct client *client, uint64_t game, const char *hero)
{
    struct request replay = {REQUEST_REPLAY, .replay.game = number_of(game)};
    if (text_is_name(bytes_of(hero)))
        replay.replay.hero = bytes_of(hero);
    return open_view(client, &replay);
}

bool view_open_first(struct client *client)
{
    switch (client->options->action) {
    case ACTION_PLAY: return open_game(client);
    case ACTION_WATCH: return open_watch(client, client->options->watched);
    case ACTION_REPLAY: return open_replay(client, client->options->game.value, client->options->hero);
    case ACTION_PLAN: return open_plan(client);
    default: return view_open_lobby(client);
    }
}

static bool view_open_again(struct client *client, const struct view *view)
{
    if (client->options->action == ACTION_PLAN)
        return open_plan(client);
    switch (view->kind) {
    /* By its number, or a game that has ended meanwhile would give way to a new one. */
    case VIEW_PLAY:
        return open_view(client, &(struct request){REQUEST_PLAY, .play.game = number_of((uint64_t)view->game)});
    case VIEW_WATCH: return open_watch(client, view->name);
    case VIEW_REPLAY: return open_replay(client, (uint64_t)view->game, view->name);
    default: return view_open_lobby(client);
    }
}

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

bool view_reconnect(struct client *client, struct backoff *backoff)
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
