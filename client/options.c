#include "client/options.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/net/tls.h"

enum { DEFAULT_TIMEOUT_SECONDS = 20, MOST_TIMEOUT_SECONDS = 3600, NEAR_SPELLING = 2, MOST_WORD_BYTES = 200 };

enum flag_kind { SWITCH, TEXT, PATH, WORD, NUMBER, NAME, SECONDS, FINGERPRINT, PARTY, ASCII, UTF8, ACTION_ALONE };

struct flag {
    const char *name, *value_name;
    enum flag_kind kind;
    size_t offset;
    const char *help;
    enum action action; /* That it chooses. */
    unsigned goes_with; /* The actions that it makes sense for; 0 for all. */
    const char *heading;
};

#define AT(member) offsetof(struct options, member)
#define WITH(action) (1u << ACTION_##action)
#define VIEWS (WITH(PLAY) | WITH(LOBBY) | WITH(WATCH) | WITH(REPLAY) | WITH(PLAN))

static const struct flag flags[] = {
    {"--play", NULL, ACTION_ALONE, 0, "continue your game, or start one", ACTION_PLAY, .heading = "What to do"},
    {"--party", "[CODE]", PARTY, 0, "start a party for friends, or join or return to theirs", ACTION_PLAY},
    {"--lobby", NULL, ACTION_ALONE, 0, "browse the games, scores and replays", ACTION_LOBBY},
    {"--watch", "NAME", NAME, AT(watched), "watch a player", ACTION_WATCH},
    {"--replay", "GAME", NUMBER, AT(game), "replay a game, by its number", ACTION_REPLAY},
    {"--plan", "PLAN", PATH, AT(plan), "see a level plan being built: a file, or a built-in", ACTION_PLAN},
    {"--web", NULL, ACTION_ALONE, 0, "play alone in a browser", ACTION_WEB},
    {"--list", NULL, ACTION_ALONE, 0, "print the games being played", ACTION_LIST},
    {"--scores", NULL, ACTION_ALONE, 0, "print the best scores, and with NAME@ that player's", ACTION_SCORES},
    {"--tables", NULL, ACTION_ALONE, 0, "print all score tables: old plans, bots and parties", ACTION_TABLES},
    {"--tournaments", NULL, ACTION_ALONE, 0, "print the tournaments", ACTION_TOURNAMENTS},
    {"--password", NULL, ACTION_ALONE, 0, "change your password", ACTION_PASSWORD},
    {"--logout", NULL, ACTION_ALONE, 0, "forget your login, here and on every other machine", ACTION_LOGOUT},

    {"--new", NULL, SWITCH, AT(is_new), "give up the saved game, and start another", .goes_with = WITH(PLAY),
     .heading = "Games and scores"},
    {"--dungeon", "NAME", WORD, AT(dungeon), "which dungeon", .goes_with = WITH(PLAY) | WITH(SCORES) | WITH(TABLES)},
    {"--daily", NULL, SWITCH, AT(daily), "today's dungeon, the same for all", .goes_with = WITH(PLAY) | WITH(SCORES)},
    {"--tournament", "NAME", WORD, AT(tournament), "a try at a tournament, or its standings",
     .goes_with = WITH(PLAY) | WITH(SCORES)},
    {"--day", "DATE", WORD, AT(day), "a past day's scores, as 2027-01-28 or yesterday", .goes_with = WITH(SCORES)},
    {"--division", "NAME", WORD, AT(division), "the scores of bots, party2, party3 or party4",
     .goes_with = WITH(SCORES)},
    {"--table", "N", NUMBER, AT(table), "the scores of one of --tables", .goes_with = WITH(SCORES)},
    {"--seed", "N", NUMBER, AT(seed), "a chosen seed (not ranked)", .goes_with = WITH(PLAY) | WITH(PLAN)},
    {"--wizard", NULL, SWITCH, AT(wizard), "a game with the wizard's commands (not ranked)", .goes_with = WITH(PLAY)},
    {"--hero", "NAME", NAME, AT(hero), "whose part of a party's game", .goes_with = WITH(REPLAY)},
    {"--limit", "N", NUMBER, AT(limit), "how many rows to print",
     .goes_with = WITH(LIST) | WITH(SCORES) | WITH(TABLES) | WITH(TOURNAMENTS)},

    {"--keys", "TEXT", TEXT, AT(keys), "press keys, as 'jj<enter><ctrl-p>', and print the screen", .goes_with = VIEWS,
     .heading = "Without a terminal"},
    {"--export", "FILE", PATH, AT(export_path), "save a replay as .cast, .ttyrec or .txt", .goes_with = WITH(REPLAY)},
    {"--password-file", "FILE", PATH, AT(password_path), "read the password from the file's first line"},
    {"--register", NULL, SWITCH, AT(is_newcomer), "make a new account", .goes_with = VIEWS},
    {"--invitation", "CODE", WORD, AT(invitation), "the same, with a code from the server's host", .goes_with = VIEWS},

    {"--tls", NULL, SWITCH, AT(tls), "use TLS even on this machine", .heading = "Connection and terminal"},
    {"--fingerprint", "HASH", FINGERPRINT, AT(fingerprint), "trust the certificate with this SHA-256, and no other"},
    {"--timeout", "SECONDS", SECONDS, AT(timeout_milliseconds), "how long to wait for the server (20)"},
    {"--trace", "FILE", PATH, AT(trace_path), "log every message as a line of JSON, without secrets"},
    {"--ascii", NULL, ASCII, 0, "draw with ASCII alone"},
    {"--utf8", NULL, UTF8, 0, "draw with UTF-8, whatever the locale"},
    {"--no-mouse", NULL, SWITCH, AT(no_mouse), "leave the mouse to the terminal, for selecting text"},
    {"--gateway", NULL, SWITCH, AT(gateway), "serve one visitor, as sshd's ForceCommand"},
    {"--help", NULL, ACTION_ALONE, 0, "print this", ACTION_HELP},
    {"--version", NULL, ACTION_ALONE, 0, "print the version", ACTION_VERSION},
};

