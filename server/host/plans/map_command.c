#include "host/plans/map_command.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <strings.h>
#include <unistd.h>

#include "common/file.h"
#include "host/env/catalog.h"
#include "host/plans/map_printing.h"
#include "host/plans/survey.h"

enum { EXIT_USAGE = 2 };

static const char help[] = "Usage: yendord map [--dungeon NAME | --plan FILE] [OPTION]...\n"
                           "Prints levels, with their secrets revealed.\n"
                           "\n"
                           "  --dungeon NAME  a built-in dungeon: classic (the default), suites or delve\n"
                           "  --plan FILE     a plan file, which is checked first\n"
                           "  --seed N        the first seed (default 1)\n"
                           "  --depth D       from 1 (the default) to the dungeon's length\n"
                           "  --climbing      the level as a hero with the Amulet finds it\n"
                           "  --only NAME     pass over seeds that build any other plan than this\n"
                           "  --count K       print a level for each of K seeds, from N up\n"
                           "  --steps         print the level after each build step\n"
                           "  --things        show monsters, items, traps and keys, with a legend\n"
                           "  --json          print one object a line: seed, depth, step, rows\n"
                           "  --ascii         draw in ASCII even in a UTF-8 locale\n"
                           "  --help          print this\n"
                           "  --version       print the version\n";

struct request {
    const char *dungeon, *plan, *only;
    uint64_t seed, count;
    uint64_t depth; /* 0 if none was given. */
    bool climbing;
    struct map_options options;
    const char *text_to_print; /* The help or the version. */
};

/* Quotes what the user typed without letting it drive the terminal. */
static bool refuse(struct problem *problem, const char *before, const char *typed, const char *after)
{
    struct buffer plain = {0};
    text_add_plain(&plain, (struct bytes){typed, strnlen(typed, NAME_SIZE * 3)});
    problem_set(problem, "%s\"%s\"%s", before, buffer_text(&plain), after);
    buffer_free(&plain);
    return false;
}

static bool read_number(const char *option, uint64_t least, uint64_t most, uint64_t *number, struct problem *problem)
{
    if (text_to_number(optarg, most, number) && *number >= least)
        return true;
    char expected[100];
    text_format(expected, sizeof expected, "%s takes a number from %" PRIu64 " to %" PRIu64 ", not ", option, least,
                most);
    return refuse(problem, expected, optarg, "");
}

static bool read_option(struct request *request, int option, const char *typed, struct problem *problem)
{
    switch (option) {
    case 'n': request->dungeon = optarg; return true;
    case 'p': request->plan = optarg; return true;
    case 's': return read_number("--seed", 0, UINT64_MAX, &request->seed, problem);
    case 'd': return read_number("--depth", 1, DUNGEON_DEPTH, &request->depth, problem);
    case 'c': return read_number("--count", 1, UINT32_MAX, &request->count, problem);
    case 't': request->options.steps = true; return true;
    case 'o': request->only = optarg; return true;
    case 'u': request->climbing = true; return true;
    case 'i': request->options.things = true; return true;
    case 'j': request->options.json = true; return true;
    case 'a': request->options.ascii = true; return true;
    case 'h': request->text_to_print = help; return true;
    case 'v': request->text_to_print = "yendord " YENDOR_VERSION "\n"; return true;
    case ':': return refuse(problem, "", typed, " needs a value");
    default: return refuse(problem, "there is no option ", typed, "; try --help");
    }
}

