#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <unistd.h>

#include "common/file.h"
#include "host/admin/tool/admin_command.h"
#include "host/app/check.h"
#include "host/app/host.h"
#include "host/plans/map_command.h"
#include "host/session/loading.h"
#include "store/journal.h"

enum { EXIT_USAGE = 2, GO_ON = -1 };

static const char usage[] =
    "Usage: yendord [--config FILE] [--data DIR] [--listen ADDR]... [--set KEY=VALUE]... [--check-config]\n"
    "               [--fold-journal] [--drop-old-keys]\n"
    "       yendord admin [--data DIR] COMMAND...\n"
    "       yendord map [OPTION]...\n"
    "\n"
    "Hosts games of Rogue for yendor clients.\n"
    "\n"
    "  --config FILE     a file of KEY = VALUE lines, which the other options override\n"
    "  --data DIR        where accounts, games and scores are kept (default: ~/.local/share/yendord)\n"
    "  --listen ADDR     HOST[:PORT], [IPv6][:PORT] or unix:PATH (default: 127.0.0.1:7426)\n"
    "  --set KEY=VALUE   a setting, such as auth=none or wizard=yes\n"
    "  --check-config    try all that a start needs, print every setting, and exit\n"
    "  --fold-journal    play the keys that a crash left into their saves, and exit\n"
    "  --drop-old-keys   go on without such keys if they were played under other rules\n"
    "  --help, --version\n"
    "\n"
    "\"yendord admin --help\" tells how to manage a running server, and \"yendord map --help\" how to print levels.\n";

struct arguments {
    struct sources sources;
    bool only_check, only_fold, drops_old_keys;
};

static int fail(int status, const struct problem *problem)
{
    file_print_error(stderr, "yendord", problem->text);
    return status;
}

static void print_warning(const char *text)
{
    file_print_error(stderr, "yendord: warning", text);
}

static void log_warning(const char *text)
{
    log_line("config-warning reason=%s", log_quoted(text).text);
}

static bool take_assignment(struct sources *sources, const char *assignment, struct problem *problem)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return problem_set(problem, "--set takes KEY=VALUE, not \"%s\"", assignment);
    sources_assign(sources, (struct bytes){assignment, (size_t)(equals - assignment)}, equals + 1);
    return true;
}

/* Returns GO_ON, or the status to exit with. */
static int read_arguments(int argc, char **argv, struct arguments *arguments)
{
    static const struct option options[] = {
        {"config", required_argument, NULL, 'c'},  {"data", required_argument, NULL, 'd'},
        {"listen", required_argument, NULL, 'l'},  {"set", required_argument, NULL, 's'},
        {"check-config", no_argument, NULL, 'k'},  {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},       {"fold-journal", no_argument, NULL, 'f'},
        {"drop-old-keys", no_argument, NULL, 'o'}, {0},
    };
    struct sources *sources = &arguments->sources;
    struct problem problem;
    bool right = true;
    for (int option, at = 1; right && (option = getopt_long(argc, argv, "+:h", options, NULL)) != -1; at = optind) {
        switch (option) {
        case 'c':
            if (sources->file)
                print_warning("only the last --config is read");
            sources->file = optarg;
            break;
        case 'd': sources_assign(sources, bytes_of("data"), optarg); break;
        case 'l': sources_assign(sources, bytes_of("listen"), optarg); break;
        case 's': right = take_assignment(sources, optarg, &problem); break;
        case 'k': arguments->only_check = true; break;
        case 'f': arguments->only_fold = true; break;
        case 'o': arguments->drops_old_keys = true; break;
        case 'h': fputs(usage, stdout); return EXIT_SUCCESS;
        case 'V': puts("yendord " YENDOR_VERSION); return EXIT_SUCCESS;
        case ':': right = problem_set(&problem, "%s needs a value", argv[at]); break;
        default: right = problem_set(&problem, "there is no option %s; see yendord --help", argv[at]);
        }
    }
    if (right && optind < argc)
        right = problem_set(&problem, "there is no command \"%s\"; see yendord --help", argv[optind]);
    sources->warn = arguments->only_check ? print_warning : log_warning;
    return right ? GO_ON : fail(EXIT_USAGE, &problem);
}

/* The advice suits every release, and is one line, since yendor passes on its private server's last. */
static bool settle_old_keys(const char *data, const struct arguments *arguments, struct problem *problem)
{
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/" STORE_FILE_NAME, data);
    if (access(path, F_OK) != 0)
        return !arguments->only_fold || problem_set(problem, "cannot open %s: %s", path, strerror(errno));
    int64_t games;
    bool drops = arguments->drops_old_keys && !arguments->only_check;
    if (!store_check_old_keys(data, GAME_RULES_VERSION, drops, &games, problem))
        return false;
    return games == 0 || arguments->drops_old_keys ||
           problem_set(
               problem,
               "a crash left keys of %lld game%s that this release's rules cannot play. To keep them, let the old "
               "release run until it ends: yendord --data '%s' --listen 127.0.0.1:0 --set private=yes; or to "
               "go on without them: yendord --data '%s' --fold-journal --drop-old-keys",
               (long long)games, games == 1 ? "" : "s", data, data);
}

static int check(const struct settings *settings, const struct arguments *arguments)
{
    struct problem problem;
    struct buffer text = {0};
    if (!check_start(settings, &text, &problem) ||
        (!store_is_in_use(settings->data) && !settle_old_keys(settings->data, arguments, &problem))) {
        buffer_free(&text);
        return fail(EXIT_FAILURE, &problem);
    }
    bool is_written = fputs(buffer_text(&text), stdout) != EOF && fflush(stdout) == 0;
    buffer_free(&text);
    return is_written ? EXIT_SUCCESS : fail(EXIT_FAILURE, &(struct problem){"cannot write to standard output"});
}

static int serve(struct settings *settings, const struct arguments *arguments)
{
    signal(SIGPIPE, SIG_IGN);
    if (arguments->only_fold) {
        settings->listen.count = settings->gateway.count = settings->metrics.count = settings->web.count = 0;
        settings->is_private = true; /* So it needs no certificate. */
    }
    struct problem problem;
    struct host *host =
        settle_old_keys(settings->data, arguments, &problem) ? host_new(settings, &arguments->sources, &problem) : NULL;
    if (!host)
        return fail(EXIT_FAILURE, &problem);
    bool succeeded = !arguments->only_fold || loading_fold_all(&host->rooms.sessions, &problem);
    if (!arguments->only_fold)
        host_run(host);
    host_free(host);
    log_finish();
    return succeeded ? EXIT_SUCCESS : fail(EXIT_FAILURE, &problem);
}

static int run(const struct arguments *arguments)
{
    struct settings settings;
    struct problem problem;
    if (!sources_read(&arguments->sources, &settings, &problem))
        return fail(EXIT_USAGE, &problem);
    return arguments->only_check ? check(&settings, arguments) : serve(&settings, arguments);
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0)
        return fail(EXIT_FAILURE, &(struct problem){"libsodium cannot start"});
    if (argc > 1 && strcmp(argv[1], "map") == 0)
        return map_command(argc - 1, argv + 1);
    if (argc > 1 && strcmp(argv[1], "admin") == 0) {
        struct problem problem;
        int status = admin_command(argc - 1, argv + 1, &problem);
        return status == EXIT_SUCCESS ? status : fail(status, &problem);
    }

    struct arguments arguments = {0};
    int status = read_arguments(argc, argv, &arguments);
    if (status == GO_ON)
        status = run(&arguments);
    sources_free(&arguments.sources);
    return status;
}