void options_print_help(void)
{
    puts("Usage: yendor [[NAME@]ADDR] [OPTION]...\n"
         "Play and watch Rogue. With no ADDR, play alone on a private server; with one,\n"
         "open its lobby. ADDR is HOST[:PORT], [IPv6][:PORT] or unix:PATH.");
    for (const struct flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        char usage[32];
        text_format(usage, sizeof usage, "%s %s", flag->name, flag->value_name ? flag->value_name : "");
        if (flag->heading)
            printf("\n%s:\n", flag->heading);
        printf("  %-21s %s\n", usage, flag->help);
    }
    puts("\nIn a game, ? lists the keys. Ctrl-C leaves, and keeps the game.");
}

static bool parse_place(const char *text, struct options *out, struct problem *problem)
{
    if (!address_take_name(&text, out->name, problem))
        return false;
    if (*out->name && !*text)
        return true;
    out->solo = false;
    return address_parse(text, &out->address, problem);
}

static bool set_flag(const struct flag *flag, const char *value, struct options *out, struct problem *problem)
{
    void *member = (char *)out + flag->offset;
    uint64_t number;
    switch (flag->kind) {
    case ACTION_ALONE: return true;
    case SWITCH: *(bool *)member = true; return true;
    case ASCII: out->charset = WISH_ASCII; return true;
    case UTF8: out->charset = WISH_UTF8; return true;
    case NAME: return text_to_name(bytes_of(value), member, problem);
    case TEXT: *(const char **)member = value; return true;
    case PATH: *(const char **)member = value; return *value || problem_set(problem, "%s is given nothing", flag->name);
    case WORD:
        *(const char **)member = value;
        return (*value && strlen(value) <= MOST_WORD_BYTES && text_is_plain(bytes_of(value))) ||
               problem_set(problem, "%s needs a short name, not \"%s\"", flag->name, value);
    case NUMBER:
        if (!text_to_number(value, UINT64_MAX, &number))
            return problem_set(problem, "%s needs a whole number from 0 to 2^64 - 1, not \"%s\"", flag->name, value);
        *(struct number *)member = number_of(number);
        return true;
    case SECONDS:
        if (!text_to_number(value, MOST_TIMEOUT_SECONDS, &number) || number == 0)
            return problem_set(problem, "%s needs 1 to %d seconds, not \"%s\"", flag->name, MOST_TIMEOUT_SECONDS,
                               value);
        *(uint64_t *)member = number * 1000;
        return true;
    case PARTY:
        out->in_party = true;
        return join_code_read(bytes_of(value), out->party) ||
               problem_set(problem, "--party is given \"%s\". " JOIN_CODE_RULE, value);
    case FINGERPRINT:
        return fingerprint_parse(value, member) ||
               problem_set(problem, "%s needs the 64 hex digits of a SHA-256, as the server prints them", flag->name);
    }
    return false;
}

