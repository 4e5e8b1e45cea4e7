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

/* As deploy/yendord.conf has it. */
#define PACKAGED_DATA "/var/lib/yendor"

enum { EXIT_USAGE = 2, HELP_COLUMN = 30 };

struct invocation {
    struct sources sources;
    bool wants_help;
    const struct admin_command *command;
    const char *target;
    struct buffer text;
};

static void print_help(void)
{
    puts("Usage: yendord admin [--data DIR | --config FILE] COMMAND\n\n"
         "Manages a running server. Without an option, that is your own or else the packaged one.\n");
    for (const struct admin_command *each = commands; each->name; each++) {
        int width = printf("  %s %s", each->name, each->arguments);
        printf("%*s%s\n", HELP_COLUMN - width, "", each->help);
    }
    puts("\nA password is asked for at the terminal, or read as a line from standard input.");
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

    bool takes_target = command->form != TAKES_NOTHING && command->form != TAKES_TEXT;
    if (takes_target && *words)
        invocation->target = *words++;
    if (command->form == TAKES_TEXT || command->form == TAKES_TARGET_AND_TEXT)
        for (; *words; words++)
            buffer_printf(&invocation->text, "%s%s", invocation->text.size ? " " : "", *words);
    if (*words || (takes_target && !*invocation->target) || (command->form == TAKES_TEXT && !invocation->text.size))
        return problem_set(problem, "usage: yendord admin %s %s  (%s)", command->name, command->arguments,
                           command->help);
    if (!text_is_plain(buffer_bytes(&invocation->text)) || invocation->text.size >= ORDER_TEXT_SIZE)
        return problem_set(problem, "the text must be one line of UTF-8, shorter than %d bytes", ORDER_TEXT_SIZE);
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
    bool is_made = call_ask(call, "backup", "", "", output, problem) &&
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
    if (command->form == TAKES_FILE)
        return back_up(call, invocation->target, output, problem);
    if (command->form == TAKES_TARGET_AND_PASSWORD && !new_password_ask(&invocation->text, problem))
        return false;
    return call_ask(call, command->name, invocation->target, buffer_text(&invocation->text), output, problem);
}

static int carry_out(struct invocation *invocation, struct problem *problem)
{
    struct call call;
    if (!call_server(&invocation->sources, &call, problem))
        return EXIT_FAILURE;
    struct buffer output = {0};
    bool succeeded = give_order(&call, invocation, &output, problem);
    call_close(&call);
    if (succeeded && (fputs(buffer_text(&output), stdout) == EOF || fflush(stdout) != 0))
        succeeded = problem_set(problem, "it is done, but the answer cannot be printed: %s", strerror(errno));
    buffer_free(&output);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int admin_command(int argc, char **argv, struct problem *problem)
{
    struct invocation invocation = {.target = ""};
    int status = read_options(argc, argv, &invocation, problem) ? EXIT_SUCCESS : EXIT_USAGE;
    if (status == EXIT_SUCCESS && invocation.wants_help)
        print_help();
    else if (status == EXIT_SUCCESS)
        status = read_command(argv + optind, &invocation, problem) ? carry_out(&invocation, problem) : EXIT_USAGE;
    sources_free(&invocation.sources);
    buffer_free(&invocation.text);
    return status;
}
