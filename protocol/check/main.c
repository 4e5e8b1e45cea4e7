/* yendor-check: tells whether a server keeps the rules of docs/protocol.md. */
#include <fnmatch.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>

#include "common/file.h"
#include "common/memory.h"
#include "protocol/check/report.h"

/* After this many cases in a row with no answer, the rest would only take their time to say the same. */
enum { MOST_SILENCES = 3 };

enum suite_status { SUITE_PASSED, SUITE_FAILED, SUITE_UNCHECKED };

struct selection {
    const struct check_case **cases;
    size_t count;
};

static volatile sig_atomic_t is_interrupted;

static enum suite_status complain(const struct problem *problem)
{
    file_print_error(stderr, "yendor-check", problem->text);
    return SUITE_UNCHECKED;
}

/* The caller frees the cases, even after a failure. */
static bool select_cases(const struct options *options, struct selection *out, struct problem *problem)
{
    bool has_matched[MOST_FILTERS] = {0};
    const struct check_case *check;
    for (size_t i = 0; (check = case_at(i)); i++) {
        bool is_wanted = options->filter_count == 0;
        for (int j = 0; j < options->filter_count; j++)
            if (fnmatch(options->filters[j], check->name, 0) == 0)
                is_wanted = has_matched[j] = true;
        if (is_wanted) {
            out->cases = memory_grow(out->cases, out->count, sizeof(const struct check_case *));
            out->cases[out->count++] = check;
        }
    }
    for (int j = 0; j < options->filter_count; j++)
        if (!has_matched[j])
            return problem_set(problem, "no case is called \"%s\"; --list names them, and * stands for any letters",
                               options->filters[j]);
    return true;
}

static enum suite_status print_cases(const struct options *options)
{
    struct selection selection = {0};
    struct problem problem;
    bool is_right = select_cases(options, &selection, &problem);
    for (size_t i = 0; is_right && i < selection.count; i++)
        printf("%-*s %s\n", CASE_NAME_WIDTH, selection.cases[i]->name, selection.cases[i]->summary);
    free(selection.cases);
    return is_right ? SUITE_PASSED : complain(&problem);
}

static bool can_reach(struct options *options, struct problem *problem)
{
    struct channel channel;
    bool is_open =
        channel_open(&channel, &options->target, trial_deadline(&(struct trial){.options = options}), problem);
    if (is_open)
        shutdown(channel.socket, SHUT_WR);
    channel_close(&channel);
    char address[ADDRESS_TEXT_SIZE];
    address_format(&options->target.address, address);
    return is_open || problem_set(problem, "cannot connect to %s: %s", address, problem->text);
}

static void note_interruption(int number)
{
    (void)number;
    is_interrupted = true;
}

/* The first signal lets the checker end its game, and a second ends the checker. */
static void catch_signals(void)
{
    const struct sigaction once = {.sa_handler = note_interruption, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
}

static void skip_the_rest(struct trial *trial)
{
    trial_skip(trial, "not run: %s", is_interrupted ? "interrupted" : "the server has stopped answering");
}

static void tidy_up(struct options *options, struct player *player)
{
    struct trial trial = {options, player};
    trial_run(&trial, player_end_any_game);
    if (trial.result == RESULT_PASSED)
        return;
    struct buffer details = {0};
    report_add_details(&details, &trial, "        ");
    fprintf(stderr, "yendor-check: a game of %s may be left on the server:\n%s", player->name, buffer_text(&details));
    buffer_free(&details);
}

static void run_cases(struct options *options, const struct selection *selection, struct report *report)
{
    struct player player;
    player_init(&player, options);
    int silences = 0;
    for (size_t i = 0; i < selection->count; i++) {
        trial_steps *steps = is_interrupted || silences == MOST_SILENCES ? skip_the_rest : selection->cases[i]->steps;
        struct trial trial = {options, &player};
        trial_run(&trial, steps);
        if (trial.was_unlucky) {
            trial = (struct trial){options, &player};
            trial_run(&trial, steps);
        }
        report_case(report, selection->cases[i], &trial);
        if (trial.connection_count > 0)
            silences = trial.met_silence ? silences + 1 : 0;
    }
    tidy_up(options, &player);
    player_free(&player);
}

static enum suite_status judge(const struct report *report, struct problem *problem)
{
    if (report->counts[RESULT_FAILED] > 0)
        return SUITE_FAILED;
    if (report->counts[RESULT_PASSED] > 0 && !is_interrupted)
        return SUITE_PASSED;
    problem_set(problem, is_interrupted ? "interrupted" : "every case was skipped");
    return complain(problem);
}

static enum suite_status check_server(struct options *options)
{
    struct selection selection = {0};
    struct report report;
    struct problem problem;
    signal(SIGPIPE, SIG_IGN);
    bool is_done = select_cases(options, &selection, &problem) && can_reach(options, &problem) &&
                   report_start(&report, options, selection.count, &problem);
    if (is_done) {
        catch_signals();
        run_cases(options, &selection, &report);
        is_done = report_end(&report, &problem);
    }
    free(selection.cases);
    target_free(&options->target);
    return is_done ? judge(&report, &problem) : complain(&problem);
}

int main(int argc, char **argv)
{
    struct options options;
    struct problem problem = {"cannot start libsodium"};
    if (sodium_init() < 0 || !options_parse(argc, argv, &options, &problem))
        return complain(&problem);

    enum suite_status status = SUITE_PASSED;
    switch (options.job) {
    case JOB_HELP: options_print_help(); break;
    case JOB_VERSION: puts("yendor-check " YENDOR_VERSION); break;
    case JOB_LIST: status = print_cases(&options); break;
    case JOB_CHECK: status = check_server(&options); break;
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == SUITE_PASSED) {
        problem_set(&problem, "cannot write the output");
        return complain(&problem);
    }
    return status;
}
