#include "client/net/solo.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sodium.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "client/files.h"

#define SERVER "yendord"
#define SERVER_LOG "server.log"
#define LISTENING "listening on"
#define FOLDER_IN_USE "in use"

enum { MOST_LOG_BYTES = 1 << 20 };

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

bool solo_address(struct address *out, struct problem *problem)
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

static int open_log(struct launch *launch, struct problem *problem)
{
    char path[PATH_MAX];
    if (!data_path(SERVER_LOG, path, problem))
        return -1;
    struct stat status;
    bool overgrown = stat(path, &status) == 0 && status.st_size > MOST_LOG_BYTES;
    int log = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (overgrown ? O_TRUNC : 0), S_IRUSR | S_IWUSR);
    if (log < 0)
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
    else
        launch->log_start = lseek(log, 0, SEEK_END);
    return log;
}

/* In a session of its own, so that it outlives this terminal. Returns 0 or an errno. */
static int spawn_detached(pid_t *pid, const char *const *arguments, int output, int log)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, log, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    int error = posix_spawnp(pid, arguments[0], &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool spawn_server(struct launch *launch, const struct address *address, int output, int log,
                         struct problem *problem)
{
    char program[PATH_MAX], folder[PATH_MAX], listen[ADDRESS_TEXT_SIZE], plans[sizeof "plans=" + PATH_MAX] = "plans=";
    char *plans_folder = plans + strlen(plans);
    if (!data_path("", folder, problem) || !data_path("plans", plans_folder, problem))
        return false;
    find_server(program);
    address_format(address, listen);
    struct stat status;
    const char *if_plans = stat(plans_folder, &status) == 0 && S_ISDIR(status.st_mode) ? "--set" : NULL;
    const char *const arguments[] = {
        program, "--data",      folder,  "--listen",          listen,   "--set", "auth=none", "--set", "wizard=yes",
        "--set", "private=yes", "--set", "keys_per_second=0", if_plans, plans,   NULL};
    int error = spawn_detached(&launch->pid, arguments, output, log);
    if (error == ENOENT)
        return problem_set(problem, "playing alone needs " SERVER ", which is neither beside yendor nor on PATH; "
                                    "install it, or give a server's address");
    return error == 0 || problem_set(problem, "cannot run %s: %s", program, strerror(error));
}

bool launch_start(struct launch *launch, const struct address *address, struct problem *problem)
{
    int log = open_log(launch, problem), ends[2];
    if (log < 0)
        return false;
    bool started = pipe2(ends, O_CLOEXEC) == 0 || problem_set(problem, "cannot make a pipe: %s", strerror(errno));
    if (started) {
        launch->output = ends[0];
        started = spawn_server(launch, address, ends[1], log, problem);
        close(ends[1]);
        if (!started)
            close(ends[0]);
    }
    close(log);
    return started;
}

static enum launch_state explain_exit(const struct launch *launch, struct problem *problem)
{
    char path[PATH_MAX] = "", last_words[sizeof problem->text] = "", line[sizeof last_words];
    FILE *log = data_path(SERVER_LOG, path, problem) ? fopen(path, "re") : NULL;
    bool busy = false;
    if (log) {
        fseeko(log, launch->log_start, SEEK_SET);
        /* A rival that is starting writes to the same log, so the last line need not be this server's. */
        while (fgets(line, sizeof line, log)) {
            busy |= strstr(line, FOLDER_IN_USE) != NULL;
            text_copy(last_words, sizeof last_words, (struct bytes){line, strcspn(line, "\n")});
        }
        fclose(log);
    }
    if (*last_words)
        problem_set(problem, "your private server did not start: %s", last_words);
    else
        problem_set(problem, "your private server ended without a word in %s", path);
    return busy ? LAUNCH_BUSY : LAUNCH_FAILED;
}

enum launch_state launch_wait(struct launch *launch, int milliseconds, struct problem *problem)
{
    if (poll(&(struct pollfd){launch->output, POLLIN, 0}, 1, milliseconds) <= 0)
        return LAUNCH_WAITING;
    char said[4096];
    ssize_t count = read(launch->output, said, sizeof said);
    if (count > 0)
        return memmem(said, (size_t)count, LISTENING, strlen(LISTENING)) ? LAUNCH_LISTENING : LAUNCH_WAITING;
    return explain_exit(launch, problem);
}

void launch_end(struct launch *launch)
{
    close(launch->output);
    /* This one if it has ended, and any that an earlier launch left running. */
    while (waitpid(-1, NULL, WNOHANG) > 0)
        continue;
}
