#include "protocol/check/options.h"

#include <getopt.h>
#include <stdio.h>

#include "common/file.h"
#include "common/memory.h"

enum { USUAL_TIMEOUT_SECONDS = 10, MOST_SECONDS = 3600, MOST_COUNT = 500 };
/* Small, so that a server soon feels it when a case stops reading. */
enum { KERNEL_RECEIVE_BYTES = 16 * 1024 };

void options_print_help(void)
{
    puts("Usage: yendor-check [NAME@]ADDR [OPTION]...\n"
         "Check that a server keeps the rules of the Yendor protocol.\n"
         "ADDR is HOST[:PORT], [IPv6][:PORT] or unix:PATH, or ws://HOST[:PORT][/PATH] or\n"
         "wss://... for a WebSocket. The checker registers names of its own; where it\n"
         "may not, lend it the account NAME, with no game going on.\n"
         "\n"
         "  --list                 print the cases, one a line; needs no ADDR\n"
         "  --filter PATTERN       only cases of this name, as key-step or 'hello-*'\n"
         "  --given FACT           the server is set up to show a rare answer:\n"
         "                         max_connections=N, failed_logins=N, hello_seconds=N,\n"
         "                         full_disk, closing (you put out its guests when\n"
         "                         asked), or shutdown (you stop it when asked)\n"
         "  --tap                  print TAP\n"
         "  --junit FILE           write JUnit XML too; with -, print only that\n"
         "  --verbose              show the messages of cases that pass as well\n"
         "  --timeout SECONDS      how long to wait for each answer (10)\n"
         "  --password-file FILE   NAME's password is the file's first line\n"
         "  --tls                  use TLS even on this machine\n"
         "  --plain                use no TLS, even to another machine\n"
         "  --fingerprint HASH     trust the certificate with this SHA-256, and no other\n"
         "  --help                 print this\n"
         "  --version              print the version\n"
         "\n"
         "Exits with 0 if no case failed, 1 if one did, and 2 if it could check nothing.");
}

static bool parse_count(const char *text, const char *name, int most, int *out, struct problem *problem)
{
    uint64_t number;
    if (!text_to_number(text, (uint64_t)most, &number) || number == 0)
        return problem_set(problem, "%s needs a number from 1 to %d, not \"%s\"", name, most, text);
    *out = (int)number;
    return true;
}

static bool parse_given(const char *text, struct givens *out, struct problem *problem)
{
    const struct {
        const char *name;
        int *value, most; /* A fact with no most takes no number. */
    } facts[] = {
        {"max_connections", &out->max_connections, MOST_COUNT},
        {"failed_logins", &out->failed_logins, MOST_COUNT},
        {"hello_seconds", &out->hello_seconds, MOST_SECONDS},
        {"full_disk", &out->full_disk},
        {"closing", &out->closing},
        {"shutdown", &out->shutdown},
    };
    struct bytes name = {text, strcspn(text, "=")};
    const char *value = text[name.size] ? text + name.size + 1 : "";
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        if (!bytes_equal(name, bytes_of(facts[i].name)))
            continue;
        if (facts[i].most)
            return parse_count(value, facts[i].name, facts[i].most, facts[i].value, problem);
        *facts[i].value = true;
        return !text[name.size] || problem_set(problem, "%s takes no value", facts[i].name);
    }
    return problem_set(problem, "--given does not know \"%s\"; --help lists what it does", text);
}

/* Past any character, so that no short option is taken for one. */
enum flag { LIST = 256, FILTER, GIVEN, TAP, JUNIT, VERBOSE, TIMEOUT, PASSWORD, TLS, PLAIN, PIN, HELP, VERSION };

static const struct option flags[] = {
    {"list", no_argument, NULL, LIST},
    {"filter", required_argument, NULL, FILTER},
    {"given", required_argument, NULL, GIVEN},
    {"tap", no_argument, NULL, TAP},
    {"junit", required_argument, NULL, JUNIT},
    {"verbose", no_argument, NULL, VERBOSE},
    {"timeout", required_argument, NULL, TIMEOUT},
    {"password-file", required_argument, NULL, PASSWORD},
    {"tls", no_argument, NULL, TLS},
    {"plain", no_argument, NULL, PLAIN},
    {"fingerprint", required_argument, NULL, PIN},
    {"help", no_argument, NULL, HELP},
    {"version", no_argument, NULL, VERSION},
    {0},
};

/* `typed` is the flag as the user wrote it. */
static bool take_flag(int flag, const char *typed, struct options *out, struct problem *problem)
{
    switch (flag) {
    case LIST: out->job = JOB_LIST; return true;
    case 'h':
    case HELP: out->job = JOB_HELP; return true;
    case VERSION: out->job = JOB_VERSION; return true;
    case TAP: out->is_tap = true; return true;
    case JUNIT: out->junit_path = optarg; return true;
    case VERBOSE: out->is_verbose = true; return true;
    case TLS: out->target.uses_tls = true; return true;
    case GIVEN: return parse_given(optarg, &out->givens, problem);
    case TIMEOUT: return parse_count(optarg, "--timeout", MOST_SECONDS, &out->timeout_seconds, problem);
    case PASSWORD: return file_read_password(optarg, out->password, PASSWORD_SIZE, problem);
    case PIN:
        out->target.uses_tls = true;
        return fingerprint_parse(optarg, out->target.fingerprint) ||
               problem_set(problem, "--fingerprint needs the 64 hex digits of a SHA-256, as the server prints them");
    case FILTER:
        if (out->filter_count == MOST_FILTERS)
            return problem_set(problem, "there may be at most %d filters", MOST_FILTERS);
        out->filters[out->filter_count++] = optarg;
        return true;
    case ':': return problem_set(problem, "%s needs a value", typed);
    default:
        if (optopt > 0 && optopt < LIST)
            return problem_set(problem, "there is no option -%c; --help lists them", optopt);
        return problem_set(problem, "there is no option %s; --help lists them", typed);
    }
}

bool options_parse(int count, char **arguments, struct options *out, struct problem *problem)
{
    *out = (struct options){.target.receive_bytes = KERNEL_RECEIVE_BYTES, .timeout_seconds = USUAL_TIMEOUT_SECONDS};
    bool is_plain = false;
    for (int flag; (flag = getopt_long(count, arguments, ":h", flags, NULL)) != -1;) {
        if (flag == PLAIN)
            is_plain = true;
        else if (!take_flag(flag, arguments[optind - 1], out, problem))
            return false;
    }
    if (out->job != JOB_CHECK)
        return true;
    if (optind != count - 1)
        return problem_set(problem, "give one server's address, as in: yendor-check localhost");
    const char *place = arguments[optind];
    if (!address_take_name(&place, out->name, problem) || !target_parse(place, &out->target, problem))
        return false;
    if (*out->password && !*out->name)
        return problem_set(problem, "--password-file needs an account's name, as in NAME@ADDR");
    if (is_plain && out->target.uses_tls)
        return problem_set(problem, "--plain goes with neither --tls nor --fingerprint, nor with wss://");
    if (strncmp(place, "ws://", strlen("ws://")) == 0 && out->target.uses_tls)
        return problem_set(problem, "for TLS, write wss://");
    if (out->is_tap && out->junit_path && strcmp(out->junit_path, "-") == 0)
        return problem_set(problem, "choose one of --tap and --junit -, or give --junit a file");
    out->target.uses_tls |= !is_plain && !out->target.websocket_path && !address_is_local(&out->target.address);
    return true;
}
