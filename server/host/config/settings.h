/* All that a host can set. Each key is declared once, in the table in settings.c. */
#pragma once

#include <limits.h>

#include "common/net/address.h"

enum auth { AUTH_PASSWORD, AUTH_NONE };
enum plain_from { PLAIN_FROM_LOCAL, PLAIN_FROM_ANYWHERE, PLAIN_FROM_NOWHERE };
enum { MOST_LISTENERS = 16, SETTING_TEXT_SIZE = 1024 };

struct address_list {
    int count;
    struct address items[MOST_LISTENERS];
};

/* For the limits, 0 means none. */
struct settings {
    struct address_list listen, gateway;
    char data[SETTING_TEXT_SIZE];
    char plans[SETTING_TEXT_SIZE];
    char banner[SETTING_TEXT_SIZE];
    char certificate[SETTING_TEXT_SIZE], certificate_key[SETTING_TEXT_SIZE];
    int auth;
    int plain_from;
    bool wizard;
    bool is_private;

    int max_connections;
    int keys_per_second;
    int max_queued_bytes;
    int hello_seconds, idle_seconds;
    int failed_logins_per_minute;

    int max_store_kilobytes;
    int max_recording_days, max_recordings_megabytes;
};

extern const char *const auth_names[];

void settings_init(struct settings *settings);
/* A key that holds a list is added to. */
bool settings_set(struct settings *settings, const char *key, const char *value, struct problem *problem);
/* Fills in the defaults that depend on other keys or on the environment, and checks the keys against each other. */
bool settings_finish(struct settings *settings, struct problem *problem);
