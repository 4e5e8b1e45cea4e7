#include <getopt.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>

#include "host/host.h"
#include "host/plans/map_command.h"

enum { EXIT_USAGE = 2, SERVE = -1 };

static const char usage[] =
    "Usage: yendord [--data DIR] [--listen ADDR]... [--set KEY=VALUE]...\n"
    "       yendord map [OPTION]...\n"
    "\n"
    "Hosts games of Rogue for yendor clients.\n"
    "\n"
    "  --data DIR        where accounts, games and scores are kept (default: ~/.local/share/yendord)\n"
    "  --listen ADDR     HOST[:PORT], [IPv6][:PORT] or unix:PATH (default: 127.0.0.1:7426)\n"
    "  --set KEY=VALUE   a setting, such as auth=none or wizard=yes\n"
    "  --help, --version\n"
    "\n"
    "\"yendord map --help\" tells how to print levels.\n";

static int fail(int status, const struct problem *problem)
{
    struct buffer plain = {0};
    text_add_plain(&plain, bytes_of(problem->text));
    fprintf(stderr, "yendord: %s\n", buffer_text(&plain));
    buffer_free(&plain);
    return status;
}

static bool take_assignment(struct settings *settings, char *assignment, struct problem *problem)
{
    char *equals = strchr(assignment, '=');
    if (!equals)
        return problem_set(problem, "--set takes KEY=VALUE, not \"%s\"", assignment);
    char key[64];
    text_copy(key, sizeof key, (struct bytes){assignment, (size_t)(equals - assignment)});
    return settings_set(settings, key, equals + 1, problem);
}

/* Returns SERVE, or the status to exit with. */
static int read_arguments(int argc, char **argv, struct settings *settings)
{
    static const struct option options[] = {
        {"data", required_argument, NULL, 'd'}, {"listen", required_argument, NULL, 'l'},
        {"set", required_argument, NULL, 's'},  {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},    {0},
    };
    struct problem problem;
    bool right = true;
    for (int option; right && (option = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        switch (option) {
        case 'd': right = settings_set(settings, "data", optarg, &problem); break;
        case 'l': right = settings_set(settings, "listen", optarg, &problem); break;
        case 's': right = take_assignment(settings, optarg, &problem); break;
        case 'h': fputs(usage, stdout); return EXIT_SUCCESS;
        case 'V': puts("yendord " YENDOR_VERSION); return EXIT_SUCCESS;
        case ':': right = problem_set(&problem, "%s needs a value", argv[optind - 1]); break;
        default: right = problem_set(&problem, "there is no option %s; see yendord --help", argv[optind - 1]);
        }
    }
    if (right && optind < argc)
        right = problem_set(&problem, "there is no command \"%s\"; see yendord --help", argv[optind]);
    return right && settings_finish(settings, &problem) ? SERVE : fail(EXIT_USAGE, &problem);
}

static int serve(const struct settings *settings)
{
    signal(SIGPIPE, SIG_IGN);
    struct problem problem;
    struct host *host = host_new(settings, &problem);
    if (!host)
        return fail(EXIT_FAILURE, &problem);
    host_run(host);
    host_free(host);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0)
        return fail(EXIT_FAILURE, &(struct problem){"libsodium cannot start"});
    if (argc > 1 && strcmp(argv[1], "map") == 0)
        return map_command(argc - 1, argv + 1);

    struct settings settings;
    settings_init(&settings);
    int status = read_arguments(argc, argv, &settings);
    return status == SERVE ? serve(&settings) : status;
}
