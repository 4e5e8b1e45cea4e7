#include "client/session/private_server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sodium.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/files.h"
#include "common/memory.h"

#define SERVER "yendord"
#define SERVER_LOG "server.log"
#define LISTENING "listening on"
#define FOLDER_IN_USE "in use"

enum { MOST_LOG_BYTES = 1 << 20, POLL_MILLISECONDS = 50 };

/* Anyone can make a folder in /tmp, so this one serves only if it is ours and closed to others. */
static bool short_address(const char *data_folder, struct address *out, struct problem *problem)
{
    char folder[sizeof "/tmp/yendor-4294967295"];
    text_format(folder, sizeof folder, "/tmp/yendor-%u", (unsigned)geteuid());
    struct stat status;
    if ((mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) || lstat(folder, &status) != 0)
        return problem_set(problem, "cannot make the folder %s: %s", folder, strerror(errno));
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() || status.st_mode & (S_IRWXG | S_IRWXO))
        return problem_set(problem, "%s is not yours alone, so no socket goes there; set a shorter XDG_DATA_HOME",
                           folder);

    unsigned char hash[crypto_generichash_BYTES_MIN];
    char digits[2 * sizeof hash + 1];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)data_folder, strlen(data_folder), NULL, 0);
    *out = (struct address){.is_unix = true};
    text_format(out->host, sizeof out->host, "%s/%s", folder, sodium_bin2hex(digits, sizeof digits, hash, sizeof hash));
    return true;
}

bool private_server_address(struct address *out, struct problem *problem)
{
    char folder[PATH_MAX], real_folder[PATH_MAX], text[PATH_MAX];
    if (!data_folder_make(problem) || !data_path("", folder, problem))
        return false;
    /* However the folder is spelt, its clients must all find the same socket. */
    if (!realpath(folder, real_folder))
        return problem_set(problem, "cannot use the folder %s: %s", folder, strerror(errno));
    text_format(text, sizeof text, "unix:%s/socket", real_folder);
    return address_parse(text, out, problem) || short_address(real_folder, out, problem);
}

/* The one beside this program, or else a bare name for PATH to find. */
static void find_server(char out[PATH_MAX])
{
    char own[PATH_MAX];
    const char *slash = uv_exepath(own, &(size_t){sizeof own}) == 0 ? strrchr(own, '/') : NULL;
    if (slash)
        text_format(out, PATH_MAX, "%.*s/" SERVER, (int)(slash - own), own);
    if (!slash || access(out, X_OK) != 0)
        text_copy(out, PATH_MAX, bytes_of(SERVER));
}

static int open_log(const char *path)
{
    struct stat status;
    bool overgrown = stat(path, &status) == 0 && status.st_size > MOST_LOG_BYTES;
    return open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (overgrown ? O_TRUNC : 0), S_IRUSR | S_IWUSR);
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

/* Detached, so that it outlives this terminal. */
static bool spawn_server(struct client *client, int output, int log)
{
    char program[PATH_MAX], folder[PATH_MAX], plans[sizeof "plans=" + PATH_MAX] = "plans=";
    char *plans_folder = plans + strlen(plans);
    if (!data_path("", folder, &client->problem) || !data_path("plans", plans_folder, &client->problem))
        return client_give_up(client);
    find_server(program);
    struct stat status;
    const char *if_plans = stat(plans_folder, &status) == 0 && S_ISDIR(status.st_mode) ? "--set" : NULL;
    const char *listen = client->link.address_text;
    const char *const arguments[] = {
        program, "--data",      folder,  "--listen",          listen,   "--set", "auth=none", "--set", "wizard=yes",
        "--set", "private=yes", "--set", "keys_per_second=0", if_plans, plans,   NULL};
    uv_stdio_container_t files[] = {{UV_IGNORE}, {UV_INHERIT_FD, .data.fd = output}, {UV_INHERIT_FD, .data.fd = log}};
    uv_process_options_t options = {.file = program,
                                    .args = (char **)arguments,
                                    .flags = UV_PROCESS_DETACHED,
                                    .stdio_count = COUNT_OF(files),
                                    .stdio = files};
    uv_process_t *process = memory_alloc(sizeof *process);
    int error = uv_spawn(&client->loop, process, &options);
    uv_close((uv_handle_t *)process, free_handle);
    if (error == UV_ENOENT)
        return client_fail(client, TROUBLE_FINAL,
                           "playing alone needs " SERVER ", which is neither beside yendor nor on PATH; "
                           "install it, or give a server's address");
    return error == 0 || client_fail(client, TROUBLE_FINAL, "cannot run %s: %s", program, strerror(-error));
}

static bool explain_exit(struct client *client, const char *log_path, off_t start)
{
    char last_words[sizeof client->problem.text] = "", line[sizeof last_words];
    FILE *log = fopen(log_path, "re");
    enum trouble trouble = TROUBLE_FINAL;
    if (log) {
        fseeko(log, start, SEEK_SET);
        /* A rival that is starting writes to the same log, so the last line need not be this server's. */
        while (fgets(line, sizeof line, log)) {
            trouble = strstr(line, FOLDER_IN_USE) ? TROUBLE_OFFLINE : trouble;
            text_copy(last_words, sizeof last_words, (struct bytes){line, strcspn(line, "\n")});
        }
        fclose(log);
    }
    if (*last_words)
        return client_fail(client, trouble, "your private server did not start: %s", last_words);
    return client_fail(client, trouble, "your private server ended without a word in %s", log_path);
}

static bool await_listening(struct client *client, int output, const char *log_path, off_t log_start, uint64_t deadline)
{
    do {
        char said[4096] = "";
        if (poll(&(struct pollfd){output, POLLIN, 0}, 1, POLL_MILLISECONDS) > 0 &&
            read(output, said, sizeof said - 1) <= 0)
            return explain_exit(client, log_path, log_start);
        if (strstr(said, LISTENING))
            return true;
        if (!client_pause(client, 1))
            return false;
    } while (client_now(client) < deadline);
    return client_fail(client, TROUBLE_FINAL, "your private server is taking too long to start");
}

bool private_server_start(struct client *client, uint64_t deadline)
{
    char log_path[PATH_MAX];
    if (!data_path(SERVER_LOG, log_path, &client->problem))
        return client_give_up(client);
    int log = open_log(log_path), ends[2];
    if (log < 0)
        return client_fail(client, TROUBLE_FINAL, "cannot write %s: %s", log_path, strerror(errno));
    off_t log_start = lseek(log, 0, SEEK_END);
    bool is_up =
        uv_pipe(ends, 0, 0) == 0 || client_fail(client, TROUBLE_FINAL, "cannot make a pipe: %s", strerror(errno));
    if (is_up) {
        is_up = spawn_server(client, ends[1], log);
        close(ends[1]);
        is_up = is_up && await_listening(client, ends[0], log_path, log_start, deadline);
        close(ends[0]);
    }
    close(log);
    /* This one if it has ended, and any that an earlier start left running. */
    while (waitpid(-1, NULL, WNOHANG) > 0)
        continue;
    return is_up;
}
