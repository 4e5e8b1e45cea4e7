#include "host/plans/map_command.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <unistd.h>

#include "common/file.h"
#include "common/utf8.h"
#include "dungeon/stepper.h"
#include "host/env/catalog.h"

enum { EXIT_USAGE = 2 };

static const char help[] = "Usage: yendord map [--dungeon NAME | --plan FILE] [OPTION]...\n"
                           "Prints the terrain of levels, with their secrets revealed.\n"
                           "\n"
                           "  --dungeon NAME  a built-in dungeon: classic (the default) or suites\n"
                           "  --plan FILE     a plan file, which is checked first\n"
                           "  --seed N        the first seed (default 1)\n"
                           "  --depth D       1 (the default) to 26\n"
                           "  --count K       print a level for each of K seeds, from N up\n"
                           "  --steps         print the level after each build step\n"
                           "  --json          print one object a line: seed, depth, step, rows\n"
                           "  --ascii         draw in ASCII even in a UTF-8 locale\n"
                           "  --help          print this\n"
                           "  --version       print the version\n";

struct request {
    const char *dungeon, *plan;
    uint64_t seed, depth, count;
    bool steps, json, ascii, colour;
    const char *only_print; /* The help or the version. */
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
    case 't': request->steps = true; return true;
    case 'j': request->json = true; return true;
    case 'a': request->ascii = true; return true;
    case 'h': request->only_print = help; return true;
    case 'v': request->only_print = "yendord " YENDOR_VERSION "\n"; return true;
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
        {"json", no_argument, NULL, 'j'},
        {"ascii", no_argument, NULL, 'a'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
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

static struct glyph glyph_at(const struct level *level, struct point at)
{
    return level_glyph(level, at, level_space(level, at)->terrain);
}

static void add_json(struct buffer *out, const struct level *level, uint64_t seed, const struct step *step)
{
    buffer_printf(out, "{\"seed\":%" PRIu64 ",\"depth\":%d,\"step\":", seed, level->depth);
    text_add_json(out, bytes_of(step->name));
    buffer_printf(out, ",\"rows\":[");
    for (struct point at = {0, 0}; at.y < level->height; at.y++) {
        char row[LEVEL_MAX_WIDTH];
        for (at.x = 0; at.x < level->width; at.x++)
            row[at.x] = glyph_ascii(glyph_code_point(glyph_at(level, at)));
        buffer_printf(out, "%s\"%.*s\"", at.y > 0 ? "," : "", level->width, row);
    }
    buffer_printf(out, "]}\n");
}

static void add_style(struct buffer *out, int style)
{
    enum { DIM_FOREGROUNDS = 30, DIM_BACKGROUNDS = 40, BRIGHT_FOREGROUNDS = 90 - COLOUR_DARK_GREY };
    int foreground = style_foreground(style), background = style_background(style);
    buffer_printf(out, "\033[0");
    if (style != 0)
        buffer_printf(out, ";%d", foreground + (foreground < COLOUR_DARK_GREY ? DIM_FOREGROUNDS : BRIGHT_FOREGROUNDS));
    if (background != COLOUR_BLACK)
        buffer_printf(out, ";%d", DIM_BACKGROUNDS + background);
    buffer_printf(out, "m");
}

static void add_picture_row(struct buffer *out, const struct request *request, const struct level *level, int y)
{
    int width = level->width, style = 0;
    while (width > 0 && level_space(level, (struct point){width - 1, y})->terrain == TERRAIN_ROCK)
        width--;
    for (struct point at = {0, y}; at.x < width; at.x++) {
        struct glyph glyph = glyph_at(level, at);
        if (request->colour && glyph_style(glyph) != style) {
            style = glyph_style(glyph);
            add_style(out, style);
        }
        utf8_add(out, request->ascii ? (uint32_t)glyph_ascii(glyph_code_point(glyph)) : glyph_code_point(glyph));
    }
    if (style != 0)
        add_style(out, 0);
    buffer_printf(out, "\n");
}

static void print_level(FILE *out, const struct request *request, const struct plan *plan, const struct level *level,
                        uint64_t seed, int steps_done)
{
    const struct step *step = &plan->steps[steps_done - 1];
    struct buffer text = {0};
    if (request->json) {
        add_json(&text, level, seed, step);
    } else {
        buffer_printf(&text, "%s, seed %" PRIu64 ", depth %d", plan->name, seed, level->depth);
        if (request->steps)
            buffer_printf(&text, ", step %d of %d: %s", steps_done, plan->step_count, step->name);
        buffer_printf(&text, "\n");
        for (int y = 0; y < level->height; y++)
            add_picture_row(&text, request, level, y);
    }
    fputs(buffer_text(&text), out);
    buffer_free(&text);
}

static void print_seed(FILE *out, const struct request *request, const struct dungeon *dungeon, uint64_t seed)
{
    struct stepper *stepper = stepper_new(dungeon, seed, (int)request->depth, 0);
    const struct plan *plan = stepper_plan(stepper);
    if (!request->steps)
        print_level(out, request, plan, stepper_whole_level(stepper), seed, plan->step_count);
    while (request->steps && stepper_advance(stepper))
        print_level(out, request, plan, stepper_level(stepper), seed, stepper_steps_done(stepper));
    stepper_free(stepper);
}

static struct dungeon *open_dungeon(const struct request *request, struct problem *problem)
{
    if (request->plan)
        return catalog_read(request->plan, problem);
    const char *name = request->dungeon ? request->dungeon : dungeon_builtin_name(0);
    struct dungeon *dungeon = dungeon_builtin(name);
    if (!dungeon)
        refuse(problem, "no built-in dungeon is called ", name, "; give classic or suites, or a file with --plan");
    return dungeon;
}

static void print_warning(void *errors, const char *text)
{
    file_print_error(errors, "yendord map: warning", text);
}

static bool print_levels(FILE *out, FILE *errors, struct request *request, struct problem *problem)
{
    struct dungeon *dungeon = open_dungeon(request, problem);
    if (!dungeon)
        return false;
    dungeon_warn(dungeon, print_warning, errors);
    request->ascii = request->ascii || !locale_is_utf8();
    request->colour = wants_colour(out);
    for (uint64_t i = 0; i < request->count && !ferror(out); i++)
        print_seed(out, request, dungeon, request->seed + i);
    dungeon_free(dungeon);
    return (fflush(out) == 0 && !ferror(out)) || problem_set(problem, "cannot write: %s", strerror(errno));
}

int map_command_to(FILE *out, FILE *errors, int argc, char **argv)
{
    struct request request = {.seed = 1, .depth = 1, .count = 1};
    struct problem problem;
    int status = EXIT_SUCCESS;
    if (!read_arguments(&request, argc, argv, &problem))
        status = EXIT_USAGE;
    else if (request.only_print)
        fputs(request.only_print, out);
    else if (!print_levels(out, errors, &request, &problem))
        status = EXIT_FAILURE;
    if (status != EXIT_SUCCESS)
        file_print_error(errors, "yendord map", problem.text);
    return status;
}

int map_command(int argc, char **argv)
{
    return map_command_to(stdout, stderr, argc, argv);
}
