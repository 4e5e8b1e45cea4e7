#include "client/session/saved_logins.h"

#include <pwd.h>
#include <unistd.h>

#include "client/files.h"

#define LOGINS "logins"

enum { KEY_SIZE = NAME_SIZE + ADDRESS_TEXT_SIZE };

static void recall(const struct client *client, const char *key, char *out, size_t size)
{
    *out = '\0';
    if (!client->options->gateway)
        ledger_get(LOGINS, key, out, size, &(struct problem){""});
    if (!text_is_plain(bytes_of(out)))
        *out = '\0';
}

static void store(struct client *client, const char *key, const char *value)
{
    char stored[TOKEN_SIZE];
    recall(client, key, stored, sizeof stored);
    struct problem problem;
    if (!client->options->gateway && strcmp(stored, value ? value : "") != 0 &&
        !ledger_set(LOGINS, key, value, &problem))
        client_warn(client, "your login will not be remembered: %s", problem.text);
}

static const char *account_key(const struct client *client, const char *name, char out[KEY_SIZE])
{
    text_format(out, KEY_SIZE, "%s@%s", name, client->link.address_text);
    return out;
}

void logins_last_name(const struct client *client, char out[NAME_SIZE])
{
    recall(client, client->link.address_text, out, NAME_SIZE);
    if (!text_is_name(bytes_of(out)))
        *out = '\0';
}

void logins_token(const struct client *client, const char *name, char out[TOKEN_SIZE])
{
    recall(client, account_key(client, name, (char[KEY_SIZE]){0}), out, TOKEN_SIZE);
}

void logins_remember(struct client *client)
{
    store(client, account_key(client, client->name, (char[KEY_SIZE]){0}), client->token);
    store(client, client->link.address_text, client->name);
}

void logins_forget(struct client *client, const char *name)
{
    store(client, account_key(client, name, (char[KEY_SIZE]){0}), NULL);
}

void default_name(char out[NAME_SIZE])
{
    const char *login = getenv("USER");
    const struct passwd *user = login && *login ? NULL : getpwuid(geteuid());
    if (user)
        login = user->pw_name;
    size_t size = 0;
    for (; login && *login && size < NAME_SIZE - 1; login++) {
        out[size] = *login == '.' ? '_' : *login;
        size += text_is_name((struct bytes){out, size + 1});
    }
    out[size] = '\0';
    if (size == 0)
        text_copy(out, NAME_SIZE, bytes_of("rogue"));
}
