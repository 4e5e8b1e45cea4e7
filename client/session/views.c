#include "client/session/views.h"

#include <errno.h>
#include <limits.h>

static bool open_view(struct client *client, const struct request *request)
{
    return client_ask(client, request) && client_await(client, EVENT_FRAME, (int)request->type);
}

bool view_open_lobby(struct client *client)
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
    if (!client_ask(client, &play))
        return false;
    bool resumed = false;
    value_to_bool(value_field(client->reply.fields, "resumed"), &resumed);
    if (!client_await(client, EVENT_FRAME, REQUEST_PLAY))
        return false;
    if (!options->keys && !client_open_terminal(client))
        return false;
    if (resumed && (options->seed.given || options->dungeon || options->wizard || options->daily))
        client_warn(client, "This is your saved game. To give it up for a new one, add --new.");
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

static bool open_replay(struct client *client, uint64_t game)
{
    return open_view(client, &(struct request){REQUEST_REPLAY, .replay.game = number_of(game)});
}

bool view_open_first(struct client *client)
{
    switch (client->options->action) {
    case ACTION_PLAY: return open_game(client);
    case ACTION_WATCH: return open_watch(client, client->options->watched);
    case ACTION_REPLAY: return open_replay(client, client->options->game.value);
    case ACTION_PLAN: return open_plan(client);
    default: return view_open_lobby(client);
    }
}

bool view_open_again(struct client *client, const struct view *view)
{
    if (client->options->action == ACTION_PLAN)
        return open_plan(client);
    switch (view->kind) {
    /* By its number, or a game that has ended meanwhile would give way to a new one. */
    case VIEW_PLAY:
        return open_view(client, &(struct request){REQUEST_PLAY, .play.game = number_of((uint64_t)view->game)});
    case VIEW_WATCH: return open_watch(client, view->name);
    case VIEW_REPLAY: return open_replay(client, (uint64_t)view->game);
    default: return view_open_lobby(client);
    }
}
