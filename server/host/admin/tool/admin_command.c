#include "host/admin/tool/admin_command.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "host/admin/commands.h"
#include "host/admin/tool/call.h"
#include "host/admin/tool/collect.h"
#include "host/admin/tool/new_password.h"
#include "host/env/config/sources.h"
#include "host/env/config/values.h"
#include "host/env/duration.h"
#include "host/live/terms.h"

/* As deploy/yendord.conf has it. */
#define PACKAGED_DATA "/var/lib/yendor"

enum { EXIT_USAGE = 2, HELP_COLUMN = 30, MOST_USES = 100000 };

struct invocation {
    struct sources sources;
    bool wants_help;
    const struct admin_command *command;
    struct call_order order;
    struct buffer target;
    struct terms terms; /* Its reason is the order's text, whatever that is. */
};

static void print_help(void)
{
    puts("Usage: yendord admin [--data DIR | --config FILE] COMMAND\n\n"
         "Manages a running server. Without an option, that is your own or else the packaged one.\n");
    for (const struct admin_command *each = commands; each->name; each++) {
        int width = printf("  %s %s", each->name, each->arguments);
        printf("%s%*s%s\n", width < HELP_COLUMN ? "" : "\n", width < HELP_COLUMN ? HELP_COLUMN - width : HELP_COLUMN,
               "", each->help);
    }
    puts("\nAn ADDRESS may be a range: 192.0.2.0/24, 192.0.2.*, 192.0.2.10-50 or 2001:db8::/48.\n"
         "A TIME is such as " DURATION_EXAMPLES ", or ever.\n"
         "A password is asked for at the terminal, or read as a line from standard input.");
}

