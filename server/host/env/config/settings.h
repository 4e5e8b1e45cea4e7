/* All that a host can set. Each key is declared once, in the table in settings.c. */
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "common/net/address.h"

enum auth { AUTH_PASSWORD, AUTH_NONE };
enum plain_from { PLAIN_FROM_LOCAL, PLAIN_FROM_ANYWHERE, PLAIN_FROM_NOWHERE };
enum { MOST_LISTENERS = 16, SETTING_TEXT_SIZE = 1024, MOST_KEYS = 64 };

struct address_list {
    int count;
    mode_t socket_mode; /* For the files of Unix sockets; 0 leaves it to the umask. */
    struct address items[MOST_LISTENERS];
};

/* For the limits, 0 means none. */
struct settings {
    struct address_list listen, gateway, metrics, web;
    char web_hosts[SETTING_TEXT_SIZE], web_proxies[SETTING_TEXT_SIZE]; /* Words with spaces between. */
    char data[SETTING_TEXT_SIZE];
    char plans[SETTING_TEXT_SIZE], tournaments[SETTING_TEXT_SIZE];
    char daily_dungeon[SETTING_TEXT_SIZE];
    char banner[SETTING_TEXT_SIZE]; /* Plain text, in which a backslash and an n stand for a line break. */
    char certificate[SETTING_TEXT_SIZE], certificate_key[SETTING_TEXT_SIZE];
    char xlogfile[SETTING_TEXT_SIZE], livelog[SETTING_TEXT_SIZE];
    int auth;
    int plain_from;
    int socket_access;
    char dungeons[SETTING_TEXT_SIZE], default_dungeon[SETTING_TEXT_SIZE]; /* Names, with spaces between. */
    char reserved_names[SETTING_TEXT_SIZE];
    bool guests, registration;
    bool chat, seeded_games, daily;
    bool remains;
    int remains_percent;
    bool wizard;
    bool is_private;

    int max_connections;
    int keys_per_second;
    int max_queued_bytes;
    int hello_seconds, idle_seconds, party_move_seconds;
    int failed_logins_per_minute;
    int log_lines_per_minute;

    bool limit_local;
    int max_connections_per_address;
    int connections_per_minute;
    int passwords_per_minute;
    int new_games_per_minute;
    int registrations_per_hour;

    int max_store_kilobytes;
    int max_recording_days, max_recordings_megabytes, max_game_recording_megabytes, max_account_recordings_megabytes;

    /* Where they were written, for messages. */
    const char *file;
    int line_being_read, lines[MOST_KEYS]; /* 0 for a default or the command line. */
    void (*warn)(const char *text);        /* May be NULL. */
};

extern const char *const auth_names[];

void settings_init(struct settings *settings);
/* A key that holds a list is added to, or emptied by an empty value. */
bool settings_set(struct settings *settings, const char *name, const char *value, struct problem *problem);
/* Fills in the defaults that depend on other keys or on the environment, and checks the keys against each other. */
bool settings_finish(struct settings *settings, struct problem *problem);

/* `value` is a member of `settings`. These start with "FILE:LINE: " if the file set it. The first returns false. */
bool settings_blame(const struct settings *settings, const void *value, struct problem *problem);
void settings_warn(const struct settings *settings, const void *value, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Whether plain_from lets one that is local, or one that is not, do without TLS. */
static inline bool settings_allow_plain(const struct settings *settings, bool is_local)
{
    return settings->plain_from == PLAIN_FROM_ANYWHERE || (settings->plain_from == PLAIN_FROM_LOCAL && is_local);
}

bool setting_is_list(const char *name);
/* Whether its value is words for people, which may well hold a '#'. */
bool setting_is_prose(const char *name);
bool setting_is_path(const char *name);

/* Adds a `key = value` line for each, in a form that can be read back as a file. */
void settings_print(const struct settings *settings, struct buffer *out);

/* Gives `fresh` the `running` values of the keys that only a restart can change, and adds to `names` those that
 * differed, with commas between. */
void settings_keep_fixed(struct settings *fresh, const struct settings *running, struct buffer *names);
