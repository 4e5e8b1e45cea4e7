#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "client/commands/commands.h"
#include "client/session/account.h"
#include "client/session/connect.h"
#include "client/session/typing.h"
#include "client/session/views.h"
#include "client/terminal/terminfo.h"

enum { LAST_FRAMES_MILLISECONDS = 500 };

static bool answer_ask(struct client *client)
{
    enum ask ask = client->scene.overlay.ask;
    bool answered = account_answer(client, ask);
    client->scene.overlay.ask = ASK_NOTHING;
    if (!answered && client->trouble == TROUBLE_REFUSED)
        client_warn(client, "%s", client->problem.text);
    return answered || client->trouble == TROUBLE_REFUSED || client->trouble == TROUBLE_CANCELLED;
}

/* Returns at the first trouble. */
static void relay(struct client *client)
{
    struct typing typing = {0};
    for (enum event event;
         (!client->scene.overlay.ask || answer_ask(client)) && (event = client_next(client, NEVER)) != EVENT_TROUBLE;) {
        if (event == EVENT_KEY)
            typing_add(&typing, client);
        else if (event == EVENT_ERROR)
            client_warn(client, "%s", client->reply.text);
        typing_send(&typing, client);
    }
    typing_free(&typing);
}

/* The last keys may have ended the game, and the parting words should not then say that it is saved. */
static void await_last_frames(struct client *client)
{
    uint64_t deadline = client_now(client) + LAST_FRAMES_MILLISECONDS;
    client->stop_signal = 0;
    link_send(&client->link, &(struct request){REQUEST_PING});
    while (client->link.state == LINK_UP && client->link.pings_unanswered > 0) {
        enum event event = client_next(client, deadline);
        if (event == EVENT_TIME || event == EVENT_TROUBLE)
            break;
    }
}

static void print_ending(const struct client *client)
{
    const struct ending *ending = &client->ending;
    static const char *const headlines[OUTCOME_COUNT] = {
        [OUTCOME_DIED] = "You died", [OUTCOME_QUIT] = "You quit", [OUTCOME_WON] = "You won"};
    bool cause_adds = *ending->cause && strcmp(ending->cause, outcome_names[ending->outcome]) != 0;
    printf("%s%s%s. Score: %" PRId64 ".", headlines[ending->outcome], cause_adds ? ": " : "",
           cause_adds ? ending->cause : "", ending->score);
    if (ending->has_seed)
        printf(" Seed: %" PRIu64 ".", ending->seed);
    putchar('\n');
}

static void print_way_back(const struct client *client)
{
    const struct options *options = client->options;
    const char *server = client->link.address_text;
    /* A shell would take an IPv6 address for a pattern, and a path may hold anything. */
    const char *quote = strpbrk(server, " []*?$&;|<>()\"\\`!#") ? "'" : "";
    /* Whoever came by another command, such as deploy/quickstart, may have no yendor on their PATH. */
    const char *name = options->program + bytes_through_last(bytes_of(options->program), '/').size;
    const char *command = strcmp(name, "yendor") == 0 ? name : options->program;
    char code[JOIN_CODE_SIZE] = "";
    const char *party = client->scene.overlay.party;
    const char *flag = party && join_code_read(bytes_of(party), code) ? " --party " : options->solo ? "" : " --play";
    const char *saved = *code ? "The party's game is saved." : "Your game is saved.";
    if (options->gateway)
        printf("%s Come back to continue it.\n", saved);
    else if (options->solo)
        printf("%s To continue it: %s%s%s%s%s%s\n", saved, command, *options->name ? " " : "", options->name,
               *options->name ? "@" : "", flag, code);
    else
        printf("%s To continue it: %s %s%s@%s%s%s%s%s\n", saved, command, quote, client->name, server, quote, flag,
               code, options->tls && address_is_local(&options->address) ? " --tls" : "");
}

bool command_interactive(struct client *client)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return client_fail(client, TROUBLE_FINAL, "%s",
                           client->options->gateway ? "this needs a terminal; connect with ssh -t"
                                                    : "this needs a terminal; without one, use --keys");
    /* A gateway's files are the host's, and no business of a visitor. */
    struct settings *settings = &client->scene.settings;
    if (!terminfo_choose(&client->problem) || (!client->options->gateway && !settings_read(settings, &client->problem)))
        return client_give_up(client);
    if (!connect_to_server(client) || !account_enter(client) || !view_open_first(client) ||
        !client_open_terminal(client))
        return false;
    if (!client->options->no_mouse && !settings->no_mouse)
        terminal_use_mouse(client->terminal);

    struct backoff backoff = {0};
    do
        relay(client);
    while (client->trouble == TROUBLE_OFFLINE && view_reconnect(client, &backoff));
    client_close_terminal(client);

    bool left = client->trouble == TROUBLE_LEFT || client->stop_signal == SIGINT;
    if (client->stop_signal == SIGINT && client->scene.view.kind == VIEW_PLAY)
        await_last_frames(client);
    if (client->has_played && client->ending.outcome)
        print_ending(client);
    else if (client->has_played && left)
        print_way_back(client);
    return left;
}