/* Options end at the command, so that a message may start with a dash. */
static bool read_options(int argc, char **argv, struct invocation *invocation, struct problem *problem)
{
    static const struct option options[] = {{"data", required_argument, NULL, 'd'},
                                            {"config", required_argument, NULL, 'c'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    for (int option; (option = getopt_long(argc, argv, "+:h", options, NULL)) != -1;) {
        switch (option) {
        case 'd': sources_assign(&invocation->sources, bytes_of("data"), optarg); break;
        case 'c': invocation->sources.file = optarg; break;
        case 'h': invocation->wants_help = true; break;
        case ':': return problem_set(problem, "%s needs a value", argv[optind - 1]);
        default: return problem_set(problem, "admin has no option %s; see yendord admin --help", argv[optind - 1]);
        }
    }
    return true;
}

/* Takes "--uses N" out of the words. */
static bool take_uses(char **words, int *uses, struct problem *problem)
{
    while (*words && strcmp(*words, "--uses") != 0 && strncmp(*words, "--uses=", strlen("--uses=")) != 0)
        words++;
    if (!*words)
        return true;
    const char *equals = strchr(*words, '='), *value = equals ? equals + 1 : words[1];
    uint64_t number;
    if (!value || !text_to_number(value, MOST_USES, &number) || number == 0)
        return problem_set(problem, "--uses needs a number from 1 to %d", MOST_USES);
    *uses = (int)number;
    for (char **rest = words + (equals ? 1 : 2); (*words++ = *rest); rest++)
        continue;
    return true;
}

static bool read_text(char **words, struct invocation *invocation, struct problem *problem)
{
    const struct admin_command *command = invocation->command;
    struct buffer *text = &invocation->terms.reason;
    if (command->takes_uses && !take_uses(words, &invocation->order.uses, problem))
        return false;
    /* A misspelt --for would otherwise pass for a reason, and the ban for one without end. */
    for (char **word = words; command->timing && *word; word++)
        if (**word == '-' && text_distance(*word, "--for") <= 1 && strcmp(*word, "--for") != 0)
            return problem_set(problem, "%s has no option %s; did you mean --for?", command->name, *word);
    if (command->timing &&
        !terms_read(words, command->timing == TIMED ? TERMS_LOOSE : TERMS_STRICT, &invocation->terms, problem))
        return false;
    for (; !command->timing && *words; words++)
        buffer_printf(text, "%s%s", text->size ? " " : "", *words);
    return (text_is_plain(buffer_bytes(text)) && text->size < ORDER_TEXT_SIZE) ||
           problem_set(problem, "the text must be one line of UTF-8, shorter than %d bytes", ORDER_TEXT_SIZE);
}

/* So that "ban --for 7d troll" is "ban troll --for 7d". */
static void put_target_first(char **words)
{
    if (!*words || strncmp(*words, "--for", strlen("--for")) != 0)
        return;
    int count = terms_option_words(words);
    char *target = words[count];
    if (!target)
        return;
    memmove(words + 1, words, (size_t)count * sizeof *words);
    *words = target;
}

/* So that "192.0.2.10 - 192.0.2.50" is not one address, with the rest for a reason. */
static char **take_target(char **words, struct invocation *invocation)
{
    bool is_span = !text_is_name(bytes_of(*words)) && words[1] && words_include("- to", words[1]) && words[2] &&
                   ip_parse(words[2], &(struct sockaddr_storage){0});
    buffer_printf(&invocation->target, "%s%s%s", *words, is_span ? "-" : "", is_span ? words[2] : "");
    return words + (is_span ? 3 : 1);
}

static bool read_command(char **words, struct invocation *invocation, struct problem *problem)
{
    if (!*words)
        return problem_set(problem, "admin needs a command; see yendord admin --help");
    const struct admin_command *command = invocation->command = command_find(*words++, problem);
    if (!command)
        return false;
    /* Or it would pass for a reason, and the order would go to the wrong server. */
    for (char **word = words; *word; word++)
        if (strncmp(*word, "--data", strlen("--data")) == 0 || strncmp(*word, "--config", strlen("--config")) == 0)
            return problem_set(problem, "%s goes before the command", *word);

    enum command_form form = command->form;
    bool takes_target = form != TAKES_NOTHING && form != TAKES_TEXT && form != TAKES_ANY_TEXT;
    if (takes_target && command->timing)
        put_target_first(words);
    if (takes_target && *words)
        words = take_target(words, invocation);
    bool needs_text = form == TAKES_TEXT || form == TAKES_TWO_NAMES;
    bool takes_text = needs_text || form == TAKES_ANY_TEXT || form == TAKES_TARGET_AND_TEXT;
    if (takes_text && !read_text(words, invocation, problem))
        return false;
    if ((*words && !takes_text) || (takes_target && !invocation->target.size) ||
        (needs_text && !invocation->terms.reason.size))
        return problem_set(problem, "usage: yendord admin %s %s  (%s)", command->name, command->arguments,
                           command->help);
    return true;
}

static bool call_server(const struct sources *sources, struct call *call, struct problem *problem)
{
    struct settings settings;
    bool is_named = sources->file || sources->count > 0;
    bool is_known = sources_read(sources, &settings, problem);
    if (is_known && call_open(call, settings.data, problem))
        return true;
    if (is_named)
        return false;
    struct problem packaged;
    if (call_open(call, PACKAGED_DATA, &packaged))
        return true;
    return problem_set(problem, "%s; %s", problem->text, packaged.text);
}

static bool back_up(struct call *call, const char *path, struct buffer *output, struct problem *problem)
{
    struct collection collection;
    if (!collection_start(&collection, path, problem))
        return false;
    bool is_made = call_ask(call, &(struct call_order){"backup", "", ""}, output, problem) &&
                   collection_finish(&collection, call->folder, path, problem);
    collection_free(&collection);
    if (!*collection.partial)
        return is_made;
    buffer_printf(output, "Backed up to ");
    text_add_plain(output, bytes_of(path));
    buffer_printf(output, "\n");
    return is_made;
}

static bool give_order(struct call *call, struct invocation *invocation, struct buffer *output, struct problem *problem)
{
    const struct admin_command *command = invocation->command;
    struct call_order *order = &invocation->order;
    if (command->form == TAKES_FILE)
        return back_up(call, buffer_text(&invocation->target), output, problem);
    if (command->form == TAKES_TARGET_AND_PASSWORD && !new_password_ask(&invocation->terms.reason, problem))
        return false;
    order->command = command->name;
    order->target = buffer_text(&invocation->target);
    order->text = buffer_text(&invocation->terms.reason);
    order->duration = invocation->terms.duration;
    return call_ask(call, order, output, problem);
}

static bool call_once(struct invocation *invocation, struct problem *problem)
{
    struct call call;
    if (!call_server(&invocation->sources, &call, problem))
        return false;
    struct buffer output = {0};
    bool succeeded = give_order(&call, invocation, &output, problem);
    call_close(&call);
    if (succeeded && (fputs(buffer_text(&output), stdout) == EOF || fflush(stdout) != 0))
        succeeded = problem_set(problem, "it is done, but the answer cannot be printed: %s", strerror(errno));
    buffer_free(&output);
    return succeeded;
}

static int carry_out(struct invocation *invocation, struct problem *problem)
{
    do
        if (!call_once(invocation, problem))
            return EXIT_FAILURE;
    while (*invocation->order.after);
    return EXIT_SUCCESS;
}

int admin_command(int argc, char **argv, struct problem *problem)
{
    struct invocation invocation = {.order.uses = 1, .terms.duration = TERMS_NOT_GIVEN};
    int status = read_options(argc, argv, &invocation, problem) ? EXIT_SUCCESS : EXIT_USAGE;
    if (status == EXIT_SUCCESS && invocation.wants_help)
        print_help();
    else if (status == EXIT_SUCCESS)
        status = read_command(argv + optind, &invocation, problem) ? carry_out(&invocation, problem) : EXIT_USAGE;
    sources_free(&invocation.sources);
    buffer_free(&invocation.target);
    buffer_free(&invocation.terms.reason);
    return status;
}