/* NULL, with a problem, if there is none of that name. */
static const struct flag *find_flag(struct bytes name, struct problem *problem)
{
    char typed[64];
    text_copy(typed, sizeof typed, bytes_equal(name, bytes_of("-h")) ? bytes_of("--help") : name);
    const struct flag *nearest = flags;
    for (const struct flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        if (strcmp(typed, flag->name) == 0)
            return flag;
        if (text_distance(typed, flag->name) < text_distance(typed, nearest->name))
            nearest = flag;
    }
    if (text_distance(typed, nearest->name) <= NEAR_SPELLING)
        problem_set(problem, "there is no option %s; did you mean %s?", typed, nearest->name);
    else
        problem_set(problem, "there is no option %s; --help lists them", typed);
    return NULL;
}

/* Takes any code after --party, which may have been typed with spaces and so be several arguments. Until there has been
 * an address, what follows may be that instead. False if what follows is neither. */
static bool take_party_code(const char *const **cursor, bool has_place, struct options *out)
{
    const char *const *first = *cursor + 1;
    out->in_party = true;
    if (!*first || **first == '-' || (!has_place && strpbrk(*first, ".:@")))
        return true;
    struct buffer typed = {0};
    for (const char *const *word = first; !*out->party && *word && **word != '-'; word++) {
        buffer_printf(&typed, "%s", *word);
        if (join_code_read(buffer_bytes(&typed), out->party))
            *cursor = word;
    }
    buffer_free(&typed);
    return *out->party || !has_place;
}

/* Takes "--flag", "--flag VALUE" or "--flag=VALUE", leaving `*cursor` on its last argument. */
static const struct flag *take_flag(const char *const **cursor, bool has_place, struct options *out,
                                    struct problem *problem)
{
    const char *argument = **cursor, *equals = strchr(argument, '=');
    const struct flag *flag = find_flag((struct bytes){argument, strcspn(argument, "=")}, problem);
    if (!flag)
        return NULL;
    if (flag->kind == PARTY && !equals && take_party_code(cursor, has_place, out))
        return flag;
    const char *value = equals ? equals + 1 : flag->value_name ? *++*cursor : "";
    if (!value)
        problem_set(problem, "%s needs a value, as in %s %s", flag->name, flag->name, flag->value_name);
    else if (equals && !flag->value_name)
        problem_set(problem, "%s takes no value", flag->name);
    else if (set_flag(flag, value, out, problem))
        return flag;
    return NULL;
}

static bool choose_action(const bool *given, struct options *out, struct problem *problem)
{
    const struct flag *chosen = NULL;
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (!given[i] || !flags[i].action)
            continue;
        if (chosen)
            return problem_set(problem, "choose one of %s and %s", chosen->name, flags[i].name);
        chosen = &flags[i];
    }
    bool describes_game =
        out->is_new || out->dungeon || out->daily || out->tournament || out->seed.given || out->wizard;
    out->action = chosen ? chosen->action : out->solo || describes_game ? ACTION_PLAY : ACTION_LOBBY;

    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (!given[i] || !flags[i].goes_with || flags[i].goes_with & 1u << out->action)
            continue;
        struct buffer partners = {0};
        for (size_t j = 0; j < COUNT_OF(flags); j++)
            if (flags[i].goes_with & 1u << flags[j].action && flags[j].kind != PARTY)
                buffer_printf(&partners, "%s%s", partners.size ? " or " : "", flags[j].name);
        problem_set(problem, "%s goes only with %s", flags[i].name, buffer_text(&partners));
        buffer_free(&partners);
        return false;
    }
    return true;
}

static bool choose_export_format(struct options *out, struct problem *problem)
{
    static const char *const formats[] = {"cast", "ttyrec", "txt"};
    const char *dot = strrchr(out->export_path, '.');
    for (size_t i = 0; dot && i < COUNT_OF(formats); i++)
        if (strcasecmp(dot + 1, formats[i]) == 0)
            out->export_format = formats[i];
    if (out->keys)
        return problem_set(problem, "choose one of --export and --keys");
    return out->export_format || problem_set(problem, "--export needs a file that ends with .cast, .ttyrec or .txt");
}

#define KEY_NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-"

