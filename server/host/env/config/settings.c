#include "host/env/config/settings.h"

#include <assert.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "common/memory.h"
#include "host/env/config/paths.h"
#include "host/env/config/values.h"

const char *const auth_names[] = {"password", "none", NULL};
static const char *const plain_from_names[] = {"local", "anywhere", "nowhere", NULL};
static const char *const socket_access_names[] = {"umask", "owner", "group", "everyone", NULL};
static const mode_t socket_modes[] = {0, 0600, 0660, 0666};

#define AT(member) offsetof(struct settings, member)
/* A key that is named as its member is. */
#define KEY(member, kind) #member, &(kind), AT(member)

/* tests/hosting checks the sample file, the manual page and the hosting guide against this. */
static const struct key keys[] = {
    {KEY(listen, addresses_kind), .needs_restart = true},
    {KEY(gateway, addresses_kind), .needs_restart = true},
    {KEY(metrics, addresses_kind), .needs_restart = true},
    {KEY(web, addresses_kind), .needs_restart = true},
    {KEY(web_hosts, hosts_kind)},
    {KEY(web_proxies, proxies_kind)},
    {KEY(socket_access, choice_kind), "umask", socket_access_names, .needs_restart = true},
    {KEY(data, path_kind), .needs_restart = true},
    {KEY(auth, choice_kind), "password", auth_names, .needs_restart = true},
    {"private", &flag_kind, AT(is_private), "no", .needs_restart = true},
    {KEY(banner, prose_kind)},
    {KEY(plans, path_kind)},
    {KEY(tournaments, path_kind)},
    {KEY(dungeons, names_kind)},
    {KEY(default_dungeon, names_kind)},
    {KEY(guests, flag_kind), "yes"},
    {KEY(registration, flag_kind), "yes"},
    {KEY(reserved_names, names_kind), "admin administrator guest host mod moderator root server system yendor"},
    {KEY(chat, flag_kind), "yes"},
    {KEY(seeded_games, flag_kind), "yes"},
    {KEY(daily, flag_kind), "yes"},
    {KEY(daily_dungeon, names_kind), "classic"},
    {KEY(remains, flag_kind), "yes"},
    {KEY(remains_percent, number_kind), "20", .most = 100},
    {KEY(wizard, flag_kind), "no"},
    {KEY(certificate, path_kind)},
    {KEY(certificate_key, path_kind)},
    {KEY(plain_from, choice_kind), "local", plain_from_names},
    {KEY(xlogfile, path_kind), "xlogfile", .is_in_data = true},
    {KEY(livelog, path_kind), "livelog", .is_in_data = true},

    {KEY(max_connections, number_kind), "20000"},
    {KEY(hello_seconds, number_kind), "10"},
    {KEY(idle_seconds, number_kind), "14400"},
    {KEY(party_move_seconds, number_kind), "3", .least = 1},
    {KEY(keys_per_second, number_kind), "100"},
    {KEY(max_queued_bytes, number_kind), "65536", .least = 1024},
    {KEY(failed_logins_per_minute, number_kind), "5"},
    {KEY(log_lines_per_minute, number_kind), "120"},

    {KEY(limit_local, flag_kind), "no"},
    {KEY(max_connections_per_address, number_kind), "100"},
    {KEY(connections_per_minute, number_kind), "300"},
    {KEY(passwords_per_minute, number_kind), "60"},
    {KEY(new_games_per_minute, number_kind), "60"},
    {KEY(registrations_per_hour, number_kind), "40"},

    {KEY(max_store_kilobytes, number_kind), "0"},
    {KEY(max_recording_days, number_kind), "0"},
    {KEY(max_recordings_megabytes, number_kind), "0"},
    {KEY(max_game_recording_megabytes, number_kind), "32"},
    {KEY(max_account_recordings_megabytes, number_kind), "1024"},
};

_Static_assert(COUNT_OF(keys) <= MOST_KEYS, "each key needs a place for its line");

static const struct key *nearest_key(const char *name)
{
    const struct key *nearest = keys;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (text_distance(name, keys[i].name) < text_distance(name, nearest->name))
            nearest = &keys[i];
    return nearest;
}

/* In any letter case; NULL if there is none. */
static const struct key *find_key(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcasecmp(name, keys[i].name) == 0)
            return &keys[i];
    return NULL;
}

bool setting_is_list(const char *name)
{
    const struct key *key = find_key(name);
    return key && key->kind == &addresses_kind;
}

bool setting_is_prose(const char *name)
{
    const struct key *key = find_key(name);
    return key && key->kind == &prose_kind;
}

bool setting_is_path(const char *name)
{
    const struct key *key = find_key(name);
    return key && key->kind == &path_kind;
}

static const struct key *key_of(const struct settings *settings, const void *value)
{
    const struct key *key = keys;
    while ((const char *)settings + key->offset != value)
        key++;
    return key;
}

static void add_line(const struct settings *settings, const struct key *key, struct problem *problem)
{
    if (settings->lines[key - keys])
        problem_set(problem, "%s:%d: %s", settings->file, settings->lines[key - keys], problem->text);
}