static bool read_arguments(struct request *request, int argc, char **argv, struct problem *problem)
{
    static const struct option options[] = {
        {"dungeon", required_argument, NULL, 'n'},
        {"plan", required_argument, NULL, 'p'},
        {"seed", required_argument, NULL, 's'},
        {"depth", required_argument, NULL, 'd'},
        {"count", required_argument, NULL, 'c'},
        {"steps", no_argument, NULL, 't'},
        {"only", required_argument, NULL, 'o'},
        {"climbing", no_argument, NULL, 'u'},
        {"things", no_argument, NULL, 'i'},
        {"json", no_argument, NULL, 'j'},
        {"ascii", no_argument, NULL, 'a'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {"c", required_argument, NULL, 'c'}, /* Scripts have this for --count, from before --climbing. */
        {0},
    };
    optind = 0;
    for (int next = 1, option; (option = getopt_long(argc, argv, "+:h", options, NULL)) != -1; next = optind)
        if (!read_option(request, option, argv[next], problem))
            return false;
    if (optind < argc)
        return refuse(problem, "", argv[optind], " is not an option; try --help");
    if (request->dungeon && request->plan)
        return problem_set(problem, "give --dungeon or --plan, not both");
    if (request->count - 1 > UINT64_MAX - request->seed)
        return problem_set(problem, "--count runs past the last seed, %" PRIu64, UINT64_MAX);
    return true;
}

static bool locale_is_utf8(void)
{
    bool is_utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    setlocale(LC_CTYPE, "C");
    return is_utf8;
}

static bool wants_colour(FILE *out)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(out)) && !(no_colour && *no_colour) && terminal && strcmp(terminal, "dumb") != 0;
}

static struct dungeon *open_dungeon(const struct request *request, struct problem *problem)
{
    if (request->plan)
        return catalog_read(request->plan, problem);
    const char *name = request->dungeon ? request->dungeon : dungeon_builtin_name(0);
    struct dungeon *dungeon = dungeon_builtin(name);
    if (!dungeon)
        refuse(problem, "no built-in dungeon is called ", name,
               "; give classic, suites or delve, or a file with --plan");
    return dungeon;
}

static void print_warning(void *errors, const char *text)
{
    file_print_error(errors, "yendord map: warning", text);
}

/* NULL if no plan of that name serves the depth, where 0 is any. */
static const struct plan *find_plan(const struct dungeon *dungeon, const char *name, int depth)
{
    const struct plan *plan;
    for (int i = 0; (plan = dungeon_plan_at(dungeon, i)); i++)
        if (strcasecmp(plan->name, name) == 0 && (depth == 0 || plan_serves(plan, depth)))
            break;
    return plan;
}

static bool print_levels(FILE *out, struct request *request, const struct dungeon *dungeon, struct problem *problem)
{
    int depth = (int)request->depth;
    if (depth > dungeon_length(dungeon))
        return problem_set(problem, "this dungeon ends at depth %d", dungeon_length(dungeon));
    const struct plan *only = request->only ? find_plan(dungeon, request->only, depth) : NULL;
    if (request->only && !only)
        return refuse(problem, depth ? "no plan for that depth is called " : "no plan is called ", request->only, "");
    if (depth == 0)
        depth = only ? plan_first_depth(only) : 1;
    bool climbing = only ? only->is_for_climbing : request->climbing;

    request->options.ascii = request->options.ascii || !locale_is_utf8();
    request->options.colour = wants_colour(out);
    for (uint64_t i = 0, seed = request->seed; i < request->count && !ferror(out); i++, seed++) {
        seed = only ? survey_find_seed(dungeon, only, depth, seed, 1) : seed;
        map_print(out, &request->options, dungeon, seed, depth, climbing ? VARIANT_CLIMBING : 0);
    }
    return (fflush(out) == 0 && !ferror(out)) || problem_set(problem, "cannot write: %s", strerror(errno));
}

static bool serve(FILE *out, FILE *errors, struct request *request, struct problem *problem)
{
    struct dungeon *dungeon = open_dungeon(request, problem);
    if (!dungeon)
        return false;
    dungeon_warn(dungeon, print_warning, errors);
    bool is_done = print_levels(out, request, dungeon, problem);
    dungeon_free(dungeon);
    return is_done;
}

int map_command_to(FILE *out, FILE *errors, int argc, char **argv)
{
    struct request request = {.seed = 1, .count = 1};
    struct problem problem;
    int status = EXIT_SUCCESS;
    if (!read_arguments(&request, argc, argv, &problem))
        status = EXIT_USAGE;
    else if (request.text_to_print)
        fputs(request.text_to_print, out);
    else if (!serve(out, errors, &request, &problem))
        status = EXIT_FAILURE;
    if (status != EXIT_SUCCESS)
        file_print_error(errors, "yendord map", problem.text);
    return status;
}

int map_command(int argc, char **argv)
{
    return map_command_to(stdout, stderr, argc, argv);
}
