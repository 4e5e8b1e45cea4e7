#include "host/config/settings.h"

#include <assert.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"

enum kind { FLAG, NUMBER, CHOICE, TEXT, ADDRESSES };

struct key {
    const char *name;
    enum kind kind;
    size_t offset;
    const char *fallback;
    const char *const *choices;
    int least;
};

const char *const auth_names[] = {"password", "none", NULL};
static const char *const plain_from_names[] = {"local", "anywhere", "nowhere", NULL};

#define AT(member) offsetof(struct settings, member)

static const struct key keys[] = {
    {"listen", ADDRESSES, AT(listen)},
    {"gateway", ADDRESSES, AT(gateway)},
    {"data", TEXT, AT(data)},
    {"plans", TEXT, AT(plans)},
    {"banner", TEXT, AT(banner)},
    {"certificate", TEXT, AT(certificate)},
    {"certificate_key", TEXT, AT(certificate_key)},
    {"auth", CHOICE, AT(auth), "password", auth_names},
    {"plain_from", CHOICE, AT(plain_from), "local", plain_from_names},
    {"wizard", FLAG, AT(wizard), "no"},
    {"private", FLAG, AT(is_private), "no"},
    {"max_connections", NUMBER, AT(max_connections), "10000"},
    {"keys_per_second", NUMBER, AT(keys_per_second), "100"},
    {"max_queued_bytes", NUMBER, AT(max_queued_bytes), "65536", .least = 1024},
    {"hello_seconds", NUMBER, AT(hello_seconds), "10"},
    {"idle_seconds", NUMBER, AT(idle_seconds), "14400"},
    {"failed_logins_per_minute", NUMBER, AT(failed_logins_per_minute), "5"},
    {"max_store_kilobytes", NUMBER, AT(max_store_kilobytes), "0"},
    {"max_recording_days", NUMBER, AT(max_recording_days), "0"},
    {"max_recordings_megabytes", NUMBER, AT(max_recordings_megabytes), "0"},
};

static int find_word(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(words[i], word) == 0)
            return i;
    return -1;
}

static bool set_flag(bool *flag, const struct key *key, const char *value, struct problem *problem)
{
    static const char *const no_and_yes[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
    int found = find_word(no_and_yes, value);
    if (found < 0)
        return problem_set(problem, "%s must be yes or no, not \"%s\"", key->name, value);
    *flag = found % 2;
    return true;
}

static bool set_number(int *number, const struct key *key, const char *value, struct problem *problem)
{
    uint64_t parsed;
    if (!text_to_number(value, INT_MAX, &parsed) || (int)parsed < key->least)
        return problem_set(problem, "%s must be a whole number, %d or more, not \"%s\"", key->name, key->least, value);
    *number = (int)parsed;
    return true;
}

static bool set_choice(int *choice, const struct key *key, const char *value, struct problem *problem)
{
    int found = find_word(key->choices, value);
    if (found >= 0) {
        *choice = found;
        return true;
    }
    problem_set(problem, "%s must be %s", key->name, key->choices[0]);
    for (int i = 1; key->choices[i]; i++)
        problem_set(problem, "%s or %s", problem->text, key->choices[i]);
    return problem_set(problem, "%s, not \"%s\"", problem->text, value);
}

static bool set_text(char *text, const struct key *key, const char *value, struct problem *problem)
{
    if (strlen(value) >= SETTING_TEXT_SIZE)
        return problem_set(problem, "%s must be shorter than %d bytes", key->name, SETTING_TEXT_SIZE);
    text_copy(text, SETTING_TEXT_SIZE, bytes_of(value));
    return true;
}

static bool add_address(struct address_list *list, const struct key *key, const char *value, struct problem *problem)
{
    if (list->count == MOST_LISTENERS)
        return problem_set(problem, "%s takes at most %d addresses", key->name, MOST_LISTENERS);
    if (!address_parse(value, &list->items[list->count], problem))
        return problem_set(problem, "%s: %s", key->name, problem->text);
    list->count++;
    return true;
}

static bool set(struct settings *settings, const struct key *key, const char *value, struct problem *problem)
{
    void *member = (char *)settings + key->offset;
    switch (key->kind) {
    case FLAG: return set_flag(member, key, value, problem);
    case NUMBER: return set_number(member, key, value, problem);
    case CHOICE: return set_choice(member, key, value, problem);
    case TEXT: return set_text(member, key, value, problem);
    case ADDRESSES: return add_address(member, key, value, problem);
    }
    return false;
}

void settings_init(struct settings *settings)
{
    memset(settings, 0, sizeof *settings);
    struct problem problem;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].fallback && !set(settings, &keys[i], keys[i].fallback, &problem))
            assert(!"a default is wrong");
}

bool settings_set(struct settings *settings, const char *key, const char *value, struct problem *problem)
{
    const struct key *nearest = keys;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (text_distance(key, keys[i].name) < text_distance(key, nearest->name))
            nearest = &keys[i];
    if (strcasecmp(key, nearest->name) != 0)
        return problem_set(problem, "there is no setting \"%s\"; did you mean %s?", key, nearest->name);
    return set(settings, nearest, value, problem);
}

static bool choose_data_folder(struct settings *settings, struct problem *problem)
{
    const char *data_home = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data_home && *data_home == '/')
        text_format(settings->data, sizeof settings->data, "%s/yendord", data_home);
    else if (home && *home)
        text_format(settings->data, sizeof settings->data, "%s/.local/share/yendord", home);
    else
        return problem_set(problem, "there is no home folder to keep data in; name one with --data");
    return true;
}

static bool is_local_only(const struct settings *settings)
{
    for (int i = 0; i < settings->listen.count; i++)
        if (!address_is_local(&settings->listen.items[i]))
            return false;
    return settings->gateway.count == 0;
}

bool settings_finish(struct settings *settings, struct problem *problem)
{
    if (settings->listen.count == 0)
        settings->listen = (struct address_list){1, {{.host = "127.0.0.1", .port = DEFAULT_PORT}}};
    if (settings->auth == AUTH_NONE && !is_local_only(settings))
        return problem_set(problem,
                           "auth=none lets anyone be anyone, so it allows only local listeners, and no gateway");
    if (settings->is_private && !is_local_only(settings))
        return problem_set(problem, "private=yes lets clients read this machine's plan files, so it allows only local "
                                    "listeners, and no gateway");
    if (!*settings->certificate != !*settings->certificate_key)
        return problem_set(problem, "certificate and certificate_key must be set together");
    return *settings->data || choose_data_folder(settings, problem);
}