bool settings_blame(const struct settings *settings, const void *value, struct problem *problem)
{
    const struct key *key = key_of(settings, value);
    char here[PATH_MAX];
    const char *path = key->kind == &path_kind && !key->is_in_data ? value : "";
    if (*path && *path != '/' && getcwd(here, sizeof here))
        problem_set(problem, "%s (%s is looked for in the current folder, %s)", problem->text, path, here);
    add_line(settings, key, problem);
    return false;
}

void settings_warn(const struct settings *settings, const void *value, const char *format, ...)
{
    struct problem doubt;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(doubt.text, sizeof doubt.text, format, arguments);
    va_end(arguments);
    add_line(settings, key_of(settings, value), &doubt);
    if (settings->warn)
        settings->warn(doubt.text);
}

static bool refuse_key(const char *name, struct problem *problem)
{
    const char *nearest = nearest_key(name)->name;
    if (text_distance(name, nearest) > (int)strlen(nearest) / 2)
        return problem_set(problem, "there is no setting \"%s\"; man yendord lists them", name);
    return problem_set(problem, "there is no setting \"%s\"; did you mean %s?", name, nearest);
}

bool settings_set(struct settings *settings, const char *name, const char *value, struct problem *problem)
{
    const struct key *key = find_key(name);
    if (!key)
        return refuse_key(name, problem);
    void *member = (char *)settings + key->offset;
    int earlier_line = settings->lines[key - keys];
    settings->lines[key - keys] = settings->line_being_read;
    if (!key->kind->read(member, key, value, problem))
        return false;
    if (key->kind != &addresses_kind && earlier_line && settings->line_being_read)
        settings_warn(settings, member, "%s takes one value, so this replaces that of line %d", key->name,
                      earlier_line);
    const char *doubt = key->kind == &addresses_kind ? address_doubt(value) : NULL;
    if (doubt)
        settings_warn(settings, member, "%s = %s %s", key->name, value, doubt);
    return true;
}

void settings_init(struct settings *settings)
{
    memset(settings, 0, sizeof *settings);
    struct problem problem;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].fallback && !settings_set(settings, keys[i].name, keys[i].fallback, &problem))
            assert(!"a default is wrong");
}

static void print_key(const struct settings *settings, const struct key *key, struct buffer *out)
{
    key->kind->print((const char *)settings + key->offset, key, out);
}

void settings_print(const struct settings *settings, struct buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        print_key(settings, &keys[i], out);
}

static bool differ_in(const struct key *key, const struct settings *a, const struct settings *b)
{
    struct buffer text_a = {0}, text_b = {0};
    print_key(a, key, &text_a);
    print_key(b, key, &text_b);
    bool differ = !bytes_equal(buffer_bytes(&text_a), buffer_bytes(&text_b));
    buffer_free(&text_a);
    buffer_free(&text_b);
    return differ;
}

void settings_keep_fixed(struct settings *fresh, const struct settings *running, struct buffer *names)
{
    for (const struct key *key = keys; key < keys + COUNT_OF(keys); key++)
        if (key->needs_restart && differ_in(key, fresh, running)) {
            buffer_printf(names, "%s%s", names->size ? "," : "", key->name);
            memcpy((char *)fresh + key->offset, (const char *)running + key->offset, key->kind->size);
        }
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

static bool are_all_local(const struct address_list *list)
{
    for (int i = 0; i < list->count; i++)
        if (!address_is_local(&list->items[i]))
            return false;
    return true;
}

/* Returns the member at fault, or NULL. */
static const void *find_conflict(const struct settings *settings, struct problem *problem)
{
    bool is_local_only = are_all_local(&settings->listen) && settings->gateway.count == 0 &&
                         are_all_local(&settings->web) && !*settings->web_proxies;
    if (settings->auth == AUTH_NONE && !is_local_only) {
        problem_set(problem, "auth=none lets anyone be anyone, so it allows only local listeners, and no gateway");
        return &settings->auth;
    }
    if (settings->is_private && !is_local_only) {
        problem_set(problem, "private=yes lets clients read this machine's plan files, so it allows only local "
                             "listeners, and no gateway");
        return &settings->is_private;
    }
    if (!are_all_local(&settings->metrics)) {
        problem_set(problem, "metrics has no password, so it takes only local addresses");
        return &settings->metrics;
    }
    if (!*settings->certificate != !*settings->certificate_key) {
        problem_set(problem, "certificate and certificate_key must be set together");
        return *settings->certificate ? settings->certificate : settings->certificate_key;
    }
    return NULL;
}

bool settings_finish(struct settings *settings, struct problem *problem)
{
    if (settings->listen.count == 0)
        settings->listen = (struct address_list){1, .items = {{.host = "127.0.0.1", .port = DEFAULT_PORT}}};
    settings->listen.socket_mode = settings->gateway.socket_mode = settings->metrics.socket_mode =
        settings->web.socket_mode = socket_modes[settings->socket_access];
    const void *at_fault = find_conflict(settings, problem);
    if (at_fault) {
        add_line(settings, key_of(settings, at_fault), problem);
        return false;
    }
    if (!*settings->data && !choose_data_folder(settings, problem))
        return false;
    for (const struct key *key = keys; key < keys + COUNT_OF(keys); key++)
        if (key->kind == &path_kind && !path_settle(settings, key, problem))
            return false;
    return true;
}
