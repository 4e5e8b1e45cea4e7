#include "client/session/remembered.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <strings.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/files.h"

#define LOGINS "logins"
#define KNOWN_SERVERS "known_servers"
#define LOCK "client.lock"

enum { KEY_SIZE = NAME_SIZE + ADDRESS_TEXT_SIZE, PRIVATE_FILE = 0600 };

/* A ledger is a private file in the data folder, of lines that hold a key, a tab and a value. This finds the key's
 * value, and adds every other line to `others`. Hosts' and players' names ignore letter case. */
static bool read_ledger(const char *path, const char *key, char *value, size_t size, struct buffer *others,
                        struct problem *problem)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return errno == ENOENT || errno == ENOTDIR || problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    size_t key_size = strlen(key), capacity = 0;
    char *line = NULL;
    while (getline(&line, &capacity, file) > 0) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strncasecmp(line, key, key_size) == 0 && line[key_size] == '\t')
            text_copy(value, size, bytes_of(line + key_size + 1));
        else
            buffer_printf(others, "%s\n", line);
    }
    bool is_read = !ferror(file) || problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    free(line);
    fclose(file);
    return is_read;
}

/* NULL removes the key. */
static bool write_ledger(const char *ledger, const char *key, const char *value, struct problem *problem)
{
    char path[PATH_MAX], lock_path[PATH_MAX], old_value[1];
    if (!data_folder_make(problem) || !data_path(ledger, path, problem) || !data_path(LOCK, lock_path, problem))
        return false;
    /* Or of two clients that wrote at once, one would undo the other's line. */
    int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    if (lock < 0)
        return problem_set(problem, "cannot write %s: %s", lock_path, strerror(errno));
    flock(lock, LOCK_EX);

    struct buffer lines = {0};
    bool readable = read_ledger(path, key, old_value, sizeof old_value, &lines, problem);
    if (value)
        buffer_printf(&lines, "%s\t%s\n", key, value);
    struct draft draft;
    bool written = readable && draft_start(&draft, path, PRIVATE_FILE, problem);
    if (written) {
        fputs(buffer_text(&lines), draft.file);
        written = draft_commit(&draft, problem);
    }
    buffer_free(&lines);
    close(lock);
    return written;
}

/* Gives "" for a key that is not there. */
static bool recall(const struct client *client, const char *ledger, const char *key, char *out, size_t size,
                   struct problem *problem)
{
    char path[PATH_MAX];
    struct buffer others = {0};
    *out = '\0';
    bool is_read = client->options->gateway || !data_path(ledger, path, problem) ||
                   read_ledger(path, key, out, size, &others, problem);
    buffer_free(&others);
    return is_read;
}

static void store(struct client *client, const char *ledger, const char *key, const char *value, const char *what)
{
    char stored[TOKEN_SIZE];
    struct problem problem;
    recall(client, ledger, key, stored, sizeof stored, &problem);
    if (!client->options->gateway && strcmp(stored, value ? value : "") != 0 &&
        !write_ledger(ledger, key, value, &problem))
        client_warn(client, "%s will not be remembered: %s", what, problem.text);
}

bool remembered_fingerprint(struct client *client, char out[FINGERPRINT_SIZE])
{
    return recall(client, KNOWN_SERVERS, client->link.address_text, out, FINGERPRINT_SIZE, &client->problem) ||
           client_give_up(client);
}

void remember_fingerprint(struct client *client)
{
    store(client, KNOWN_SERVERS, client->link.address_text, client->fingerprint, "the server's certificate");
}

static const char *account_key(const struct client *client, const char *name, char out[KEY_SIZE])
{
    text_format(out, KEY_SIZE, "%s@%s", name, client->link.address_text);
    return out;
}

void remembered_name(const struct client *client, char out[NAME_SIZE])
{
    recall(client, LOGINS, client->link.address_text, out, NAME_SIZE, &(struct problem){""});
    if (!text_is_name(bytes_of(out)))
        *out = '\0';
}

void remembered_token(const struct client *client, const char *name, char out[TOKEN_SIZE])
{
    recall(client, LOGINS, account_key(client, name, (char[KEY_SIZE]){0}), out, TOKEN_SIZE, &(struct problem){""});
    if (!text_is_plain(bytes_of(out)))
        *out = '\0';
}

void remember_login(struct client *client)
{
    store(client, LOGINS, account_key(client, client->name, (char[KEY_SIZE]){0}), client->token, "your login");
    store(client, LOGINS, client->link.address_text, client->name, "your login");
}

void forget_login(struct client *client, const char *name)
{
    store(client, LOGINS, account_key(client, name, (char[KEY_SIZE]){0}), NULL, "your login");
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
