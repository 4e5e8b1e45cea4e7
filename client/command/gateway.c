#include "client/command/gateway.h"

#include <stdlib.h>

#include "common/memory.h"

#define SPACES " \t"

static const struct {
    const char *word;
    enum action action;
    enum charset_wish charset;
} words[] = {
    {"play", ACTION_PLAY},          {"lobby", ACTION_LOBBY},
    {"watch", ACTION_WATCH},        {"replay", ACTION_REPLAY},
    {"list", ACTION_LIST},          {"scores", ACTION_SCORES},
    {"help", ACTION_HELP},          {"ascii", .charset = WISH_ASCII},
    {"utf8", .charset = WISH_UTF8},
};

static bool find_peer(struct options *options, struct problem *problem)
{
    const char *connection = getenv("SSH_CLIENT");
    if (!connection || !*connection)
        connection = getenv("SSH_CONNECTION");
    if (connection)
        text_copy(options->peer, sizeof options->peer, (struct bytes){connection, strcspn(connection, " %")});
    /* Without an address, the visitor would count as local, and so be spared the limits and the bans. */
    struct sockaddr_storage ip;
    return ip_parse(options->peer, &ip) ||
           problem_set(problem, "--gateway is for sshd to run: SSH_CLIENT does not give the visitor's address");
}

/* `rest` is strtok_r's place, for a word that takes a value. */
static bool take_word(const char *word, char **rest, struct options *options)
{
    size_t i = 0;
    while (i < COUNT_OF(words) && strcmp(word, words[i].word) != 0)
        i++;
    if (i == COUNT_OF(words))
        return false;
    if (words[i].charset)
        options->charset = words[i].charset;
    else
        options->action = words[i].action;
    if (words[i].action != ACTION_WATCH && words[i].action != ACTION_REPLAY)
        return true;

    const char *value = strtok_r(NULL, SPACES, rest);
    if (!value)
        return false;
    if (words[i].action == ACTION_REPLAY)
        return options->game.given = text_to_number(value, UINT64_MAX, &options->game.value);
    text_copy(options->watched, sizeof options->watched, bytes_of(value));
    return text_is_name(bytes_of(value));
}

static bool take_command(const char *command, struct options *options, struct problem *problem)
{
    char *copy = memory_copy_text(command), *rest;
    bool right = true;
    for (const char *word = strtok_r(copy, SPACES, &rest); word && right; word = strtok_r(NULL, SPACES, &rest))
        right = take_word(word, &rest, options);
    free(copy);
    return right || problem_set(problem, "this server takes only these words: " GATEWAY_WORDS);
}

bool gateway_admit(struct options *options, struct problem *problem)
{
    if (options->solo)
        return problem_set(problem, "--gateway needs the server's address");
    if (*options->name || options->password_path || options->trace_path || options->export_path || options->plan ||
        options->action == ACTION_PASSWORD || options->action == ACTION_LOGOUT)
        return problem_set(problem, "--gateway serves strangers, so it takes no name, no file and no account's option");
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    return find_peer(options, problem) && take_command(command ? command : "", options, problem);
}