static bool check_keys(const char *keys, struct problem *problem)
{
    enum { SHORTEST_MISSPELT_KEY = 3 };
    struct bytes script = bytes_of(keys);
    const char *start = script.data;
    for (struct chord key; chord_take(&script, &key); start = script.data) {
        /* Pressed letter by letter, a misspelt name would do things in a real game. */
        size_t letters = *start == '<' && script.data == start + 1 ? strspn(script.data, KEY_NAME_LETTERS) : 0;
        if (letters >= SHORTEST_MISSPELT_KEY && script.data[letters] == '>')
            return problem_set(problem,
                               "--keys knows no <%.*s>; write as in <enter>, <escape>, <ctrl-p>, or <lt> for <",
                               (int)letters, script.data);
    }
    return script.size == 0 || problem_set(problem, "--keys has no key at byte %td", script.data - keys + 1);
}

bool options_parse(const char *const *arguments, struct options *out, struct problem *problem)
{
    *out = (struct options){.solo = true, .timeout_milliseconds = DEFAULT_TIMEOUT_SECONDS * 1000};
    bool given[COUNT_OF(flags)] = {0};
    const char *place = NULL;
    for (; *arguments; arguments++) {
        if (**arguments != '-') {
            if (place && text_to_number(*arguments, UINT16_MAX, &(uint64_t){0}))
                return problem_set(problem, "a port goes after a colon, as in %s:%s", place, *arguments);
            if (place)
                return problem_set(problem, "give one address, not both \"%s\" and \"%s\"", place, *arguments);
            place = *arguments;
            continue;
        }
        const struct flag *flag = take_flag(&arguments, place != NULL, out, problem);
        if (!flag)
            return false;
        given[flag - flags] = true;
        if (flag->action == ACTION_HELP || flag->action == ACTION_VERSION) {
            out->action = flag->action;
            return true;
        }
    }
    if ((place && !parse_place(place, out, problem)) || !choose_action(given, out, problem))
        return false;
    out->is_newcomer |= out->invitation != NULL;
    out->tls |= *out->fingerprint || (!out->solo && !address_is_local(&out->address));
    if (out->in_party && (out->is_new || out->daily || out->tournament))
        return problem_set(problem, "%s is for your own game, and does not go with --party",
                           out->is_new  ? "--new"
                           : out->daily ? "--daily"
                                        : "--tournament");
    if (out->daily && out->tournament)
        return problem_set(problem, "choose one of --daily and --tournament");
    if (out->table.given && (out->dungeon || out->daily || out->tournament || out->day || out->division))
        return problem_set(problem, "--table names a table by itself; leave out the others that choose one");
    if (out->limit.given && out->limit.value == 0)
        return problem_set(problem, "--limit needs 1 row or more");
    if (!out->solo && out->action == ACTION_WEB)
        return problem_set(problem, "--web plays alone, and takes no address; open a server's own page in a browser");
    if (out->solo && out->tls)
        return problem_set(problem, "--tls and --fingerprint need a server's address");
    return (!out->keys || check_keys(out->keys, problem)) && (!out->export_path || choose_export_format(out, problem));
}

#define SPACES " \t"

static const struct {
    const char *word;
    enum action action;
    enum charset_wish charset;
    bool no_mouse;
} words[] = {
    {"play", ACTION_PLAY},          {"lobby", ACTION_LOBBY},
    {"watch", ACTION_WATCH},        {"replay", ACTION_REPLAY},
    {"list", ACTION_LIST},          {"scores", ACTION_SCORES},
    {"help", ACTION_HELP},          {"ascii", .charset = WISH_ASCII},
    {"utf8", .charset = WISH_UTF8}, {"no-mouse", .no_mouse = true},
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
    if (strcmp(word, "party") == 0) {
        options->action = ACTION_PLAY;
        return options->in_party = true;
    }
    size_t i = 0;
    while (i < COUNT_OF(words) && strcmp(word, words[i].word) != 0)
        i++;
    if (i == COUNT_OF(words))
        return options->in_party && join_code_read(bytes_of(word), options->party);
    if (words[i].charset)
        options->charset = words[i].charset;
    else if (words[i].no_mouse)
        options->no_mouse = true;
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

bool options_admit_visitor(struct options *options, struct problem *problem)
{
    if (options->solo)
        return problem_set(problem, "--gateway needs the server's address");
    if (*options->name || options->password_path || options->trace_path || options->export_path || options->plan ||
        options->action == ACTION_PASSWORD || options->action == ACTION_LOGOUT)
        return problem_set(problem, "--gateway serves strangers, so it takes no name, no file and no account's option");
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    return find_peer(options, problem) && take_command(command ? command : "", options, problem);
}
