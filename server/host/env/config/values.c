#include "host/env/config/values.h"

#include <ctype.h>
#include <strings.h>

static int find_word(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(words[i], word) == 0)
            return i;
    return -1;
}

/* A reader of the file takes these as they stand. */
static bool is_bare(const char *text)
{
    for (; *text; text++)
        if (!isalnum((unsigned char)*text) && !strchr("/.:_-+[]", *text))
            return false;
    return true;
}

static void print_line(const struct key *key, const char *text, struct buffer *out)
{
    const char *quote = is_bare(text) ? "" : "\"";
    buffer_printf(out, "%s =%s%s", key->name, *text ? " " : "", quote);
    for (; *text; text++) {
        buffer_add(out, text, 1);
        if (*text == '"')
            buffer_add(out, text, 1);
    }
    buffer_printf(out, "%s\n", quote);
}

static bool read_flag(void *value, const struct key *key, const char *text, struct problem *problem)
{
    static const char *const no_and_yes[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
    int found = find_word(no_and_yes, text);
    if (found < 0)
        return problem_set(problem, "%s must be yes or no, not \"%s\"", key->name, text);
    *(bool *)value = found % 2;
    return true;
}

static void print_flag(const void *value, const struct key *key, struct buffer *out)
{
    print_line(key, *(const bool *)value ? "yes" : "no", out);
}

static bool read_number(void *value, const struct key *key, const char *text, struct problem *problem)
{
    uint64_t number;
    int most = key->most ? key->most : INT_MAX;
    if (!text_to_number(text, (uint64_t)most, &number) || (number > 0 && (int)number < key->least))
        return problem_set(problem, "%s must be %sa whole number from %d to %d, in digits alone, not \"%s\"", key->name,
                           key->least ? "0 or " : "", key->least, most, text);
    *(int *)value = (int)number;
    return true;
}

static void print_number(const void *value, const struct key *key, struct buffer *out)
{
    buffer_printf(out, "%s = %d\n", key->name, *(const int *)value);
}

bool choice_read(const char *const *choices, const char *subject, const char *text, int *out, struct problem *problem)
{
    int found = find_word(choices, text);
    if (found >= 0) {
        *out = found;
        return true;
    }
    const char *nearest = choices[0];
    problem_set(problem, "%s must be %s", subject, choices[0]);
    for (const char *const *choice = choices + 1; *choice; choice++) {
        problem_set(problem, "%s%s%s", problem->text, choice[1] ? ", " : " or ", *choice);
        if (text_distance(text, *choice) < text_distance(text, nearest))
            nearest = *choice;
    }
    problem_set(problem, "%s, not \"%.60s\"", problem->text, text);
    /* Only for a slip of the finger, since a far guess might open the server up. */
    if (text_distance(text, nearest) <= (int)strlen(nearest) / 3)
        problem_set(problem, "%s; did you mean %s?", problem->text, nearest);
    return false;
}

static bool read_choice(void *value, const struct key *key, const char *text, struct problem *problem)
{
    return choice_read(key->choices, key->name, text, value, problem);
}

static void print_choice(const void *value, const struct key *key, struct buffer *out)
{
    print_line(key, key->choices[*(const int *)value], out);
}

static bool read_path(void *value, const struct key *key, const char *text, struct problem *problem)
{
    if (strlen(text) >= SETTING_TEXT_SIZE)
        return problem_set(problem, "%s must be shorter than %d bytes", key->name, SETTING_TEXT_SIZE);
    if (strpbrk(text, "\r\n"))
        return problem_set(problem, "%s must not hold a line end", key->name);
    text_copy(value, SETTING_TEXT_SIZE, bytes_of(text));
    return true;
}

static bool read_prose(void *value, const struct key *key, const char *text, struct problem *problem)
{
    if (!text_is_plain(bytes_of(text)))
        return problem_set(problem, "%s must be UTF-8 with no control characters; write \\n to break a line",
                           key->name);
    return read_path(value, key, text, problem);
}

static void print_text(const void *value, const struct key *key, struct buffer *out)
{
    print_line(key, value, out);
}

struct bytes prose_take_line(const char **text)
{
    const char *start = *text, *end = start;
    while (*end && *end != '\n' && !(end[0] == '\\' && end[1] == 'n'))
        end++;
    *text = end + (*end == '\\' ? 2 : *end == '\n');
    return (struct bytes){start, (size_t)(end - start)};
}

bool words_take(const char **words, char word[SETTING_TEXT_SIZE])
{
    *words += strspn(*words, " ");
    size_t size = strcspn(*words, " ");
    text_copy(word, SETTING_TEXT_SIZE, (struct bytes){*words, size});
    *words += size;
    return size > 0;
}

bool words_include(const char *words, const char *word)
{
    for (char each[SETTING_TEXT_SIZE]; words_take(&words, each);)
        if (strcasecmp(each, word) == 0)
            return true;
    return false;
}

static bool read_hosts(void *value, const struct key *key, const char *text, struct problem *problem)
{
    for (const char *each = text; *each; each++)
        if (!isalnum((unsigned char)*each) && !strchr(" .-_", *each))
            return problem_set(problem, "%s takes names with spaces between, and no scheme or port, not \"%s\"",
                               key->name, text);
    return read_path(value, key, text, problem);
}

/* They are kept as ip_format writes them, so that they can be compared as words. */
static bool read_proxies(void *value, const struct key *key, const char *text, struct problem *problem)
{
    struct buffer all = {0};
    bool is_right = true;
    for (char word[SETTING_TEXT_SIZE]; is_right && words_take(&text, word);) {
        struct sockaddr_storage ip;
        if (ip_parse(word, &ip))
            ip_format((struct sockaddr *)&ip, word);
        else if (strcmp(word, "unix") != 0)
            is_right =
                problem_set(problem, "%s takes IP addresses or unix, with spaces between, not \"%s\"", key->name, word);
        buffer_printf(&all, "%s%s", all.size ? " " : "", word);
    }
    is_right = is_right && read_path(value, key, buffer_text(&all), problem);
    buffer_free(&all);
    return is_right;
}

/* Commas will do between them, and so will a list as JSON or TOML would have it. */
static bool read_names(void *value, const struct key *key, const char *text, struct problem *problem)
{
    static const char between[] = " \t,;[]\"'";
    struct buffer all = {0};
    bool is_right = true;
    for (struct bytes name; is_right && *(text += strspn(text, between)); text += name.size) {
        name = (struct bytes){text, strcspn(text, between)};
        is_right = text_is_name(name) ||
                   problem_set(problem, "%s takes names, unlike \"%.*s\". " NAME_RULE, key->name, (int)name.size, text);
        buffer_printf(&all, "%s%.*s", all.size ? " " : "", (int)name.size, text);
    }
    is_right = is_right && read_path(value, key, buffer_text(&all), problem);
    buffer_free(&all);
    return is_right;
}

static void print_names(const void *value, const struct key *key, struct buffer *out)
{
    buffer_printf(out, "%s =%s%s\n", key->name, *(const char *)value ? " " : "", (const char *)value);
}

static bool is_unix(const char *address)
{
    return strncmp(address, UNIX_PREFIX, strlen(UNIX_PREFIX)) == 0;
}

const char *address_doubt(const char *text)
{
    if (*text == '*')
        return "is not every address; that is [::] or 0.0.0.0";
    if (is_unix(text) && (strpbrk(text, ",;") || strchr(text + strlen(UNIX_PREFIX), ':')))
        return "is taken as the path of one socket; repeat the key for more";
    return strpbrk(text, "~$") ? "is taken to the letter; nothing in an address is expanded" : NULL;
}

static bool read_address(void *value, const struct key *key, const char *text, struct problem *problem)
{
    struct address_list *list = value;
    struct address address;
    if (!*text) {
        list->count = 0;
        return true;
    }
    if (list->count == MOST_LISTENERS)
        return problem_set(problem, "%s takes at most %d addresses", key->name, MOST_LISTENERS);
    if (!is_unix(text) && strpbrk(text, " \t,;\"'"))
        return problem_set(problem, "%s takes one address, not \"%s\"; repeat the key for more", key->name, text);
    if (!address_parse(text, &address, problem))
        return problem_set(problem, "%s: %s", key->name, problem->text);
    list->items[list->count++] = address;
    return true;
}

static void print_addresses(const void *value, const struct key *key, struct buffer *out)
{
    const struct address_list *list = value;
    if (list->count == 0)
        print_line(key, "", out);
    for (int i = 0; i < list->count; i++) {
        char text[ADDRESS_TEXT_SIZE];
        address_format(&list->items[i], text);
        print_line(key, text, out);
    }
}

const struct value_kind flag_kind = {sizeof(bool), read_flag, print_flag};
const struct value_kind number_kind = {sizeof(int), read_number, print_number};
const struct value_kind choice_kind = {sizeof(int), read_choice, print_choice};
const struct value_kind path_kind = {SETTING_TEXT_SIZE, read_path, print_text};
const struct value_kind prose_kind = {SETTING_TEXT_SIZE, read_prose, print_text};
const struct value_kind addresses_kind = {sizeof(struct address_list), read_address, print_addresses};
const struct value_kind hosts_kind = {SETTING_TEXT_SIZE, read_hosts, print_text};
const struct value_kind proxies_kind = {SETTING_TEXT_SIZE, read_proxies, print_text};
const struct value_kind names_kind = {SETTING_TEXT_SIZE, read_names, print_names};
