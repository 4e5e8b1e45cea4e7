#include "tests/fuzz/harness/rig.h"

#include <errno.h>
#include <stdio.h>
#include <sys/un.h>
#include <unistd.h>

#include "host/admin/socket.h"
#include "host/env/clock.h"
#include "tests/fuzz/harness/folder.h"
#include "tests/fuzz/harness/stand_ins.h"

enum { BLOCK_BYTES = 64 * 1024, MOST_SECONDS_TO_STOP = 100 };

static const char *const door_names[] = {"games", "gateway", "web", ADMIN_SOCKET_NAME};

static const char *folder;
static char config_path[FUZZ_FOLDER_SIZE + sizeof "/config"];
static const struct sources sources = {config_path};

static struct host *start(void)
{
    struct settings settings;
    struct problem problem;
    if (!sources_read(&sources, &settings, &problem))
        FAIL("%s", problem.text);
    /* A private host spends no time on a certificate. It must not stay one, which would read any file it is asked. */
    settings.is_private = !strstr(test_read_file(config_path), WITH_TLS);
    struct host *host = host_new(&settings, &sources, &problem);
    if (!host)
        FAIL("%s", problem.text);
    host->env.settings.is_private = false;
    return host;
}

static void write_config(const char *config)
{
    struct buffer text = {0};
    buffer_printf(&text, "data = %s\nplans = %s\nlisten = unix:%s/games\n%s", folder, folder, folder, config);
    if (strstr(config, WITH_WEB))
        buffer_printf(&text, "web = unix:%s/web\n", folder);
    if (!strstr(config, "auth = none"))
        buffer_printf(&text, "gateway = unix:%s/gateway\n", folder);
    test_write_file(config_path, buffer_text(&text));
    buffer_free(&text);
}

void rig_reload(struct host *host, const char *config, const char *plan)
{
    char path[FUZZ_FOLDER_SIZE + sizeof "/mine.plan"];
    text_format(path, sizeof path, "%s/mine.plan", folder);
    write_config(config);
    if (plan)
        test_write_file(path, plan);
    host->admin.wants_reload = true;
    rig_settle(host);
    /* So that a restart never finds a wrong one. */
    unlink(path);
}

struct host *rig_new(const char *config)
{
    folder = fuzz_empty_folder();
    text_format(config_path, sizeof config_path, "%s/config", folder);
    stand_ins_rewind();
    write_config(config);
    return start();
}

static bool has_work_off_the_loop(const struct host *host)
{
    return host->peers.hasher.running > 0 || host->housekeeping.is_syncing || host->reload.is_running;
}

void rig_settle(struct host *host)
{
    for (int quiet_passes = 0; quiet_passes < 2;) {
        uint64_t before = host->env.metrics.bytes_received + host->env.metrics.connections;
        uv_run(&host->env.loop, has_work_off_the_loop(host) ? UV_RUN_ONCE : UV_RUN_NOWAIT);
        bool is_busy = has_work_off_the_loop(host) || uv_is_active((uv_handle_t *)&host->peers.net.next_pass) ||
                       uv_is_active((uv_handle_t *)&host->commit.stay_awake) ||
                       host->env.metrics.bytes_received + host->env.metrics.connections != before;
        quiet_passes = is_busy ? 0 : quiet_passes + 1;
    }
}

void rig_free(struct host *host)
{
    host_stop(host);
    rig_settle(host);
    for (int seconds = 0; uv_loop_alive(&host->env.loop); seconds++) {
        REQUIRE(seconds < MOST_SECONDS_TO_STOP);
        stand_ins_pass_time(SECOND);
        /* With no connection left, only a backup can still be at work, and it takes real time. */
        bool is_backing_up = host->peers.net.count == 0 && host->env.loop.active_reqs.count > 0;
        uv_run(&host->env.loop, is_backing_up ? UV_RUN_ONCE : UV_RUN_NOWAIT);
        rig_settle(host);
    }
    host_free(host);
}

struct host *rig_restart(struct host *host)
{
    rig_free(host);
    return start();
}

int rig_connect(enum door door)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "%s/%s", folder, door_names[door]);
    int descriptor = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    REQUIRE(descriptor >= 0 && connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0);
    return descriptor;
}

size_t rig_send(int socket, struct bytes bytes)
{
    ssize_t sent = send(socket, bytes.data, bytes.size, MSG_NOSIGNAL);
    return sent < 0 ? 0 : (size_t)sent;
}

bool rig_receive(int socket, struct buffer *out)
{
    static char block[BLOCK_BYTES];
    ssize_t size;
    while ((size = read(socket, block, sizeof block)) > 0)
        buffer_add(out, block, (size_t)size);
    return size < 0 && (errno == EAGAIN || errno == EINTR);
}
