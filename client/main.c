/* yendor: keys in, glyphs out. It holds no rules of the game. */
#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <unistd.h>

#include "client/commands/commands.h"
#include "client/options.h"
#include "client/session/account.h"
#include "client/session/connect.h"

enum { EXIT_USAGE = 2, EXIT_BY_SIGNAL = 128 };

static bool run_command(struct client *client)
{
    const struct options *options = client->options;
    switch (options->action) {
    case ACTION_LIST: return command_list(client);
    case ACTION_SCORES: return command_scores(client);
    case ACTION_TABLES: return command_tables(client);
    case ACTION_TOURNAMENTS: return command_tournaments(client);
    case ACTION_WEB: return command_web(client);
    case ACTION_LOGOUT: return connect_to_server(client) && account_log_out(client);
    case ACTION_PASSWORD:
        if (!terminal_is_there())
            return client_fail(client, TROUBLE_FINAL, "changing a password needs a terminal");
        return connect_to_server(client) && account_change_password(client);
    default: break;
    }
    if (options->export_path)
        return command_export(client);
    return options->keys ? command_script(client) : command_interactive(client);
}

static int run(const struct options *options)
{
    struct client client;
    struct problem problem = {"cannot start libsodium"};
    if (sodium_init() < 0 || !client_start(&client, options, &problem)) {
        print_error(problem.text);
        return EXIT_FAILURE;
    }
    int status = run_command(&client) ? EXIT_SUCCESS : EXIT_FAILURE;
    client_close_terminal(&client);
    if (status != EXIT_SUCCESS && client.trouble == TROUBLE_STOPPED)
        status = EXIT_BY_SIGNAL + client.stop_signal;
    else if (status != EXIT_SUCCESS)
        print_error(client.problem.text);

    /* At exit libuv waits for its threads, and nothing can interrupt one that is looking a name up. */
    if (!client_end(&client)) {
        fflush(stdout);
        _exit(status);
    }
    return status;
}

int main(int argc, char **argv)
{
    struct options options;
    struct problem problem;
    if (!options_parse((const char *const *)argv + (argc > 0), &options, &problem) ||
        (options.gateway && options.action != ACTION_HELP && options.action != ACTION_VERSION &&
         !options_admit_visitor(&options, &problem))) {
        print_error(problem.text);
        return EXIT_USAGE;
    }
    options.program = argc > 0 ? argv[0] : "yendor";

    int status = EXIT_SUCCESS;
    if (options.action == ACTION_HELP && *options.peer)
        puts("After the host's name, ssh -t can add: " GATEWAY_WORDS ".");
    else if (options.action == ACTION_HELP)
        options_print_help();
    else if (options.action == ACTION_VERSION)
        puts("yendor " YENDOR_VERSION);
    else
        status = run(&options);

    if (status == EXIT_SUCCESS && fflush(stdout) != 0 && errno != EPIPE) {
        problem_set(&problem, "cannot write the output: %s", strerror(errno));
        print_error(problem.text);
        return EXIT_FAILURE;
    }
    return status;
}
